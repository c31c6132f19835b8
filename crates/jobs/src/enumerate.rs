//! Every solution of each puzzle, written as it is found.

use ninefold_batch::AnyPuzzle;
use ninefold_batch::Value::{self, Absent, Number, Shown, Text};
use ninefold_core::{Count, End, Options, Solutions, Solvable, Solver};

use crate::count::Limit;
use crate::report::{Job, Reporter, Worker};

const GUESSES_PER_FLUSH: u64 = 1000;

/// The job of `enumerate`.
#[derive(Debug)]
pub struct Enumerate {
    /// How to search.
    pub options: Options,
    /// Where to stop.
    pub limit: Limit,
}

impl Job for Enumerate {
    fn worker(&self) -> Worker<'_> {
        let solver = Solver::with_options(self.options.clone());
        Box::new(move |out| {
            out.set_refusal_line(|number, status| vec![Number(number), Absent, Text(status)]);
            out.each(&mut |puzzle, out| match puzzle {
                AnyPuzzle::Grid(grid) => self.list(solver.solutions(grid), out),
                AnyPuzzle::Puzzle(puzzle) => self.list(solver.solutions(puzzle), out),
            });
        })
    }
}

impl Enumerate {
    /// Its columns.
    pub const FIELDS: &[&str] = &["solution", "count", "status"];

    fn list<P: Solvable>(&self, mut solutions: Solutions<P>, out: &mut Reporter<'_>)
    where
        for<'a> &'a P: Into<Value<'a>>,
    {
        let (number, mut found, mut flushed_at) = (Number(out.number()), 0, 0);
        while found < self.limit.0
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
        let is_exact = found < self.limit.0 && solutions.end() == Some(End::Exhausted);
        let count = if is_exact { Count::Exactly(found) } else { Count::AtLeast(found) };
        let status = self.limit.conclude(count, out);
        out.row(&[number, Absent, Shown(&count)], &[Absent, Number(found), status]);
    }
}
