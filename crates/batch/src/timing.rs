//! The two regions that `ninefold-bench` times. It is not a stable interface.
//!
//! The solver's calls and the pool are generic, so they are compiled with the crate that uses them.
//! Here that is done as it is for `ninefold solve`, however the benchmark's own crate is built.

use std::convert::Infallible;
use std::time::{Duration, Instant};

use ninefold_core::{Grid, Outcome, Puzzle, Solvable, Solver};

use crate::ordered::Pool;

/// A type of puzzle whose solving can be timed. A time is never zero, however coarse the clock.
pub trait Clocked: Solvable + Send + Sync {
    /// The outcome of one `solve` call, and its time.
    fn time_solve(&self, solver: &mut Solver) -> (Outcome<Self>, Duration);

    /// The time to solve `puzzles` as `ninefold solve` does, with only the text left out: the pool
    /// sizes the batches, shares them among its threads and adds to `outcomes` in order.
    fn time_batches(
        puzzles: &[Self],
        solver: &Solver,
        pool: &Pool,
        outcomes: &mut Vec<Outcome<Self>>,
    ) -> Duration;
}

/// Implements [`Clocked`] with functions that are not generic, and are never inlined.
macro_rules! impl_clocked {
    ($type:ty) => {
        impl Clocked for $type {
            #[inline(never)]
            fn time_solve(&self, solver: &mut Solver) -> (Outcome<Self>, Duration) {
                clocked(|| solver.solve(self))
            }

            #[inline(never)]
            fn time_batches(
                puzzles: &[Self],
                solver: &Solver,
                pool: &Pool,
                outcomes: &mut Vec<Outcome<Self>>,
            ) -> Duration {
                time_batches(puzzles, solver.clone(), pool, outcomes)
            }
        }
    };
}

impl_clocked!(Grid);
impl_clocked!(Puzzle);

fn time_batches<P: Clocked>(
    mut rest: &[P],
    mut solver: Solver,
    pool: &Pool,
    outcomes: &mut Vec<Outcome<P>>,
) -> Duration {
    let (Ok::<(), Infallible>(()), time) = clocked(|| {
        pool.map_ordered(
            |wanted| {
                let batch = rest.split_off(..wanted.min(rest.len())).filter(|it| !it.is_empty());
                Ok(batch.map(|batch| (batch.len(), batch)))
            },
            move |batch, solved: &mut Vec<_>, _| *solved = solver.solve_batch(batch),
            |solved| {
                outcomes.append(solved);
                Ok(())
            },
        )
    });
    time
}

fn clocked<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    let result = std::hint::black_box(work());
    (result, start.elapsed().max(Duration::from_nanos(1)))
}
