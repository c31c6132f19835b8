//! How many solutions each puzzle has.

use ninefold_batch::Value;
use ninefold_core::{Count as Found, Options, Solver};

use crate::report::{Job, Reporter, Worker};

/// The job of `count`.
#[derive(Debug)]
pub struct Count {
    /// How to search.
    pub options: Options,
    /// Where to stop.
    pub limit: Limit,
    /// Whether a large count may be split between threads.
    pub can_split: bool,
}

/// The most solutions to find for one puzzle.
#[derive(Clone, Copy, Debug)]
pub struct Limit(pub u64);

impl Count {
    /// Its columns.
    pub const FIELDS: &[&str] = &["count", "status"];
}

impl Job for Count {
    fn worker(&self) -> Worker<'_> {
        let (mut solver, limit) = (Solver::with_options(self.options.clone()), self.limit);
        Box::new(move |out| {
            let counts = match self.can_split {
                true => out.records().count_parallel(&mut solver, limit.0),
                false => out.records().count(&mut solver, limit.0),
            };
            out.each_with(counts, |found, out| {
                let (number, status) = (Value::Number(found.found()), limit.conclude(found, out));
                let shown =
                    if let Found::Exactly(_) = found { number } else { Value::Shown(&found) };
                out.row(&[shown], &[number, status]);
            });
        })
    }
}

impl Limit {
    /// Counts the record in the summary, and returns the status that says why counting ended.
    pub(crate) fn conclude(self, found: Found, out: &mut Reporter<'_>) -> Value<'static> {
        let status = match found {
            Found::Exactly(_) => "exact",
            Found::AtLeast(found) if found == self.0 => "limit",
            Found::AtLeast(_) => {
                out.fail();
                "undecided"
            }
        };
        out.count(status);
        Value::Text(status)
    }
}
