//! A file of answers, read in step with the puzzles.

use std::io::{BufRead, BufReader, Read};

use anyhow::{Context, Result, ensure};
use ninefold_batch::{
    Entry, InputFormat, ReadError, ReadOptions, Reader, Record, Records, Source, Stated, Symbols,
};
use ninefold_core::Puzzle;

use crate::args::Input;

/// An answer as it came, and its cells or why it has none.
#[derive(Clone)]
pub(super) struct Answer {
    pub(super) text: String,
    pub(super) cells: Result<Puzzle, String>,
}

pub(super) struct Answers {
    name: String,
    /// The bytes, until the first puzzles tell how to read them.
    unread: Option<(Bytes, Option<InputFormat>)>,
    reader: Option<Result<Reader, ReadError>>,
    puzzles: usize,
    found: usize,
}

type Bytes = BufReader<Box<dyn Read + Send>>;

/// How `solve` starts the line of a puzzle that has no solution.
const NO_SOLUTION: &str = "-\t";

impl Answers {
    pub(super) fn new(input: Input) -> Result<Self> {
        let name = input.name();
        let mut bytes = BufReader::new(input.bytes().with_context(|| name.clone())?);
        // As a first line, that could be taken for the header of a table.
        let start = bytes.fill_buf().with_context(|| name.clone())?;
        let format = start.starts_with(NO_SOLUTION.as_bytes()).then_some(InputFormat::Line);
        Ok(Self { name, unread: Some((bytes, format)), reader: None, puzzles: 0, found: 0 })
    }

    /// An answer for each of `records`, as far as the file goes.
    pub(super) fn take(&mut self, records: &Records) -> Vec<Answer> {
        if let Some((bytes, format)) = self.unread.take() {
            let options = options(records.source()).format(format);
            self.reader = Some(Reader::new(&self.name, bytes, &options));
        }
        self.puzzles += records.len();
        let mut answers = Vec::new();
        while answers.len() < records.len()
            && let Some(read) = self.read(records.len() - answers.len())
        {
            answers.extend(read.iter().map(Answer::from));
        }
        answers
    }

    /// Fails unless the file could be read and had just one answer for each puzzle.
    pub(super) fn finish(mut self) -> Result<()> {
        while self.read(1024).is_some() {}
        self.reader.transpose()?;
        let (name, found, puzzles) = (self.name, self.found, self.puzzles);
        ensure!(
            found == puzzles,
            "{name}: expected {puzzles} answers, found {found}; they may be out of step with the puzzles"
        );
        Ok(())
    }

    fn read(&mut self, most: usize) -> Option<Records> {
        let next = self.reader.as_mut()?.as_mut().ok()?.next_chunk(most);
        let chunk = next.map_err(|error| self.reader = Some(Err(error))).ok()??;
        self.found += chunk.len();
        Some(chunk.parse())
    }
}

/// Complete grids have no blanks to show whether `0` is one, so the puzzles must settle that.
fn options(puzzles: &Source) -> ReadOptions {
    let hex = Some(puzzles.symbols()).filter(|&symbols| symbols == Symbols::Hex);
    ReadOptions::default().size(puzzles.size()).symbols(hex)
}

impl Answer {
    pub(super) fn missing() -> Self {
        Self { text: String::new(), cells: Err("no answer is given".into()) }
    }
}

impl From<Stated> for Answer {
    fn from(stated: Stated) -> Self {
        if stated.text.trim().is_empty() {
            return Self::missing();
        }
        Self { text: stated.text, cells: stated.cells.map_err(|cause| cause.to_string()) }
    }
}

/// A record that repeats the puzzle has the answer beside it; any other is the answer.
impl From<Record<'_>> for Answer {
    fn from(record: Record<'_>) -> Self {
        let cells = match (record.solution(), record.entry()) {
            (Some(stated), _) => return stated.into(),
            (None, Entry::Grid(grid)) => Ok(Puzzle::from(*grid)),
            (None, Entry::Puzzle(puzzle)) => Ok(puzzle.clone()),
            _ if record.text().starts_with(NO_SOLUTION) => return Self::missing(),
            (None, Entry::Malformed(cause)) => Err(cause.to_string()),
        };
        Self { text: record.text().into_owned(), cells }
    }
}
