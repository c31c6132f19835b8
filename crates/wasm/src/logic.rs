//! `rate` and `explain`.

use ninefold_core::{Digit, Layout};
use ninefold_logic::{Candidate, Chain, Inference, Position, Rater, Step, cell_name};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::{Reply, read};

/// The puzzle's rating.
#[wasm_bindgen]
pub fn rate(puzzle: &str) -> Reply {
    let verdict = Rater::new().rate(&read::grid(puzzle)?)?;
    let reply = json!({
        "rating": verdict.rating().to_string(),
        "difficulty": verdict.rating().difficulty().name(),
        "hardest": verdict.hardest().to_string(),
    });
    Ok(reply.to_string())
}

/// The steps, each with the position before it, and the position after the last.
#[wasm_bindgen]
pub fn explain(puzzle: &str, techniques: &str, max_steps: u64) -> Reply {
    let mut explanation = Position::new(&read::grid(puzzle)?)?.explain(techniques.parse()?);
    let mut steps = Vec::new();
    let mut here = position(explanation.position());
    while (steps.len() as u64) < max_steps
        && let Some(next) = explanation.next()
    {
        steps.push(step(&next, here));
        here = position(explanation.position());
    }
    here["status"] = Value::from(match explanation.position().is_solved() {
        true => "solved",
        false if steps.len() as u64 == max_steps => "stopped",
        false => "stuck",
    });
    here["steps"] = steps.into();
    Ok(here.to_string())
}

fn position(position: &Position) -> Value {
    let candidates = Layout::classic().cells().map(|cell| position.candidates(cell).to_string());
    json!({ "grid": position.grid().to_string(), "candidates": Value::from_iter(candidates) })
}

fn step(step: &Step, before: Value) -> Value {
    json!({
        "text": step.to_string(),
        "technique": step.technique().name(),
        "rating": step.rating().to_string(),
        "cells": Value::from_iter(step.cells().iter().map(|&cell| cell_name(cell).to_string())),
        "digits": Value::from_iter(step.digits().iter().map(Digit::get)),
        "units": Value::from_iter(step.units().iter().map(ToString::to_string)),
        "placement": step.placement().map(candidate),
        "eliminations": Value::from_iter(step.eliminations().iter().copied().map(candidate)),
        "chains": Value::from_iter(step.chains().iter().map(chain)),
        "before": before,
    })
}

fn candidate(candidate: Candidate) -> Value {
    json!({ "cell": cell_name(candidate.cell()).to_string(), "digit": candidate.digit().get() })
}

fn chain(chain: &Chain) -> Value {
    chain.inferences().iter().map(inference).collect()
}

fn inference(inference: &Inference) -> Value {
    let mut object = candidate(inference.candidate());
    object["holds"] = inference.holds().into();
    object["parents"] = inference.parents().into();
    object
}
