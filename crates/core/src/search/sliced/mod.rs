//! Norvig's method with one bit for each search node: the search for batches of classic puzzles.
//!
//! Norvig keeps a map from each cell to its candidates. Write that map as 729 yes-or-no facts, "digit
//! `d` may go in cell `c`", and give each fact a vector register, its [`plane`]. Bit `i` of every
//! plane then describes one node, and the 729 planes hold a [`wave`] of 128 or 256 nodes:
//!
//! ```text
//!                    lane 0   1   2   3  …  255
//! r1c1 may be 1    [    1   0   0   1  …   0  ]
//! r1c1 may be 2    [    1   0   1   0  …   0  ]
//!   ⋮
//! r9c9 may be 9    [    0   1   1   0  …   1  ]
//! ```
//!
//! Every rule is then plain *and*, *or* and *not*, and one instruction applies it to the whole wave.
//! Read the steps in this order:
//!
//! | Step | What it does to a wave |
//! |---|---|
//! | [`convert`] | Puts puzzles in, and takes solutions out |
//! | [`sweep`], [`counting`] | Eliminates what the rules forbid |
//! | [`guess`] | Splits every node in two |
//! | [`pack`] | Moves the nodes that survive into the free lanes of another wave |
//!
//! Two searches are made of those steps. The [`frontier`] explores whole trees, with any node of any
//! puzzle in any lane. The [`dive`] gives each puzzle one lane, and stops at its first few solutions.

mod convert;
mod counting;
mod dive;
mod frontier;
mod guess;
mod pack;
mod plane;
mod sweep;
mod transpose;
mod wave;
mod workspace;

use alloc::boxed::Box;

use fearless_simd::Level;

use self::dive::Dive;
pub(super) use self::dive::{Dived, MOST_IN_A_DIVE, diving_pays};
use self::frontier::Frontier;
pub(super) use self::plane::{Plane, with_plane};
use self::workspace::Workspace;
use super::job::{Job, Tally};

/// The two searches, with the type of their planes left out. Each takes some of a job's `puzzles`,
/// by number, and adds their solutions to the tally.
pub(super) trait Sliced: Send + Sync {
    /// Searches each puzzle to the end or to the job's limit. If it `may_stop`, and finds that diving
    /// would pay, it returns the puzzles that it has not begun.
    fn search_frontier<'a>(
        &mut self,
        job: &Job<'_>,
        puzzles: &'a [u16],
        may_stop: bool,
        tally: &mut Tally,
    ) -> &'a [u16];

    /// Searches each puzzle until it is decided or proves hard.
    fn dive(&mut self, job: &Job<'_>, puzzles: &[u16], tally: &mut Tally) -> Dived;
}

pub(super) fn new(level: Level) -> Box<dyn Sliced> {
    with_plane!(level, |P, simd| with_planes::<P<_>>(simd))
}

pub(super) fn with_planes<P: Plane>(level: P::Level) -> Box<dyn Sliced> {
    Box::new(Workspace::<P>::new(level))
}

impl<P: Plane> Sliced for Workspace<P> {
    fn search_frontier<'a>(
        &mut self,
        job: &Job<'_>,
        puzzles: &'a [u16],
        may_stop: bool,
        tally: &mut Tally,
    ) -> &'a [u16] {
        let begun = Frontier::new(self, job, puzzles, may_stop, tally).run();
        self.flush(tally);
        &puzzles[begun..]
    }

    fn dive(&mut self, job: &Job<'_>, puzzles: &[u16], tally: &mut Tally) -> Dived {
        let dived = Dive::new(self, job, puzzles, tally).run();
        self.flush(tally);
        dived
    }
}
