//! Solving and counting.

use ninefold_core::{Count, Solver, Status};
use numpy::PyReadwriteArray2;
use pyo3::prelude::*;
use pyo3::types::PyList;

use super::job::{Job, Puzzles, Sharing};
use super::output::{GridWriter, Grids};
use super::piece::{Entry, Piece};
use super::{BATCHES, MALFORMED};
use crate::puzzle::options;

/// The statuses in the order of Python's `STATUSES`, where `malformed` follows them.
const STATUSES: [Status; 6] = {
    use Status::{Invalid, Multiple, Solved, Undecided, Unique, Unsolvable};
    [Unique, Multiple, Solved, Unsolvable, Invalid, Undecided]
};

/// The solutions, unless they go in `array`, and the statuses: by name, or with an array by code.
#[pyfunction]
pub(crate) fn solve_many<'py>(
    py: Python<'py>,
    puzzles: &Puzzles,
    mut array: Option<PyReadwriteArray2<'py, u8>>,
    first: bool,
    max_guesses: Option<u64>,
) -> PyResult<(Bound<'py, PyList>, Bound<'py, PyAny>)> {
    let (job, mut grids) = (Job::new(py, puzzles, BATCHES)?, Grids::new(&mut array)?);
    let solver = Solver::with_options(job.cancellable(options(first, max_guesses)));
    let (solutions, mut codes) = (PyList::empty(py), Vec::with_capacity(job.len()));
    job.run(
        |range| Ok(grids.take(range.len())),
        solver,
        solve,
        |(written, mut more)| {
            codes.append(&mut more);
            written.append_to(&solutions)
        },
    )?;
    let name = |&code: &u8| STATUSES.get(usize::from(code)).map_or(MALFORMED, |it| it.name());
    let statuses = match job.output.as_arrays {
        true => job.output.column(codes)?,
        false => job.output.labels(codes.into_iter(), name)?,
    };
    Ok((solutions, statuses))
}

fn solve<'a>(
    solver: &mut Solver,
    piece: &Piece,
    mut out: GridWriter<'a>,
) -> (GridWriter<'a>, Vec<u8>) {
    let outcomes = solver.solve_batch(&piece.grids);
    let code = |entry: Entry<'_, &ninefold_core::Outcome>| {
        let status = match entry {
            Entry::Grid(outcome) => {
                out.grid(outcome.solution());
                Some(outcome.status())
            }
            Entry::Other(reading) => {
                let outcome = solver.solve(&reading.puzzle);
                match outcome.solution() {
                    Some(solution) => out.puzzle(solution, |it| reading.cells(it)),
                    None => out.grid(None),
                }
                Some(outcome.status())
            }
            Entry::Malformed => {
                out.grid(None);
                None
            }
        };
        STATUSES.iter().take_while(|&&known| Some(known) != status).count() as u8
    };
    let codes = piece.entries(&outcomes).map(code).collect();
    (out, codes)
}

/// Why a count ended, as an index in these.
const ENDINGS: [&str; 4] = ["exact", "limit", "undecided", MALFORMED];

/// The numbers found, and why each count ended.
#[pyfunction]
pub(crate) fn count_many<'py>(
    py: Python<'py>,
    puzzles: &Puzzles,
    limit: u64,
    max_guesses: Option<u64>,
) -> PyResult<(Bound<'py, PyAny>, Bound<'py, PyAny>)> {
    // One count may take as long as thousands, so even a few are shared out.
    let job = Job::new(py, puzzles, Sharing { piece: 1..=Solver::BATCH_SIZE, ..BATCHES })?;
    let solver = Solver::with_options(job.cancellable(options(false, max_guesses)));
    let row = |count| match count {
        Count::Exactly(found) => (found, 0),
        Count::AtLeast(found) => (found, if found == limit { 1 } else { 2 }),
    };
    let count = |solver: &mut Solver, piece: &Piece, ()| {
        let entries = piece.entries(solver.count_batch(&piece.grids, limit));
        Vec::from_iter(entries.map(|entry| match entry {
            Entry::Grid(count) => row(count),
            Entry::Other(reading) => row(solver.count(&reading.puzzle, limit)),
            Entry::Malformed => (0, 3),
        }))
    };
    let mut columns = (Vec::<u64>::with_capacity(job.len()), Vec::<u8>::with_capacity(job.len()));
    job.run(
        |_| Ok(()),
        solver,
        count,
        |rows| {
            columns.extend(rows);
            Ok(())
        },
    )?;
    let endings = job.output.labels(columns.1.into_iter(), |&it| ENDINGS[usize::from(it)])?;
    Ok((job.output.column(columns.0)?, endings))
}
