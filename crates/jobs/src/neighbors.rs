//! The unique puzzles that are a few clues away from those given.

use std::sync::Mutex;

use ninefold_batch::Value;
use ninefold_core::{CancelToken, Grid};
use ninefold_generate::{Class, Deduplicator, Neighborhood, Novelty};

use crate::report::{Job, Reporter, Worker};

/// A thread that is ahead of the output holds up to about this many neighbours, and then waits.
const MOST_HELD: usize = 100_000;

/// The job of `neighbors`.
#[derive(Debug, Default)]
pub struct Neighbors {
    /// How many clues to remove.
    pub drop: usize,
    /// How many clues to add.
    pub add: usize,
    /// The number of threads that may help with one puzzle.
    pub threads: usize,
    /// What ends the searches early.
    pub cancel: CancelToken,
    /// The classes written so far.
    pub filter: Mutex<Deduplicator>,
}

impl Job for Neighbors {
    fn worker(&self) -> Worker<'_> {
        Box::new(|out| self.write_new(out))
    }
}

impl Neighbors {
    /// Which of a class comes first must not depend on the threads, so a chunk's neighbours are held
    /// until its turn has come. From then on they are written as they are found.
    fn write_new(&self, out: &mut Reporter<'_>) {
        let (mut searches, mut held) = (Vec::new(), 0);
        for grid in out.records().grids() {
            let (mut found, mut rest) = (Vec::new(), Neighborhood::new(grid, self.drop, self.add));
            while !out.has_turn()
                && held + found.len() < MOST_HELD
                && let Some(more) = self.search(&mut rest)
            {
                found.extend(more);
            }
            held += found.len();
            searches.push((found, rest));
        }
        out.wait_turn();
        let mut filter = self.filter.lock().expect("admitting does not panic");
        out.each_grid_with(searches, |_, (found, mut rest), out| {
            out.count("searched");
            let mut next = Some(found);
            while let Some(found) = next {
                for (class, grid) in &found {
                    if filter.admit(*class) == Novelty::New {
                        out.row_for(Value::Grid(grid), &[Value::Grid(grid)], &[]);
                    }
                }
                out.flush();
                next = self.search(&mut rest);
            }
        });
    }

    /// The neighbours in the next few batches, if any are left. Threads with no puzzle of their own
    /// help.
    fn search(&self, neighborhood: &mut Neighborhood) -> Option<Vec<(Class, Grid)>> {
        let batches = Vec::from_iter(neighborhood.take(8 * self.threads));
        let mut found = vec![Vec::new(); batches.len()];
        let searches = batches.into_iter().zip(&mut found).map(|(batch, found)| {
            move || found.extend(batch.search().into_iter().map(|it| (Class::of(&it), it)))
        });
        match self.threads {
            1 => searches.for_each(|search| search()),
            _ => rayon::scope(|scope| searches.for_each(|search| scope.spawn(|_| search()))),
        }
        (!found.is_empty() && !self.cancel.is_cancelled()).then(|| found.concat())
    }
}
