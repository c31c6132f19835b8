//! Canonical forms, and dropping equivalent puzzles.

use ninefold_generate::{Class, Deduplicator, Equivalence, Novelty};
use pyo3::prelude::*;

use super::BATCHES;
use super::grids::{GridColumn, GridWriter, Places};
use super::job::{Job, Puzzles};
use super::piece::{Entry, Piece};
use crate::errors::with_status;
use crate::puzzle::equivalence;
use crate::results::Object;

/// Fills `forms` with the minlex forms.
#[pyfunction]
pub(crate) fn canon_many<'py>(
    py: Python<'py>,
    puzzles: &Puzzles,
    mut forms: GridColumn<'py>,
    of_solution: bool,
) -> PyResult<()> {
    let (job, mut places) = (Job::new(py, puzzles, BATCHES)?, forms.places()?);
    let by = equivalence(of_solution);
    job.run(|range| Ok(places.take(range.len())), by, canon, |written| written.finish(py))
}

fn canon<'a>(by: &mut Equivalence, piece: &Piece, places: Places<'a>) -> PyResult<GridWriter<'a>> {
    let mut out = places.writer();
    for entry in piece.entries(by.forms(&piece.grids)) {
        out.grid(if let Entry::Grid(Ok(form)) = &entry { Some(form) } else { None });
    }
    Ok(out)
}

/// The indices of the first puzzles of the classes that `excluded` has none of.
#[pyfunction]
pub(crate) fn dedupe<'py>(
    py: Python<'py>,
    puzzles: &Puzzles,
    excluded: &Puzzles,
    by_solution: bool,
) -> Object<'py> {
    let (by, mut filter, mut kept) = (equivalence(by_solution), Deduplicator::new(), Vec::new());
    each_class(&Job::new(py, excluded, BATCHES)?, by, &mut |_, class| filter.exclude(class))?;
    let job = Job::new(py, puzzles, BATCHES)?;
    each_class(&job, by, &mut |index, class| {
        if filter.admit(class) == Novelty::New {
            kept.push(index as i64);
        }
    })?;
    job.output.column(kept)
}

/// Visits the puzzles in order, with the GIL released. If the job coerces, it leaves out those that
/// have no class.
fn each_class(
    job: &Job<'_, '_>,
    by: Equivalence,
    visit: &mut (dyn FnMut(usize, Class) + Send),
) -> PyResult<()> {
    let classes = |by: &mut Equivalence, piece: &Piece, ()| {
        let entries = (piece.start..).zip(piece.entries(by.classes(&piece.grids)));
        Ok(Vec::from_iter(entries.filter_map(|(index, entry)| match entry {
            Entry::Grid(class) => Some((index, class)),
            _ => None,
        })))
    };
    job.run(
        |_| Ok(()),
        by,
        classes,
        |classes| {
            if let Some(&(index, Err(status))) =
                classes.iter().find(|it| it.1.is_err() && !job.coerces())
            {
                let cause =
                    format!("comparing solutions needs a unique puzzle, and this one is {status}");
                return Err(with_status(job.about(index, &cause), status));
            }
            let classes =
                classes.into_iter().filter_map(|(index, class)| Some((index, class.ok()?)));
            job.output.py.detach(|| classes.for_each(|(index, class)| visit(index, class)));
            Ok(())
        },
    )
}
