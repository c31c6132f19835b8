//! Solving many puzzles. The workers read, solve and write a piece at a time, so that a puzzle is
//! still in the cache when its solution is stored.

use std::sync::{Mutex, PoisonError};

use ninefold_core::{Grid, Options, Solver, Status};
use numpy::{Element, PyReadonlyArrayDyn, PyReadwriteArrayDyn};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString};

use crate::errors::malformed;
use crate::workers::Workers;
use crate::{input, puzzle};

/// The sizes of a piece: enough to fill the solver's waves, and few enough to stay in the cache.
const SMALLEST_PIECE: usize = 64;
const LARGEST_PIECE: usize = 1024;

/// The statuses in the order of Python's `STATUSES`, where `malformed` follows them.
const STATUSES: [Status; 6] = {
    use Status::{Invalid, Multiple, Solved, Undecided, Unique, Unsolvable};
    [Unique, Multiple, Solved, Unsolvable, Invalid, Undecided]
};
const MALFORMED: u8 = STATUSES.len() as u8;

/// A solution's digits, which are all 0 where there is none.
type Digits = [u8; 81];

/// A solution as Python's string, or `None`.
type Solution<'py> = Option<Bound<'py, PyString>>;

/// How to solve many puzzles.
#[pyclass(frozen, module = "ninefold._native")]
pub(crate) struct Batch {
    options: Options,
    threads: Option<usize>,
    coerce: bool,
}

#[pymethods]
impl Batch {
    #[new]
    fn new(first: bool, max_guesses: Option<u64>, threads: Option<usize>, coerce: bool) -> Self {
        Self { options: puzzle::options(first, max_guesses), threads, coerce }
    }

    fn solve_strings<'py>(
        &self,
        py: Python<'py>,
        puzzles: Vec<Bound<'py, PyAny>>,
    ) -> PyResult<(Vec<Solution<'py>>, Bound<'py, PyBytes>)> {
        let texts: Vec<_> = puzzles.iter().map(text).collect();
        let (mut solutions, mut codes) = (vec![[0; 81]; texts.len()], vec![0; texts.len()]);
        let read = |text: &Result<&str, String>| text.clone()?.parse().map_err(|e| format!("{e}"));
        self.solve(py, &texts, read, &mut solutions, &mut codes)?;
        let solutions = solutions.into_iter().map(|digits| string(py, digits));
        Ok((solutions.collect::<PyResult<_>>()?, PyBytes::new(py, &codes)))
    }

    /// The arrays are contiguous, and have 81 cells, 81 cells and one code for each puzzle.
    fn solve_digits(
        &self,
        puzzles: &Bound<'_, PyAny>,
        mut solutions: PyReadwriteArrayDyn<'_, u8>,
        mut codes: PyReadwriteArrayDyn<'_, u8>,
    ) -> PyResult<()> {
        let (solutions, codes) =
            (solutions.as_slice_mut()?.as_chunks_mut().0, codes.as_slice_mut()?);
        macro_rules! try_as {
            ($($integer:ty),*) => {$(
                if let Ok(puzzles) = puzzles.extract::<PyReadonlyArrayDyn<'_, $integer>>() {
                    return self.solve_integers(&puzzles, solutions, codes);
                }
            )*};
        }
        try_as!(u8, i8, i64, u64, i32, u32, i16, u16);
        Err(PyTypeError::new_err("expected an array of integers"))
    }
}

impl Batch {
    fn solve_integers<T: Element + input::Integer>(
        &self,
        puzzles: &PyReadonlyArrayDyn<'_, T>,
        solutions: &mut [Digits],
        codes: &mut [u8],
    ) -> PyResult<()> {
        let (items, _) = puzzles.as_slice()?.as_chunks();
        self.solve(puzzles.py(), items, input::from_integers, solutions, codes)
    }

    fn solve<T: Sync>(
        &self,
        py: Python<'_>,
        items: &[T],
        read: impl Fn(&T) -> Result<Grid, String> + Sync,
        solutions: &mut [Digits],
        codes: &mut [u8],
    ) -> PyResult<()> {
        let workers = Workers::new(self.threads);
        let size = (items.len() / workers.threads() / 8).clamp(SMALLEST_PIECE, LARGEST_PIECE);
        let results = solutions.chunks_mut(size).zip(codes.chunks_mut(size));
        let pieces = items.chunks(size).zip(results).enumerate();
        let solver = Solver::with_options(self.options.clone().cancel(workers.token()));
        // After a fault, pieces are still read but not solved, so the first fault is always met.
        let faults = Faults::default();
        workers.share(py, pieces, &(solver, Vec::new()), |(solver, grids), (number, piece)| {
            let (start, (items, (solutions, codes))) = (number * size, piece);
            grids.clear();
            for (index, (item, code)) in (start..).zip(items.iter().zip(&mut *codes)) {
                *code = 0;
                match read(item) {
                    Ok(grid) => grids.push(grid),
                    Err(_) if self.coerce => *code = MALFORMED,
                    Err(cause) => return faults.add(index, cause),
                }
            }
            if faults.is_empty() {
                solve_piece(solver, grids, solutions, codes);
            }
        })?;
        faults.raise_first()
    }
}

/// Solves `grids`, which are the items whose code is not yet `MALFORMED`.
fn solve_piece(solver: &mut Solver, grids: &[Grid], solutions: &mut [Digits], codes: &mut [u8]) {
    let outcomes = solver.solve_batch(grids);
    let mut outcomes = outcomes.iter();
    for (solution, code) in solutions.iter_mut().zip(codes) {
        let outcome = if *code == MALFORMED { None } else { outcomes.next() };
        *solution = *outcome.and_then(|it| it.solution()).unwrap_or(&Grid::EMPTY).digits();
        let index = outcome.and_then(|it| STATUSES.iter().position(|&known| known == it.status()));
        *code = index.map_or(MALFORMED, |index| index as u8);
    }
}

/// The items that are not puzzles, by index, with the cause.
#[derive(Default)]
struct Faults(Mutex<Vec<(usize, String)>>);

impl Faults {
    fn add(&self, index: usize, cause: String) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).push((index, cause));
    }

    fn is_empty(&self) -> bool {
        self.0.lock().is_ok_and(|faults| faults.is_empty())
    }

    fn raise_first(self) -> PyResult<()> {
        let first = self.0.into_inner().unwrap_or_else(PoisonError::into_inner).into_iter().min();
        first.map_or(Ok(()), |(index, cause)| Err(malformed(format!("puzzles[{index}]: {cause}"))))
    }
}

fn text<'a>(item: &'a Bound<'_, PyAny>) -> Result<&'a str, String> {
    match item.cast::<PyString>() {
        Ok(text) => text.to_str().map_err(|_| "the text is not valid Unicode".to_owned()),
        Err(_) => Err(format!("expected a string, found {}", item.get_type())),
    }
}

fn string(py: Python<'_>, digits: Digits) -> PyResult<Solution<'_>> {
    (digits[0] != 0)
        .then(|| PyString::from_bytes(py, &digits.map(|digit| b'0' + digit)))
        .transpose()
}
