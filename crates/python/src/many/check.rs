//! Judging answers.

use ninefold_batch::{Check, Checker};
use ninefold_core::Grid;
use ninefold_rules::Reading;
use pyo3::prelude::*;
use pyo3::types::PyString;

use super::input::{self, Values};
use super::job::{Job, Puzzles};
use super::piece::{Entry, Piece};
use super::{BATCHES, MALFORMED};
use crate::game::{checker, verdict};
use crate::puzzle::options;
use crate::value::Value;

/// The index and verdict of each answer that is not complete and correct, as most are. A malformed
/// puzzle has no verdict.
type Exceptions = Vec<(usize, Option<Check>)>;

/// The statuses, the reasons and the shares of cells right.
#[pyfunction]
pub(crate) fn check_many<'py>(
    puzzles: &Puzzles,
    answers: &Bound<'py, PyAny>,
    partial: bool,
    max_guesses: Option<u64>,
) -> PyResult<[Bound<'py, PyAny>; 3]> {
    let (py, answers) = (answers.py(), input::column(answers)?);
    let job = Job::new(py, puzzles, BATCHES)?;
    let checker = checker(partial, job.cancellable(options(false, max_guesses)));
    let (out, count) = (job.output, job.len());
    let (statuses, reasons) = (out.filled("correct", count)?, out.filled(py.None(), count)?);
    let shares = out.filled(1.0, count)?;
    let record = |(index, verdict): (usize, Option<Check>)| {
        let status = verdict.as_ref().map_or(MALFORMED, Check::status);
        let Check { reason, cells_right, .. } = verdict.unwrap_or_default();
        statuses.set_item(index, PyString::intern(py, status))?;
        reasons.set_item(index, reason)?;
        shares.set_item(index, cells_right.or(out.as_arrays.then_some(f64::NAN)))
    };
    let prepare = |range| answers.values(range, job.size());
    job.run(prepare, checker, check, |exceptions| exceptions.into_iter().try_for_each(record))?;
    Ok([statuses, reasons, shares])
}

fn check(checker: &mut Checker, piece: &Piece, mut answers: Values<'_>) -> Exceptions {
    let (mut grids, mut exceptions) = (Vec::with_capacity(piece.grids.len()), Vec::new());
    let mut others = answers.take_grids(&mut grids).into_iter().chain(answers);
    for (place, entry) in piece.entries(&piece.grids).enumerate() {
        let verdict = match (entry, grids.get(place)) {
            (Entry::Grid(puzzle), Some(answer)) => Some(checker.check_grid(puzzle, answer)),
            (entry, Some(&answer)) => judge(checker, entry, &Value::Grid(answer)),
            (entry, None) => judge(checker, entry, &others.next().expect("each has an answer")),
        };
        if !verdict.as_ref().is_some_and(|it| it.reason.is_none() && it.cells_right == Some(1.0)) {
            exceptions.push((piece.start + place, verdict));
        }
    }
    exceptions
}

fn judge(checker: &mut Checker, puzzle: Entry<'_, &Grid>, answer: &Value) -> Option<Check> {
    Some(match (puzzle, answer) {
        (Entry::Grid(puzzle), Value::Grid(answer)) => checker.check_grid(puzzle, answer),
        (Entry::Grid(puzzle), _) => verdict(checker, &Reading::from(*puzzle), answer),
        (Entry::Other(puzzle), _) => verdict(checker, puzzle, answer),
        (Entry::Malformed, _) => return None,
    })
}
