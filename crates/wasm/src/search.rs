//! `solve` and `count`.

use ninefold_core::text::Symbols;
use ninefold_core::{Count, Grid, Options, Outcome, Solver};
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::Reply;
use crate::input;
use crate::kind::Words;

/// A solution, and whether it is the only one.
#[wasm_bindgen]
pub fn solve(puzzle: &str, kind: Words, first: bool, max_guesses: Option<u64>) -> Reply {
    let mut solver = solver(first, max_guesses);
    // A `Grid` needs no allocation, which counts on an easy puzzle.
    if kind.is_none() {
        return reply(&solver.solve(&input::grid(puzzle)?), Symbols::Standard, &Grid::to_string);
    }
    let input = input::puzzle(puzzle, &kind)?;
    reply(&solver.solve(&input.puzzle), input.symbols, &|solution| input.cells(solution))
}

fn reply<P>(outcome: &Outcome<P>, symbols: Symbols, write: &dyn Fn(&P) -> String) -> Reply {
    let reply = json!({
        "status": outcome.status().name(),
        "solution": outcome.solution().map(write),
        "clash": outcome.clash().map(|clash| symbols.describe(clash)),
    });
    Ok(reply.to_string())
}

/// The number of solutions, up to `limit`.
#[wasm_bindgen]
pub fn count(puzzle: &str, kind: Words, limit: u64, max_guesses: Option<u64>) -> Reply {
    let count = solver(false, max_guesses).count(&input::puzzle(puzzle, &kind)?.puzzle, limit);
    Ok(json!({ "found": count.found(), "exact": matches!(count, Count::Exactly(_)) }).to_string())
}

fn solver(first: bool, max_guesses: Option<u64>) -> Solver {
    let options = Options::default().first(first);
    Solver::with_options(max_guesses.into_iter().fold(options, Options::max_guesses))
}
