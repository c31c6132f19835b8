//! Each search alone, and the two in very short turns, on puzzles too large for brute force.
//!
//! The rules are drawn from a grid, so a false nogood or derived sum would soon lose that grid.

#[path = "../../../tests/solver/rules/samples.rs"]
mod samples;

use alloc::collections::BTreeSet;
use alloc::string::{String, ToString};

use self::samples::{KINDS, add, below, clues, grid, layouts, rng};
use super::*;
use crate as library;
use crate::{Layout, SimdLevel, Stats};

const BACKTRACKER_ALONE: Schedule = [u64::MAX; 4];
/// The backtracker pauses before its first guess, for good.
const LEARNER_ALONE: Schedule = [0, 0, 0, u64::MAX];
const SHORT_TURNS: Schedule = [1, 2, 5, 3];

/// Every solution and the work done, unless there are more than `limit` or they take too long.
fn solve(mut race: Race, limit: usize) -> Option<(BTreeSet<String>, Stats)> {
    let (mut meter, mut found) = (Meter::new(Some(1500 + 3 * limit as u64), None), BTreeSet::new());
    while let Some(solution) = race.next_solution(&mut meter).ok()? {
        assert!(found.len() > 30 || race.puzzle.judge(&solution).is_ok(), "{}", race.puzzle);
        assert!(found.insert(solution.to_string()), "a solution came twice: {}", race.puzzle);
        if found.len() > limit {
            return None;
        }
    }
    Some((found, meter.stats()))
}

/// Puzzles with few givens and many rules, each with the grid that it was drawn from.
fn large_puzzles() -> impl Iterator<Item = (Puzzle, Puzzle)> {
    let mut rng = rng(3);
    (0..3 * KINDS).map(move |round| {
        let (size, percent) =
            [(8, 4), (9, 8), (9, 4), (9, 12), (12, 28), (9, 0), (16, 42)][round % 7];
        let grid = grid(&mut rng, &Layout::standard(size).unwrap());
        let mut puzzle = clues(&mut rng, &grid, percent);
        for count in 0..28 {
            let other = [10, 11, 47, below(&mut rng, KINDS)][round % 4];
            let kind = if count % 2 == 0 { round % KINDS } else { other };
            puzzle = add(&mut rng, &puzzle, &grid, kind, false).unwrap_or(puzzle);
        }
        (puzzle, grid)
    })
}

#[test]
fn every_schedule_finds_the_same_solutions_and_the_grid_that_the_rules_came_from() {
    let mut long_searches = [0; 3];
    for (puzzle, grid) in large_puzzles() {
        let mut first = None;
        for (index, schedule) in [BACKTRACKER_ALONE, LEARNER_ALONE, SHORT_TURNS].iter().enumerate()
        {
            let race = Race::with_schedule(&puzzle, Level::baseline(), *schedule);
            let Some((found, stats)) = solve(race, 30) else { continue };
            assert!(found.contains(&grid.to_string()), "{schedule:?} {puzzle}");
            assert_eq!(first.get_or_insert(found.clone()), &found, "{schedule:?} {puzzle}");
            long_searches[index] += usize::from(stats.dead_ends > 30);
        }
    }
    assert!(long_searches.iter().all(|&count| count >= 12), "{long_searches:?}");
}

#[test]
fn solutions_beyond_those_remembered_come_once_each() {
    let (mut rng, mut crowded) = (rng(4), 0);
    for round in 0..2 * KINDS {
        let grid = grid(&mut rng, &layouts(6)[round % 3]);
        let mut puzzle = clues(&mut rng, &grid, 15);
        for kind in [round % KINDS, 10, 47] {
            puzzle = add(&mut rng, &puzzle, &grid, kind, false).unwrap_or(puzzle);
        }
        let run = |schedule| solve(Race::with_schedule(&puzzle, Level::baseline(), schedule), 1000);
        let Some((expected, _)) = run(BACKTRACKER_ALONE) else { continue };
        for (found, _) in [LEARNER_ALONE, SHORT_TURNS].into_iter().filter_map(run) {
            assert_eq!(found, expected, "{puzzle}");
            crowded += usize::from(found.len() > MAX_REMEMBERED);
        }
    }
    assert!(crowded >= 10, "{crowded}");
}

#[test]
fn every_simd_level_makes_the_same_guesses() {
    for (puzzle, _) in large_puzzles().take(KINDS) {
        let at = |level| solve(Race::new(&puzzle, SimdLevel::resolve(Some(level)).1), 30);
        assert_eq!(at(SimdLevel::best()), at(SimdLevel::Scalar), "{puzzle}");
    }
}
