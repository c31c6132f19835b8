//! A file of answers, read in step with the puzzles.

use std::fmt;
use std::sync::Arc;

use ninefold_core::Solver;
use ninefold_core::text::Symbols;

use crate::read::{ReadError, ReadOptions, Reader, Record, Records, Source, Stated};

type Open = Box<dyn FnOnce(ReadOptions) -> Result<Reader, ReadError> + Send>;

/// An input with one answer for each record of another, in any format.
///
/// A record that repeats its puzzle has the answer beside it; any other record is the answer.
pub struct AnswerFile {
    open: Option<Open>,
    column: Option<String>,
    reader: Option<Result<Reader, ReadError>>,
    puzzles: usize,
    found: usize,
}

/// Why the verdicts on an [`AnswerFile`] cannot be trusted.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum AnswerFileError {
    /// It could not be read to its end.
    #[error(transparent)]
    Read(#[from] ReadError),
    /// It does not have one answer for each puzzle.
    #[error(
        "{name}: expected {expected} answers, found {found}; they may be out of step with the puzzles"
    )]
    Length {
        /// The name of the input.
        name: String,
        /// The number of puzzles.
        expected: usize,
        /// The number of answers.
        found: usize,
    },
}

impl AnswerFile {
    /// Answers from the reader that `open` makes, perhaps from a `column` of that name. It is
    /// opened with the first puzzles, because they tell its size and symbols.
    pub fn new(
        open: impl FnOnce(ReadOptions) -> Result<Reader, ReadError> + Send + 'static,
        column: Option<String>,
    ) -> Self {
        Self { open: Some(Box::new(open)), column, reader: None, puzzles: 0, found: 0 }
    }

    /// What was detected about the file, once it is open.
    pub fn source(&self) -> Option<&Arc<Source>> {
        self.reader.as_ref()?.as_ref().ok().map(Reader::source)
    }

    /// The answer to each of `records`, if it has one. Chunks must come in their input's order.
    pub fn take(&mut self, records: &Records) -> Vec<Option<Stated>> {
        if let Some(open) = self.open.take() {
            self.reader = Some(open(options(records.source()).column(self.column.clone())));
        }
        self.puzzles += records.len();
        let mut answers = Vec::new();
        while answers.len() < records.len()
            && let Some(read) = self.read(records.len() - answers.len())
        {
            answers.extend(read.iter().map(|record| answer(record, self.column.is_some())));
        }
        answers.resize(records.len(), None);
        answers
    }

    /// Reads to the end, after the last puzzle.
    ///
    /// # Errors
    ///
    /// Unless the file could be read and had just one answer for each puzzle.
    pub fn finish(mut self) -> Result<(), AnswerFileError> {
        while self.read(Solver::BATCH_SIZE).is_some() {}
        match self.reader.transpose()? {
            Some(reader) if self.found != self.puzzles => {
                let (name, expected) = (reader.source().name().into(), self.puzzles);
                Err(AnswerFileError::Length { name, expected, found: self.found })
            }
            _ => Ok(()),
        }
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

/// With `is_chosen`, the reader has taken the answer's column for the puzzle's.
fn answer(record: Record<'_>, is_chosen: bool) -> Option<Stated> {
    if let Some(stated) = record.solution().filter(|_| !is_chosen) {
        return Some(stated);
    }
    let cells = record.puzzle().map(|puzzle| puzzle.to_puzzle().into_owned());
    let text = match &cells {
        Ok(cells) if is_chosen => cells.to_string(),
        // This is the line of a puzzle that was not solved.
        Err(_) if record.text().starts_with("-\t") => return None,
        _ => record.text().into_owned(),
    };
    Some(Stated { text, cells: cells.map_err(Clone::clone) })
}

impl fmt::Debug for AnswerFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("AnswerFile").field("reader", &self.reader).finish_non_exhaustive()
    }
}
