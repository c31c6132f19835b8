//! Timing the engines on one set: a warm-up round and then the repeats, each engine in turn.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use ninefold_core::{Outcome, Solver, Status};
use rayon::ThreadPool;
use rayon::prelude::*;

use super::report::{EngineReport, SlowPuzzle};
use super::set::{Set, Subject};
use super::statistics::{Latency, Spread};
use super::verify::{Fault, Verifier};

/// The most puzzles in one `solve_batch` call. More would only fall out of the cache.
const BATCH: usize = 4096;
/// Each thread gets several batches, so that none waits long for the others.
const BATCHES_PER_THREAD: usize = 4;
/// A repeat passes over a small set again, until it has this long on the clock...
const SHORTEST_REPEAT: Duration = Duration::from_millis(20);
/// ...or has made this many passes.
const MOST_PASSES: u32 = 1024;

/// How to time a set.
#[derive(Debug)]
pub(super) struct Plan {
    /// A solver for each engine, with its name.
    pub(super) solvers: Vec<(String, Solver)>,
    /// The threads for batches, if there is more than one.
    pub(super) pool: Option<ThreadPool>,
    pub(super) repeats: u16,
    /// How many of the slowest puzzles to name.
    pub(super) slowest: usize,
}

/// An engine's wrong answer for the puzzle on a line.
#[derive(Debug, thiserror::Error)]
#[error("{line}: wrong answer from {engine}: {fault}")]
pub(super) struct Wrong {
    line: u64,
    engine: String,
    fault: Fault,
}

/// What one engine did in one round.
struct Round {
    puzzles_per_second: f64,
    calls: Vec<Call>,
}

/// One `solve` call.
struct Call {
    microseconds: f32,
    guesses: f32,
    status: Status,
}

/// The timing of one set, under way.
struct Timing<'a, P> {
    plan: &'a Plan,
    set: &'a Set<P>,
    verifier: Verifier,
}

impl Plan {
    /// Times every engine on `set`, and calls `progress` after each one's turn.
    pub(super) fn measure<P: Subject>(
        &self,
        set: &Set<P>,
        mut progress: impl FnMut(),
    ) -> Result<Vec<EngineReport>, Wrong> {
        let mut timing = Timing { plan: self, set, verifier: Verifier::new(set.puzzles.len()) };
        let mut turns =
            Vec::from_iter(self.solvers.iter().map(|entry| (entry.clone(), Vec::new())));
        for round in 0..=u32::from(self.repeats) {
            for ((name, solver), rounds) in &mut turns {
                rounds.push(timing.round(name, solver, round * MOST_PASSES)?);
                progress();
            }
        }
        Ok(turns.into_iter().map(|((name, _), rounds)| timing.report(name, &rounds[1..])).collect())
    }
}

