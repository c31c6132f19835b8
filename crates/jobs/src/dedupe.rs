//! The first of each class of equivalent puzzles.

use std::sync::Mutex;

use ninefold_batch::Value;
use ninefold_core::Status;
use ninefold_generate::{Deduplicator, Equivalence, Novelty};

use crate::report::{Job, Reporter, Worker};

/// The job of `dedupe`.
#[derive(Debug)]
pub struct Dedupe {
    /// What to compare.
    pub by: Equivalence,
    /// The classes that are excluded, and those seen so far.
    pub filter: Mutex<Deduplicator>,
}

impl Job for Dedupe {
    fn worker(&self) -> Worker<'_> {
        Box::new(|out| self.keep_new(out))
    }
}

impl Dedupe {
    /// The label of a puzzle that is written.
    pub const KEPT: &str = "kept";
    /// The label of one whose class has been seen before.
    pub const REPEATED: &str = "repeated";
    /// The label of one whose class is excluded.
    pub const EXCLUDED: &str = "excluded";

    /// Why a puzzle of this status has no class.
    pub fn no_solution(status: Status) -> String {
        format!("--by solution needs a unique puzzle, and this one is {status}")
    }

    /// Writes the puzzles of a chunk whose classes are neither excluded nor seen before.
    fn keep_new(&self, out: &mut Reporter<'_>) {
        let classes = self.by.classes(out.records().grids());
        // Which of a class is first must not depend on which thread gets here first.
        out.wait_turn();
        let mut filter = self.filter.lock().expect("inserting does not panic");
        out.each_grid_with(classes, |grid, class, out| match class.map(|it| filter.admit(it)) {
            Ok(Novelty::Excluded) => out.count(Self::EXCLUDED),
            Ok(Novelty::New) => {
                out.count(Self::KEPT);
                out.row(&[Value::Grid(grid)], &[]);
            }
            Ok(_) => out.count(Self::REPEATED),
            Err(status) => out.unsupported(Self::no_solution(status)),
        });
    }
}
