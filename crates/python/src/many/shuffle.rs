//! Random equivalents of puzzles, and of their solutions.

use std::iter;
use std::ops::Range;

use ninefold_core::text::Malformed;
use ninefold_core::{Grid, Solver, Transform};
use ninefold_rules::Reading;
use pyo3::prelude::*;

use super::BATCHES;
use super::grids::{GridColumn, GridWriter, Places};
use super::input::{self, Unread, Values};
use super::job::{Job, Puzzles, Sharing};
use super::piece::{Entry, Piece};
use crate::errors::malformed;
use crate::kind::answer;
use crate::value::Value;

/// Up to this many classic equivalents, as in a training loop's batch, are made without threads.
const FEW: usize = 1024;

/// Where the equivalents of one piece go.
struct Shuffled<'a> {
    puzzles: GridWriter<'a>,
    /// If solutions were given.
    solutions: Option<GridWriter<'a>>,
}

#[derive(Clone, Copy)]
struct Shuffler {
    seed: u64,
    copies: usize,
    coerce: bool,
}

/// Fills `shuffled` with `copies` equivalents of each puzzle. Any `solutions` come with a column for
/// theirs.
#[pyfunction]
pub(crate) fn shuffle_many<'py>(
    py: Python<'py>,
    puzzles: &Puzzles,
    mut shuffled: GridColumn<'py>,
    mut solutions: Option<(Bound<'py, PyAny>, GridColumn<'py>)>,
    copies: usize,
    seed: u64,
) -> PyResult<()> {
    let piece = FEW.div_ceil(copies)..=Solver::BATCH_SIZE.div_ceil(copies);
    let job = Job::new(py, puzzles, Sharing { piece, without_threads: FEW / copies, ..BATCHES })?;
    let mut places = shuffled.places()?;
    let (given, mut solution_places) = match &mut solutions {
        Some((given, shuffled)) => {
            (Some(input::column(given, BATCHES.list_reader)?), Some(shuffled.places()?))
        }
        None => (None, None),
    };
    let prepare = |range: Range<usize>| {
        let count = range.len() * copies;
        let values = given.as_ref().map(|it| it.values(range, job.size())).transpose()?;
        Ok((places.take(count), values, solution_places.as_mut().map(|it| it.take(count))))
    };
    job.run(prepare, Shuffler { seed, copies, coerce: job.coerces() }, Shuffler::piece, |written| {
        written.puzzles.finish(py)?;
        written.solutions.map_or(Ok(()), |solutions| solutions.finish(py))
    })
}

impl Shuffler {
    fn piece<'a>(
        &mut self,
        piece: &Piece,
        (places, solutions, solution_places): (Places<'a>, Option<Unread<'_>>, Option<Places<'a>>),
    ) -> PyResult<Shuffled<'a>> {
        let mut solutions = solutions.map(|read| read()).transpose()?.map(Values::all);
        let mut out =
            Shuffled { puzzles: places.writer(), solutions: solution_places.map(Places::writer) };
        for (index, entry) in (piece.start..).zip(piece.entries(&piece.grids)) {
            let solution = solutions.as_mut().and_then(Iterator::next);
            let at = |cause| malformed(format!("solutions[{index}]: {cause}"));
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
                (Entry::Malformed, _) => self.nothing(&mut out),
            }
        }
        Ok(out)
    }

    /// The seed's streams for the copies of the puzzle at `index`, as in the command.
    fn streams(self, index: usize) -> Range<u64> {
        (index * self.copies) as u64..((index + 1) * self.copies) as u64
    }

    #[inline]
    fn grid(self, index: usize, puzzle: &Grid, solution: Option<&Grid>, out: &mut Shuffled<'_>) {
        for stream in self.streams(index) {
            let transform = Transform::random(self.seed, stream);
            out.puzzles.grid(Some(&transform.apply(puzzle)));
            if let (Some(out), Some(solution)) = (&mut out.solutions, solution) {
                out.grid(Some(&transform.apply(solution)));
            }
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
        for stream in self.streams(index) {
            let pair = solution
                .as_ref()
                .and_then(|it| reading.puzzle.shuffled_with(it, self.seed, stream));
            let (puzzle, solution) = pair.unzip();
            let puzzle = puzzle.unwrap_or_else(|| reading.puzzle.shuffled(self.seed, stream));
            out.puzzles.puzzle(&puzzle, |it| reading.write(it));
            match (&mut out.solutions, solution) {
                (Some(out), Some(solution)) => out.puzzle(&solution, |it| reading.cells(it)),
                (Some(out), None) => out.grid(None),
                (None, _) => {}
            }
        }
        Ok(())
    }

    fn nothing(self, out: &mut Shuffled<'_>) {
        for writer in iter::once(&mut out.puzzles).chain(&mut out.solutions) {
            (0..self.copies).for_each(|_| writer.grid(None));
        }
    }
}
