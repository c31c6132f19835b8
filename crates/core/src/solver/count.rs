//! Counting, in which a puzzle that proves to have many solutions is folded if it can be.

use alloc::vec::Vec;
use core::slice;

use super::route::is_classic;
use super::{Last, Solver};
use crate::search::wave::Keep;
use crate::{Count, Fold, Puzzle, Solvable};

/// A puzzle with this many solutions is worth a look for symmetry.
const MANY: u64 = 256;

/// A limit below this is reached sooner by plain search.
const FAR: u64 = 16 * MANY;

impl Solver {
    /// Counts solutions, stopping at `limit`.
    pub fn count<P: Solvable>(&mut self, puzzle: &P, limit: u64) -> Count {
        if self.may_fold(slice::from_ref(puzzle), limit) {
            return self.count_batch(slice::from_ref(puzzle), limit)[0];
        }
        self.count_one_plainly(puzzle, limit)
    }

    /// Counts each puzzle's solutions, in order, stopping at `limit` for each.
    pub fn count_batch<P: Solvable>(&mut self, puzzles: &[P], limit: u64) -> Vec<Count> {
        let mut counts = Vec::with_capacity(puzzles.len());
        let may_fold = self.may_fold(puzzles, limit);
        self.count_plainly(puzzles, if may_fold { MANY } else { limit }, &mut counts);
        for (count, puzzle) in counts.iter_mut().zip(puzzles) {
            if may_fold && *count == Count::AtLeast(MANY) {
                *count = match self.count_large(&puzzle.clone().into(), limit) {
                    Count::AtLeast(found) => Count::AtLeast(found.max(MANY)),
                    exact => exact,
                };
            }
        }
        counts
    }

    /// A budget counts the guesses of one depth-first search, and `Engine::Norvig` stays plain.
    fn may_fold<P: Solvable>(&self, puzzles: &[P], limit: u64) -> bool {
        limit >= FAR && self.uses_waves() && puzzles.iter().all(is_classic)
    }

    fn count_large(&mut self, puzzle: &Puzzle, limit: u64) -> Count {
        let Some(Fold { parts, weight }) = puzzle.fold() else {
            return self.count_one_plainly(puzzle, limit);
        };
        let mut total = 0u64;
        for part in &parts {
            let count = self.count(part, (limit - total).div_ceil(weight));
            total = total.saturating_add(count.found().saturating_mul(weight));
            if let Count::AtLeast(_) = count {
                return Count::AtLeast(total.min(limit));
            }
        }
        Count::Exactly(total)
    }

    fn count_one_plainly<P: Solvable>(&mut self, puzzle: &P, limit: u64) -> Count {
        let mut count = Last(Count::AtLeast(0));
        self.count_plainly(slice::from_ref(puzzle), limit, &mut count);
        count.0
    }

    fn count_plainly<P: Solvable>(
        &mut self,
        puzzles: &[P],
        limit: u64,
        counts: &mut impl Extend<Count>,
    ) {
        self.search(puzzles, (limit, Keep::None), |_, finding| finding.count(limit), counts);
    }
}
