//! Counting by symmetry.

use ninefold_core::{
    Count, Digit, DigitSet, Fold, Grid, Layout, Options, Puzzle, Solver, Transform,
};
use proptest::prelude::*;

use crate::support::{case, oracle, seeded, solvers, unique};

/// The solution with no clue in these rows or columns, and none of these digits.
fn hollow(solution: &Grid, rows: &[usize], columns: &[usize], digits: &[u8]) -> Grid {
    let is_kept = |cell: usize| {
        !rows.contains(&(cell / 9))
            && !columns.contains(&(cell % 9))
            && !digits.contains(&solution.digits()[cell])
    };
    let cells = std::array::from_fn(|cell| if is_kept(cell) { solution.digits()[cell] } else { 0 });
    Grid::from_digits(cells).unwrap()
}

fn symmetric() -> impl Strategy<Value = Grid> {
    let holes: Vec<(&[usize], &[usize], &[u8])> = vec![
        (&[0, 1], &[], &[]),
        (&[3, 4, 5], &[], &[]),
        (&[], &[], &[1, 2, 3]),
        (&[], &[], &[2, 4, 6, 8]),
        (&[0, 2], &[7, 8], &[]),
        (&[0, 1, 7, 8], &[], &[5]),
        (&[1, 2], &[3, 5], &[4, 9]),
    ];
    (unique(), prop::sample::select(holes), any::<u64>()).prop_map(|((_, solution), hole, seed)| {
        Transform::random(seed, 0).apply(&hollow(&solution, hole.0, hole.1, hole.2))
    })
}

/// Folds as far as it goes, and leaves the counting to `Board`.
fn count_by_folding(puzzle: &Puzzle) -> u64 {
    match puzzle.fold() {
        Some(Fold { parts, weight, .. }) if oracle().count(puzzle, 1).found() > 0 => {
            weight * parts.iter().map(count_by_folding).sum::<u64>()
        }
        _ => oracle().count(puzzle, u64::MAX).found(),
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn folding_keeps_the_count(grid in symmetric(), cell in 0..81usize, digit in 1..=9u8) {
        let all = oracle().count(&grid, u64::MAX).found();
        let puzzle = Puzzle::from(grid);
        prop_assert!(puzzle.fold().is_some());
        prop_assert_eq!(count_by_folding(&puzzle), all);
        for mut solver in solvers(&Options::default()) {
            prop_assert_eq!(solver.count(&grid, u64::MAX), Count::Exactly(all));
        }

        // One pencilmark less may break a symmetry.
        let mut candidates: Vec<DigitSet> = puzzle.candidates().into();
        candidates[cell] = candidates[cell].without(Digit::new(digit).unwrap());
        let marked = Puzzle::from_candidates(Layout::classic(), &candidates).unwrap();
        prop_assert_eq!(count_by_folding(&marked), oracle().count(&marked, u64::MAX).found());
    }
}

#[test]
fn a_folded_count_stops_exactly_at_the_limit() {
    let solution = *Solver::new().solve(&case("inkala-2012")).solution().unwrap();
    let grid = hollow(&solution, &[0, 1, 2], &[], &[1, 2, 3]);
    let all = Solver::new().solutions(&grid).count() as u64;
    assert!(all > 10_000, "too few to be folded: {all}");
    for mut solver in solvers(&Options::default()) {
        assert_eq!(solver.count(&grid, all + 1), Count::Exactly(all));
        for limit in [all, all - 1, all / 2 + 1, 4097] {
            assert_eq!(solver.count(&grid, limit), Count::AtLeast(limit));
        }
        let batch = [case("easy1"), grid, case("sixteen-clues"), case("two-in-a-box")];
        assert_eq!(solver.count_batch(&batch, u64::MAX), [1, all, 10_106, 0].map(Count::Exactly));
    }
}

#[test]
fn a_billion_solutions_of_the_empty_grid_take_few_guesses() {
    let mut solver = Solver::new();
    assert_eq!(solver.count(&Grid::EMPTY, 1_000_000_000), Count::AtLeast(1_000_000_000));
    assert!(solver.stats().guesses < 1_000_000, "{:?}", solver.stats());
}

#[test]
fn a_puzzle_with_no_twins_or_another_layout_does_not_fold() {
    assert_eq!(Puzzle::from(case("inkala-2012")).fold(), None);
    assert_eq!(Puzzle::empty(Layout::classic().with_diagonals()).fold(), None);
}
