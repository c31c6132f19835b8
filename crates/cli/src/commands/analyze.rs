//! `ninefold analyze`: facts about each puzzle, or its true candidates.

use anyhow::Result;
use clap::Args;
use ninefold_jobs as jobs;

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
        let mut job = jobs::Analyze { options: self.solver.options(), candidates: self.candidates };
        let mut run = Run::start(&self.batch.output, &self.batch.threads, job.fields())?;
        job.options = job.options.cancel(run.cancel_token());
        if self.candidates {
            run.failures_lose_puzzles();
        }
        run.records(&self.batch.input, &job)?;
        run.finish()
    }
}
