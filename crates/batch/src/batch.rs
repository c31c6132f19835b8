//! The short way to solve a whole file.

use std::collections::BTreeMap;
use std::io::{self, Read};
use std::num::NonZeroUsize;
use std::path::Path;

use ninefold_core::{Grid, Options, Outcome, Puzzle, Solver, Status};

use crate::{Chunk, Entry, Malformed, Pool, ReadError, ReadOptions, Reader, Record, Records};

/// An input to be solved on every core, in bounded memory.
///
/// ```
/// use ninefold_batch::{Answer, Batch};
/// use ninefold_core::Status;
///
/// let text = "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......";
/// let summary = Batch::new("example", text.as_bytes())?.solve(|record, answer| {
///     if let Answer::Grid(outcome) = answer {
///         println!("line {}: {:?}", record.line(), outcome.solution());
///     }
///     Ok(())
/// })?;
/// assert_eq!(summary.count(Status::Unique), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Batch {
    reader: Reader,
    options: Options,
    threads: Option<NonZeroUsize>,
}

/// What solving made of a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer<'a> {
    /// The outcome of a classic puzzle.
    Grid(&'a Outcome<Grid>),
    /// The outcome of a puzzle of another layout, or one with pencilmarks.
    Puzzle(&'a Outcome<Puzzle>),
    /// The record holds no puzzle, for this reason.
    Malformed(&'a Malformed),
}

/// How many records came to each end.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Summary(BTreeMap<Option<Status>, u64>);

/// Why a [`Batch`] ended early.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum BatchError {
    /// The rest of the input cannot be read. The records before that have been handed over.
    #[error(transparent)]
    Read(#[from] ReadError),
    /// The caller's function failed, or the threads could not be started.
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// A chunk with the outcomes of its grids and of its other puzzles.
type Solved = Option<(Records, Vec<Outcome<Grid>>, Vec<Outcome<Puzzle>>)>;

impl Batch {
    /// Opens a file of any supported format. To override what is detected, make a [`Reader`] and
    /// use [`Batch::from`].
    ///
    /// # Errors
    ///
    /// As for [`Reader::open`].
    pub fn open(path: impl AsRef<Path>) -> Result<Self, ReadError> {
        Reader::open(path, &ReadOptions::default()).map(Self::from)
    }

    /// The same for any source of bytes. Errors call it `name`.
    ///
    /// # Errors
    ///
    /// As for [`Reader::new`].
    pub fn new(name: &str, input: impl Read + Send + 'static) -> Result<Self, ReadError> {
        Reader::new(name, input, &ReadOptions::default()).map(Self::from)
    }

    /// Solves with these options.
    #[must_use]
    pub fn options(self, options: Options) -> Self {
        Self { options, ..self }
    }

    /// Uses this many threads, in place of one for each core.
    #[must_use]
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { threads: Some(threads), ..self }
    }

    /// Solves every record and calls `each` for it: one call at a time, in input order, on any of
    /// the threads.
    ///
    /// # Errors
    ///
    /// If the input breaks off, or `each` fails.
    pub fn solve(
        mut self,
        mut each: impl FnMut(Record<'_>, Answer<'_>) -> io::Result<()> + Send,
    ) -> Result<Summary, BatchError> {
        let (mut solver, mut summary) = (Solver::with_options(self.options), Summary::default());
        Pool::new(self.threads)?.map_ordered(
            |wanted| Ok(self.reader.next_chunk(wanted)?.map(|chunk| (chunk.len(), chunk))),
            move |chunk: Chunk, solved: &mut Solved, _| {
                let records = chunk.parse();
                let grids = solver.solve_batch(records.grids());
                let puzzles = solver.solve_batch(records.puzzles());
                *solved = Some((records, grids, puzzles));
            },
            |solved| hand_over(solved.take(), &mut summary, &mut each).map_err(BatchError::Io),
        )?;
        Ok(summary)
    }
}

fn hand_over(
    solved: Solved,
    summary: &mut Summary,
    mut each: impl FnMut(Record<'_>, Answer<'_>) -> io::Result<()>,
) -> io::Result<()> {
    let Some((records, grids, puzzles)) = solved else { return Ok(()) };
    let (mut grids, mut puzzles) = (grids.iter(), puzzles.iter());
    for record in records.iter() {
        let answer = match record.entry() {
            Entry::Grid(_) => grids.next().map(Answer::Grid),
            Entry::Puzzle(_) => puzzles.next().map(Answer::Puzzle),
            Entry::Malformed(cause) => Some(Answer::Malformed(cause)),
        };
        let answer = answer.expect("every puzzle has an outcome");
        *summary.0.entry(answer.status()).or_default() += 1;
        each(record, answer)?;
    }
    Ok(())
}

impl From<Reader> for Batch {
    fn from(reader: Reader) -> Self {
        Self { reader, options: Options::default(), threads: None }
    }
}

impl Answer<'_> {
    /// The puzzle's status, or `None` for a malformed record.
    pub fn status(&self) -> Option<Status> {
        match self {
            Self::Grid(outcome) => Some(outcome.status()),
            Self::Puzzle(outcome) => Some(outcome.status()),
            Self::Malformed(_) => None,
        }
    }
}

impl Summary {
    /// The number of records, the malformed ones included.
    pub fn records(&self) -> u64 {
        self.0.values().sum()
    }

    /// The number of puzzles with this status.
    pub fn count(&self, status: Status) -> u64 {
        self.0.get(&Some(status)).copied().unwrap_or(0)
    }

    /// The number of records that held no puzzle.
    pub fn malformed(&self) -> u64 {
        self.0.get(&None).copied().unwrap_or(0)
    }
}
