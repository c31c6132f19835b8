//! The classic searches, at every level, against `Board` and the independent checker.

use std::collections::BTreeSet;

use ninefold_core::{Cell, Count, DigitSet, Grid, Layout, Options, Puzzle, Status};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use crate::support::{oracle, puzzle, seeded, solvers, solves, unique};

#[test]
fn the_random_puzzles_cover_every_kind() {
    let mut runner = TestRunner::new(seeded(1));
    let puzzles = prop::collection::vec(puzzle(), 100).new_tree(&mut runner).unwrap().current();
    let seen: BTreeSet<_> = oracle().solve_batch(&puzzles).iter().map(|o| o.status()).collect();
    let kinds = [Status::Unique, Status::Multiple, Status::Unsolvable, Status::Invalid];
    assert_eq!(seen, kinds.into());
}

/// A solution with some wrong candidates added to each cell, and perhaps one right one removed.
fn pencilmarks() -> impl Strategy<Value = Puzzle> {
    let extras = prop::collection::vec(0..512u32, 81);
    (unique(), extras, 0..160usize).prop_map(|((_, solution), extras, spoilt)| {
        let marks = |(cell, extra): (usize, u32)| {
            let right = 1 << (solution.digits()[cell] - 1);
            DigitSet::from_bits(if cell == spoilt { extra & !right } else { extra | right })
        };
        let candidates: Vec<_> = extras.into_iter().enumerate().map(marks).collect();
        Puzzle::from_candidates(Layout::classic(), &candidates).unwrap()
    })
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn statuses_agree_and_every_solution_is_valid(puzzles in prop::collection::vec(puzzle(), 0..100)) {
        let expected = oracle().solve_batch(&puzzles);
        for mut solver in solvers(&Options::default()) {
            let outcomes = solver.solve_batch(&puzzles);
            prop_assert_eq!(outcomes.len(), puzzles.len());
            for ((puzzle, outcome), expected) in puzzles.iter().zip(outcomes).zip(&expected) {
                prop_assert_eq!(outcome.status(), expected.status());
                prop_assert_eq!(outcome.clash(), expected.clash());
                prop_assert_eq!(outcome.solution().is_some(), expected.solution().is_some());
                prop_assert!(outcome.solution().is_none_or(|solution| solves(puzzle, solution)));
            }
        }
    }

    #[test]
    fn counts_agree(puzzles in prop::collection::vec(puzzle(), 1..50), limit in 0..200u64) {
        let expected = oracle().count_batch(&puzzles, limit);
        for mut solver in solvers(&Options::default()) {
            prop_assert_eq!(&solver.count_batch(&puzzles, limit), &expected);
            let alone: Vec<Count> = puzzles.iter().map(|p| solver.count(p, limit)).collect();
            prop_assert_eq!(&alone, &expected);
        }
    }

    #[test]
    fn the_first_solution_is_valid(puzzles in prop::collection::vec(puzzle(), 1..50)) {
        let counts = oracle().count_batch(&puzzles, 1);
        for mut solver in solvers(&Options::default().first(true)) {
            for ((puzzle, outcome), count) in puzzles.iter().zip(solver.solve_batch(&puzzles)).zip(&counts) {
                prop_assert_eq!(outcome.status() == Status::Solved, count.found() == 1);
                prop_assert!(outcome.solution().is_none_or(|solution| solves(puzzle, solution)));
            }
        }
    }

    #[test]
    fn enumeration_gives_the_same_solutions_once_each(puzzles in prop::collection::vec(puzzle(), 12)) {
        for puzzle in &puzzles {
            let mut expected: Vec<Grid> = oracle().solutions(puzzle).take(300).collect();
            expected.sort();
            for solver in solvers(&Options::default()) {
                let found: BTreeSet<Grid> = solver.solutions(puzzle).take(300).collect();
                prop_assert_eq!(found.len(), expected.len());
                prop_assert!(found.iter().all(|solution| solves(puzzle, solution)));
                prop_assert!(expected.len() == 300 || found.iter().eq(&expected));
            }
        }
    }

    #[test]
    fn pencilmark_puzzles_agree(puzzles in prop::collection::vec(pencilmarks(), 1..12)) {
        let expected = oracle().count_batch(&puzzles, 20);
        for mut solver in solvers(&Options::default()) {
            prop_assert_eq!(&solver.count_batch(&puzzles, 20), &expected);
            for (puzzle, outcome) in puzzles.iter().zip(solver.solve_batch(&puzzles)) {
                let Some(solution) = outcome.solution() else { continue };
                prop_assert!(solves(&Grid::EMPTY, &solution.to_grid().unwrap()));
                let mut cells = solution.candidates().iter().zip(puzzle.candidates());
                prop_assert!(cells.all(|(&digit, &allowed)| (digit - allowed).is_empty()));
            }
        }
    }

    #[test]
    fn a_clue_has_an_alternative_if_the_puzzle_needs_it((puzzle, _) in unique()) {
        let needed = |cell: usize| {
            let mut digits = *puzzle.digits();
            let given = std::mem::take(&mut digits[cell]) != 0;
            given && oracle().count(&Grid::from_digits(digits).unwrap(), 2).found() == 2
        };
        let expected: Vec<bool> = (0..81).map(needed).chain([false]).collect();
        let tests: Vec<_> = (0..82).map(|cell| (puzzle, Cell::new(cell))).collect();
        let budgeted = solvers(&Options::default().max_guesses(1 << 30));
        for mut solver in solvers(&Options::default()).into_iter().chain(budgeted) {
            prop_assert_eq!(&solver.has_alternative_batch(&tests), &expected);
            prop_assert_eq!(&solver.has_alternative_batch(&tests[..3]), &expected[..3]);
        }
    }
}
