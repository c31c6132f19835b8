//! True candidates: the digits that each cell takes in some solution.
//!
//! A candidate is settled by solving the puzzle with it placed. A solution settles one candidate in
//! every cell, so they are tried a few at a time, and most need no try of their own.

use ninefold_core::{Digit, DigitSet, Puzzle, Solver, Status};

/// How many candidates of a classic puzzle are tried at a time. Other puzzles gain nothing from a
/// batch, so they take one.
const CLASSIC_TRIES: usize = 32;

/// `solver` should stop at the first solution.
pub(super) fn true_candidates(puzzle: &Puzzle, solver: &mut Solver) -> Result<Puzzle, Status> {
    let outcome = solver.solve(puzzle);
    let mut proven = outcome.solution().ok_or(outcome.status())?.candidates().to_vec();
    let mut possible = not_ruled_out_by_givens(puzzle);
    let at_once = if puzzle.is_classic() { CLASSIC_TRIES } else { 1 };
    loop {
        let open = unsettled(&possible, &proven);
        if open.is_empty() {
            return Ok(with_candidates(puzzle, &proven));
        }
        // Tries from all over the grid give solutions that differ more.
        let tries = Vec::from_iter(open.iter().copied().step_by(open.len().div_ceil(at_once)));
        let place =
            |&(cell, digit): &(usize, Digit)| with_cell(puzzle, &possible, cell, digit.into());
        let outcomes = solver.solve_batch(&Vec::from_iter(tries.iter().map(place)));
        for ((cell, digit), outcome) in tries.into_iter().zip(outcomes) {
            match (outcome.solution(), outcome.status()) {
                (Some(solution), _) => {
                    proven
                        .iter_mut()
                        .zip(solution.candidates())
                        .for_each(|(all, &one)| *all = *all | one);
                }
                (None, Status::Unsolvable | Status::Invalid) => {
                    possible[cell] = possible[cell].without(digit);
                }
                (None, stopped) => return Err(stopped),
            }
        }
    }
}

/// Each cell's candidates, less the givens among its peers.
fn not_ruled_out_by_givens(puzzle: &Puzzle) -> Vec<DigitSet> {
    let layout = puzzle.layout();
    let seen = |cell| layout.peers(cell).iter().filter_map(|&peer| puzzle.get(peer)).collect();
    layout.cells().zip(puzzle.candidates()).map(|(cell, &digits)| digits - seen(cell)).collect()
}

/// The cell and digit of each candidate that is possible but not proven.
fn unsettled(possible: &[DigitSet], proven: &[DigitSet]) -> Vec<(usize, Digit)> {
    let of_cell =
        |cell: usize| (possible[cell] - proven[cell]).iter().map(move |digit| (cell, digit));
    (0..possible.len()).flat_map(of_cell).collect()
}

/// The puzzle with these `candidates`, except that `cell` has `digits`.
pub(super) fn with_cell(
    puzzle: &Puzzle,
    candidates: &[DigitSet],
    cell: usize,
    digits: DigitSet,
) -> Puzzle {
    let mut candidates = candidates.to_vec();
    candidates[cell] = digits;
    with_candidates(puzzle, &candidates)
}

fn with_candidates(puzzle: &Puzzle, candidates: &[DigitSet]) -> Puzzle {
    puzzle.with_candidates(candidates).expect("the cells and digits are the puzzle's own")
}
