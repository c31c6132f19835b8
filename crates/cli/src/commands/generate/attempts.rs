//! Sharing a generator's attempts among threads, and writing the first that succeed.

use std::sync::Mutex;

use anyhow::Result;
use indicatif::HumanCount;
use ninefold_batch::Value;
use ninefold_generate::{Generated, Generator};

use crate::run::Run;

/// Writes what `generator` would yield, up to `count` puzzles.
pub(super) fn make(
    mut generator: Generator,
    count: u64,
    max_attempts: u64,
    run: &mut Run,
) -> Result<()> {
    let (pool, mut made) = run.making(count, count)?;
    let attempts = Mutex::new(generator.attempts(count, pool.threads()));
    let attempts = || attempts.lock().expect("counting attempts does not panic");
    pool.map_ordered(
        |_| Ok(attempts().next_batch().map(|batch| (1, batch))),
        move |batch, results: &mut Vec<_>, _| *results = generator.attempt_batch(batch),
        |results| {
            let accepted = attempts().accept(results.drain(..));
            for Generated { puzzle, solution, rating, .. } in &accepted {
                let rating = rating.as_ref().map_or(Value::Absent, |it| Value::Shown(it));
                made.push(puzzle, &[Value::Grid(solution), rating]);
            }
            made.flush(made.count())
        },
    )?;
    let (failed, cure) = (HumanCount(max_attempts), "widen the request, or raise --max-attempts");
    made.finish(count, &format!("{failed} attempts in a row failed; {cure}"))
}
