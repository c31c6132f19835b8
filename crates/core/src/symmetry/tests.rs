//! Transforms against the laws of a group, and the minlex form against brute force.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;
use core::array;
use core::cmp::Ordering;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Lines, Transform};
use crate::{Grid, Solver};

/// Well-known puzzles, from the easy to the improper. The third is Inkala's of 2012.
const PUZZLES: [&str; 8] = [
    "...26.7.168..7..9.19...45..82.1...4...46.29...5...3.28..93...74.4..5..367.3.18...",
    "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..",
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
    "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..",
    ".....6....59.....82....8....45........3........6..3.54...325..6..................",
    "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9",
    ".................................................................................",
    "11...............................................................................",
];
const SOLUTION: &str =
    "812753649943682175675491283154237896369845721287169534521974368438526917796318452";

fn grid(line: &str) -> Grid {
    line.parse().unwrap()
}

fn by_position(digit: impl Fn(usize, usize) -> usize) -> Grid {
    Grid(array::from_fn(|cell| digit(cell / 9, cell % 9) as u8))
}

/// The solution with the most symmetries: 648 transforms leave it as it is.
fn most_symmetric() -> Grid {
    by_position(|row, column| (column / 3 + row) % 3 * 3 + (column + row / 3) % 3 + 1)
}

/// Any share of the cells of a solution, or of digits that may clash.
fn any_grid() -> impl Strategy<Value = Grid> {
    let noise = (1..=9u8).prop_flat_map(|most| prop::array::uniform(1..=most)).prop_map(Grid);
    let full = prop_oneof![Just(grid(SOLUTION)), Just(most_symmetric()), noise];
    let lots = prop::array::uniform::<_, 81>(0..100u8);
    (full, lots, 0..120u8).prop_map(|(full, lots, share)| {
        Grid(array::from_fn(|cell| if lots[cell] < share { full.0[cell] } else { 0 }))
    })
}

fn any_transform() -> impl Strategy<Value = Transform> {
    any::<(u64, u64)>().prop_map(|(seed, index)| Transform::random(seed, index))
}

/// The 1,296 orders of nine lines that keep bands together.
fn all_lines() -> Vec<Lines> {
    let mut orders = alloc::vec![Vec::<u8>::new()];
    for place in 0..9 {
        let fits = |order: &[u8], line: u8| {
            !order.contains(&line) && (place % 3 == 0 || order[place - 1] / 3 == line / 3)
        };
        let longer = |order: &Vec<u8>| {
            let lines = (0..9).filter(|&line| fits(order, line));
            lines.map(|line| [order, &[line][..]].concat()).collect::<Vec<_>>()
        };
        orders = orders.iter().flat_map(longer).collect();
    }
    orders.into_iter().map(|order| order.try_into().unwrap()).collect()
}

/// The least of all 3,359,232 arrangements, each with its digits named in order of appearance.
fn brute_force_minlex(grid: &Grid) -> Grid {
    let lines = all_lines();
    assert_eq!(2 * lines.len() * lines.len(), 3_359_232);
    let mut least = [9; 81];
    for (down, across) in [(9, 1), (1, 9)] {
        for (rows, columns) in lines.iter().flat_map(|a| lines.iter().map(move |b| (a, b))) {
            let (mut names, mut last) = ([0; 10], 0);
            let text = (0..81).map(move |cell| {
                let source = rows[cell / 9] * down + columns[cell % 9] * across;
                let digit = usize::from(grid.0[usize::from(source)]);
                if digit != 0 && names[digit] == 0 {
                    last += 1;
                    names[digit] = last;
                }
                names[digit]
            });
            if text.clone().cmp(least) == Ordering::Less {
                least = text.collect::<Vec<_>>().try_into().unwrap();
            }
        }
    }
    Grid(least)
}

/// How many of all the arrangements pair the grid's values one to one, and blanks with blanks.
fn brute_force_automorphisms(grid: &Grid) -> u32 {
    let (lines, mut count) = (all_lines(), 0);
    for (down, across) in [(9, 1), (1, 9)] {
        for (rows, columns) in lines.iter().flat_map(|a| lines.iter().map(move |b| (a, b))) {
            let (mut forth, mut back) = ([None; 10], [None; 10]);
            (forth[0], back[0]) = (Some(0), Some(0));
            count += u32::from((0..81).all(|cell| {
                let source = rows[cell / 9] * down + columns[cell % 9] * across;
                let (old, new) = (usize::from(grid.0[usize::from(source)]), grid.0[cell].into());
                *forth[old].get_or_insert(new) == new && *back[new].get_or_insert(old) == old
            }));
        }
    }
    count
}

