//! `ninefold enumerate`: every solution of each puzzle, written as it is found.

use anyhow::Result;
use clap::Args;
use ninefold_jobs as jobs;

use super::count::Limit;
use crate::args::{BatchArgs, SearchArgs};
use crate::run::{Exit, Run};

/// List each puzzle's solutions
///
/// A line is the record's number, a tab and a solution. Each puzzle's last line has its number, a
/// dash, and its count as `count` gives it. The exit status is 1 if --max-guesses ran out.
#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  ninefold enumerate puzzles.txt --limit 10
  ninefold enumerate --no-limit ................ | wc -l")]
pub(crate) struct Enumerate {
    #[command(flatten)]
    limit: Limit,
    #[command(flatten)]
    batch: BatchArgs,
    #[command(flatten)]
    search: SearchArgs,
}

impl Enumerate {
    pub(crate) fn run(self) -> Result<Exit> {
        let (options, fields) = (self.search.options()?, jobs::Enumerate::FIELDS);
        let mut run = Run::start(&self.batch.output, &self.batch.threads, fields)?;
        let (options, limit) = (options.cancel(run.cancel_token()), self.limit.get());
        run.records(&self.batch.input, &jobs::Enumerate { options, limit })?;
        run.finish()
    }
}
