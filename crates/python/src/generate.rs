//! Making puzzles, in rounds of attempts that are shared among the threads.

use std::ops::RangeInclusive;

use ninefold_generate::{Generator, Kind};
use ninefold_logic::{Rating, Techniques};
use ninefold_rules::Variant;
use pyo3::prelude::*;

use crate::errors::{warn, wrong_value};
use crate::kind::option;
use crate::results;
use crate::workers::Workers;

/// The kind of puzzle to make.
#[pyclass(frozen, module = "ninefold._native")]
pub(crate) struct Request(ninefold_generate::Request);

#[pymethods]
impl Request {
    #[new]
    fn new(
        symmetry: &str,
        clues: Option<(usize, usize)>,
        rating: Option<(String, String)>,
        difficulty: Option<&str>,
        pattern: Option<&str>,
        technique: Option<&str>,
        max_attempts: Option<u64>,
    ) -> PyResult<Self> {
        let symmetry = symmetry.parse().map_err(wrong_value)?;
        let mut request = ninefold_generate::Request::default().symmetry(symmetry);
        if let Some((fewest, most)) = clues {
            request = request.clues(range("clues", fewest, most)?);
        }
        if let Some((lowest, highest)) = rating {
            let parse = |text: String| text.parse::<Rating>().map_err(wrong_value);
            request = request.rating(range("rating", parse(lowest)?, parse(highest)?)?);
        }
        if let Some(name) = difficulty {
            request = request.difficulty(name.parse().map_err(wrong_value)?);
        }
        if let Some(cells) = pattern {
            request = request.pattern(cells.parse().map_err(wrong_value)?);
        }
        if let Some(name) = technique {
            request = request.technique(name.parse::<Techniques>().map_err(wrong_value)?);
        }
        Ok(Self(max_attempts.into_iter().fold(request, ninefold_generate::Request::max_attempts)))
    }
}

fn range<T: Ord + std::fmt::Display>(name: &str, low: T, high: T) -> PyResult<RangeInclusive<T>> {
    if low > high {
        return Err(wrong_value(format!("{name}: {low} is more than {high}")));
    }
    Ok(low..=high)
}

/// The first `n` puzzles of the seed, and the number of failures in a row that ends the making.
#[pyfunction]
pub(crate) fn generate<'py>(
    request: &Bound<'py, Request>,
    size: Option<usize>,
    box_shape: Option<&str>,
    variant: Option<&str>,
    n: u64,
    seed: u64,
    threads: Option<usize>,
) -> PyResult<(Vec<Bound<'py, PyAny>>, u64)> {
    let (py, variant) = (request.py(), option::<Variant>("variant", variant)?.unwrap_or_default());
    let empty = variant.empty_puzzle(size, option("box", box_shape)?).map_err(wrong_value)?;
    let kind = Kind::new(&empty).jigsaw(variant.jigsaw).killer(variant.killer);
    let generator = Generator::of_kind(seed, kind, request.get().0.clone()).map_err(wrong_value)?;
    let workers = Workers::new(threads);
    let (mut attempts, mut made) = (generator.attempts(n, workers.threads()), Vec::new());
    let mut doubtful = 0;
    while let Some(round) = attempts.next_round() {
        let (mut batches, mut outcomes) = (round.into_iter(), Vec::new());
        workers.map(
            py,
            || Ok(batches.next()),
            generator.clone(),
            |it, batch| it.attempt_batch(batch),
            |more| {
                outcomes.extend(more);
                Ok(())
            },
        )?;
        for puzzle in attempts.accept(outcomes) {
            doubtful += usize::from(puzzle.undecided_clues > 0);
            made.push(results::generated(py, puzzle)?);
        }
    }
    if doubtful > 0 {
        warn(py, format_args!("{doubtful} may not be minimal: some clues took too long to test"))?;
    }
    Ok((made, generator.max_attempts()))
}
