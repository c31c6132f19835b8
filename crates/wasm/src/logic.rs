//! `rate` and `explain`.

use ninefold_logic::{Position, Rater};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::{Reply, read};

/// The puzzle's rating.
#[wasm_bindgen]
pub fn rate(puzzle: &str) -> Reply {
    let verdict = Rater::new().rate(&read::grid(puzzle)?)?;
    Ok(json!(verdict).to_string())
}

/// The steps, each with the position before it, and the position after the last.
#[wasm_bindgen]
pub fn explain(puzzle: &str, techniques: &str, max_steps: u64) -> Reply {
    let mut explanation = Position::new(&read::grid(puzzle)?)?.explain(techniques.parse()?);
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
