//! `ninefold solve`: each puzzle's solution, and whether it is the only one.

use anyhow::Result;
use clap::Args;
use ninefold_jobs as jobs;

use crate::args::{BatchArgs, SearchArgs};
use crate::run::{Exit, Run};

/// Solve puzzles, and prove that each has just one solution
///
/// A unique puzzle's line is its solution. Any other has a tab and its status after the solution,
/// or after a dash: multiple, unsolvable, invalid (two givens clash), undecided (--max-guesses ran
/// out) or malformed. The exit status is 1 if a puzzle is not unique.
#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  ninefold solve puzzles.txt -o solutions.txt
  ninefold solve kaggle.csv.gz --format csv
  ninefold solve 'https://f-puzzles.com/?load=N4Ig...'
  ninefold solve 4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......")]
pub(crate) struct Solve {
    /// Stop at the first solution, without proving that it is the only one
    #[arg(long)]
    first: bool,
    #[command(flatten)]
    batch: BatchArgs,
    #[command(flatten)]
    search: SearchArgs,
}

impl Solve {
    pub(crate) fn run(self) -> Result<Exit> {
        let options = self.search.options()?.first(self.first);
        let mut run = Run::start(&self.batch.output, &self.batch.threads, jobs::Solve::FIELDS)?;
        let job = jobs::Solve { options: options.cancel(run.cancel_token()) };
        run.records(&self.batch.input, &job)?;
        run.finish()
    }
}
