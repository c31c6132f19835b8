//! `ninefold minimize`: each puzzle without the clues that it does not need.

use anyhow::Result;
use clap::Args;
use ninefold_batch::{Entry, Record, Reporter, Value};
use ninefold_core::{Grid, Status};
use ninefold_generate::Minimizer;

use crate::args::{BatchArgs, SeedArgs, SolverArgs};
use crate::run::{Exit, Run};

/// Drop clues from each puzzle until every one left is needed
///
/// Clues are tried in a random order, so another seed may leave others. A puzzle that is not unique
/// gets a dash, a tab and its status, and the exit status is then 1. --max-guesses applies
/// to the proof that the puzzle is unique.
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
            out.each_grid_with(minimizer.minimize_batch(&puzzles), report);
        })?;
        run.finish()
    }
}

fn report(grid: &Grid, result: Result<Grid, Status>, out: &mut Reporter<'_>) {
    match result {
        Ok(minimal) => {
            out.count(if minimal == *grid { "already minimal" } else { "minimized" });
            let minimal = Value::Grid(&minimal);
            out.row_for(minimal, &[minimal], &[Value::Text(Status::Unique.name())]);
        }
        Err(status) => {
            grid.clash().into_iter().for_each(|clash| out.warn(clash));
            out.count(status.name());
            out.fail();
            let status = Value::Text(status.name());
            out.row(&[Value::Absent, status], &[status]);
        }
    }
}
