//! `generate`.

use ninefold_generate::{Generated, Generator, Request};
use ninefold_logic::Difficulty;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::Reply;

/// Up to `n` puzzles. `clues` and `rating` are each empty, or the least and the most.
#[wasm_bindgen]
pub fn generate(
    n: usize,
    seed: u64,
    symmetry: &str,
    clues: &[usize],
    rating: Vec<String>,
    difficulty: Option<String>,
    max_attempts: Option<u64>,
) -> Reply {
    let max_attempts = max_attempts.unwrap_or(Request::DEFAULT_MAX_ATTEMPTS);
    let mut request = Request::default().symmetry(symmetry.parse()?).max_attempts(max_attempts);
    if let [fewest, most] = *clues {
        request = request.clues(fewest..=most);
    }
    if let [lowest, highest] = rating.as_slice() {
        request = request.rating(lowest.parse()?..=highest.parse()?);
    }
    if let Some(difficulty) = difficulty {
        request = request.rating(difficulty.parse::<Difficulty>()?.ratings());
    }
    Ok(Generator::new(seed, request)?.take(n).map(generated).collect::<Value>().to_string())
}

fn generated(made: Generated) -> Value {
    json!({
        "puzzle": made.puzzle.to_string(),
        "solution": made.solution.to_string(),
        "rating": made.rating.map(|rating| rating.to_string()),
    })
}
