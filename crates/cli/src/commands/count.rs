//! `ninefold count`: how many solutions each puzzle has.

use std::vec::IntoIter;

use anyhow::Result;
use clap::Args;
use ninefold_batch::{Records, Value, count_parallel};
use ninefold_core::{Count as Found, Grid, Puzzle, Solver};

use crate::args::{BatchArgs, SearchArgs};
use crate::run::{Exit, Job, Out, Run};

/// A puzzle that proves to have this many solutions is worth splitting between threads.
const LARGE: u64 = 1_000_000;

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
    pub(super) fn conclude(self, found: Found, out: &mut Out<'_>) -> Value<'static> {
        let status = match found {
            Found::Exactly(_) => "exact",
            Found::AtLeast(found) if found == self.get() => "limit",
            Found::AtLeast(_) => {
                out.disappoint();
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
        let job = Counting {
            solver: Solver::with_options(options.cancel(run.cancel_token())),
            limit: self.limit,
            alone: if can_split { self.limit.get().min(LARGE) } else { self.limit.get() },
            grids: IntoIter::default(),
            puzzles: IntoIter::default(),
        };
        run.records(&self.batch.input, &job)?;
        run.finish()
    }
}

#[derive(Clone)]
struct Counting {
    solver: Solver,
    limit: Limit,
    /// How far one thread counts by itself.
    alone: u64,
    grids: IntoIter<Found>,
    puzzles: IntoIter<Found>,
}

impl Job for Counting {
    fn prepare(&mut self, records: &Records, _: &mut Out<'_>) {
        self.grids = self.solver.count_batch(records.grids(), self.alone).into_iter();
        self.puzzles = self.solver.count_batch(records.puzzles(), self.alone).into_iter();
    }

    fn grid(&mut self, grid: &Grid, out: &mut Out<'_>) {
        let found = self.grids.next().expect("every grid has a count");
        self.report(found, || Puzzle::from(*grid), out);
    }

    fn puzzle(&mut self, puzzle: &Puzzle, out: &mut Out<'_>) {
        let found = self.puzzles.next().expect("every puzzle has a count");
        self.report(found, || puzzle.clone(), out);
    }
}

impl Counting {
    fn report(&self, mut found: Found, puzzle: impl FnOnce() -> Puzzle, out: &mut Out<'_>) {
        if found == Found::AtLeast(self.alone) && self.alone < self.limit.get() {
            found = count_parallel(&self.solver, &puzzle(), self.limit.get());
        }
        let (number, status) = (Value::Number(found.found()), self.limit.conclude(found, out));
        let shown = if let Found::Exactly(_) = found { number } else { Value::Shown(&found) };
        out.row(&[shown], &[number, status]);
    }
}
