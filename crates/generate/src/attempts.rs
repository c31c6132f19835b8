//! Which attempts to make next, and when to stop: with enough puzzles, or after too many failures.

use std::ops::Range;

/// A round has up to this many batches for each thread, so that none waits long for the others.
const BATCHES_PER_THREAD: usize = 4;

/// What a run must know about its attempts.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    /// How many may fail in a row.
    pub(crate) max_failures: u64,
    /// How many go in one batch. Slow ones go in small batches, so that the caller can soon stop.
    pub(crate) largest_batch: u64,
}

/// The course of one run of a [`Generator`](crate::Generator), for a caller that brings threads.
///
/// It hands out batches of attempts, which any thread may make with its own clone of the generator.
/// Their results come back to [`accept`](Self::accept) in the order of the batches. The puzzles are
/// then those that the generator yields as an iterator.
///
/// ```
/// use ninefold_generate::{Generator, Request};
///
/// let mut generator = Generator::new(42, Request::default())?;
/// let (mut attempts, mut made) = (generator.attempts(10, 1), Vec::new());
/// while let Some(batch) = attempts.next_batch() {
///     made.extend(attempts.accept(generator.attempt_batch(batch)));
/// }
/// assert!(made.into_iter().eq(generator.take(10)));
/// # Ok::<(), ninefold_generate::RequestError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Attempts {
    /// How many puzzles are still to be made.
    wanted: u64,
    max_failures: u64,
    /// How many attempts in a row have failed.
    failures: u64,
    /// How many attempts have been handed out.
    issued: u64,
    /// How many attempts would be enough if none failed.
    planned: u64,
    threads: usize,
    /// The size of a batch of the planned attempts.
    share: u64,
    largest_batch: u64,
}

impl Attempts {
    /// The planned attempts are cut into equal batches, as many for each thread.
    pub(crate) fn new(wanted: u64, threads: usize, limits: Limits) -> Self {
        let threads = threads.max(1);
        let for_each_thread = wanted.div_ceil(threads as u64).max(1);
        Self {
            wanted,
            max_failures: limits.max_failures,
            failures: 0,
            issued: 0,
            planned: wanted,
            threads,
            share: for_each_thread.div_ceil(for_each_thread.div_ceil(limits.largest_batch)),
            largest_batch: limits.largest_batch,
        }
    }

    /// For an unknown number of puzzles: one comes at once, and many come cheaply.
    pub(crate) fn endless(limits: Limits) -> Self {
        Self { planned: 0, ..Self::new(u64::MAX, 1, limits) }
    }

    /// The numbers of the next attempts, unless the run is over.
    ///
    /// Once there has been an attempt for each puzzle wanted, more are needed only if some have
    /// failed. So batches then start again from one attempt, and double.
    pub fn next_batch(&mut self) -> Option<Range<u64>> {
        if self.is_over() {
            return None;
        }
        let start = self.issued;
        self.issued += match start.checked_sub(self.planned) {
            None => self.share.min(self.planned - start),
            Some(extra) => extra.clamp(1, self.largest_batch),
        };
        Some(start..self.issued)
    }

    /// Several batches, for threads that work in rounds, unless the run is over.
    pub fn next_round(&mut self) -> Option<Vec<Range<u64>>> {
        let end = self.issued.saturating_add(self.wanted.max(self.issued / 2));
        let mut round = vec![self.next_batch()?];
        while self.issued < end && round.len() < self.threads.saturating_mul(BATCHES_PER_THREAD) {
            round.extend(self.next_batch());
        }
        Some(round)
    }

    /// Takes the results of the next batch, and returns those that were made before the run ended.
    pub fn accept<T>(&mut self, results: impl IntoIterator<Item = Option<T>>) -> Vec<T> {
        let (mut results, mut made) = (results.into_iter(), Vec::new());
        while !self.is_over() {
            match results.next() {
                Some(Some(puzzle)) => {
                    made.push(puzzle);
                    (self.wanted, self.failures) = (self.wanted - 1, 0);
                }
                Some(None) => self.failures += 1,
                None => break,
            }
        }
        made
    }

    /// Whether [too many attempts in a row](crate::Request::max_attempts) have failed.
    pub fn gave_up(&self) -> bool {
        self.wanted > 0 && self.failures >= self.max_failures
    }

    fn is_over(&self) -> bool {
        self.wanted == 0 || self.gave_up()
    }
}
