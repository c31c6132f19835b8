//! Hunts for classic puzzles that are slow to solve, by hill climbing on the time that they take.
//!
//! A climb starts from random clues that do not clash. It changes one clue at a time, and keeps each
//! change that makes the puzzle no quicker. When it stops gaining, a new one starts.

use std::hint::black_box;
use std::time::{Duration, Instant};

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};
use clap::{Parser, ValueEnum};
use ninefold_core::{Grid, Options, Solver};

/// A climb ends after this many changes in a row that made nothing slower.
const PATIENCE: u32 = 1500;

/// A time is the best of this many runs, so that noise does not pass for a slow puzzle.
const RUNS: usize = 3;

/// How many of the climbs' results are printed.
const SHOWN: usize = 10;

/// Hunts for slow classic puzzles, and prints the slowest with their times in microseconds.
#[derive(Parser)]
struct Args {
    /// The work to time
    #[arg(value_enum, default_value = "solve")]
    work: Work,
    /// Seconds to spend
    #[arg(long, value_name = "SECONDS", default_value_t = 60)]
    time: u64,
    /// The seed of the random changes
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Start the first climb from this puzzle
    #[arg(long, value_name = "PUZZLE")]
    from: Option<Grid>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Work {
    /// The status and the solution shown, which `rate`, `explain` and `minimize` also start from
    Solve,
    /// Any one solution
    First,
    /// Counting to 10
    Count,
    /// The first 10 solutions, in order
    Enumerate,
}

struct Climber {
    work: Work,
    solver: Solver,
    random: ChaCha8Rng,
}

fn main() {
    let args = Args::parse();
    let solver = Solver::with_options(Options::default().first(args.work == Work::First));
    let mut climber =
        Climber { work: args.work, solver, random: ChaCha8Rng::seed_from_u64(args.seed) };
    let (deadline, mut from) = (Instant::now() + Duration::from_secs(args.time), args.from);
    let mut peaks = Vec::new();
    while Instant::now() < deadline {
        let start = from.take().unwrap_or_else(|| climber.random_puzzle());
        peaks.push(climber.climb(start, deadline));
    }
    eprintln!("{} climbs", peaks.len());
    // A second look, in case the machine was busy during all of the first.
    peaks
        .iter_mut()
        .for_each(|(time, puzzle)| *time = climber.time(puzzle, Duration::ZERO).min(*time));
    peaks.sort();
    for (time, puzzle) in peaks.iter().rev().take(SHOWN) {
        println!("{puzzle}\t{}", time.as_micros());
    }
}

impl Climber {
    /// The slowest puzzle that it reaches from `puzzle`, and its time.
    fn climb(&mut self, mut puzzle: Grid, deadline: Instant) -> (Duration, Grid) {
        let (mut time, mut failures) = (self.time(&puzzle, Duration::ZERO), 0);
        while failures < PATIENCE && Instant::now() < deadline {
            let changed = self.change(&puzzle);
            let changed_time = self.time(&changed, time);
            failures = if changed_time > time + time / 20 { 0 } else { failures + 1 };
            if changed_time >= time {
                (time, puzzle) = (changed_time, changed);
            }
        }
        (time, puzzle)
    }

    /// The best time of several runs. It stops early once that is under `to_beat`.
    fn time(&mut self, puzzle: &Grid, to_beat: Duration) -> Duration {
        let mut best = Duration::MAX;
        for _ in 0..RUNS {
            let start = Instant::now();
            match self.work {
                Work::Solve | Work::First => _ = black_box(self.solver.solve(puzzle)),
                Work::Count => _ = black_box(self.solver.count(puzzle, 10)),
                Work::Enumerate => _ = black_box(self.solver.solutions(puzzle).take(10).count()),
            }
            best = best.min(start.elapsed());
            if best < to_beat {
                break;
            }
        }
        best
    }

    fn random_puzzle(&mut self) -> Grid {
        let (mut puzzle, clues) = (Grid::EMPTY, 8 + self.below(15));
        while puzzle.clues() < clues {
            puzzle = self.change(&puzzle);
        }
        puzzle
    }

    /// Adds, removes, moves or replaces one clue, so that no two clash.
    fn change(&mut self, puzzle: &Grid) -> Grid {
        loop {
            let (mut digits, choice) = (*puzzle.digits(), self.below(5));
            let (removes, adds) = (choice >= 2, choice != 2);
            let clues = Vec::from_iter((0..81).filter(|&cell| digits[cell] != 0));
            if removes && !clues.is_empty() {
                digits[clues[self.below(clues.len())]] = 0;
            }
            if adds {
                digits[self.below(81)] = 1 + self.below(9) as u8;
            }
            match Grid::from_digits(digits) {
                Ok(changed) if changed != *puzzle && changed.clash().is_none() => return changed,
                _ => {}
            }
        }
    }

    fn below(&mut self, bound: usize) -> usize {
        self.random.next_u32() as usize % bound
    }
}
