//! `ninefold explain`: the steps that a person could take, in words or as data.

mod data;
mod draw;

use std::io;

use anyhow::Result;
use clap::{Args, ColorChoice};
use ninefold_batch::{AnyPuzzle, OutputFormat, Reporter};
use ninefold_core::{Grid, Puzzle};
use ninefold_logic::{NotUnique, Position, Rating, Step, Techniques};

use self::draw::Drawing;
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
    for technique in Techniques::ALL.iter() {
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

impl Explain {
    pub(crate) fn run(self) -> Result<Exit> {
        let mut run = Run::start(&self.batch.output, &self.batch.threads, &data::FIELDS)?;
        let job = Explains { allowed: self.techniques, grids: self.grids, colour: self.colour() };
        run.records(&self.batch.input, |out| {
            out.each(|puzzle, out| match puzzle {
                AnyPuzzle::Grid(grid) => job.explain(Position::new(grid), out),
                AnyPuzzle::Puzzle(puzzle) => job.pencilmarks(puzzle, out),
            });
        })?;
        run.finish()
    }

    fn colour(&self) -> bool {
        let is_wanted = anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never;
        match self.color {
            ColorChoice::Auto => is_wanted && self.batch.output.output.is_none(),
            choice => choice == ColorChoice::Always,
        }
    }
}

struct Explains {
    allowed: Techniques,
    grids: bool,
    colour: bool,
}

impl Explains {
    fn pencilmarks(&self, puzzle: &Puzzle, out: &mut Reporter<'_>) {
        let marks = puzzle.candidates().try_into().ok().filter(|_| puzzle.is_classic());
        let Some(marks): Option<&[_; 81]> = marks else {
            return out.unsupported("only classic 9×9 puzzles are taken");
        };
        let digits = marks.map(|set| set.single().map_or(0, |digit| digit.get()));
        let grid = Grid::from_digits(digits).expect("a classic puzzle has no digit above 9");
        self.explain(Position::with_pencilmarks(&grid, marks), out);
    }

    fn explain(&self, start: Result<Position, NotUnique>, out: &mut Reporter<'_>) {
        let start = match start {
            Ok(start) => start,
            Err(error) => return reject(error, out),
        };
        if out.format() == OutputFormat::Grid {
            out.bytes(format!("{:#}\n\n", start.grid()).as_bytes());
        }
        let (mut steps, mut hardest) = (0, Rating::ZERO);
        let (mut before, mut explanation) = (start.clone(), start.explain(self.allowed));
        while !out.is_stopped()
            && let Some(step) = explanation.next()
        {
            (steps, hardest) = (steps + 1, hardest.max(step.rating()));
            self.step(steps, &step, &before, explanation.position(), out);
            before = explanation.position().clone();
        }
        self.conclude(explanation.position(), steps, hardest, out);
    }

    fn step(
        &self,
        number: u64,
        step: &Step,
        before: &Position,
        after: &Position,
        out: &mut Reporter<'_>,
    ) {
        if !is_prose(out) {
            return data::step(number, step, self.grids.then_some(after), out);
        }
        out.bytes(format!("{step}\n").as_bytes());
        if self.grids {
            let drawing = Drawing { before, after, pattern: step.cells(), colour: self.colour };
            out.bytes(format!("\n{drawing}\n").as_bytes());
        }
    }

    fn conclude(&self, end: &Position, steps: u64, hardest: Rating, out: &mut Reporter<'_>) {
        let status = if end.is_solved() { "solved" } else { "stuck" };
        let mut text = format!("Puzzle {} is {status} after {steps} step", out.number());
        text += if steps == 1 { "" } else { "s" };
        text += &match (end.is_solved(), end.is_unique()) {
            (true, _) if steps == 0 => ".".into(),
            (true, _) => format!(", the hardest rated {hardest}."),
            (false, true) => ": no allowed technique makes progress.".into(),
            (false, false) => ": it has more than one solution.".to_owned(),
        };
        out.count(status);
        if !end.is_solved() {
            out.fail();
        }
        if !is_prose(out) {
            return data::end(status, &text, Some(end), out);
        }
        let drawing = Drawing { before: end, after: end, pattern: &[], colour: self.colour };
        let text = match (end.is_solved(), out.format()) {
            (false, _) => format!("{text} The candidates left:\n\n{drawing}\n"),
            (true, OutputFormat::Grid) => format!("{text}\n\n{:#}\n\n", end.grid()),
            (true, _) => format!("{text} Solution: {}\n", end.grid()),
        };
        out.bytes(text.as_bytes());
    }
}

/// Reports a puzzle with no solution.
fn reject(error: NotUnique, out: &mut Reporter<'_>) {
    let status = error.status().name();
    data::end(status, &error.to_string(), None, out);
    out.count(status);
    out.fail();
}

fn is_prose(out: &Reporter<'_>) -> bool {
    matches!(out.format(), OutputFormat::Line | OutputFormat::Grid)
}
