//! A file of answers, read in step with the puzzles.

use ninefold_core::Solver;
use ninefold_core::text::Symbols;

use super::columns::AnswerColumns;
use crate::input::Input;
use crate::read::{ReadError, ReadOptions, Reader, Record, Records, Source, Stated};

/// An input with one answer for each record of another, in any format.
///
/// A record that repeats its puzzle has the answer beside it; any other record is the answer.
///
/// ```
/// use ninefold_batch::{AnswerFile, Checker, Input, ReadOptions, Reader};
///
/// let mut puzzles = Reader::from_text("puzzles", "1..4..1..3..4.23", &ReadOptions::default())?;
/// let mut answers = AnswerFile::new(Input::Text("1234341223414123".into()), None);
/// while let Some(chunk) = puzzles.next_chunk(100)? {
///     let records = chunk.parse();
///     for (record, answer) in records.iter().zip(answers.take(&records)) {
///         assert_eq!(Checker::new().check(record, answer).unwrap().status(), "correct");
///     }
/// }
/// answers.finish()?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct AnswerFile {
    input: Input,
    column: Option<String>,
    columns: Option<AnswerColumns>,
    /// Opened with the first puzzles, which tell its size and symbols.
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
    /// The answers in `input`, or in its `column` of that name or position.
    pub fn new(input: Input, column: Option<String>) -> Self {
        Self { input, column, columns: None, reader: None, puzzles: 0, found: 0 }
    }

    /// Which column the answers come from, once some have been taken.
    pub fn columns(&self) -> Option<&AnswerColumns> {
        self.columns.as_ref()
    }

    /// The answer to each of `records`, if it has one. Chunks must come in their input's order.
    pub fn take(&mut self, records: &Records) -> Vec<Option<Stated>> {
        let options = || options(records.source(), self.column.clone());
        self.reader.get_or_insert_with(|| self.input.open(&options()));
        self.puzzles += records.len();
        let mut answers = Vec::new();
        while answers.len() < records.len()
            && let Some(read) = self.read(records.len() - answers.len())
        {
            self.columns.get_or_insert_with(|| columns(&read, records, self.column.is_some()));
            answers.extend(read.iter().map(answer));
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
/// A chosen column is read as the puzzle's too, because the file need have no other.
fn options(puzzles: &Source, column: Option<String>) -> ReadOptions {
    let hex = Some(puzzles.symbols()).filter(|&symbols| symbols == Symbols::Hex);
    ReadOptions::default()
        .size(puzzles.size())
        .symbols(hex)
        .column(column.clone())
        .solution_column(column)
}

/// A file of answers may have no puzzles. The reader then takes a column of answers for them.
fn columns(answers: &Records, puzzles: &Records, is_chosen: bool) -> AnswerColumns {
    let mut columns = AnswerColumns::of(answers.source());
    let taken = answers.source().puzzle_column().map(String::from);
    let repeats = |(a, b): (Record<'_>, Record<'_>)| a.entry() == b.entry();
    if is_chosen || columns.judged.is_none() {
        columns.others.extend(std::mem::replace(&mut columns.judged, taken));
    } else if !answers.iter().zip(puzzles.iter()).any(repeats) {
        columns.others.extend(taken.filter(|_| answers.iter().any(|it| it.puzzle().is_ok())));
    }
    columns
}

fn answer(record: Record<'_>) -> Option<Stated> {
    let cells = || record.puzzle().map(|it| it.to_puzzle().into_owned()).map_err(Clone::clone);
    // A dash and a status stand for a puzzle that was not solved.
    let is_dash = |text: &str| record.puzzle().is_err() && text.starts_with("-\t");
    let own = || Some(record.text()).filter(|text| !is_dash(text));
    record.solution().or_else(|| Some(Stated { text: own()?.into(), cells: cells() }))
}
