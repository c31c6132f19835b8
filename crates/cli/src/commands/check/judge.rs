//! Whether an answer solves a puzzle. Nothing is searched, so any valid answer passes.

use ninefold_batch::Symbols;
use ninefold_core::{Cell, DigitSet, Puzzle};

/// Fails with the first reason why `answer` is wrong: a cell, in reading order, and then a unit.
pub(super) fn judge(puzzle: &Puzzle, answer: &Puzzle, symbols: Symbols) -> Result<(), String> {
    let layout = puzzle.layout();
    let (expected, found) = (puzzle.candidates().len(), answer.candidates().len());
    if found != expected {
        return Err(format!("expected {expected} cells, found {found}"));
    }
    for (cell, (&allowed, &stated)) in
        layout.cells().zip(puzzle.candidates().iter().zip(answer.candidates()))
    {
        judge_cell(allowed, stated, symbols)
            .map_err(|fault| format!("{} {fault}", name(puzzle, cell)))?;
    }
    // An answer from a file of its own does not know the puzzle's variant.
    let answer = Puzzle::from_candidates(layout.clone(), answer.candidates());
    let clash = answer.map_err(|error| error.to_string())?.clash();
    clash.map_or(Ok(()), |clash| Err(symbols.describe(clash)))
}

fn judge_cell(allowed: DigitSet, stated: DigitSet, symbols: Symbols) -> Result<(), String> {
    let Some(digit) = stated.single() else { return Err("is not filled in".into()) };
    match allowed.single() {
        _ if allowed.contains(digit) => Ok(()),
        Some(given) => {
            Err(format!("is {}, but the given is {}", symbols.write(digit), symbols.write(given)))
        }
        None => Err(format!("is {}, which is not among its candidates", symbols.write(digit))),
    }
}

fn name(puzzle: &Puzzle, cell: Cell) -> String {
    cell.name(puzzle.layout().size()).to_string()
}
