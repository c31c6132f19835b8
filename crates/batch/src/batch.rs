//! Working through a whole input: every record, on every core, with the results in order.

use std::collections::BTreeMap;
use std::io::{self, Read};
use std::num::NonZeroUsize;
use std::path::Path;
use std::sync::Arc;

use ninefold_core::{Options, Solver, Status};

use crate::check::{Check, Checker};
use crate::lookahead::Lookahead;
use crate::ordered::{Pool, Turn};
use crate::read::{ReadError, ReadOptions, Reader, Record, Records, Source};
use crate::search::{Answer, Outcomes};

/// An input to be worked through on every core, in bounded memory.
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
    source: Arc<Source>,
    chunks: Lookahead,
    options: Options,
    threads: Option<NonZeroUsize>,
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

    /// What was detected about the input.
    pub fn source(&self) -> &Arc<Source> {
        &self.source
    }

    /// Whether the input holds just one record. A pipe that stays open for a fifth of a second
    /// after its first is taken to have more.
    #[doc(hidden)]
    pub fn has_one_record(&mut self) -> bool {
        self.chunks.has_one_record()
    }

    /// Solves every record and calls `each` for it: one call at a time, in input order, on any of
    /// the threads.
    ///
    /// # Errors
    ///
    /// If the input breaks off, or `each` fails.
    pub fn solve(
        self,
        mut each: impl FnMut(Record<'_>, Answer<'_>) -> io::Result<()> + Send,
    ) -> Result<Summary, BatchError> {
        let (options, mut summary) = (self.options.clone(), Summary::default());
        let new_solver = || {
            let mut solver = Solver::with_options(options.clone());
            move |records: &Records| records.solve(&mut solver)
        };
        let pool = Pool::new(self.threads)?;
        self.map(&pool, new_solver, |records, outcomes: Outcomes| {
            records.iter().zip(outcomes.of(records)).try_for_each(|(record, answer)| {
                *summary.0.entry(answer.status()).or_default() += 1;
                each(record, answer)
            })
        })?;
        Ok(summary)
    }

    /// Judges the solution that each record states, and calls `each` as [`solve`](Self::solve)
    /// does. A malformed record has no verdict.
    ///
    /// # Errors
    ///
    /// If the input breaks off, or `each` fails.
    pub fn check(
        self,
        checker: &Checker,
        mut each: impl FnMut(Record<'_>, Option<Check>) -> io::Result<()> + Send,
    ) -> Result<(), BatchError> {
        let new_checker = || {
            let mut checker = checker.clone();
            move |records: &Records| {
                records.iter().map(|record| checker.check(record, record.solution())).collect()
            }
        };
        let pool = Pool::new(self.threads)?;
        self.map(&pool, new_checker, |records, verdicts: Vec<_>| {
            records.iter().zip(verdicts).try_for_each(|(record, verdict)| each(record, verdict))
        })
    }

    /// Does any work for each chunk on the threads of `pool`, and passes the chunks with their
    /// results to `each`, in order. Each thread calls `new_work` once, for a function of its own.
    ///
    /// # Errors
    ///
    /// If the input breaks off, or `each` fails.
    pub fn map<T: Send, W: FnMut(&Records) -> T>(
        self,
        pool: &Pool,
        new_work: impl Fn() -> W + Sync,
        mut each: impl FnMut(&Records, T) -> io::Result<()> + Send,
    ) -> Result<(), BatchError> {
        let new_work = || {
            let mut work = new_work();
            move |records: Records, _, done: &mut Option<_>, _: Turn<'_, _>| {
                *done = Some((work(&records), records));
            }
        };
        self.schedule(pool, new_work, |done| {
            done.take().map_or(Ok(()), |(result, records)| each(&records, result))
        })
    }

    /// Parses each chunk on a worker, and gives it the records and the number of bytes read so far.
    /// It is for the command, whose jobs may write a chunk's results before the chunk is done.
    #[doc(hidden)]
    pub fn schedule<R: Default + Send, W: FnMut(Records, u64, &mut R, Turn<'_, R>)>(
        mut self,
        pool: &Pool,
        new_work: impl Fn() -> W + Sync,
        mut write: impl FnMut(&mut R) -> io::Result<()> + Send,
    ) -> Result<(), BatchError> {
        pool.map_ordered_with(
            &mut |wanted| Ok(self.chunks.next(wanted)?.map(|next| (next.0.len(), next))),
            &|| {
                let mut work = new_work();
                Box::new(move |(chunk, read), result, turn| work(chunk.parse(), read, result, turn))
            },
            &mut |result| Ok(write(result)?),
        )
    }
}

impl From<Reader> for Batch {
    fn from(reader: Reader) -> Self {
        let (source, chunks) = (reader.source().clone(), Lookahead::new(reader));
        Self { source, chunks, options: Options::default(), threads: None }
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
