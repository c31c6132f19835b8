//! `generate`.

use ninefold_core::Puzzle;
use ninefold_core::text::Symbols;
use ninefold_generate::{Generated, Generator, Request};
use ninefold_logic::Techniques;
use ninefold_rules::Reading;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::Reply;
use crate::kind::{Kind, Words};

/// Up to `n` puzzles. `clues` and `rating` are each empty, or the least and the most.
#[wasm_bindgen]
#[expect(clippy::too_many_arguments, reason = "one for each option of the package's function")]
pub fn generate(
    n: usize,
    kind: Words,
    seed: u64,
    symmetry: &str,
    clues: &[usize],
    pattern: Option<String>,
    rating: Vec<String>,
    difficulty: Option<String>,
    technique: Option<String>,
    max_attempts: Option<u64>,
) -> Reply {
    let mut request = Request::default().symmetry(symmetry.parse()?);
    if let [fewest, most] = *clues {
        request = request.clues(fewest..=most);
    }
    if let Some(pattern) = pattern {
        request = request.pattern(pattern.parse()?);
    }
    if let [lowest, highest] = rating.as_slice() {
        request = request.rating(lowest.parse()?..=highest.parse()?);
    }
    if let Some(difficulty) = difficulty {
        request = request.difficulty(difficulty.parse()?);
    }
    if let Some(technique) = technique {
        request = request.technique(technique.parse::<Techniques>()?);
    }
    let request = max_attempts.into_iter().fold(request, Request::max_attempts);
    let Kind { size, box_shape, variant, symbols } = Kind::new(&kind)?;
    let wanted = ninefold_generate::Kind::new(&variant.empty_puzzle(size, box_shape)?);
    let wanted = wanted.jigsaw(variant.jigsaw).killer(variant.killer);
    let all = Generator::of_kind(seed, wanted, request)?.take(n);
    Ok(all.map(|made| generated(made, symbols.unwrap_or_default())).collect::<Value>().to_string())
}

fn generated(made: Generated<Puzzle>, symbols: Symbols) -> Value {
    let has_rules = made.puzzle.has_rules();
    let reading = Reading::new(made.puzzle, symbols, has_rules);
    json!({
        "puzzle": reading.write(&reading.puzzle),
        "solution": reading.cells(&made.solution),
        "rating": made.rating.map(|rating| rating.to_string()),
    })
}
