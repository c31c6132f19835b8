//! Making puzzles, in rounds of attempts that are shared among the threads.

use std::ops::RangeInclusive;

use ninefold_generate::Generator;
use ninefold_logic::{Difficulty, Rating};
use pyo3::prelude::*;

use crate::errors::wrong_value;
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
    let request = request.0.clone().max_attempts(max_attempts);
    let generator = Generator::new(seed, request).map_err(wrong_value)?;
    let workers = Workers::new(threads);
    let (mut attempts, mut made) = (generator.attempts(n, workers.threads()), Vec::new());
    while let Some(round) = attempts.next_round() {
        py.check_signals()?;
        let mut outcomes = vec![Vec::new(); round.len()];
        let pieces = round.into_iter().zip(&mut outcomes);
        workers.share(py, pieces, &generator, |generator, (batch, outcome)| {
            *outcome = generator.attempt_batch(batch);
        })?;
        for puzzle in attempts.accept(outcomes.into_iter().flatten()) {
            made.push(results::generated(py, &puzzle)?);
        }
    }
    Ok(made)
}
