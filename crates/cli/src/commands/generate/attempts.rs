//! Sharing a generator's attempts among threads, and writing the first that succeed.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use anyhow::Result;
use indicatif::HumanCount;
use ninefold_batch::Value;
use ninefold_generate::{Generated, Generator};

use crate::run::Run;

/// A thread makes up to this many attempts at a time, which is enough to fill the solver's waves.
const BATCH: u64 = 512;

/// Writes what `generator` would yield, up to `count` puzzles.
pub(super) fn make(
    mut generator: Generator,
    count: u64,
    max_attempts: u64,
    run: &mut Run,
) -> Result<()> {
    let (pool, mut made) = run.making(count, count)?;
    let mut batches = batches(count.div_ceil(pool.threads() as u64));
    let (mut failed, is_over) = (0, AtomicBool::new(count == 0));
    pool.map_ordered(
        |_| Ok(batches.next().filter(|_| !is_over.load(Relaxed)).map(|batch| (1, batch))),
        move |batch, results: &mut Vec<_>, _| *results = generator.attempt_batch(batch),
        |results| {
            for result in results.drain(..).take_while(|_| !is_over.load(Relaxed)) {
                failed = if result.is_some() { 0 } else { failed + 1 };
                if let Some(Generated { puzzle, solution, rating, .. }) = &result {
                    let rating = rating.as_ref().map_or(Value::Absent, |it| Value::Shown(it));
                    made.push(puzzle, &[Value::Grid(solution), rating]);
                }
                is_over.store(made.count() == count || failed == max_attempts, Relaxed);
            }
            made.flush(made.count())
        },
    )?;
    if made.count() == count {
        return Ok(());
    }
    let failed = HumanCount(failed);
    let cause =
        format!("{failed} attempts in a row failed; widen the request, or raise --max-attempts");
    made.fall_short(count, &cause)
}

/// Batches that begin with each thread's `share`, and then grow in case attempts are failing.
fn batches(share: u64) -> impl Iterator<Item = Range<u64>> {
    let from = move |start: u64| start..start + share.max(start / 2).clamp(1, BATCH);
    std::iter::successors(Some(from(0)), move |batch| Some(from(batch.end)))
}
