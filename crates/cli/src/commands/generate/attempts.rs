//! Sharing a generator's attempts among threads, and writing the first that succeed.

use std::sync::Mutex;

use anyhow::Result;
use indicatif::HumanCount;
use ninefold_batch::Value;
use ninefold_generate::{Generated, Generator};

use crate::run::Run;

/// Writes what `generator` would yield, up to `count` puzzles.
pub(super) fn make<P>(mut generator: Generator<P>, count: u64, run: &mut Run) -> Result<()>
where
    P: Clone + Send + Sync,
    for<'a> &'a P: Into<Value<'a>>,
{
    let (pool, mut made) = run.making(count, count)?;
    let (failed, mut unproven) = (HumanCount(generator.max_attempts()), 0);
    let attempts = Mutex::new(generator.attempts(count, pool.threads()));
    let attempts = || attempts.lock().expect("counting attempts does not panic");
    pool.map_ordered(
        |_| Ok(attempts().next_batch().map(|batch| (1, batch))),
        move |batch, results: &mut Vec<_>, _| *results = generator.attempt_batch(batch),
        |results| {
            let accepted = attempts().accept(results.drain(..));
            for Generated { puzzle, solution, rating, grade, undecided_clues, .. } in &accepted {
                let grade = grade.map_or(Value::Absent, |it| Value::Text(it.difficulty().name()));
                let level = rating.as_ref().map_or(grade, |it| Value::Shown(it));
                made.push(puzzle.into(), &[solution.into(), level]);
                unproven += u64::from(*undecided_clues > 0);
            }
            made.flush(made.count())
        },
    )?;
    let cure = "widen the request, or raise --max-attempts";
    made.finish(count, &format!("{failed} attempts in a row failed; {cure}"))?;
    if unproven > 0 {
        run.warn(format_args!("{unproven} may not be minimal: some clues took too long to test"));
    }
    Ok(())
}
