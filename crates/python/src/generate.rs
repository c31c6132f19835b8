//! Making puzzles, in rounds of attempts that are shared among the threads.

use std::ops::RangeInclusive;

use ninefold_generate::{Generated, Generator};
use ninefold_logic::{Difficulty, Rating};
use pyo3::prelude::*;

use crate::errors::wrong_value;
use crate::results;
use crate::workers::Workers;

/// The most attempts that a thread makes at a time, and the most such pieces in its share of a round.
const PIECE: u64 = 128;
const PIECES: u64 = 16;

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
            request = request.rating(name.parse::<Difficulty>().map_err(wrong_value)?.ratings());
        }
        Ok(Self(request))
    }
}

fn range<T: Ord + std::fmt::Display>(name: &str, low: T, high: T) -> PyResult<RangeInclusive<T>> {
    if low > high {
        return Err(wrong_value(format!("{name}: {low} is more than {high}")));
    }
    Ok(low..=high)
}

/// The first `n` puzzles of the seed, or fewer if `max_attempts` in a row fail.
#[pyfunction]
pub(crate) fn generate<'py>(
    py: Python<'py>,
    request: &Request,
    n: u64,
    seed: u64,
    max_attempts: u64,
    threads: Option<usize>,
) -> PyResult<Vec<Bound<'py, PyAny>>> {
    let generator = Generator::new(seed, request.0.clone()).map_err(wrong_value)?;
    let workers = Workers::new(threads);
    let (mut made, mut ahead) = (Vec::new(), Vec::new().into_iter());
    let (mut attempts, mut failed) = (0, 0);
    while (made.len() as u64) < n && failed < max_attempts {
        match ahead.next() {
            Some(Some(puzzle)) => {
                made.push(results::generated(py, &puzzle)?);
                failed = 0;
            }
            Some(None) => failed += 1,
            None => {
                // A round covers what is still wanted, and grows while attempts are failing.
                let wanted = (n - made.len() as u64).max(attempts / 2);
                ahead = round(py, &workers, &generator, attempts, wanted)?.into_iter();
                attempts += ahead.len() as u64;
            }
        }
    }
    Ok(made)
}

/// The results of about `wanted` attempts, from number `start` on.
fn round(
    py: Python<'_>,
    workers: &Workers,
    generator: &Generator,
    start: u64,
    wanted: u64,
) -> PyResult<Vec<Option<Generated>>> {
    py.check_signals()?;
    let threads = workers.threads() as u64;
    let size = wanted.div_ceil(threads).min(PIECE);
    let pieces = wanted.div_ceil(size).min(threads.saturating_mul(PIECES));
    let mut results = vec![Vec::new(); pieces as usize];
    workers.share(py, results.iter_mut().enumerate(), generator, |generator, (number, made)| {
        let start = start + number as u64 * size;
        *made = generator.attempt_batch(start..start + size);
    })?;
    Ok(results.concat())
}
