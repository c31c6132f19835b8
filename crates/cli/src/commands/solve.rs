//! `ninefold solve`: each puzzle's solution, and whether it is the only one.

use std::vec::IntoIter;

use anyhow::Result;
use clap::Args;
use ninefold_batch::{Records, Value};
use ninefold_core::{Grid, Outcome, Puzzle, Solver, Status};

use crate::args::{BatchArgs, SearchArgs};
use crate::run::{Exit, Job, Out, Run};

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
        let mut run = Run::start(&self.batch.output, &self.batch.threads, &["solution", "status"])?;
        let solver = Solver::with_options(options.cancel(run.cancel_token()));
        let job = Solving { solver, grids: IntoIter::default(), puzzles: IntoIter::default() };
        run.records(&self.batch.input, &job)?;
        run.finish()
    }
}

/// A solver, and the outcomes of the chunk in hand.
#[derive(Clone)]
struct Solving {
    solver: Solver,
    grids: IntoIter<Outcome<Grid>>,
    puzzles: IntoIter<Outcome<Puzzle>>,
}

impl Job for Solving {
    fn prepare(&mut self, records: &Records, _: &mut Out<'_>) {
        self.grids = self.solver.solve_batch(records.grids()).into_iter();
        self.puzzles = self.solver.solve_batch(records.puzzles()).into_iter();
    }

    fn grid(&mut self, _: &Grid, out: &mut Out<'_>) {
        report(&self.grids.as_slice()[0], out);
        self.grids.next();
    }

    fn puzzle(&mut self, _: &Puzzle, out: &mut Out<'_>) {
        report(&self.puzzles.next().expect("every puzzle has an outcome"), out);
    }
}

fn report<P>(outcome: &Outcome<P>, out: &mut Out<'_>)
where
    for<'a> &'a P: Into<Value<'a>>,
{
    let status = outcome.status();
    let fields = [outcome.solution().map_or(Value::Absent, Into::into), Value::Text(status.name())];
    out.count(status.name());
    if matches!(status, Status::Unique | Status::Solved) {
        return out.row(&fields[..1], &fields);
    }
    if let Some(clash) = outcome.clash() {
        out.warn(out.symbols().describe(clash));
    }
    out.disappoint();
    out.row(&fields, &fields);
}
