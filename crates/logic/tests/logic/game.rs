//! A game in progress.

use ninefold_core::{Cell, Grid, Solver, Status};
use ninefold_logic::{Hint, Techniques, hint};

/// Singles alone do not solve it.
const PUZZLE: &str =
    "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......";

fn grid(start: &str) -> Grid {
    format!("{start:.<81}").parse().unwrap()
}

#[test]
fn a_player_who_follows_the_hints_solves_the_puzzle() {
    let (givens, mut entries, mut longest) = (grid(PUZZLE), [0; 81], 0);
    let ask = |entries| hint(&givens, &Grid::from_digits(entries).unwrap(), Techniques::ALL);
    let solution = *Solver::new().solve(&givens).solution().unwrap();
    for _ in givens.clues()..81 {
        let Ok(Hint::Next(steps)) = ask(entries) else { panic!("no hint for {entries:?}") };
        let placed = steps.last().unwrap().placement().unwrap();
        assert_eq!(solution.get(placed.cell()), Some(placed.digit()));
        entries[placed.cell().index()] = placed.digit().get();
        longest = longest.max(steps.len());
    }
    assert_eq!(ask(entries), Ok(Hint::Solved));
    assert!(longest > 1, "some cell needed eliminations first");
}

#[test]
fn mistakes_come_before_any_hint_even_if_they_clash_with_nothing() {
    let wrong = Hint::Wrong(vec![Cell::new(2), Cell::new(4)]);
    assert_eq!(hint(&grid(PUZZLE), &grid(".19.2"), Techniques::ALL), Ok(wrong));
}

#[test]
fn there_is_no_hint_for_a_puzzle_without_one_solution() {
    assert_eq!(hint(&Grid::EMPTY, &grid("123"), Techniques::ALL), Ok(Hint::Stuck));
    let error = hint(&grid("11"), &Grid::EMPTY, Techniques::ALL).unwrap_err();
    assert_eq!(error.status(), Status::Invalid);
}
