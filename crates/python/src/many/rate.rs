//! Rating.

use ninefold_core::Status;
use ninefold_logic::{FullVerdict, NotUnique, Rating};
use pyo3::prelude::*;

use super::job::{Job, Puzzles, Sharing};
use super::piece::{Entry, Piece};
use super::{BATCHES, MALFORMED};
use crate::puzzle::options;
use crate::rating::{Hardest, Rated, Raters};

/// A rating takes from microseconds to seconds, so the pieces are small.
const SHARING: Sharing = Sharing { piece: 1..=256, ..BATCHES };

/// A puzzle's difficulty, or else its status.
type Row = Result<Rated, &'static str>;

/// The columns of Python's `Ratings`, in the order of its fields.
#[pyfunction]
pub(crate) fn rate_many<'py>(
    py: Python<'py>,
    puzzles: &Puzzles,
    nested: bool,
    max_guesses: Option<u64>,
) -> PyResult<[Bound<'py, PyAny>; 7]> {
    let job = Job::new(py, puzzles, SHARING)?;
    job.validate()?;
    let raters = Raters::new(job.cancellable(options(false, max_guesses)), nested);
    let mut rows: Vec<Row> = Vec::with_capacity(job.len());
    job.run(
        |_| Ok(()),
        raters,
        rate,
        |mut more| {
            rows.append(&mut more);
            Ok(())
        },
    )?;

    let (out, rated) = (job.output, || rows.iter().map(|row| row.ok()));
    let ratings = |pick: fn(FullVerdict) -> Rating| rated().map(move |it| it?.classic().map(pick));
    let texts = |pick| out.labels(ratings(pick), |it| it.map(|rating| rating.to_string()));
    let statuses = rows.iter().map(|row| row.err().unwrap_or(Status::Unique.name()));
    Ok([
        texts(|full| full.verdict().rating())?,
        out.floats(ratings(|full| full.verdict().rating()).map(value).collect())?,
        out.labels(rated().map(|it| it.map(|it| it.difficulty().name())), |&it| it)?,
        out.labels(rated().map(|it| it.map(Rated::hardest)), |it| it.map(Hardest::name))?,
        texts(FullVerdict::pearl)?,
        texts(FullVerdict::diamond)?,
        out.labels(statuses, |&it| it)?,
    ])
}

fn rate(raters: &mut Raters, piece: &Piece, (): ()) -> PyResult<Vec<Row>> {
    let status = |error: NotUnique| error.status().name();
    Ok(Vec::from_iter(piece.entries(&piece.grids).map(|entry| match entry {
        Entry::Grid(grid) => raters.rate(&(*grid).into()).map_err(status),
        Entry::Other(reading) => raters.rate(&reading.puzzle).map_err(status),
        Entry::Malformed => Err(MALFORMED),
    })))
}

/// As Python's `Verdict.value`: `9.5+` is infinity. No rating is NaN.
fn value(rating: Option<Rating>) -> f64 {
    let number = |tenths| f64::from(tenths) / 10.0;
    rating.map_or(f64::NAN, |rating| rating.tenths().map_or(f64::INFINITY, number))
}