/// The most symmetric solution, with clues only where a half turn or transposing keeps them.
fn symmetric_grid() -> impl Strategy<Value = Grid> {
    (prop::array::uniform::<_, 81>(any::<bool>()), any::<bool>()).prop_map(|(lots, turns)| {
        let image = |cell| if turns { 80 - cell } else { cell % 9 * 9 + cell / 9 };
        let is_clue = |cell: usize| lots[cell.min(image(cell))];
        Grid(array::from_fn(|cell| most_symmetric().0[cell] * u8::from(is_clue(cell))))
    })
}

fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(9);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_transform_and_its_inverse_cancel(transform in any_transform()) {
        prop_assert_eq!(transform.then(&transform.inverse()), Transform::default());
        prop_assert_eq!(transform.inverse().then(&transform), Transform::default());
    }

    #[test]
    fn then_applies_one_after_the_other(
        grid in any_grid(), first in any_transform(), second in any_transform(),
    ) {
        prop_assert_eq!(first.then(&second).apply(&grid), second.apply(&first.apply(&grid)));
    }

    #[test]
    fn no_transform_changes_the_minlex_form(grid in any_grid(), shuffle in any_transform()) {
        let (form, transform) = grid.canon();
        prop_assert_eq!(transform.apply(&grid), form);
        prop_assert_eq!(transform.inverse().apply(&form), grid);
        prop_assert_eq!(shuffle.apply(&grid).canon().0, form);
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn the_minlex_form_of_any_clues_is_the_least_arrangement(grid in any_grid()) {
        prop_assert_eq!(grid.canon().0, brute_force_minlex(&grid));
    }

    #[test]
    fn automorphisms_are_the_arrangements_that_change_only_names(
        grid in prop_oneof![any_grid(), symmetric_grid()], shuffle in any_transform(),
    ) {
        prop_assert_eq!(shuffle.apply(&grid).automorphisms(), brute_force_automorphisms(&grid));
    }
}

#[test]
fn known_grids_have_their_numbers_of_automorphisms() {
    let one_clue = by_position(|row, column| usize::from(row + column == 0));
    let grids = [grid(PUZZLES[2]), most_symmetric(), one_clue, Grid::EMPTY];
    assert_eq!(grids.map(|grid| grid.automorphisms()), [1, 648, 3_359_232 / 81, 3_359_232]);
}

#[test]
fn the_minlex_form_of_puzzles_and_solutions_is_the_least_arrangement() {
    for grid in PUZZLES.into_iter().chain([SOLUTION]).map(grid).chain([most_symmetric()]) {
        assert_eq!(grid.canon().0, brute_force_minlex(&grid), "{grid}");
    }
}

#[test]
fn inkala_2012_has_its_published_minlex_form() {
    let form = "........1.....2.3...4.5.6.....6..7....678.....3...9.....8...5...9...7.1.12.....9.";
    assert_eq!(grid(PUZZLES[2]).canon().0, grid(form));
}

#[test]
fn grids_made_of_ties_have_one_minlex_form() {
    let grids = [
        Grid::EMPTY,
        by_position(|_, _| 7),
        by_position(|_, column| column + 1),
        by_position(|row, column| if row == column { row + 1 } else { 0 }),
        by_position(|row, column| row / 3 * 3 + column / 3 + 1),
        by_position(|row, column| row % 3 * 3 + column % 3 + 1),
        by_position(|row, column| usize::from(row == column % 3 * 3 + column / 3)),
        most_symmetric(),
    ];
    for (grid, seed) in grids.into_iter().zip(0..) {
        let form = grid.canon().0;
        assert!(form <= grid);
        assert_eq!(Transform::random(seed, 0).apply(&grid).canon().0, form, "{grid}");
    }
}

#[test]
fn a_transform_takes_the_solution_along_with_the_puzzle() {
    let puzzle = grid(PUZZLES[0]);
    let solve = |puzzle: &Grid| *Solver::new().solve(puzzle).solution().unwrap();
    for transform in (0..50).map(|index| Transform::random(1, index)) {
        assert_eq!(solve(&transform.apply(&puzzle)), transform.apply(&solve(&puzzle)));
    }
}

#[test]
fn random_transforms_are_spread_evenly() {
    let (mut sources, mut names, mut transposed) = ([0; 81], [0; 9], 0);
    let mut distinct = BTreeSet::new();
    for transform in (0..40_500).map(|index| Transform::random(3, index)) {
        sources[usize::from(transform.sources[40])] += 1;
        names[usize::from(transform.names[5]) - 1] += 1;
        transposed += u32::from(transform.sources[0] % 9 == transform.sources[1] % 9);
        distinct.insert((transform.sources, transform.names));
    }
    // Each bound is about four standard deviations from the mean.
    assert!(sources.iter().all(|count| (410..590).contains(count)), "{sources:?}");
    assert!(names.iter().all(|count| (4240..4760).contains(count)), "{names:?}");
    assert!((19_850..20_650).contains(&transposed), "{transposed}");
    assert_eq!(distinct.len(), 40_500);
}
