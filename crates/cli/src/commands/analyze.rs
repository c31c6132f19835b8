//! `ninefold analyze`: facts about each puzzle, or its true candidates.

use anyhow::Result;
use clap::Args;
use ninefold_batch::{OutputFormat, Reporter, Symbols, Value};
use ninefold_core::{DigitSet, Puzzle, Status};
use ninefold_logic::Analyzer;

use crate::args::{BatchArgs, SolverArgs};
use crate::run::{Exit, Run};

/// Print each puzzle's clues, minimality, automorphisms and backdoor size
///
/// A line has the puzzle; its number of clues; whether it needs them all; how many arrangements of
/// the cells give the same puzzle, up to the digits' names; and the fewest cells that, once filled
/// in, let singles finish. The last two are for classic 9×9 puzzles, and a dash marks what does not
/// apply. A puzzle that is not unique also gets its status, and the exit status is then 1.
#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  ninefold analyze puzzles.txt --format csv
  ninefold analyze --candidates draft.txt")]
pub(crate) struct Analyze {
    /// Print instead the digits that each cell takes in some solution, as a pencilmark line. The
    /// puzzle may have many solutions
    #[arg(long)]
    candidates: bool,
    #[command(flatten)]
    batch: BatchArgs,
    #[command(flatten)]
    solver: SolverArgs,
}

impl Analyze {
    pub(crate) fn run(self) -> Result<Exit> {
        let fields: &[_] = match self.candidates {
            true => &["candidates", "status"],
            false => &["clues", "minimal", "automorphisms", "backdoor", "status"],
        };
        let report = if self.candidates { candidates } else { facts };
        let mut run = Run::start(&self.batch.output, &self.batch.threads, fields)?;
        if self.candidates {
            run.failures_lose_puzzles();
        }
        let mut analyzer = Analyzer::with_options(self.solver.options().cancel(run.cancel_token()));
        run.records(&self.batch.input, move |out| {
            out.each(|puzzle, out| report(&mut analyzer, &puzzle.to_puzzle(), out));
        })?;
        run.finish()
    }
}

fn facts(analyzer: &mut Analyzer, puzzle: &Puzzle, out: &mut Reporter<'_>) {
    let facts = analyzer.analyze(puzzle);
    let line = [
        Value::Puzzle(puzzle),
        Value::Number(facts.clues as u64),
        facts.minimal.as_ref().map_or(Value::Absent, |minimal| Value::Json(minimal)),
        facts.automorphisms.map_or(Value::Absent, |count| Value::Number(count.into())),
        facts.backdoor.map_or(Value::Absent, |cells| Value::Number(cells.len() as u64)),
        Value::Text(facts.status.name()),
    ];
    let is_unique = facts.status == Status::Unique;
    out.count(facts.status.name());
    if !is_unique {
        out.fail();
    }
    out.row(if is_unique { &line[..5] } else { &line }, &line[1..]);
}

fn candidates(analyzer: &mut Analyzer, puzzle: &Puzzle, out: &mut Reporter<'_>) {
    match analyzer.true_candidates(puzzle) {
        Ok(marks) => {
            let marks = marks.without_rules();
            let is_unique = marks.clues() == marks.candidates().len();
            let status = if is_unique { Status::Unique } else { Status::Multiple }.name();
            let line = pencilmarks(&marks, out.symbols());
            let fields = [Value::Text(&line), Value::Text(status)];
            out.count(status);
            let is_drawn = out.format() == OutputFormat::Grid;
            out.row(&[if is_drawn { Value::Puzzle(&marks) } else { fields[0] }], &fields);
        }
        Err(status) => {
            let fields = [Value::Absent, Value::Text(status.name())];
            out.count(status.name());
            out.fail();
            out.row(&fields, &fields);
        }
    }
}

/// A character for each cell and digit. A puzzle's own line has those only if some cell needs them.
fn pencilmarks(puzzle: &Puzzle, symbols: Symbols) -> String {
    let symbols = if symbols == Symbols::Hex { symbols } else { Symbols::Standard };
    let mark =
        |set: DigitSet, digit| if set.contains(digit) { symbols.write(digit) } else { ".".into() };
    let cell = |&set: &DigitSet| puzzle.layout().digits().iter().map(move |digit| mark(set, digit));
    puzzle.candidates().iter().flat_map(cell).collect()
}
