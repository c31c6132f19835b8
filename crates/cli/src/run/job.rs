//! What a command does for each record.

use ninefold_batch::{Entry, OutputFormat, Records, Table, Value};
use ninefold_core::{Grid, Puzzle};

use super::Out;

/// A command's work. Each thread has its own clone, and takes a chunk of records at a time:
/// [`prepare`](Job::prepare) for the chunk, then one of the other methods for each record in order.
pub(crate) trait Job: Clone + Sync {
    /// Whether the job reports on stated solutions itself, so that they need no warning.
    const JUDGES_SOLUTIONS: bool = false;

    /// Work that is faster for many records at once, such as `Solver::solve_batch`.
    fn prepare<'a>(&mut self, _records: &'a Records, _out: &mut Out<'a>) {}

    /// Answers a classic puzzle.
    fn grid(&mut self, grid: &Grid, out: &mut Out<'_>);

    /// Answers any other puzzle. A command for classic puzzles only leaves this as it is.
    fn puzzle(&mut self, _puzzle: &Puzzle, out: &mut Out<'_>) {
        let cause = "this command takes only classic 9×9 puzzles without pencilmarks";
        self.refuse("unsupported", cause, out);
    }

    /// Keeps the place of a record that has no answer, such as a `malformed` one.
    fn refuse(&mut self, status: &'static str, cause: &str, out: &mut Out<'_>) {
        out.refuse(&[Value::Absent, Value::Text(status)], status, cause);
    }

    /// Adjusts how an input's results are written.
    fn table(&self, table: Table) -> Table {
        table
    }

    /// Whether the job writes this format all by itself, header included, with [`Out::bytes`].
    fn is_verbatim(&self, _format: OutputFormat) -> bool {
        false
    }
}

/// Does `job` for a chunk, whose input comes after `earlier` records of other inputs.
pub(super) fn run<'a, J: Job>(job: &mut J, records: &'a Records, earlier: u64, out: &mut Out<'a>) {
    job.prepare(records, out);
    for record in records.iter() {
        out.begin(earlier + record.number(), record);
        if let Some(warning) = record.warning().filter(|_| !J::JUDGES_SOLUTIONS) {
            out.warn(warning);
        }
        match record.entry() {
            Entry::Grid(grid) => job.grid(grid, out),
            Entry::Puzzle(puzzle) => job.puzzle(puzzle, out),
            Entry::Malformed(cause) => job.refuse("malformed", &cause.to_string(), out),
        }
    }
}
