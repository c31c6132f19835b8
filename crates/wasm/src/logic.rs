//! `rate`, `grade` and `explain`.

use ninefold_logic::{Grader, Position, Rater};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::Reply;
use crate::input;
use crate::kind::Words;

/// The puzzle's rating.
#[wasm_bindgen]
pub fn rate(puzzle: &str, kind: Words, nested: bool) -> Reply {
    let puzzle = input::puzzle(puzzle, &kind)?.puzzle;
    Ok(json!(Rater::new().nested(nested).rate_in_full(&puzzle, |_| {})?.verdict()).to_string())
}

/// The least that solves a puzzle of any kind.
#[wasm_bindgen]
pub fn grade(puzzle: &str, kind: Words) -> Reply {
    let grade = Grader::new().grade(&input::puzzle(puzzle, &kind)?.puzzle)?;
    Ok(json!({ "difficulty": grade.difficulty().name(), "hardest": grade.name() }).to_string())
}

/// The steps, each with the position before it, and the position after the last.
#[wasm_bindgen]
pub fn explain(puzzle: &str, kind: Words, techniques: &str, max_steps: u64) -> Reply {
    let position = Position::from_puzzle(&input::puzzle(puzzle, &kind)?.puzzle)?;
    let mut explanation = position.explain(techniques.parse()?);
    let mut steps = Vec::new();
    let mut here = json!(explanation.position());
    while (steps.len() as u64) < max_steps
        && let Some(next) = explanation.next()
    {
        let mut step = json!(next);
        step["before"] = here;
        steps.push(step);
        here = json!(explanation.position());
    }
    here["status"] = Value::from(match explanation.position().is_solved() {
        true => "solved",
        false if steps.len() as u64 == max_steps => "stopped",
        false => "stuck",
    });
    here["steps"] = steps.into();
    Ok(here.to_string())
}
