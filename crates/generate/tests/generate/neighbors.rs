//! The vicinity search finds what trying every change finds.

use std::collections::BTreeSet;

use ninefold_core::{Count, Grid, SimdLevel, Solver};
use ninefold_generate::{Generator, Neighborhood, Request};
use proptest::prelude::*;

use crate::oracle::{case, clues, seeded, without};

fn search(neighborhood: Neighborhood) -> Vec<Grid> {
    neighborhood.flat_map(|batch| batch.search()).collect()
}

fn neighbors(puzzle: &Grid, drop: usize, add: usize) -> BTreeSet<Grid> {
    search(Neighborhood::new(puzzle, drop, add)).into_iter().collect()
}

/// Removes each clue, then writes each digit in each blank, and counts the solutions of every grid.
fn brute_force(puzzle: &Grid, drop: usize, add: usize) -> BTreeSet<Grid> {
    let fewer = |grid: Grid| Vec::from_iter(clues(&grid).map(|cell| without(&grid, &[cell])));
    let more = |grid: Grid| {
        let blanks = (0..81).filter(move |&cell| grid.digits()[cell] == 0);
        blanks.flat_map(|cell| (1..=9).map(move |digit| (cell, digit))).map(move |(cell, digit)| {
            let mut digits = *grid.digits();
            digits[cell] = digit;
            Grid::from_digits(digits).unwrap()
        })
    };
    let mut grids = BTreeSet::from([*puzzle]);
    (0..drop).for_each(|_| grids = grids.iter().copied().flat_map(fewer).collect());
    for _ in 0..add {
        grids = grids.into_iter().flat_map(more).filter(|grid| grid.clash().is_none()).collect();
    }
    let grids = Vec::from_iter(grids);
    let counted = grids.iter().zip(Solver::new().count_batch(&grids, 2));
    counted.filter(|it| it.1 == Count::Exactly(1)).map(|it| *it.0).collect()
}

/// A puzzle with at least this many clues, less the first `missing` of them.
fn puzzle(seed: u64, least: usize, missing: usize) -> Grid {
    let made = Generator::new(seed, Request::default().clues(least..=81)).unwrap().next().unwrap();
    without(&made.puzzle, &Vec::from_iter(clues(&made.puzzle).take(missing)))
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn small_changes_agree_with_brute_force(
        seed: u64, least in 17..34usize, missing in 0..2usize,
        (drop, add) in prop::sample::select(&[(0, 0), (1, 0), (2, 0), (0, 1), (1, 1), (0, 2)][..]),
    ) {
        let puzzle = puzzle(seed, least, missing);
        prop_assert_eq!(neighbors(&puzzle, drop, add), brute_force(&puzzle, drop, add));
    }
}

#[test]
fn larger_changes_agree_with_brute_force() {
    for (least, missing, drop, add) in [(17, 0, 2, 1), (60, 4, 1, 2), (60, 9, 0, 3)] {
        let puzzle = puzzle(1, least, missing);
        let expected = brute_force(&puzzle, drop, add);
        assert!(!expected.is_empty());
        assert!(neighbors(&puzzle, drop, add) == expected, "-{drop}+{add} on {puzzle}");
    }
}

#[test]
fn a_clashing_puzzle_has_the_neighbors_that_drop_the_clash() {
    let mut digits = *case("inkala-2012").digits();
    digits[1] = digits[0];
    let clashing = Grid::from_digits(digits).unwrap();
    assert_eq!(neighbors(&clashing, 1, 0), BTreeSet::from([case("inkala-2012")]));
    assert_eq!(neighbors(&clashing, 1, 1), brute_force(&clashing, 1, 1));
}

#[test]
fn changes_that_can_leave_no_unique_puzzle_end_at_once() {
    for (drop, add) in [(22, 22), (10, 5), (0, 61), (usize::MAX, 1), (1, usize::MAX)] {
        assert!(Neighborhood::new(&case("inkala-2012"), drop, add).next().is_none());
    }
}

#[test]
fn neighbors_come_in_the_same_order_at_every_simd_level() {
    let neighborhood = Neighborhood::new(&puzzle(2, 17, 1), 0, 2);
    let expected = search(neighborhood.clone());
    assert!(expected.len() > 1);
    for &level in SimdLevel::ALL.iter().filter(|level| level.is_available()) {
        assert!(search(neighborhood.clone().simd(level)) == expected, "{level}");
    }
}
