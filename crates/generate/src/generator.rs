//! The puzzles that a seed names: numbered attempts, of which those that succeed are yielded.

use std::ops::Range;

use ninefold_core::{Grid, Puzzle};

use crate::attempts::{Attempts, Limits};
use crate::classic::ClassicMaker;
use crate::error::RequestError;
use crate::generated::Generated;
use crate::kind::Kind;
use crate::lists::IntoVec;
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
    maker: Maker,
    /// The method of `maker` that gives `P`s.
    make: Make<P>,
    limits: Limits,
    /// The iterator's own run, and the puzzles that it has made but not yet yielded.
    attempts: Attempts,
    ahead: std::vec::IntoIter<Generated<P>>,
}

type Make<P> = fn(&mut Maker, Range<u64>) -> Vec<Option<Generated<P>>>;

/// What makes the attempts.
#[derive(Clone, Debug)]
enum Maker {
    Classic(Box<ClassicMaker>),
    Variant(Box<VariantMaker>),
}

impl Maker {
    fn grids(&mut self, attempts: Range<u64>) -> Vec<Option<Generated<Grid>>> {
        let Self::Classic(maker) = self else { unreachable!("only classic puzzles are grids") };
        maker.attempt_batch(attempts)
    }

    fn puzzles(&mut self, attempts: Range<u64>) -> Vec<Option<Generated<Puzzle>>> {
        match self {
            Self::Classic(maker) => {
                maker.attempt_batch(attempts).iter().map(|made| made.map(Into::into)).into_vec()
            }
            Self::Variant(maker) => attempts.map(|index| maker.attempt(index)).into_vec(),
        }
    }
}

impl Generator<Grid> {
    /// A generator of the classic puzzles that `seed` gives for this request.
    ///
    /// # Errors
    ///
    /// If no puzzle can meet the request.
    pub fn new(seed: u64, request: Request) -> Result<Self, RequestError> {
        let maker = Box::new(ClassicMaker::new(seed, request)?);
        Ok(Self::with_maker(Maker::Classic(maker), Maker::grids))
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
        let maker = match kind.is_classic() {
            true => Maker::Classic(Box::new(ClassicMaker::new(seed, request)?)),
            false => Maker::Variant(Box::new(VariantMaker::new(seed, kind, request)?)),
        };
        Ok(Self::with_maker(maker, Maker::puzzles))
    }
}

impl<P> Generator<P> {
    fn with_maker(maker: Maker, make: Make<P>) -> Self {
        let limits = match &maker {
            Maker::Classic(maker) => maker.limits(),
            Maker::Variant(maker) => maker.limits(),
        };
        let (attempts, ahead) = (Attempts::endless(limits), Vec::new().into_iter());
        Self { maker, make, limits, attempts, ahead }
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
        (self.make)(&mut self.maker, attempts)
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
