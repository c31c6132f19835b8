//! `ninefold enumerate`: every solution of each puzzle, written as it is found.

use anyhow::Result;
use clap::Args;
use ninefold_batch::Value::{self, Absent, Number, Shown, Text};
use ninefold_batch::{AnyPuzzle, Reporter};
use ninefold_core::{Count, End, Solutions, Solvable, Solver};

use super::count::Limit;
use crate::args::{BatchArgs, SearchArgs};
use crate::run::{Exit, Run};

const GUESSES_PER_FLUSH: u64 = 1000;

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
        let (options, fields) = (self.search.options()?, ["solution", "count", "status"]);
        let mut run = Run::start(&self.batch.output, &self.batch.threads, &fields)?;
        let solver = Solver::with_options(options.cancel(run.cancel_token()));
        run.records(&self.batch.input, |out| {
            out.set_refusal_line(|number, status| vec![Number(number), Absent, Text(status)]);
            out.each(|puzzle, out| match puzzle {
                AnyPuzzle::Grid(grid) => self.list(solver.solutions(grid), out),
                AnyPuzzle::Puzzle(puzzle) => self.list(solver.solutions(puzzle), out),
            });
        })?;
        run.finish()
    }

    fn list<P: Solvable>(&self, mut solutions: Solutions<P>, out: &mut Reporter<'_>)
    where
        for<'a> &'a P: Into<Value<'a>>,
    {
        let (number, mut found, mut flushed_at) = (Number(out.number()), 0, 0);
        while found < self.limit.get()
            && !out.is_stopped()
            && let Some(solution) = solutions.next()
        {
            let solution = (&solution).into();
            out.row(&[number, solution], &[solution]);
            found += 1;
            // Where solutions come slowly, a reader should not have to wait for a buffer full.
            if solutions.stats().guesses - flushed_at > GUESSES_PER_FLUSH {
                flushed_at = solutions.stats().guesses;
                out.flush();
            }
        }
        let is_exact = found < self.limit.get() && solutions.end() == Some(End::Exhausted);
        let count = if is_exact { Count::Exactly(found) } else { Count::AtLeast(found) };
        let status = self.limit.conclude(count, out);
        out.row(&[number, Absent, Shown(&count)], &[Absent, Number(found), status]);
    }
}
