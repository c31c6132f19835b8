//! The puzzles that a seed names: numbered attempts, of which those that succeed are yielded.

use std::ops::Range;

use ninefold_core::{Grid, Puzzle};

use crate::attempts::{Attempts, Limits};
use crate::classic::ClassicMaker;
use crate::error::RequestError;
use crate::generated::Generated;
use crate::kind::Kind;
use crate::request::Request;
use crate::variant::VariantMaker;

/// The puzzles that a seed and a [`Request`] name, as an iterator: classic [`Grid`]s from
/// [`new`](Self::new), or [`Puzzle`]s of any kind from [`of_kind`](Self::of_kind).
///
/// Attempts are numbered from 0, and each depends only on its number, the seed and the request.
/// The iterator yields those that succeed, in order. It ends only when
/// [too many in a row](Request::max_attempts) have failed.
#[derive(Clone, Debug)]
pub struct Generator<P = Grid> {
    maker: Maker<P>,
    limits: Limits,
    /// The iterator's own run, and the puzzles that it has made but not yet yielded.
    attempts: Attempts,
    ahead: std::vec::IntoIter<Generated<P>>,
}

/// What makes the attempts, and the function that gives their results as `P`s.
#[derive(Clone, Debug)]
enum Maker<P> {
    Classic(Box<ClassicMaker>, fn(Generated) -> Generated<P>),
    Variant(Box<VariantMaker>, fn(&mut VariantMaker, u64) -> Option<Generated<P>>),
}

impl Generator<Grid> {
    /// A generator of the classic puzzles that `seed` gives for this request.
    ///
    /// # Errors
    ///
    /// If no puzzle can meet the request.
    pub fn new(seed: u64, request: Request) -> Result<Self, RequestError> {
        Self::classic(seed, request)
    }
}

impl Generator<Puzzle> {
    /// A generator of the puzzles of this kind that `seed` gives for this request. Classic ones are
    /// those of [`new`](Generator::new).
    ///
    /// # Errors
    ///
    /// If no puzzle can meet the request.
    pub fn of_kind(seed: u64, kind: Kind, request: Request) -> Result<Self, RequestError> {
        if kind.is_classic() {
            return Self::classic(seed, request);
        }
        let maker = Box::new(VariantMaker::new(seed, kind, request)?);
        Ok(Self::with_maker(maker.limits(), Maker::Variant(maker, VariantMaker::attempt)))
    }
}

impl<P> Generator<P> {
    fn classic(seed: u64, request: Request) -> Result<Self, RequestError>
    where
        Generated<P>: From<Generated>,
    {
        let maker = Box::new(ClassicMaker::new(seed, request)?);
        Ok(Self::with_maker(maker.limits(), Maker::Classic(maker, From::from)))
    }

    fn with_maker(limits: Limits, maker: Maker<P>) -> Self {
        Self { maker, limits, attempts: Attempts::endless(limits), ahead: Vec::new().into_iter() }
    }

    /// How many attempts in a row may fail: the [request's](Request::max_attempts) number, or else a
    /// default that goes from 100,000 for classic puzzles down to 10 for the largest.
    pub fn max_attempts(&self) -> u64 {
        self.limits.max_failures
    }

    /// A run that ends with the first `count` puzzles, for a caller with this many threads.
    pub fn attempts(&self, count: u64, threads: usize) -> Attempts {
        Attempts::new(count, threads, self.limits)
    }

    /// What each of these attempts makes: `None` where the puzzle did not fit the request.
    ///
    /// This does not move the iterator. Use it with [`attempts`](Self::attempts) to share the work
    /// among threads, or to stay responsive while a request is rarely met.
    pub fn attempt_batch(&mut self, attempts: Range<u64>) -> Vec<Option<Generated<P>>> {
        match &mut self.maker {
            Maker::Classic(maker, convert) => {
                maker.attempt_batch(attempts).into_iter().map(|made| made.map(*convert)).collect()
            }
            Maker::Variant(maker, attempt) => attempts.map(|index| attempt(maker, index)).collect(),
        }
    }
}

impl<P> Iterator for Generator<P> {
    type Item = Generated<P>;

    fn next(&mut self) -> Option<Generated<P>> {
        while self.ahead.len() == 0 {
            let batch = self.attempts.next_batch()?;
            let results = self.attempt_batch(batch);
            self.ahead = self.attempts.accept(results).into_iter();
        }
        self.ahead.next()
    }
}

impl<P> std::iter::FusedIterator for Generator<P> {}
