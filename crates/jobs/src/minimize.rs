//! Each puzzle without the clues that it does not need.

use ninefold_batch::{AnyPuzzle, Entry, Record, Value};
use ninefold_core::{Options, Status};
use ninefold_generate::{Minimized, Minimizer};

use crate::report::{Job, Reporter, Worker};

/// The job of `minimize`.
#[derive(Debug)]
pub struct Minimize {
    /// How to prove that a puzzle is unique.
    pub options: Options,
    /// What names the orders in which clues are tried.
    pub seed: u64,
}

impl Minimize {
    /// Its columns.
    pub const FIELDS: &[&str] = &["status"];
}

impl Job for Minimize {
    fn worker(&self) -> Worker<'_> {
        let mut minimizer = Minimizer::with_options(self.seed, self.options.clone());
        Box::new(move |out| {
            // Each puzzle's random order comes from its index among the records of all the inputs.
            let indexed = |(index, record): (u64, Record<'_>)| match record.entry() {
                Entry::Grid(grid) => Some((index, *grid)),
                _ => None,
            };
            let records = (out.number() - 1..).zip(out.records().iter());
            let puzzles: Vec<_> = records.filter_map(indexed).collect();
            let mut grids = minimizer.minimize_batch(&puzzles).into_iter();
            out.each(&mut |puzzle, out| {
                let written = match puzzle {
                    AnyPuzzle::Grid(grid) => grids.next().expect("each has a result").map(|it| {
                        out.row_for((&it).into(), &[(&it).into()], UNIQUE);
                        if it == *grid { "already minimal" } else { "minimized" }
                    }),
                    AnyPuzzle::Puzzle(puzzle) => {
                        let minimized = minimizer.minimize_puzzle(out.number() - 1, puzzle);
                        minimized.map(|it| write(&it, it.puzzle == *puzzle, out))
                    }
                };
                let label = written.unwrap_or_else(|status| refuse(puzzle, status, out));
                out.count(label);
            });
        })
    }
}

const UNIQUE: &[Value<'_>] = &[Value::Text(Status::Unique.name())];

/// Like `refuse`, it returns the label to count the record under.
fn write(result: &Minimized, is_unchanged: bool, out: &mut Reporter<'_>) -> &'static str {
    out.row_for_changed(&result.puzzle, UNIQUE);
    if result.undecided_clues > 0 {
        out.warn("it may not be minimal: some clues took too long to test");
        return "perhaps not minimal";
    }
    if is_unchanged { "already minimal" } else { "minimized" }
}

fn refuse(puzzle: AnyPuzzle<'_>, status: Status, out: &mut Reporter<'_>) -> &'static str {
    puzzle.to_puzzle().clash().into_iter().for_each(|clash| out.warn(clash));
    out.fail();
    out.row(&[Value::Absent, Value::Text(status.name())], &[Value::Text(status.name())]);
    status.name()
}
