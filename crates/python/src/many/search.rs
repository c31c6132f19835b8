//! Solving and counting.

use ninefold_core::{Count, Outcome, Solver, Status};
use pyo3::prelude::*;
use pyo3::types::PyString;

use super::grids::{GridColumn, GridWriter, Places};
use super::input::ListReader;
use super::job::{Job, Puzzles, Sharing};
use super::piece::{Entry, Piece};
use super::{BATCHES, MALFORMED};
use crate::puzzle::options;
use crate::results::Object;

/// The statuses in the order of Python's `STATUSES`, where `malformed` follows them.
const STATUSES: [Status; 6] = {
    use Status::{Invalid, Multiple, Solved, Undecided, Unique, Unsolvable};
    [Unique, Multiple, Solved, Unsolvable, Invalid, Undecided]
};

/// Fills `solutions`, and gives the statuses: by name, or with an array by code.
#[pyfunction]
pub(crate) fn solve_many<'py>(
    py: Python<'py>,
    puzzles: &Puzzles,
    mut solutions: GridColumn<'py>,
    first: bool,
    max_guesses: Option<u64>,
) -> Object<'py> {
    let (job, mut places) = (Job::new(py, puzzles, BATCHES)?, solutions.places()?);
    let solver = Solver::with_options(job.cancellable(options(first, max_guesses)));
    let mut codes = Vec::with_capacity(job.len());
    let record = |(written, mut more): (GridWriter<'_>, _)| {
        codes.append(&mut more);
        written.finish(py)
    };
    job.run(|range| Ok(places.take(range.len())), solver, solve, record)?;
    let name = |&code: &u8| STATUSES.get(usize::from(code)).map_or(MALFORMED, |it| it.name());
    match job.output.as_arrays {
        true => job.output.column(codes),
        false => job.output.labels(codes.into_iter(), name),
    }
}

/// The solutions, and the codes of the statuses.
fn solve<'a>(
    solver: &mut Solver,
    piece: &Piece,
    places: Places<'a>,
) -> PyResult<(GridWriter<'a>, Vec<u8>)> {
    let (outcomes, mut out) = (solver.solve_batch(&piece.grids), places.writer());
    let code = |entry: Entry<'_, &Outcome>| {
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
    Ok((out, codes))
}

/// The words for why a count ended.
const ENDINGS: [&str; 4] = ["exact", "limit", "undecided", MALFORMED];

/// The index and count of each puzzle that is not unique, as most are. A malformed one has no count.
type Exceptions = Vec<(usize, Option<Count>)>;

/// The numbers found, and why each count ended.
#[pyfunction]
pub(crate) fn count_many<'py>(
    py: Python<'py>,
    puzzles: &Puzzles,
    limit: u64,
    max_guesses: Option<u64>,
) -> PyResult<(Bound<'py, PyAny>, Bound<'py, PyAny>)> {
    // One count may take as long as thousands, so even a few are shared out.
    let (piece, list_reader) = (1..=Solver::BATCH_SIZE, ListReader::Worker);
    let job = Job::new(py, puzzles, Sharing { piece, list_reader, ..BATCHES })?;
    let solver = Solver::with_options(job.cancellable(options(false, max_guesses)));
    let [exact, at_limit, undecided, malformed] =
        ENDINGS.map(|word| PyString::new(py, word).into_any());
    let ending = |count| match count {
        Some(Count::Exactly(_)) => &exact,
        Some(Count::AtLeast(found)) if found == limit => &at_limit,
        Some(Count::AtLeast(_)) => &undecided,
        None => &malformed,
    };
    let out = job.output;
    let (found, endings) = (out.filled(1, job.len())?, out.filled(&exact, job.len())?);
    let record = |exceptions: Exceptions| {
        let rows = || exceptions.iter().copied();
        out.set(&found, rows().map(|(index, it)| (index, it.map_or(0, Count::found))))?;
        out.set(&endings, rows().map(|(index, it)| (index, ending(it).clone().unbind())))
    };
    job.run(|_| Ok(()), solver, |solver, piece, ()| Ok(count(solver, piece, limit)), record)?;
    Ok((found, endings))
}

fn count(solver: &mut Solver, piece: &Piece, limit: u64) -> Exceptions {
    let (counts, mut exceptions) = (solver.count_batch(&piece.grids, limit), Vec::new());
    for (index, entry) in (piece.start..).zip(piece.entries(&counts)) {
        let count = match entry {
            Entry::Grid(&count) => Some(count),
            Entry::Other(reading) => Some(solver.count(&reading.puzzle, limit)),
            Entry::Malformed => None,
        };
        if !matches!(count, Some(Count::Exactly(1))) {
            exceptions.push((index, count));
        }
    }
    exceptions
}
