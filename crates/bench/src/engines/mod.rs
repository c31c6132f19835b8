//! Timing the engines on one set: a warm-up round and then the repeats, each engine in turn.
//! The clock runs only inside [`ninefold_batch::timing`].

mod verify;

use std::collections::BTreeMap;
use std::time::Duration;

use ninefold_batch::Pool;
use ninefold_core::{Engine, Order, Outcome, Rules, Solver, Status};

use self::verify::{Fault, Verifier};
use crate::report::{EngineReport, Latency, SlowPuzzle, Spread};
use crate::set::PuzzleSet;
use crate::settings::Settings;
use crate::timed::Timed;

/// A repeat passes over a small set again, until it has this long on the clock...
const SHORTEST_REPEAT: Duration = Duration::from_millis(20);
/// ...or has made this many passes.
const MAX_PASSES: u32 = 1024;

/// An engine's wrong answer for the puzzle on a line.
#[derive(Debug, thiserror::Error)]
#[error("{line}: wrong answer from {engine}: {fault}")]
pub(crate) struct Wrong {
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
    pool: &'a Pool,
    set: &'a PuzzleSet<P>,
    verifier: Verifier,
    /// The outcomes of the latest pass. The memory is reused, so that no pass waits for new pages.
    outcomes: Vec<Outcome<P>>,
}

/// Times every engine on `set`, and calls `progress` before each one's turn.
pub(crate) fn measure<P: Timed>(
    settings: &Settings,
    pool: &Pool,
    set: &PuzzleSet<P>,
    progress: impl FnMut(&str),
) -> Result<Vec<EngineReport>, Wrong> {
    let solver = |engine| Solver::with_options(settings.options().engine(engine));
    let solvers = settings.engines.iter().map(|&engine| (name(engine), solver(engine)));
    Timing::new(pool, set).take_turns(solvers, settings, progress)
}

/// What the report calls an engine. A baseline's engines are matched by these names.
fn name(engine: Engine) -> String {
    let Engine::Norvig(rules, order) = engine else { return "auto".into() };
    let rules = if rules == Rules::NakedSingles { "naked-singles" } else { "singles" };
    let order = if order == Order::MostPlaced { "most-placed" } else { "ascending" };
    format!("norvig {rules} {order}")
}

impl<'a, P: Timed> Timing<'a, P> {
    fn new(pool: &'a Pool, set: &'a PuzzleSet<P>) -> Self {
        let length = set.puzzles.len();
        Self { pool, set, verifier: Verifier::new(length), outcomes: Vec::with_capacity(length) }
    }

    fn take_turns(
        mut self,
        solvers: impl IntoIterator<Item = (String, Solver)>,
        settings: &Settings,
        mut progress: impl FnMut(&str),
    ) -> Result<Vec<EngineReport>, Wrong> {
        let mut turns = Vec::from_iter(solvers.into_iter().map(|entry| (entry, Vec::new())));
        for round in 0..=u32::from(settings.repeats.get()) {
            for ((name, solver), rounds) in &mut turns {
                progress(name);
                rounds.push(self.round(name, solver, round * MAX_PASSES)?);
            }
        }
        let report = |((name, _), rounds): ((String, Solver), Vec<Round>)| {
            self.report(name, &rounds[1..], settings.slowest)
        };
        Ok(turns.into_iter().map(report).collect())
    }

    /// Solves the set one puzzle at a time, and then in batches, starting from `first_pass`.
    fn round(&mut self, name: &str, solver: &mut Solver, first_pass: u32) -> Result<Round, Wrong> {
        let indices = 0..self.set.puzzles.len();
        // Otherwise the first puzzle would pay for the caches that the last turn left cold.
        self.call(name, solver, first_pass + 1, indices.end - 1)?;
        let call = |index| self.call(name, solver, first_pass, index);
        let calls = indices.map(call).collect::<Result<Vec<_>, _>>()?;
        let (mut time, mut passes) = (Duration::ZERO, 0);
        while time < SHORTEST_REPEAT && passes + 1 < MAX_PASSES {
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
        let (outcome, time) = puzzle.time_solve(solver);
        self.verify(name, index, &puzzle, &outcome)?;
        let guesses = (solver.stats().guesses - before) as f32;
        Ok(Call { microseconds: time.as_secs_f32() * 1e6, guesses, status: outcome.status() })
    }

    /// The time to solve the whole set in batches.
    fn pass(&mut self, name: &str, solver: &Solver, pass: u32) -> Result<Duration, Wrong> {
        let (puzzles, mut outcomes) = (self.set.pass(pass), std::mem::take(&mut self.outcomes));
        let time = P::time_batches(&puzzles, solver, self.pool, &mut outcomes);
        for (index, (puzzle, outcome)) in puzzles.iter().zip(outcomes.drain(..)).enumerate() {
            self.verify(name, index, puzzle, &outcome)?;
        }
        self.outcomes = outcomes;
        Ok(time)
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
    fn report(&self, name: String, rounds: &[Round], slowest: usize) -> EngineReport {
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
        let unguessed =
            rounds.iter().flat_map(|round| &round.calls).filter(|call| call.guesses == 0.0);
        EngineReport {
            name,
            statuses: statuses(&rounds[0].calls),
            puzzles_per_second: Spread::of(rounds.iter().map(|round| round.puzzles_per_second)),
            baseline_puzzles_per_second: None,
            latency_us: Latency::of(&times),
            guesses_per_puzzle: (0..indices.len()).map(guesses).sum::<f64>() / puzzles,
            share_without_guesses: unguessed.count() as f64 / repeats / puzzles,
            slowest: indices.iter().take(slowest).map(slow).collect(),
        }
    }
}

fn statuses(calls: &[Call]) -> BTreeMap<String, usize> {
    let mut counts = BTreeMap::new();
    calls.iter().for_each(|call| *counts.entry(call.status.to_string()).or_default() += 1);
    counts
}

#[cfg(test)]
mod tests {
    use ninefold_core::{Grid, Options};

    use super::*;

    #[test]
    fn engines_that_disagree_get_no_figures() {
        let solver = |first| Solver::with_options(Options::default().first(first));
        let (solvers, pool) =
            ([("a".into(), solver(false)), ("b".into(), solver(true))], Pool::new(None).unwrap());
        let set = PuzzleSet { puzzles: vec![Grid::EMPTY], lines: vec![7], permute: None };
        let figures = Timing::new(&pool, &set).take_turns(solvers, &Settings::default(), |_| ());
        assert_eq!(
            figures.unwrap_err().to_string(),
            "7: wrong answer from b: the puzzle was multiple once and solved another time"
        );
    }
}
