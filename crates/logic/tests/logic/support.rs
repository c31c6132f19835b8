//! Puzzles to test on, and the check that every test of steps shares.

use ninefold_core::{Cell, DigitSet, Grid, Solver, Status};
use ninefold_logic::{Position, Step, Techniques};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// A well-known puzzle, by name.
pub(crate) fn case(name: &str) -> Grid {
    let cases = include_str!("../../../../data/cases.tsv").lines();
    let mut fields = cases.map(|line| line.split('\t')).find(|it| it.clone().next() == Some(name));
    fields.as_mut().and_then(|fields| fields.nth(1)).unwrap().parse().unwrap()
}

pub(crate) fn solution(puzzle: &Grid) -> Grid {
    *Solver::new().solve(puzzle).solution().unwrap_or_else(|| panic!("{puzzle} has no solution"))
}

pub(crate) fn pencilmarks(position: &Position) -> [DigitSet; 81] {
    std::array::from_fn(|index| position.candidates(Cell::new(index as u16)))
}

pub(crate) fn with_nested() -> Techniques {
    Techniques::ALL | Techniques::NESTED
}

pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(9);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// Unique puzzles with no clue to spare.
pub(crate) fn puzzles() -> impl Strategy<Value = Grid> {
    let order = || Just((0..81).collect::<Vec<u16>>()).prop_shuffle();
    (order(), order()).prop_map(|(fill, dig)| minimal(&fill, &dig)).no_shrink()
}

/// Solves a grid with the digits 1 to 6 in the first cells of `fill`, then blanks what it can.
fn minimal(fill: &[u16], dig: &[u16]) -> Grid {
    let mut digits = [0; 81];
    fill.iter().zip(1..=6).for_each(|(&cell, digit)| digits[usize::from(cell)] = digit);
    let (mut digits, mut solver) =
        (*solution(&Grid::from_digits(digits).unwrap()).digits(), Solver::new());
    for cell in dig.iter().map(|&cell| usize::from(cell)) {
        let digit = std::mem::take(&mut digits[cell]);
        if solver.solve(&Grid::from_digits(digits).unwrap()).status() != Status::Unique {
            digits[cell] = digit;
        }
    }
    Grid::from_digits(digits).unwrap()
}

/// Panics unless `step` changes the position `before` it, and agrees with `solution`.
pub(crate) fn assert_sound(step: &Step, before: &Position, solution: &Grid) {
    assert_ne!(step.placement().is_some(), !step.eliminations().is_empty(), "{before:?}: {step}");
    let placed = step.placement().map(|placed| (placed, true));
    for (candidate, is_true) in step.eliminations().iter().map(|&gone| (gone, false)).chain(placed)
    {
        let (cell, digit) = (candidate.cell(), candidate.digit());
        assert!(before.candidates(cell).contains(digit), "{before:?}: {step}");
        assert_eq!(solution.get(cell) == Some(digit), is_true, "{before:?}: {step}");
    }
}

/// Explains `puzzle`, shows `visit` each step with the position before it, and returns the last.
pub(crate) fn walk(
    puzzle: &Grid,
    allowed: Techniques,
    mut visit: impl FnMut(&Step, &Position),
) -> Position {
    let mut before = Position::new(puzzle).unwrap();
    let mut explanation = before.clone().explain(allowed);
    while let Some(step) = explanation.next() {
        visit(&step, &before);
        before = explanation.position().clone();
    }
    before
}
