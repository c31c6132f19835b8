//! Each puzzle's solution, and whether it is the only one.

use ninefold_batch::{Answer, OutputFormat, Value};
use ninefold_core::{Options, Solver, Status};

use crate::report::{Job, Reporter, Worker};

/// The job of `solve`.
#[derive(Debug)]
pub struct Solve {
    /// How to search.
    pub options: Options,
}

impl Solve {
    /// Its columns.
    pub const FIELDS: &[&str] = &["solution", "status"];
}

impl Job for Solve {
    fn worker(&self) -> Worker<'_> {
        let mut solver = Solver::with_options(self.options.clone());
        Box::new(move |out| {
            let (outcomes, is_line) =
                (out.records().solve(&mut solver), out.format() == OutputFormat::Line);
            out.each_with(outcomes.of(out.records()), |answer, out| {
                // The usual result needs none of the values that a whole row does.
                if let Answer::Grid(outcome) = answer
                    && let (true, Status::Unique, Some(solution)) =
                        (is_line, outcome.status(), outcome.solution())
                {
                    out.count(Status::Unique.name());
                    return out.grid_line(solution);
                }
                report(answer, out);
            });
        })
    }
}

fn report(answer: Answer<'_>, out: &mut Reporter<'_>) {
    let Some(status) = answer.status() else { return };
    let fields = [answer.solution().map_or(Value::Absent, Into::into), Value::Text(status.name())];
    out.count(status.name());
    if matches!(status, Status::Unique | Status::Solved) {
        return out.row(&fields[..1], &fields);
    }
    if let Some(clash) = answer.clash() {
        out.warn(out.symbols().describe(clash));
    }
    out.fail();
    out.row(&fields, &fields);
}
