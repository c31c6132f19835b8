//! A game in progress.

use ninefold_core::{Cell, Grid, Layout, Options, Puzzle, ReviewError, Solver, Status};
use ninefold_logic::{Hint, HintStatus, Techniques};

/// Singles alone do not solve it.
const PUZZLE: &str =
    "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......";

fn grid(start: &str) -> Grid {
    format!("{start:.<81}").parse().unwrap()
}

fn hint(givens: Grid, entries: Grid) -> Result<Hint, ReviewError> {
    Hint::new(&mut Solver::new(), &givens.into(), &entries.into(), Techniques::ALL)
}

#[test]
fn a_player_who_follows_the_hints_solves_the_puzzle() {
    let (givens, mut entries, mut longest) = (grid(PUZZLE), [0; 81], 0);
    let ask = |entries| hint(givens, Grid::from_digits(entries).unwrap()).unwrap();
    let solution = *Solver::new().solve(&givens).solution().unwrap();
    for _ in givens.clues()..81 {
        let hint = ask(entries);
        let placed = hint.steps().last().unwrap().placement().unwrap();
        assert_eq!(hint.status(), HintStatus::Next);
        assert_eq!(hint.placement(), Some((placed.cell(), placed.digit())));
        assert_eq!(solution.get(placed.cell()), Some(placed.digit()));
        entries[placed.cell().index()] = placed.digit().get();
        longest = longest.max(hint.steps().len());
    }
    assert_eq!(ask(entries).status(), HintStatus::Solved);
    assert!(longest > 1, "some cell needed eliminations first");
}

#[test]
fn mistakes_come_before_any_hint_even_if_they_clash_with_nothing() {
    let hint = hint(grid(PUZZLE), grid(".19.2")).unwrap();
    assert_eq!((hint.status(), hint.placement()), (HintStatus::Wrong, None));
    assert_eq!(hint.wrong_cells(), [Cell::new(2), Cell::new(4)]);
    assert_eq!(hint.describe(|digit| digit), "r1c3 and r1c5 are wrong.");
}

#[test]
fn there_is_no_hint_for_a_puzzle_without_one_solution() {
    assert_eq!(hint(Grid::EMPTY, grid("123")).unwrap().status(), HintStatus::Stuck);
    assert_eq!(hint(grid("11"), Grid::EMPTY), Err(ReviewError::Unsolved(Status::Invalid)));
}

#[test]
fn another_size_gets_a_digit_only_if_every_solution_has_it_whatever_the_solver_stops_at() {
    for first in [false, true] {
        let text = |start: &[u8]| {
            let digits = [start, &[0; 16][start.len()..]].concat();
            let puzzle = Puzzle::from_digits(Layout::standard(4).unwrap(), &digits).unwrap();
            let solver = &mut Solver::with_options(Options::default().first(first));
            Hint::new(solver, &puzzle, &puzzle, Techniques::ALL).unwrap().describe(|digit| digit)
        };
        assert_eq!(text(&[1, 2, 3]), "r1c4 is 4.");
        assert_eq!(text(&[1, 2]), "The entries are right, but no next digit was found.");
    }
}
