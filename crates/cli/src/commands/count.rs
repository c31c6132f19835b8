//! `ninefold count`: how many solutions each puzzle has.

use anyhow::Result;
use clap::Args;
use ninefold_jobs as jobs;

use crate::args::{BatchArgs, SearchArgs};
use crate::run::{Exit, Run};

/// Count each puzzle's solutions
///
/// A count that ends with + stopped early: at the limit, or because --max-guesses ran out. The exit
/// status is 1 if that budget ran out.
#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  ninefold count puzzles.txt --limit 100
  ninefold count --no-limit .1....7.....3..2...7...........71...6......4.3........4..5....3.2..8...........6.")]
pub(crate) struct Count {
    #[command(flatten)]
    limit: Limit,
    #[command(flatten)]
    batch: BatchArgs,
    #[command(flatten)]
    search: SearchArgs,
}

#[derive(Clone, Copy, Debug, Args)]
pub(super) struct Limit {
    /// Stop at N solutions of a puzzle
    #[arg(long, value_name = "N", default_value_t = 1_000_000)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    limit: u64,
    /// Go on to the last solution
    #[arg(long, conflicts_with = "limit")]
    no_limit: bool,
}

impl Limit {
    pub(super) fn get(self) -> jobs::Limit {
        jobs::Limit(if self.no_limit { u64::MAX } else { self.limit })
    }
}

impl Count {
    pub(crate) fn run(self) -> Result<Exit> {
        let options = self.search.options()?;
        let mut run = Run::start(&self.batch.output, &self.batch.threads, jobs::Count::FIELDS)?;
        let job = jobs::Count {
            options: options.cancel(run.cancel_token()),
            limit: self.limit.get(),
            // Parts would each spend the whole budget, so a budget rules out splitting.
            can_split: run.threads() > 1 && self.search.solver.max_guesses.is_none(),
        };
        run.records(&self.batch.input, &job)?;
        run.finish()
    }
}
