//! The narrow search as a source of solutions, one at a time.

use fearless_simd::Level;

use super::narrow::{Descent, Leaf};
use super::node::Node;
use crate::search::simd::dispatch;
use crate::search::{Meter, Stop, Walk};
use crate::{Grid, Puzzle};

/// Yields a classic puzzle's solutions in depth-first order.
pub(crate) struct Walker {
    level: Level,
    descent: Descent,
}

impl Walker {
    pub(crate) fn new(level: Level, root: &Node) -> Self {
        let mut descent = Descent::default();
        descent.restart(root);
        Self { level, descent }
    }
}

impl Walk for Walker {
    fn next_solution(&mut self, meter: &mut Meter) -> Result<Option<Puzzle>, Stop> {
        Ok(self.next_grid(meter)?.map(Puzzle::from))
    }

    fn next_grid(&mut self, meter: &mut Meter) -> Result<Option<Grid>, Stop> {
        loop {
            match dispatch!(self.level, simd => self.descent.next_leaf(simd, meter))? {
                Some(Leaf::Solution(solution)) => return Ok(Some(solution)),
                Some(Leaf::DeadEnd) => {}
                None => return Ok(None),
            }
        }
    }
}
