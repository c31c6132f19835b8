//! Trial depth: how deeply trial and error must nest when singles are the only technique.
//!
//! The core's [`Trials`] does all of depth 1 in one call, trying hundreds of candidates at once.
//! Depth 2 is a loop of such calls, each under one assumption.

use ninefold_core::{Cell, Digit, DigitSet, Grid, Trial, Trials};

/// Each cell's candidates. A filled cell has one.
type Options = [DigitSet; 81];

/// The depth that stands for itself and anything deeper.
const DEEPEST: u8 = 3;

/// The trial depth of a position that has just this solution, unless the search is cancelled.
pub(crate) fn depth(
    trials: &mut Trials,
    start: &Options,
    solution: &Grid,
    is_cancelled: impl Fn() -> bool,
) -> Option<u8> {
    const SOLVABLE: &str = "trials never eliminate a digit of the solution";
    if trials.try_each::<0>(start, &[[]]) == [Trial::Solved] {
        return Some(0);
    }
    // What a lesser depth eliminates, a greater one would too, so each goes on from the last.
    let mut position = trials.eliminate_failures(start).expect(SOLVABLE);
    if is_solved(&position) {
        return Some(1);
    }
    // What was left by each assumption that passed.
    let mut passed: Vec<Options> = Vec::new();
    loop {
        let before = position;
        for (cell, digit) in false_candidates(&before, solution) {
            if is_cancelled() {
                return None;
            }
            if position[cell].contains(digit)
                && !passes(trials, &position, cell, digit, &mut passed)
            {
                position[cell] = position[cell].without(digit);
                position = trials.eliminate_failures(&position).expect(SOLVABLE);
                if is_solved(&position) {
                    return Some(2);
                }
            }
        }
        if position == before {
            return Some(DEEPEST);
        }
    }
}

/// Whether assuming a digit leads to no contradiction at depth 1.
fn passes(
    trials: &mut Trials,
    position: &Options,
    cell: usize,
    digit: Digit,
    passed: &mut Vec<Options>,
) -> bool {
    // An earlier result that has the digit, and nothing since eliminated, would survive this trial.
    let is_witness = |earlier: &Options| {
        earlier[cell] == digit.into()
            && earlier.iter().zip(position).fold(true, |all, (&a, &b)| all & (a - b).is_empty())
    };
    if passed.iter().any(is_witness) {
        return true;
    }
    let mut assumed = *position;
    assumed[cell] = digit.into();
    trials.eliminate_failures(&assumed).map(|result| passed.push(result)).is_some()
}

/// The candidates that could fail. Those of the cells with fewest come first: assuming one decides
/// the most, and so does eliminating it.
fn false_candidates(position: &Options, solution: &Grid) -> Vec<(usize, Digit)> {
    let mut cells: Vec<usize> = (0..81).collect();
    cells.sort_by_key(|&cell| position[cell].len());
    let of_cell = |cell: usize| {
        let truth = solution.get(Cell::new(cell as u16));
        position[cell].iter().filter(move |&digit| Some(digit) != truth).map(move |it| (cell, it))
    };
    cells.into_iter().flat_map(of_cell).collect()
}

fn is_solved(position: &Options) -> bool {
    position.iter().all(|digits| digits.len() == 1)
}
