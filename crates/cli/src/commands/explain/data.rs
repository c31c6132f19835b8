//! Steps as rows of `csv` and `jsonl`.

use ninefold_batch::Reporter;
use ninefold_batch::Value::{self, Absent, Json, Number, Shown, Text};
use ninefold_core::{Digit, Layout};
use ninefold_logic::{Candidate, Chain, Inference, Position, Step, cell_name};
use serde_json::json;

/// A step's row has a null `status`. The row that ends a puzzle has a null `step`.
pub(super) const FIELDS: [&str; 13] = [
    "status",
    "text",
    "grid",
    "candidates",
    "step",
    "technique",
    "rating",
    "cells",
    "digits",
    "units",
    "placement",
    "eliminations",
    "chains",
];

/// Writes a step, and the position `after` it if that is wanted.
pub(super) fn step(number: u64, step: &Step, after: Option<&Position>, out: &mut Reporter<'_>) {
    let cells = list(step.cells().iter().map(|&cell| cell_name(cell).to_string()));
    let digits = list(step.digits().iter().map(Digit::get));
    let units = list(step.units().iter().map(ToString::to_string));
    let placement = step.placement().map(candidate);
    let eliminations = list(step.eliminations().iter().copied().map(candidate));
    let chains = list(step.chains().iter().map(chain));
    let details = [
        Number(number),
        Text(step.technique().name()),
        Shown(&step.rating()),
        Json(&cells),
        Json(&digits),
        Json(&units),
        placement.as_ref().map_or(Absent, |placement| Json(placement)),
        Json(&eliminations),
        Json(&chains),
    ];
    row(Absent, Shown(step), after, &details, out);
}

/// Writes how an explanation ended, and where if it began at all.
pub(super) fn end(status: &str, text: &str, position: Option<&Position>, out: &mut Reporter<'_>) {
    row(Text(status), Text(text), position, &[], out);
}

fn row(
    status: Value<'_>,
    text: Value<'_>,
    position: Option<&Position>,
    details: &[Value<'_>],
    out: &mut Reporter<'_>,
) {
    let state = position.map(|position| {
        let marks = Layout::classic().cells().map(|cell| position.candidates(cell).to_string());
        (position.grid(), list(marks))
    });
    let state = state.as_ref().map_or([Absent; 2], |(grid, marks)| [grid.into(), Json(marks)]);
    out.row(&[Absent, status], &[&[status, text], &state[..], details].concat());
}

fn list(items: impl Iterator<Item = impl Into<serde_json::Value>>) -> serde_json::Value {
    items.collect()
}

fn candidate(candidate: Candidate) -> serde_json::Value {
    json!({ "cell": cell_name(candidate.cell()).to_string(), "digit": candidate.digit().get() })
}

fn chain(chain: &Chain) -> serde_json::Value {
    list(chain.inferences().iter().map(|inference: &Inference| {
        let mut object = candidate(inference.candidate());
        object["holds"] = inference.holds().into();
        object["parents"] = inference.parents().into();
        object
    }))
}
