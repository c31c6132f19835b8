//! `solve` and `count`.

use ninefold_core::{Count, Grid, Options, Solver};
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::{Reply, read};

/// A solution, and whether it is the only one.
#[wasm_bindgen]
pub fn solve(puzzle: &str, first: bool, max_guesses: Option<u64>) -> Reply {
    let outcome = solver(first, max_guesses).solve(&read::grid(puzzle)?);
    let reply = json!({
        "status": outcome.status().name(),
        "solution": outcome.solution().map(Grid::to_string),
        "clash": outcome.clash().map(|clash| clash.to_string()),
    });
    Ok(reply.to_string())
}

/// The number of solutions, up to `limit`.
#[wasm_bindgen]
pub fn count(puzzle: &str, limit: u64, max_guesses: Option<u64>) -> Reply {
    let count = solver(false, max_guesses).count(&read::grid(puzzle)?, limit);
    Ok(json!({ "found": count.found(), "exact": matches!(count, Count::Exactly(_)) }).to_string())
}

fn solver(first: bool, max_guesses: Option<u64>) -> Solver {
    let options = Options::default().first(first);
    Solver::with_options(max_guesses.into_iter().fold(options, Options::max_guesses))
}
