//! Counts that are large enough for the bands to be joined.

use ninefold_core::{Count, Grid, Options, Solver, Transform};
use proptest::prelude::*;

use crate::support::{seeded, solvers, unique};

fn known() -> impl Iterator<Item = (Grid, u64)> {
    let rows = include_str!("../../../../data/large-counts.tsv").lines().skip(1);
    let lines = rows.map(|row| row.split_once('\t').unwrap());
    lines.map(|(puzzle, count)| (puzzle.parse().unwrap(), count.parse().unwrap()))
}

#[test]
fn known_counts_are_exact_and_need_few_guesses() {
    for (index, mut solver) in (0..).zip(solvers(&Options::default())) {
        for (puzzle, count) in known() {
            let (puzzle, before) =
                (Transform::random(3, index).apply(&puzzle), solver.stats().guesses);
            assert_eq!(solver.count(&puzzle, u64::MAX), Count::Exactly(count));
            let guesses = solver.stats().guesses - before;
            assert!(guesses < 1_000_000, "{guesses} guesses for {count} solutions");
        }
    }
}

#[test]
fn a_joined_count_stops_exactly_at_the_limit() {
    for (puzzle, count) in known() {
        assert_eq!(Solver::new().count(&puzzle, count + 1), Count::Exactly(count));
        for limit in [count, count - 1, count / 3] {
            assert_eq!(Solver::new().count(&puzzle, limit), Count::AtLeast(limit));
        }
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    /// A budget rules out folding and joining, so it visits every solution.
    #[test]
    fn a_joined_count_is_the_plain_one((_, solution) in unique(), order in Just(Vec::from_iter(0..81usize)).prop_shuffle()) {
        let (mut digits, mut solver) = (*solution.digits(), Solver::new());
        // Take clues out for as long as the count stays small enough to check.
        for cell in order {
            let digit = std::mem::take(&mut digits[cell]);
            if solver.count(&Grid::from_digits(digits).unwrap(), 60_000) == Count::AtLeast(60_000) {
                digits[cell] = digit;
            }
        }
        let puzzle = Grid::from_digits(digits).unwrap();
        let plain = Solver::with_options(Options::default().max_guesses(1 << 40)).count(&puzzle, u64::MAX);
        prop_assert!(plain.found() > 20_000);
        prop_assert_eq!(solver.count(&puzzle, u64::MAX), plain);
    }
}
