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
        let (stride, mut puzzles) = (open.len().div_ceil(at_once), Vec::new());
        for &(cell, digit) in open.iter().step_by(stride) {
            puzzles.push(with_cell(puzzle, &possible, cell, digit.into()));
        }
        for (index, outcome) in solver.solve_batch(&puzzles).iter().enumerate() {
            let (cell, digit) = open[index * stride];
            match (outcome.solution(), outcome.status()) {
                (Some(solution), _) => {
                    for (cell, &digit) in solution.candidates().iter().enumerate() {
                        proven[cell] = proven[cell] | digit;
                    }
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
pub(crate) fn not_ruled_out_by_givens(puzzle: &Puzzle) -> Vec<DigitSet> {
    let mut candidates = puzzle.candidates().to_vec();
    for cell in puzzle.layout().cells() {
        let Some(given) = puzzle.get(cell) else { continue };
        for peer in puzzle.layout().peers(cell) {
            candidates[peer.index()] = candidates[peer.index()].without(given);
        }
    }
    candidates
}

/// The cell and digit of each candidate that is possible but not proven.
fn unsettled(possible: &[DigitSet], proven: &[DigitSet]) -> Vec<(usize, Digit)> {
    let mut open = Vec::new();
    for (cell, &digits) in possible.iter().enumerate() {
        for digit in digits - proven[cell] {
            open.push((cell, digit));
        }
    }
    open
}

/// The puzzle with these `candidates`, except that `cell` has `digits`.
pub(crate) fn with_cell(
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
