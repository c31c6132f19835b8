//! One large count, shared between threads.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use ninefold_core::{Board, Count, Puzzle, Rules, Solver};
use rayon::prelude::*;

/// Parts differ in size by orders of magnitude, so each thread needs many. Each part of a classic
/// puzzle costs milliseconds to prepare for counting in bulk, so that gets fewer.
const PARTS_PER_THREAD: usize = 128;
const CLASSIC_PARTS_PER_THREAD: usize = 4;

/// Counts as [`Solver::count`] does, on every thread of the current rayon pool.
///
/// The puzzle is split into parts that share no solution, so the answer is the same for any number
/// of threads. Splitting takes about as long as counting some hundred thousand solutions. Give it a
/// solver without a guess budget, which would apply to each part on its own.
pub fn count_parallel(solver: &Solver, puzzle: &Puzzle, limit: u64) -> Count {
    let threads = rayon::current_num_threads();
    let each = if puzzle.is_classic() { CLASSIC_PARTS_PER_THREAD } else { PARTS_PER_THREAD };
    let mut parts = split(puzzle, each * threads);
    let total = AtomicU64::new(0);
    // If one part alone could reach the limit, the other threads' work would add nothing. So each
    // first counts only a share, and those that overflow theirs are then counted in full.
    for share in [limit / (4 * threads as u64), limit] {
        let open = parts.par_iter_mut().with_max_len(1).filter(|part| !part.is_exact());
        open.for_each_with(solver.clone(), |solver, part| {
            let (before, missing) = (part.found(), limit.saturating_sub(total.load(Relaxed)));
            if missing > 0 {
                let wanted = share.min(before.saturating_add(missing));
                part.count = solver.count(&part.puzzle, wanted.div_ceil(part.weight));
                let gained = part.found().saturating_sub(before);
                _ = total.fetch_update(Relaxed, Relaxed, |sum| Some(sum.saturating_add(gained)));
            }
        });
    }
    match total.into_inner() {
        total if total < limit && parts.iter().all(Part::is_exact) => Count::Exactly(total),
        total => Count::AtLeast(total.min(limit)),
    }
}

struct Part {
    puzzle: Puzzle,
    /// How many solutions of the whole each of its own stands for.
    weight: u64,
    count: Count,
}

impl Part {
    fn found(&self) -> u64 {
        self.count.found().saturating_mul(self.weight)
    }

    fn is_exact(&self) -> bool {
        matches!(self.count, Count::Exactly(_))
    }
}

/// The top of the search tree, breadth first, until it has `wanted` leaves or can grow no more.
fn split(puzzle: &Puzzle, wanted: usize) -> Vec<Part> {
    let board = |puzzle: &Puzzle| Board::from_puzzle(puzzle, Rules::Singles).ok();
    let mut open: VecDeque<(Board, u64)> =
        board(puzzle).map(|root| (root, 1)).into_iter().collect();
    let mut solved = Vec::new();
    // Branches that die would otherwise let this go on to do the whole search, slowly.
    for _ in 0..4 * wanted {
        let Some((node, weight)) = open.pop_front() else { break };
        let Some(cell) = node.most_constrained() else {
            solved.push((node, weight));
            continue;
        };
        // A guess would break the symmetries, so they are used first.
        if let Some(fold) = node.to_puzzle().fold() {
            let weight = weight.saturating_mul(fold.weight);
            open.extend(fold.parts.iter().filter_map(board).map(|part| (part, weight)));
        } else {
            open.extend(node.candidates(cell).iter().filter_map(|digit| {
                let mut branch = node.clone();
                branch.assign(cell, digit).ok().map(|()| (branch, weight))
            }));
        }
        if open.len() >= wanted {
            break;
        }
    }
    let part = |(node, weight): (Board, u64)| Part {
        puzzle: node.to_puzzle(),
        weight,
        count: Count::AtLeast(0),
    };
    solved.into_iter().chain(open).map(part).collect()
}
