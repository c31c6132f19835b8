//! The one form that a puzzle shares with all its equivalents.

use ninefold_batch::Value;
use ninefold_core::Status;
use ninefold_generate::Equivalence;

use crate::report::{Job, Worker};

/// The job of `canon`.
#[derive(Debug)]
pub struct Canon {
    /// Whether the form is that of the puzzle or of its solution.
    pub by: Equivalence,
}

impl Canon {
    /// Its columns. Only a solution can be missing, and so need a status.
    pub fn fields(&self) -> &'static [&'static str] {
        if self.by == Equivalence::Solution { &["canon", "status"] } else { &["canon"] }
    }
}

impl Job for Canon {
    fn worker(&self) -> Worker<'_> {
        let (by, fields) = (self.by, self.fields());
        Box::new(move |out| {
            out.each_grid_with(by.forms(out.records().grids()), |_, form, out| {
                let status = form.err().unwrap_or(Status::Unique).name();
                let row = [form.as_ref().map_or(Value::Absent, Value::Grid), Value::Text(status)];
                out.count(form.map_or(status, |_| "done"));
                if form.is_err() {
                    out.fail();
                }
                out.row(if form.is_ok() { &row[..1] } else { &row }, &row[..fields.len()]);
            });
        })
    }
}
