//! `ninefold minimize`: each puzzle without the clues that it does not need.

use std::vec::IntoIter;

use anyhow::Result;
use clap::Args;
use ninefold_batch::{Entry, Record, Records, Value};
use ninefold_core::{Grid, Status};
use ninefold_generate::Minimizer;

use crate::args::{BatchArgs, SeedArgs, SolverArgs};
use crate::run::{Exit, Job, Out, Run};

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
        let (options, seed) = (self.solver.options(), self.seed.get());
        let mut run = Run::start(&self.batch.output, &self.batch.threads, &["status"])?;
        let minimizer = Minimizer::with_options(seed, options.cancel(run.cancel_token()));
        let job = Minimizing { minimizer, waiting: Vec::new(), results: IntoIter::default() };
        run.records(&self.batch.input, &job)?;
        self.seed.show(seed, &mut run);
        run.finish()
    }
}

/// A minimizer, and the chunk in hand: first its puzzles and their numbers, then their results.
#[derive(Clone)]
struct Minimizing {
    minimizer: Minimizer,
    waiting: Vec<(u64, Grid)>,
    results: IntoIter<Result<Grid, Status>>,
}

impl Job for Minimizing {
    fn prepare(&mut self, records: &Records, _: &mut Out<'_>) {
        let indexed = |record: Record<'_>| match record.entry() {
            Entry::Grid(grid) => Some((record.number(), *grid)),
            _ => None,
        };
        self.waiting = records.iter().filter_map(indexed).collect();
    }

    fn grid(&mut self, grid: &Grid, out: &mut Out<'_>) {
        if let Some(&(first, _)) = self.waiting.first() {
            // Only now is it known where the chunk stands among the records of all the inputs.
            let index = |(number, grid)| (out.number() - 1 + (number - first), grid);
            let puzzles: Vec<_> = self.waiting.drain(..).map(index).collect();
            self.results = self.minimizer.minimize_batch(&puzzles).into_iter();
        }
        match self.results.next().expect("every grid has a result") {
            Ok(minimal) => {
                out.count(if minimal == *grid { "already minimal" } else { "minimized" });
                let minimal = Value::Grid(&minimal);
                out.row_for(minimal, &[minimal], &[Value::Text(Status::Unique.name())]);
            }
            Err(status) => {
                grid.clash().into_iter().for_each(|clash| out.warn(clash));
                out.count(status.name());
                out.disappoint();
                let status = Value::Text(status.name());
                out.row(&[Value::Absent, status], &[status]);
            }
        }
    }
}
