//! Random equivalents of puzzles, and of their solutions.

use std::ops::Range;

use ninefold_core::text::Malformed;
use ninefold_core::{Grid, Solver, Transform};
use ninefold_rules::Reading;
use numpy::PyReadwriteArray2;
use pyo3::prelude::*;
use pyo3::types::PyList;

use super::input::{self, Values};
use super::job::{Job, Puzzles, Sharing};
use super::output::{GridWriter, Grids};
use super::piece::{Entry, Piece};
use crate::errors::malformed;
use crate::kind::answer;
use crate::value::Value;

/// Up to this many classic equivalents, as in a training loop's batch, are made without threads.
const FEW: usize = 1024;

/// Where the equivalents of one piece go.
struct Shuffled<'a> {
    puzzles: GridWriter<'a>,
    /// Unused unless solutions were given.
    solutions: GridWriter<'a>,
}

#[derive(Clone, Copy)]
struct Shuffler {
    seed: u64,
    copies: usize,
    coerce: bool,
}

/// `copies` equivalents of each puzzle and of each solution, unless they go in the two `arrays`.
#[pyfunction]
pub(crate) fn shuffle_many<'py>(
    py: Python<'py>,
    puzzles: &Puzzles,
    solutions: Option<&Bound<'py, PyAny>>,
    mut arrays: [Option<PyReadwriteArray2<'py, u8>>; 2],
    copies: usize,
    seed: u64,
) -> PyResult<[Bound<'py, PyList>; 2]> {
    let piece = FEW.div_ceil(copies)..=Solver::BATCH_SIZE.div_ceil(copies);
    let job = Job::new(py, puzzles, Sharing { piece, without_threads: FEW / copies })?;
    let (solutions, [for_puzzles, for_solutions]) =
        (solutions.map(input::column).transpose()?, &mut arrays);
    let (mut for_puzzles, mut for_solutions) =
        (Grids::new(for_puzzles)?, Grids::new(for_solutions)?);
    let prepare = |range: Range<usize>| {
        let count = range.len() * copies;
        let values = solutions.as_ref().map(|it| it.values(range, job.size())).transpose()?;
        let solutions = for_solutions.take(if values.is_some() { count } else { 0 });
        Ok((values, Shuffled { puzzles: for_puzzles.take(count), solutions }))
    };
    let lists = [PyList::empty(py), PyList::empty(py)];
    job.run(prepare, Shuffler { seed, copies, coerce: job.coerces() }, Shuffler::piece, |done| {
        let done =
            done.map_err(|(index, cause)| malformed(format!("solutions[{index}]: {cause}")))?;
        done.puzzles.append_to(&lists[0])?;
        done.solutions.append_to(&lists[1])
    })?;
    Ok(lists)
}

impl Shuffler {
    /// Fails with the index of a solution that cannot be read, and the cause.
    fn piece<'a>(
        &mut self,
        piece: &Piece,
        (mut solutions, mut out): (Option<Values<'_>>, Shuffled<'a>),
    ) -> Result<Shuffled<'a>, (usize, Malformed)> {
        for (index, entry) in (piece.start..).zip(piece.entries(&piece.grids)) {
            let solution = solutions.as_mut().and_then(Iterator::next);
            let at = |cause| (index, cause);
            match (entry, &solution) {
                (Entry::Grid(puzzle), None) => self.grid(index, puzzle, None, &mut out),
                (Entry::Grid(puzzle), Some(Value::Grid(solution))) => {
                    self.grid(index, puzzle, Some(solution), &mut out);
                }
                (Entry::Grid(puzzle), _) => {
                    self.any(index, &(*puzzle).into(), solution, &mut out).map_err(at)?;
                }
                (Entry::Other(puzzle), _) => {
                    self.any(index, puzzle, solution, &mut out).map_err(at)?;
                }
                (Entry::Malformed, _) => self.nothing(solution.is_some(), &mut out),
            }
        }
        Ok(out)
    }

    /// The places in the seed's sequence of the copies of the puzzle at `index`, as in the command.
    fn places(self, index: usize) -> Range<u64> {
        (index * self.copies) as u64..((index + 1) * self.copies) as u64
    }

    #[inline]
    fn grid(self, index: usize, puzzle: &Grid, solution: Option<&Grid>, out: &mut Shuffled<'_>) {
        for place in self.places(index) {
            let transform = Transform::random(self.seed, place);
            out.puzzles.grid(Some(&transform.apply(puzzle)));
            solution.inspect(|solution| out.solutions.grid(Some(&transform.apply(solution))));
        }
    }

    fn any(
        self,
        index: usize,
        reading: &Reading,
        given: Option<Value>,
        out: &mut Shuffled<'_>,
    ) -> Result<(), Malformed> {
        let solution = given.as_ref().and_then(|value| answer(reading, value)).transpose();
        let solution = if self.coerce { solution.unwrap_or(None) } else { solution? };
        for place in self.places(index) {
            let pair =
                solution.as_ref().and_then(|it| reading.puzzle.shuffled_with(it, self.seed, place));
            let (puzzle, solution) = pair.unzip();
            let puzzle = puzzle.unwrap_or_else(|| reading.puzzle.shuffled(self.seed, place));
            out.puzzles.puzzle(&puzzle, |it| reading.write(it));
            match solution {
                Some(solution) => out.solutions.puzzle(&solution, |it| reading.cells(it)),
                None if given.is_some() => out.solutions.grid(None),
                None => {}
            }
        }
        Ok(())
    }

    fn nothing(self, has_solution: bool, out: &mut Shuffled<'_>) {
        for _ in 0..self.copies {
            out.puzzles.grid(None);
            if has_solution {
                out.solutions.grid(None);
            }
        }
    }
}
