//! A classic puzzle's solutions one at a time, in the order of the depth-first search.
//!
//! That order is a promise: it decides which solution an ambiguous puzzle shows. On a sparse grid an
//! early guess may lead into a subtree that has no solution, and takes millions of guesses to prove
//! it. So when solutions stop coming, we ask the learning search whether the subtree is barren, and
//! skip it if so. That changes the time, and never the order.

use fearless_simd::Level;

use super::job::Puzzles;
use super::lone::{DepthFirst, Leaf, Node};
use super::meter::{Meter, Stop};
use super::second_opinion::SecondOpinion;
use super::simd::dispatch;
use super::walk::Walk;
use crate::{Grid, Puzzle};

/// The dead ends in a row after which the learning search is first asked.
const DEAD_ENDS_BEFORE_ASKING: u64 = 128;

/// Yields a classic puzzle's solutions in depth-first order.
pub(crate) struct Walker {
    level: Level,
    search: DepthFirst,
}

impl Walker {
    /// Starts on one of `puzzles`.
    pub(crate) fn new(level: Level, puzzles: Puzzles<'_>, index: usize) -> Self {
        let mut search = DepthFirst::default();
        search.restart(&Node::root(puzzles, index));
        Self { level, search }
    }

    /// Drops the pending nodes of the largest subtree that the learning search proves barren.
    /// Returns whether there was one.
    fn skip_barren_subtree(&mut self, opinion: &SecondOpinion, meter: &Meter) -> bool {
        let pending = &mut self.search.pending;
        // The last solution seen. It vouches for every subtree that holds it.
        let mut witness: Option<Grid> = None;
        for depth in 0..pending.len() {
            let subtree = Node::union(&pending[depth..]);
            if witness.is_some_and(|solution| subtree.allows(&solution)) {
                continue;
            }
            match opinion.ask(&subtree.to_puzzle(), 1, meter.cancel_token()) {
                Some((0, _)) => {
                    pending.truncate(depth);
                    return true;
                }
                Some((_, solution)) => witness = solution,
                None => return false,
            }
        }
        false
    }
}

impl Walk for Walker {
    fn next_solution(&mut self, meter: &mut Meter) -> Result<Option<Puzzle>, Stop> {
        Ok(self.next_grid(meter)?.map(Puzzle::from))
    }

    fn next_grid(&mut self, meter: &mut Meter) -> Result<Option<Grid>, Stop> {
        let mut opinion = SecondOpinion::after(DEAD_ENDS_BEFORE_ASKING);
        loop {
            match dispatch!(self.level, simd => self.search.next_leaf(simd, meter))? {
                Some(Leaf::Solution(solution)) => return Ok(Some(solution)),
                Some(Leaf::DeadEnd) => {}
                None => return Ok(None),
            }
            // A budget counts the guesses of the plain depth-first search, so it gets no help.
            if opinion.is_due_after(1) && !meter.has_budget() {
                let helped = self.skip_barren_subtree(&opinion, meter);
                opinion.reschedule(helped);
            }
        }
    }
}
