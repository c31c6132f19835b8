//! Counting. A puzzle that proves to have many solutions is folded, and its bands are joined.

use alloc::vec::Vec;
use core::slice;

use super::route::is_classic;
use super::{Last, Solver};
use crate::search::{Join, Keep, Plan};
use crate::{Board, Count, Fold, Puzzle, Rules, Solvable};

/// A puzzle with this many solutions is worth a look for a quicker way to count them. Finding them
/// takes about as long as planning a join.
const MANY: u64 = 1 << 14;

/// A limit below this is reached sooner by plain search.
const FAR: u64 = 8 * MANY;

/// With fewer solutions than this, plain search is quicker than planning several joins.
const WORTH_SPLITTING: f64 = 1e6;

/// About how many nanoseconds a search takes for each solution.
const SOLUTION_COST: f64 = 50.0;

impl Solver {
    /// Counts solutions, stopping at `limit`.
    pub fn count<P: Solvable>(&mut self, puzzle: &P, limit: u64) -> Count {
        if self.may_count_large(slice::from_ref(puzzle), limit) {
            return self.count_batch(slice::from_ref(puzzle), limit)[0];
        }
        self.count_one_plainly(puzzle, limit)
    }

    /// Counts each puzzle's solutions, in order, stopping at `limit` for each.
    pub fn count_batch<P: Solvable>(&mut self, puzzles: &[P], limit: u64) -> Vec<Count> {
        let mut counts = Vec::with_capacity(puzzles.len());
        let may_be_large = self.may_count_large(puzzles, limit);
        self.count_plainly(puzzles, if may_be_large { MANY } else { limit }, &mut counts);
        for (count, puzzle) in counts.iter_mut().zip(puzzles) {
            if may_be_large && *count == Count::AtLeast(MANY) {
                *count = match self.count_large(&puzzle.clone().into(), limit) {
                    Count::AtLeast(found) => Count::AtLeast(found.max(MANY)),
                    exact => exact,
                };
            }
        }
        counts
    }

    /// A budget counts the guesses of one depth-first search, and `Engine::Norvig` stays plain.
    fn may_count_large<P: Solvable>(&self, puzzles: &[P], limit: u64) -> bool {
        limit >= FAR && self.uses_waves() && puzzles.iter().all(is_classic)
    }

    fn count_large(&mut self, puzzle: &Puzzle, limit: u64) -> Count {
        if let Some(Fold { parts, weight }) = puzzle.fold() {
            return self.count_parts(&parts, weight, limit);
        }
        let Ok(board) = Board::from_puzzle(puzzle, Rules::Singles) else {
            return Count::Exactly(0);
        };
        let join = Join::new(board.to_puzzle().candidates());
        let Plan { solutions, cost } = join.plan();
        if cost < solutions.min(limit as f64) * SOLUTION_COST
            && let Some(found) = join.count(self.classic.level(), self.options.cancel_token())
        {
            return match u64::try_from(found) {
                Ok(found) if found < limit => Count::Exactly(found),
                _ => Count::AtLeast(limit),
            };
        }
        drop(join);
        // The join is too large. After a guess, the joins of its branches are smaller.
        match board.most_constrained().filter(|_| solutions.min(limit as f64) > WORTH_SPLITTING) {
            Some(cell) => {
                let branches = board.candidates(cell).iter().filter_map(|digit| {
                    let mut branch = board.clone();
                    branch.assign(cell, digit).ok().map(|()| branch.to_puzzle())
                });
                self.count_parts(&branches.collect::<Vec<_>>(), 1, limit)
            }
            None => self.count_one_plainly(puzzle, limit),
        }
    }

    /// Adds up the counts of `parts`, each of whose solutions stands for `weight` of the whole.
    fn count_parts(&mut self, parts: &[Puzzle], weight: u64, limit: u64) -> Count {
        let mut total = 0u64;
        for part in parts {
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