impl<P: Subject> Timing<'_, P> {
    /// Solves the set one puzzle at a time, and then in batches, starting from `first_pass`.
    fn round(&mut self, name: &str, solver: &mut Solver, first_pass: u32) -> Result<Round, Wrong> {
        let indices = 0..self.set.puzzles.len();
        // Otherwise the first puzzle would pay for the caches that the last turn left cold.
        self.call(name, solver, first_pass + 1, indices.end - 1)?;
        let call = |index| self.call(name, solver, first_pass, index);
        let calls = indices.map(call).collect::<Result<Vec<_>, _>>()?;
        let (mut time, mut passes) = (Duration::ZERO, 0);
        while time < SHORTEST_REPEAT && passes + 1 < MOST_PASSES {
            passes += 1;
            time += self.pass(name, solver, first_pass + passes)?;
        }
        let puzzles_per_second = calls.len() as f64 * f64::from(passes) / time.as_secs_f64();
        Ok(Round { puzzles_per_second, calls })
    }

    fn call(
        &mut self,
        name: &str,
        solver: &mut Solver,
        pass: u32,
        index: usize,
    ) -> Result<Call, Wrong> {
        let (puzzle, before) = (self.set.get(pass, index), solver.stats().guesses);
        let (outcome, time) = timed(|| solver.solve(&puzzle));
        self.verify(name, index, &puzzle, &outcome)?;
        let guesses = (solver.stats().guesses - before) as f32;
        Ok(Call { microseconds: time.as_secs_f32() * 1e6, guesses, status: outcome.status() })
    }

    /// The time to solve the set in batches. The clock stops to fetch puzzles and check answers.
    fn pass(&mut self, name: &str, solver: &mut Solver, pass: u32) -> Result<Duration, Wrong> {
        let (pool, length) = (self.plan.pool.as_ref(), self.set.puzzles.len());
        let batches = pool.map_or(1, |pool| pool.current_num_threads() * BATCHES_PER_THREAD);
        let mut total = Duration::ZERO;
        for start in (0..length).step_by(BATCH * batches) {
            let indices = start..length.min(start + BATCH * batches);
            let puzzles = Vec::from_iter(indices.clone().map(|index| self.set.get(pass, index)));
            let (outcomes, time) = timed(|| match pool {
                None => vec![solver.solve_batch(&puzzles)],
                Some(pool) => pool.install(|| {
                    let batches = puzzles.par_chunks(puzzles.len().div_ceil(batches));
                    batches.map_with(solver.clone(), Solver::solve_batch).collect()
                }),
            });
            for ((index, puzzle), outcome) in indices.zip(&puzzles).zip(outcomes.iter().flatten()) {
                self.verify(name, index, puzzle, outcome)?;
            }
            total += time;
        }
        Ok(total)
    }

    fn verify(
        &mut self,
        name: &str,
        index: usize,
        puzzle: &P,
        outcome: &Outcome<P>,
    ) -> Result<(), Wrong> {
        let verdict = self.verifier.check(index, puzzle, outcome.status(), outcome.solution());
        verdict.map_err(|fault| Wrong { line: self.set.lines[index], engine: name.into(), fault })
    }

    /// A puzzle's time is its median over the rounds, which an interruption cannot move far.
    fn report(&self, name: String, rounds: &[Round]) -> EngineReport {
        let (set, repeats) = (self.set, rounds.len() as f64);
        let calls = |index: usize| rounds.iter().map(move |round| &round.calls[index]);
        let time = |index| Spread::of(calls(index).map(|call| call.microseconds.into())).median;
        let guesses =
            |index| calls(index).map(|call| f64::from(call.guesses)).sum::<f64>() / repeats;
        let mut indices = Vec::from_iter(0..set.puzzles.len());
        let (times, puzzles) = (Vec::from_iter((0..indices.len()).map(time)), indices.len() as f64);
        indices.sort_by(|&a, &b| times[b].total_cmp(&times[a]));
        let slow = |&index: &usize| SlowPuzzle {
            line: set.lines[index],
            latency_us: times[index],
            guesses: guesses(index),
            puzzle: set.puzzles[index].line(),
        };
        let sure = rounds.iter().flat_map(|round| &round.calls).filter(|call| call.guesses == 0.0);
        EngineReport {
            name,
            statuses: statuses(&rounds[0].calls),
            puzzles_per_second: Spread::of(rounds.iter().map(|round| round.puzzles_per_second)),
            baseline_puzzles_per_second: None,
            latency_us: Latency::of(&times),
            guesses_per_puzzle: (0..indices.len()).map(guesses).sum::<f64>() / puzzles,
            share_without_guesses: sure.count() as f64 / repeats / puzzles,
            slowest: indices.iter().take(self.plan.slowest).map(slow).collect(),
        }
    }
}

fn statuses(calls: &[Call]) -> BTreeMap<String, usize> {
    let mut counts = BTreeMap::new();
    calls.iter().for_each(|call| *counts.entry(call.status.to_string()).or_default() += 1);
    counts
}

/// What `work` returns, and how long it took. That is never zero, however coarse the clock.
pub(super) fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    let result = std::hint::black_box(work());
    (result, start.elapsed().max(Duration::from_nanos(1)))
}

#[cfg(test)]
mod tests {
    use ninefold_core::{Grid, Options};

    use super::*;

    #[test]
    fn engines_that_disagree_get_no_figures() {
        let solver = |first| Solver::with_options(Options::default().first(first));
        let solvers = vec![("a".into(), solver(false)), ("b".into(), solver(true))];
        let plan = Plan { solvers, pool: None, repeats: 1, slowest: 1 };
        let set = Set { puzzles: vec![Grid::EMPTY], lines: vec![7], permute: None };
        assert_eq!(
            plan.measure(&set, || ()).unwrap_err().to_string(),
            "7: wrong answer from b: the puzzle was multiple once and solved another time"
        );
    }
}
