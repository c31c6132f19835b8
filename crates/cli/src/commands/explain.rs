//! `ninefold explain`: the steps that a person could take, in words or as data.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use anyhow::Result;
use clap::{Args, ColorChoice};
use ninefold_batch::Value::{self, Absent, Json, Text};
use ninefold_batch::{OutputFormat, Reporter};
use ninefold_core::CancelToken;
use ninefold_logic::{Drawing, Position, Rating, Refusal, Techniques};
use serde_json::json;

use crate::args::BatchArgs;
use crate::run::{Exit, Run};

/// Solve each puzzle step by step, as a person would
///
/// Each step is the easiest there is, and none is a guess. When the techniques run out, it says
/// that it is stuck and shows the candidates left. The exit status is then 1, as it is for a puzzle
/// with no solution. A pencilmark puzzle is taken up from the candidates that it has.
#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  ninefold explain puzzle.txt --grids
  ninefold explain puzzle.txt --techniques singles,x-wing
  ninefold explain puzzles.txt --format jsonl")]
pub(crate) struct Explain {
    /// The techniques or families to use, with commas between them
    #[arg(long, value_name = "LIST", default_value = "all", long_help = techniques_help())]
    techniques: Techniques,

    /// Go on with nested chains where the other techniques run out
    #[arg(long)]
    nested: bool,

    /// Draw the candidates after each step, with its changes marked
    #[arg(long)]
    grids: bool,

    /// When to colour the changes; auto does on a terminal, unless NO_COLOR is set
    #[arg(long, value_name = "WHEN", default_value = "auto", alias = "colour")]
    #[allow(clippy::doc_markdown)]
    color: ColorChoice,

    #[command(flatten)]
    batch: BatchArgs,
}

fn techniques_help() -> String {
    let mut families: Vec<(&str, Vec<&str>)> = Vec::new();
    for technique in (Techniques::ALL | Techniques::NESTED).iter() {
        match families.iter_mut().find(|(family, _)| *family == technique.family()) {
            Some((_, names)) => names.push(technique.name()),
            None => families.push((technique.family(), vec![technique.name()])),
        }
    }
    let lines = families.iter().map(|(family, names)| format!("\n{family}: {}", names.join(", ")));
    format!(
        "The techniques or families to use, with commas between them\n{}",
        String::from_iter(lines)
    )
}

/// A step's row has a null `status`. The row that ends a puzzle has a null `step`.
#[rustfmt::skip]
const FIELDS: [&str; 13] = [
    "status", "text", "grid", "candidates", "step", "technique", "rating", "cells", "digits",
    "units", "placement", "eliminations", "chains",
];

impl Explain {
    pub(crate) fn run(mut self) -> Result<Exit> {
        let mut run = Run::start(&self.batch.output, &self.batch.threads, &FIELDS)?;
        let is_wanted = anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never;
        if self.color == ColorChoice::Auto && is_wanted && self.batch.output.output.is_none() {
            self.color = ColorChoice::Always;
        }
        if self.nested {
            self.techniques = self.techniques | Techniques::NESTED;
        }
        let (cancel, is_stuck) = (run.cancel_token(), AtomicBool::new(false));
        run.records(&self.batch.input, |out| {
            out.each(|puzzle, out| match Position::from_puzzle(&puzzle.to_puzzle()) {
                Ok(start) => _ = is_stuck.fetch_or(self.explain(start, &cancel, out), Relaxed),
                Err(Refusal::NotUnique(error)) => {
                    let status = error.status().name();
                    row(json!({ "status": status, "text": error.to_string() }), None, out);
                    out.count(status);
                    out.fail();
                }
                Err(refusal) => out.unsupported(refusal),
            });
        })?;
        if is_stuck.into_inner() && self.techniques == Techniques::ALL {
            run.note("--nested goes on where these techniques run out");
        }
        run.finish()
    }

    /// Writes each step and the outcome. Says whether a unique puzzle got stuck.
    fn explain(&self, start: Position, cancel: &CancelToken, out: &mut Reporter<'_>) -> bool {
        let is_prose = matches!(out.format(), OutputFormat::Line | OutputFormat::Grid);
        let colour = self.color == ColorChoice::Always;
        if out.format() == OutputFormat::Grid {
            out.bytes(format!("{:#}\n\n", start.grid()).as_bytes());
        }
        let (mut steps, mut hardest, mut before) = (0, Rating::ZERO, start.clone());
        let mut explanation = start.explain(self.techniques).cancel_on(cancel.clone());
        while let Some(step) = explanation.next() {
            (steps, hardest) = (steps + 1, hardest.max(step.rating()));
            let after = explanation.position();
            if !is_prose {
                let mut data = json!(step);
                data["step"] = steps.into();
                row(data, self.grids.then_some(after), out);
            } else if self.grids {
                let drawing = Drawing::new(after).changed_by(&step, &before).colour(colour);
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
        let (grid, left) = (end.grid(), Drawing::new(end).colour(colour));
        match (end.is_solved(), out.format()) {
            _ if !is_prose => row(json!({ "status": status, "text": text }), Some(end), out),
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

/// Writes the members of `data`, and the `position` if there is one, under their [`FIELDS`].
fn row(mut data: serde_json::Value, position: Option<&Position>, out: &mut Reporter<'_>) {
    let grid = position.map(Position::grid);
    data["candidates"] = json!(position)["candidates"].take();
    let fields = FIELDS.map(|name| match &data[name] {
        _ if name == "grid" => grid.as_ref().map_or(Absent, Value::from),
        serde_json::Value::Null => Absent,
        serde_json::Value::String(text) => Text(text),
        other => Json(other),
    });
    out.row(&[Absent, fields[0]], &fields);
}
