//! The search for one classic puzzle at a time, with a set of candidates in each 16-bit lane.
//!
//! One puzzle cannot fill the hundreds of lanes of the [sliced](super::sliced) search, so it goes
//! through up to two stages here. Both run the same rules ([`sweep`]) and make the same choice of a
//! guess ([`choose`]), on the two arrangements that [`boxes`] describes.
//!
//! | Stage | A lane holds | The puzzle moves on |
//! |---|---|---|
//! | [`depth_first`] | a box of one node | after a few dead ends |
//! | [`frontier`] | a node: 8, 16 or 32 at once | after a thousand guesses, to the sliced search |

mod boxes;
mod branches;
mod choose;
mod depth_first;
mod frontier;
mod node;
mod sweep;
mod wave;

use alloc::boxed::Box;

use fearless_simd::{Level, Simd};

use self::boxes::Vector;
pub(super) use self::depth_first::{DepthFirst, Leaf, PATIENCE};
use self::frontier::Frontier;
pub(super) use self::node::Node;
use super::job::{Job, Keep, Tally};
use super::meter::Meter;
use super::simd::dispatch;

/// Up to this many solutions are found sooner depth-first than by filling a wave.
const MOST_DEPTH_FIRST: u64 = 100;

/// The search, with the type of its vectors left out.
pub(super) trait Lone: Send + Sync {
    /// Adds one puzzle's solutions to the tally. Returns `false` if it gave up part of the way,
    /// because the tree is large enough for the sliced search.
    fn search(&mut self, job: &Job<'_>, puzzle: usize, tally: &mut Tally) -> bool;
}

pub(super) fn new(level: Level) -> Box<dyn Lone> {
    fn with_native_vectors<S: Simd>(simd: S) -> Box<dyn Lone> {
        with_vectors::<S, S::u16s>(simd)
    }
    dispatch!(level, simd => with_native_vectors(simd))
}

pub(super) fn with_vectors<S: Simd, V: Vector<S>>(simd: S) -> Box<dyn Lone> {
    Box::new(Stages::<S, V> { simd, depth_first: DepthFirst::default(), frontier: None })
}

struct Stages<S, V> {
    simd: S,
    depth_first: DepthFirst,
    /// Made on first use, which costs more than a dozen guesses do.
    frontier: Option<Box<Frontier<S, V>>>,
}

impl<S: Simd, V: Vector<S>> Lone for Stages<S, V> {
    fn search(&mut self, job: &Job<'_>, puzzle: usize, tally: &mut Tally) -> bool {
        let (search, mut meter) = (&mut self.depth_first, Meter::unlimited());
        search.restart(&Node::root(job.puzzles, puzzle));
        while let Ok(Some(leaf)) = search.next_leaf(self.simd, &mut meter) {
            if let Leaf::Solution(solution) = leaf {
                tally.record(job, puzzle, Keep::Leftmost, || solution);
            }
            let found = tally.found[puzzle];
            let is_hard = search.dead_ends >= PATIENCE + found.saturating_sub(1);
            let is_large = found >= PATIENCE && job.limit > MOST_DEPTH_FIRST;
            if found >= job.limit || is_hard || is_large {
                break;
            }
        }
        tally.stats += meter.stats();
        if search.pending.is_empty() || tally.has_reached_limit(job, puzzle) {
            return true;
        }
        let frontier = self.frontier.get_or_insert_with(|| Frontier::new(self.simd));
        frontier.search(&search.pending, job, puzzle, tally)
    }
}
