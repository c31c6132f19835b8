//! `ninefold minimize`: each puzzle without the clues that it does not need.

use anyhow::Result;
use clap::Args;
use ninefold_jobs as jobs;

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
        let mut run = Run::start(&self.batch.output, &self.batch.threads, jobs::Minimize::FIELDS)?;
        run.failures_lose_puzzles();
        let options = self.solver.options().cancel(run.cancel_token());
        let job = jobs::Minimize { options, seed: run.seed(&self.seed) };
        run.records(&self.batch.input, &job)?;
        run.finish()
    }
}
