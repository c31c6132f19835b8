//! Puzzles, solvers and an independent checker for the tests.

use std::io::Write;
use std::sync::Once;

use ninefold_core::{Engine, Grid, Options, Order, Rules, SimdLevel, Solver, Transform};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

/// A row of the table of well-known puzzles.
pub(crate) struct Case {
    pub(crate) name: &'static str,
    pub(crate) puzzle: Grid,
    pub(crate) status: &'static str,
    pub(crate) solutions: u128,
    pub(crate) solution: Option<Grid>,
}

pub(crate) fn cases() -> Vec<Case> {
    let rows = include_str!("../../../../data/cases.tsv").lines().skip(1);
    rows.map(|row| row.split('\t').collect::<Vec<_>>())
        .map(|row| Case {
            name: row[0],
            puzzle: row[1].parse().unwrap(),
            status: row[2],
            solutions: row[3].parse().unwrap(),
            solution: row[4].parse().ok(),
        })
        .collect()
}

pub(crate) fn case(name: &str) -> Grid {
    cases().iter().find(|case| case.name == name).unwrap().puzzle
}

/// A solver for each level that this processor has. The others are named, past the test harness's
/// capture, so that a skipped level is never silent.
#[allow(clippy::explicit_write, reason = "the harness would capture `eprintln!`")]
pub(crate) fn solvers(options: &Options) -> Vec<Solver> {
    static REPORT: Once = Once::new();
    let (have, lack): (Vec<SimdLevel>, _) = SimdLevel::ALL.iter().partition(|l| l.is_available());
    REPORT.call_once(|| {
        for level in lack {
            writeln!(std::io::stderr(), "skipped SIMD level {level}: not on this machine").unwrap();
        }
    });
    let solver = |level| {
        let solver = Solver::with_options(options.clone().simd(level));
        assert_eq!(solver.simd(), level);
        solver
    };
    have.into_iter().map(solver).collect()
}

/// The solver that runs `Board`.
pub(crate) fn oracle() -> Solver {
    Solver::with_options(
        Options::default().engine(Engine::Norvig(Rules::Singles, Order::Ascending)),
    )
}

/// Checks a solution from the rules alone, with no code of the crate's.
pub(crate) fn solves(puzzle: &Grid, solution: &Grid) -> bool {
    let (givens, digits) = (puzzle.digits(), solution.digits());
    let related = |a: usize, b: usize| {
        a / 9 == b / 9 || a % 9 == b % 9 || (a / 27, a % 9 / 3) == (b / 27, b % 9 / 3)
    };
    (0..81).all(|a| {
        (1..=9).contains(&digits[a])
            && [0, digits[a]].contains(&givens[a])
            && (0..a).all(|b| !related(a, b) || digits[a] != digits[b])
    })
}

pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(9), failure_persistence: None, ..Config::default() }
}

/// An equivalent of a well-known unique puzzle, and its solution.
pub(crate) fn unique() -> impl Strategy<Value = (Grid, Grid)> {
    let known: Vec<_> = cases().iter().filter_map(|c| Some((c.puzzle, c.solution?))).collect();
    (prop::sample::select(known), any::<u64>()).prop_map(|((puzzle, solution), seed)| {
        let transform = Transform::random(seed, 0);
        (transform.apply(&puzzle), transform.apply(&solution))
    })
}

/// Easy and hard puzzles that are unique, ambiguous, unsolvable or clashing.
pub(crate) fn puzzle() -> impl Strategy<Value = Grid> {
    let edits = prop::collection::vec((0..81usize, 0..=9u8), 0..3);
    let edited = (unique(), edits).prop_map(|((puzzle, _), edits)| {
        let mut digits = *puzzle.digits();
        edits.into_iter().for_each(|(cell, value)| digits[cell] = value);
        digits
    });
    let thinned = (unique(), 0..81usize).prop_map(|((puzzle, _), from)| {
        let mut digits = *puzzle.digits();
        digits[(from..).map(|cell| cell % 81).find(|&cell| digits[cell] != 0).unwrap()] = 0;
        digits
    });
    let kept = prop::sample::subsequence((0..81).collect::<Vec<usize>>(), 22..=81);
    let sampled = (unique(), kept).prop_map(|((_, solution), kept)| {
        std::array::from_fn(|cell| if kept.contains(&cell) { solution.digits()[cell] } else { 0 })
    });
    prop_oneof![3 => edited, 1 => thinned, 2 => sampled].prop_map(|d| Grid::from_digits(d).unwrap())
}
