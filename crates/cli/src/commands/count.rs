//! `ninefold count`: how many solutions each puzzle has.

use anyhow::Result;
use clap::Args;
use ninefold_batch::{Reporter, Value};
use ninefold_core::{Count as Found, Solver};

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
    pub(super) fn get(self) -> u64 {
        if self.no_limit { u64::MAX } else { self.limit }
    }

    /// Counts the record in the summary, and returns the status that says why counting ended.
    pub(super) fn conclude(self, found: Found, out: &mut Reporter<'_>) -> Value<'static> {
        let status = match found {
            Found::Exactly(_) => "exact",
            Found::AtLeast(found) if found == self.get() => "limit",
            Found::AtLeast(_) => {
                out.fail();
                "undecided"
            }
        };
        out.count(status);
        Value::Text(status)
    }
}

impl Count {
    pub(crate) fn run(self) -> Result<Exit> {
        let options = self.search.options()?;
        let mut run = Run::start(&self.batch.output, &self.batch.threads, &["count", "status"])?;
        // Parts would each spend the whole budget, so a budget rules out splitting.
        let can_split = run.threads() > 1 && self.search.solver.max_guesses.is_none();
        let mut solver = Solver::with_options(options.cancel(run.cancel_token()));
        let limit = self.limit;
        run.records(&self.batch.input, move |out| {
            let counts = out.records().count(&mut solver, limit.get(), can_split);
            out.each_with(counts, |found, out| {
                let (number, status) = (Value::Number(found.found()), limit.conclude(found, out));
                let shown =
                    if let Found::Exactly(_) = found { number } else { Value::Shown(&found) };
                out.row(&[shown], &[number, status]);
            });
        })?;
        run.finish()
    }
}
