//! The steps that a person could take, in words or as data.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use ninefold_batch::OutputFormat;
use ninefold_batch::Value::{self, Absent, Json, Number, Shown, Text};
use ninefold_core::CancelToken;
use ninefold_logic::{CandidateGrid, NotRatable, Position, Rating, Step, Techniques};
use serde_json::value::RawValue;

use crate::report::{Job, Reporter, Worker};

/// The job of `explain`.
#[derive(Debug)]
pub struct Explain {
    /// The techniques to use.
    pub techniques: Techniques,
    /// Whether to give the candidates after each step.
    pub grids: bool,
    /// Whether to colour the changes in them.
    pub colour: bool,
    /// What ends an explanation early.
    pub cancel: CancelToken,
    /// Set once the techniques have run out on a unique puzzle.
    pub is_stuck: AtomicBool,
}

impl Job for Explain {
    fn worker(&self) -> Worker<'_> {
        Box::new(|out| {
            out.each(&mut |puzzle, out| match Position::from_puzzle(&puzzle.to_puzzle()) {
                Ok(start) => _ = self.is_stuck.fetch_or(self.explain(start, out), Relaxed),
                Err(NotRatable::NotUnique(error)) => {
                    end_row(error.status().name(), &error.to_string(), None, out);
                    out.count(error.status().name());
                    out.fail();
                }
                Err(refusal) => out.unsupported(refusal),
            });
        })
    }
}

impl Explain {
    /// Its columns. A step's row has a null `status`. The row that ends a puzzle has a null `step`.
    #[rustfmt::skip]
    pub const FIELDS: &[&str] = &[
        "status", "text", "grid", "candidates", "step", "technique", "rating", "cells", "digits",
        "units", "placement", "eliminations", "chains",
    ];

    /// Writes each step and the outcome. Says whether a unique puzzle got stuck.
    fn explain(&self, start: Position, out: &mut Reporter<'_>) -> bool {
        let is_prose = !out.has_columns();
        let colour = self.colour;
        if out.format() == OutputFormat::Grid {
            out.bytes(format!("{:#}\n\n", start.grid()).as_bytes());
        }
        let (mut steps, mut hardest, mut before) = (0, Rating::ZERO, start.clone());
        let mut explanation = start.explain(self.techniques).cancel_on(self.cancel.clone());
        while let Some(step) = explanation.next() {
            (steps, hardest) = (steps + 1, hardest.max(step.rating()));
            let after = explanation.position();
            if !is_prose {
                step_row(&step, steps, self.grids.then_some(after), out);
            } else if self.grids {
                let drawing = CandidateGrid::new(after).changed_by(&step, &before).color(colour);
                out.bytes(format!("{step}\n\n{drawing}\n").as_bytes());
            } else {
                out.bytes(format!("{step}\n").as_bytes());
            }
            if Techniques::NESTED.contains(step.technique()) {
                out.flush();
            }
            before = after.clone();
        }
        let end = explanation.position();
        let status = if end.is_solved() { "solved" } else { "stuck" };
        let mut text = format!("Puzzle {} is {status} after {steps} step", out.number());
        text += if steps == 1 { "" } else { "s" };
        text += &match (end.is_solved(), end.is_unique()) {
            (true, _) if steps == 0 => ".".into(),
            (true, _) => format!(", the hardest rated {hardest}."),
            (false, true) => ": no allowed technique makes progress.".into(),
            (false, false) => ": it has more than one solution.".to_owned(),
        };
        let (grid, left) = (end.grid(), CandidateGrid::new(end).color(colour));
        match (end.is_solved(), out.format()) {
            _ if !is_prose => end_row(status, &text, Some(end), out),
            (false, _) => out.bytes(format!("{text} The candidates left:\n\n{left}\n").as_bytes()),
            (true, OutputFormat::Grid) => out.bytes(format!("{text}\n\n{grid:#}\n\n").as_bytes()),
            (true, _) => out.bytes(format!("{text} Solution: {grid}\n").as_bytes()),
        }
        out.count(status);
        if !end.is_solved() {
            out.fail();
        }
        end.is_unique() && !end.is_solved()
    }
}

fn step_row(step: &Step, number: u64, after: Option<&Position>, out: &mut Reporter<'_>) {
    let json = serde_json::to_string(step).expect("a step has only text for keys");
    let (members, rating) = (members(&json), step.rating());
    let mut fields = vec![Number(number), Text(step.technique().name()), Shown(&rating)];
    fields.extend(Explain::FIELDS[7..].iter().map(|name| match members.get(name) {
        Some(member) if member.get() != "null" => Json(member),
        _ => Absent,
    }));
    row([Absent, Shown(step)], after, &fields, out);
}

fn end_row(status: &str, text: &str, end: Option<&Position>, out: &mut Reporter<'_>) {
    row([Text(status), Text(text)], end, &[], out);
}

/// Writes a status and a text, the two fields of the `position` if there is one, and the `rest`.
fn row(
    [status, text]: [Value<'_>; 2],
    position: Option<&Position>,
    rest: &[Value<'_>],
    out: &mut Reporter<'_>,
) {
    let json = position.map(|it| serde_json::to_string(it).expect("a position has only text"));
    let candidates = json.as_ref().map(|json| members(json)["candidates"]);
    let candidates = candidates.as_ref().map_or(Absent, |it| Json(it));
    let grid = position.map(Position::grid);
    let first = [status, text, grid.as_ref().map_or(Absent, Value::from), candidates];
    out.row(&[Absent, status], &[&first, rest].concat());
}

/// The members of a JSON object, each left as its text.
fn members(json: &str) -> BTreeMap<&str, &RawValue> {
    serde_json::from_str(json).expect("we have just written it")
}
