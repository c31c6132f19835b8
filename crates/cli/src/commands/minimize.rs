//! `ninefold minimize`: each puzzle without the clues that it does not need.

use anyhow::Result;
use clap::Args;
use ninefold_batch::{AnyPuzzle, Entry, Record, Reporter, Value};
use ninefold_core::Status;
use ninefold_generate::{Minimized, Minimizer};

use crate::args::{BatchArgs, SeedArgs, SolverArgs};
use crate::run::{Exit, Run};

/// Drop clues from each puzzle until every one left is needed
///
/// Clues are tried in a random order, so another seed may leave others. A puzzle that is not unique
/// gets a dash, a tab and its status, and the exit status is then 1. --max-guesses applies
/// to the proof that the puzzle is unique. Rules and pencilmarks stay. At 25×25 some clues take
/// too long to test, and a warning then says that the result may not be minimal.
#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  ninefold minimize puzzles.txt --seed 1
  ninefold solve puzzles.txt | ninefold minimize")]
pub(crate) struct Minimize {
    #[command(flatten)]
    seed: SeedArgs,
    #[command(flatten)]
    batch: BatchArgs,
    #[command(flatten)]
    solver: SolverArgs,
}

impl Minimize {
    pub(crate) fn run(self) -> Result<Exit> {
        let mut run = Run::start(&self.batch.output, &self.batch.threads, &["status"])?;
        run.failures_lose_puzzles();
        let options = self.solver.options().cancel(run.cancel_token());
        let mut minimizer = Minimizer::with_options(run.seed(&self.seed), options);
        run.records(&self.batch.input, move |out| {
            // Each puzzle's random order comes from its index among the records of all the inputs.
            let indexed = |(index, record): (u64, Record<'_>)| match record.entry() {
                Entry::Grid(grid) => Some((index, *grid)),
                _ => None,
            };
            let records = (out.number() - 1..).zip(out.records().iter());
            let puzzles: Vec<_> = records.filter_map(indexed).collect();
            let mut grids = minimizer.minimize_batch(&puzzles).into_iter();
            out.each(|puzzle, out| {
                let written = match puzzle {
                    AnyPuzzle::Grid(grid) => grids.next().expect("each has a result").map(|it| {
                        out.row_for((&it).into(), &[(&it).into()], UNIQUE);
                        if it == *grid { "already minimal" } else { "minimized" }
                    }),
                    AnyPuzzle::Puzzle(puzzle) => {
                        let minimized = minimizer.minimize_puzzle(out.number() - 1, puzzle);
                        minimized.map(|it| write(&it, it.puzzle == *puzzle, out))
                    }
                };
                let label = written.unwrap_or_else(|status| refuse(puzzle, status, out));
                out.count(label);
            });
        })?;
        run.finish()
    }
}

const UNIQUE: &[Value<'_>] = &[Value::Text(Status::Unique.name())];

/// Like `refuse`, it returns the label to count the record under.
fn write(result: &Minimized, is_unchanged: bool, out: &mut Reporter<'_>) -> &'static str {
    out.row_for_changed(&result.puzzle, UNIQUE);
    if result.undecided > 0 {
        out.warn("it may not be minimal: some clues took too long to test");
        return "perhaps not minimal";
    }
    if is_unchanged { "already minimal" } else { "minimized" }
}

fn refuse(puzzle: AnyPuzzle<'_>, status: Status, out: &mut Reporter<'_>) -> &'static str {
    puzzle.to_puzzle().clash().into_iter().for_each(|clash| out.warn(clash));
    out.fail();
    out.row(&[Value::Absent, Value::Text(status.name())], &[Value::Text(status.name())]);
    status.name()
}
