//! A file of answers, read in step with the puzzles.

use anyhow::{Context, Result, ensure};
use ninefold_batch::{
    Entry, ReadError, ReadOptions, Reader, Record, Records, Source, Stated, Symbols,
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
    input: Input,
    /// Opened with the first puzzles, which tell how to read it.
    reader: Option<Result<Reader, ReadError>>,
    puzzles: usize,
    found: usize,
}

impl Answers {
    pub(super) fn new(input: Input) -> Result<Self> {
        if let Input::File(path) = &input {
            path.metadata().with_context(|| path.display().to_string())?;
        }
        Ok(Self { input, reader: None, puzzles: 0, found: 0 })
    }

    /// An answer for each of `records`, as far as the file goes.
    pub(super) fn take(&mut self, records: &Records) -> Vec<Answer> {
        self.reader.get_or_insert_with(|| self.input.open(&options(records.source())));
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
        let Some(reader) = self.reader.transpose()? else { return Ok(()) };
        let (name, found, puzzles) = (reader.source().name(), self.found, self.puzzles);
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
            _ if record.text().starts_with("-\t") => return Self::missing(),
            (None, Entry::Malformed(cause)) => Err(cause.to_string()),
        };
        Self { text: record.text().into_owned(), cells }
    }
}
