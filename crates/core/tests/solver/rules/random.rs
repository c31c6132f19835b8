//! The solver on random rules, against brute force with the rules' plain definitions.

use std::collections::BTreeSet;

use ninefold_core::{End, Engine, Options, Order, Puzzle, Rules, Solver};

use super::samples::{KINDS, add, below, clues, grid, layouts, rng};

/// Every solution, unless they take more than this many guesses.
fn solutions(puzzle: &Puzzle, engine: Engine, budget: u64) -> Option<Vec<Puzzle>> {
    let mut all = Solver::with_options(Options::default().engine(engine).max_guesses(budget))
        .solutions(puzzle);
    let mut found: Vec<Puzzle> = all.by_ref().collect();
    found.sort_by_cached_key(Puzzle::to_string);
    (all.end() == Some(End::Exhausted)).then_some(found)
}

const NORVIG: Engine = Engine::Norvig(Rules::Singles, Order::Ascending);

#[test]
fn each_kind_of_rule_leaves_the_grids_that_its_definition_accepts() {
    let (mut rng, mut telling) = (rng(1), BTreeSet::new());
    for round in 0..45 {
        let (size, percent) = [(4, 0), (5, 12), (6, 25)][round % 3];
        let layouts = layouts(size);
        let grid = grid(&mut rng, &layouts[round / 3 % layouts.len()]);
        let plain = clues(&mut rng, &grid, percent);
        let Some(grids) = solutions(&plain, NORVIG, 1000) else { continue };
        for kind in 0..KINDS {
            let may_break = kind < 9 || below(&mut rng, 6) == 0;
            let Some(mut puzzle) = add(&mut rng, &plain, &grid, kind, may_break) else { continue };
            // The rules about the whole grid take their exceptions from dots and the like.
            for other in [29, 30, 31].into_iter().filter(|_| (4..7).contains(&kind)) {
                puzzle = add(&mut rng, &puzzle, &grid, other, false).unwrap_or(puzzle);
            }
            let expected: Vec<Puzzle> =
                grids.iter().filter(|grid| puzzle.judge(grid).is_ok()).cloned().collect();
            assert_eq!(
                solutions(&puzzle, Engine::Auto, 10_000).as_ref(),
                Some(&expected),
                "{puzzle}"
            );
            if size == 4 {
                assert_eq!(
                    solutions(&puzzle, NORVIG, 10_000).as_ref(),
                    Some(&expected),
                    "{puzzle}"
                );
            }
            telling.extend((1..grids.len()).contains(&expected.len()).then_some(kind));
        }
    }
    let untold: Vec<usize> = (0..KINDS).filter(|kind| !telling.contains(kind)).collect();
    // The two non-consecutive rules leave none of these small grids, and are tested with their text.
    assert!(
        untold.iter().all(|kind| [3, 4].contains(kind)),
        "never narrowed the grids: {untold:?}"
    );
}

#[test]
fn mixed_rules_leave_the_grids_that_their_definitions_accept() {
    let (mut rng, mut solved) = (rng(2), 0);
    for round in 0..40 {
        let (size, percent) = [(4, 0), (5, 8), (6, 20)][round % 3];
        let layouts = layouts(size);
        let grid = grid(&mut rng, &layouts[round / 3 % layouts.len()]);
        let plain = clues(&mut rng, &grid, percent);
        let Some(grids) = solutions(&plain, NORVIG, 2000) else { continue };
        for _ in 0..8 {
            let mut puzzle = plain.clone();
            for _ in 0..2 + below(&mut rng, 5) {
                let (kind, may_break) = (below(&mut rng, KINDS), below(&mut rng, 20) == 0);
                puzzle = add(&mut rng, &puzzle, &grid, kind, may_break).unwrap_or(puzzle);
            }
            let expected: Vec<Puzzle> =
                grids.iter().filter(|grid| puzzle.judge(grid).is_ok()).cloned().collect();
            solved += usize::from(!expected.is_empty());
            assert_eq!(solutions(&puzzle, Engine::Auto, 10_000), Some(expected), "{puzzle}");
        }
    }
    assert!(solved > 100, "{solved}");
}

#[test]
fn a_shuffled_puzzle_has_the_shuffled_solutions() {
    let (mut rng, mut changed) = (rng(4), BTreeSet::new());
    for round in 0..18 {
        let (size, percent) = [(4, 0), (5, 12), (6, 25)][round % 3];
        let layouts = layouts(size);
        let grid = grid(&mut rng, &layouts[round / 3 % layouts.len()]);
        let plain = clues(&mut rng, &grid, percent);
        for kind in 0..KINDS {
            let Some(puzzle) = add(&mut rng, &plain, &grid, kind, kind < 9) else { continue };
            let Some(before) = solutions(&puzzle, Engine::Auto, 1000) else { continue };
            let index = kind as u64 + 100 * round as u64;
            let shuffle = |it: &Puzzle| puzzle.shuffled_with(it, 1, index).unwrap().1;
            let mut expected = Vec::from_iter(before.iter().map(shuffle));
            expected.sort_by_cached_key(Puzzle::to_string);
            let shuffled = puzzle.shuffled(1, index);
            assert_eq!(solutions(&shuffled, Engine::Auto, 100_000), Some(expected), "{puzzle}");
            changed.extend((shuffled != puzzle).then_some(kind));
        }
    }
    assert!(changed.len() >= KINDS - 5, "{changed:?}");
}
