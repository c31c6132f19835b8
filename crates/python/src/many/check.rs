//! Judging answers.

use ninefold_batch::{Check, Checker};
use ninefold_core::Grid;
use ninefold_rules::Reading;
use pyo3::prelude::*;
use pyo3::types::PyString;

use super::input::{self, ListReader, Unread, Values};
use super::job::{Job, Puzzles, Sharing};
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
    let (py, list_reader) = (answers.py(), ListReader::Worker);
    let answers = input::column(answers, list_reader)?;
    let job = Job::new(py, puzzles, Sharing { list_reader, ..BATCHES })?;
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

fn check(checker: &mut Checker, piece: &Piece, answers: Unread<'_>) -> PyResult<Exceptions> {
    let (Values { grids, mut rest }, mut exceptions) = (answers()?, Vec::new());
    for (place, entry) in piece.entries(&piece.grids).enumerate() {
        let verdict = match (entry, grids.get(place)) {
            (Entry::Grid(puzzle), Some(answer)) => Some(checker.check_grid(puzzle, answer)),
            (entry, Some(&answer)) => judge(checker, entry, &Value::Grid(answer)),
            (entry, None) => judge(checker, entry, &rest.next().expect("each has an answer")),
        };
        if !verdict.as_ref().is_some_and(|it| it.reason.is_none() && it.cells_right == Some(1.0)) {
            exceptions.push((piece.start + place, verdict));
        }
    }
    Ok(exceptions)
}

fn judge(checker: &mut Checker, puzzle: Entry<'_, &Grid>, answer: &Value) -> Option<Check> {
    Some(match (puzzle, answer) {
        (Entry::Grid(puzzle), Value::Grid(answer)) => checker.check_grid(puzzle, answer),
        (Entry::Grid(puzzle), _) => verdict(checker, &Reading::from(*puzzle), answer),
        (Entry::Other(puzzle), _) => verdict(checker, puzzle, answer),
        (Entry::Malformed, _) => return None,
    })
}
