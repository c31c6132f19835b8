//! One large count, shared between threads.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use ninefold_core::{Board, Count, Puzzle, Rules, Solver};
use rayon::prelude::*;

/// Parts differ in size by orders of magnitude, so each thread needs many.
const PARTS_PER_THREAD: usize = 128;

/// Counts as [`Solver::count`] does, on every thread of the current rayon pool.
///
/// The puzzle is split into parts that share no solution, so the answer is the same for any number
/// of threads. Splitting takes about as long as counting some hundred thousand solutions. Give it a
/// solver without a guess budget, which would apply to each part on its own.
pub fn count_parallel(solver: &Solver, puzzle: &Puzzle, limit: u64) -> Count {
    let threads = rayon::current_num_threads();
    let mut parts: Vec<(Puzzle, Count)> = split(puzzle, PARTS_PER_THREAD * threads)
        .iter()
        .map(|board| (board.to_puzzle(), Count::AtLeast(0)))
        .collect();
    let total = AtomicU64::new(0);
    // If one part alone could reach the limit, the other threads' work would add nothing. So each
    // first counts only a share, and those that overflow theirs are then counted in full.
    for share in [limit / (4 * threads as u64), limit] {
        let open = parts.par_iter_mut().with_max_len(1).filter(|(_, count)| !is_exact(*count));
        open.for_each_with(solver.clone(), |solver, (part, count)| {
            let (before, missing) = (count.found(), limit.saturating_sub(total.load(Relaxed)));
            if missing > 0 {
                *count = solver.count(part, share.min(before.saturating_add(missing)));
                total.fetch_add(count.found().saturating_sub(before), Relaxed);
            }
        });
    }
    match total.into_inner() {
        total if total < limit && parts.iter().all(|part| is_exact(part.1)) => {
            Count::Exactly(total)
        }
        total => Count::AtLeast(total.min(limit)),
    }
}

fn is_exact(count: Count) -> bool {
    matches!(count, Count::Exactly(_))
}

/// The top of the search tree, breadth first, until it has `wanted` leaves or can grow no more.
fn split(puzzle: &Puzzle, wanted: usize) -> Vec<Board> {
    let mut open: VecDeque<Board> =
        Board::from_puzzle(puzzle, Rules::Singles).into_iter().collect();
    let mut solved = Vec::new();
    // Branches that die would otherwise let this go on to do the whole search, slowly.
    for _ in 0..4 * wanted {
        let Some(board) = open.pop_front() else { break };
        match board.most_constrained() {
            Some(cell) => open.extend(board.candidates(cell).iter().filter_map(|digit| {
                let mut branch = board.clone();
                branch.assign(cell, digit).ok().map(|()| branch)
            })),
            None => solved.push(board),
        }
        if open.len() >= wanted {
            break;
        }
    }
    solved.extend(open);
    solved
}
