//! `ninefold canon`: the one form that a puzzle shares with all its equivalents.

use anyhow::Result;
use clap::Args;
use ninefold_generate::Equivalence;
use ninefold_jobs as jobs;

use crate::args::BatchArgs;
use crate::run::{Exit, Run};

/// Print each puzzle's minlex form, which all equivalent puzzles share
///
/// Puzzles are equivalent if one becomes the other by renaming digits, transposing, and reordering
/// bands, stacks, and the rows or columns within them. The minlex form is the first of them in
/// dictionary order, blanks coming lowest. Nothing is solved, so any clues will do.
#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  ninefold canon puzzles.txt
  ninefold canon puzzles.csv --solution --format csv")]
pub(crate) struct Canon {
    /// Print the minlex form of the solution instead. A puzzle that is not unique gets a dash, a tab
    /// and its status, and the exit status is then 1
    #[arg(long)]
    solution: bool,
    #[command(flatten)]
    batch: BatchArgs,
}

impl Canon {
    pub(crate) fn run(self) -> Result<Exit> {
        let by = if self.solution { Equivalence::Solution } else { Equivalence::Puzzle };
        let job = jobs::Canon { by };
        let mut run = Run::start(&self.batch.output, &self.batch.threads, job.fields())?;
        run.failures_lose_puzzles();
        run.records(&self.batch.input, &job)?;
        run.finish()
    }
}
