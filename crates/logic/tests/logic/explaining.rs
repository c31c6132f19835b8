//! Positions, hints and whole explanations.

use ninefold_core::{Cell, DigitSet, Grid, Status, UnitName};
use ninefold_logic::{NotUnique, Position, Technique, Techniques, cell_name};

use crate::support::*;

#[test]
fn naked_singles_alone_finish_the_weekly_challenge() {
    let (puzzle, mut steps) = (case("weekly-challenge"), 0);
    let end = walk(&puzzle, Technique::NakedSingle.into(), |_, _| steps += 1);
    assert_eq!((end.grid(), steps), (solution(&puzzle), 81 - puzzle.clues()));
    assert_eq!(end.hint(Techniques::ALL), None);
}

#[test]
fn naked_singles_alone_are_stuck_on_the_sqlite_example() {
    let end = walk(&case("sqlite-example"), Technique::NakedSingle.into(), |_, _| {});
    assert!(!end.is_solved());
    assert_eq!(end.candidates(Cell::new(1)).to_string(), "2568");
}

#[test]
fn a_step_names_what_it_rests_on() {
    let start = Position::new(&case("norvig-grid2")).unwrap();
    let mut steps = start.explain(Techniques::ALL);
    let step = steps.next().unwrap();
    let placed = step.placement().unwrap();
    assert_eq!((cell_name(placed.cell()).to_string(), placed.digit().get()), ("r6c2".into(), 4));
    assert_eq!((step.cells(), step.units()), (&[placed.cell()][..], &[UnitName::Box(3)][..]));
    assert_eq!(step.digits(), placed.digit().into());
    assert_eq!(steps.position().grid().get(placed.cell()), Some(placed.digit()));
}

#[test]
fn a_position_with_no_solution_is_refused() {
    let status = |name| Position::new(&case(name)).map_err(NotUnique::status);
    assert_eq!(status("two-in-a-box"), Err(Status::Invalid));
    assert_eq!(status("late-duplicate"), Err(Status::Unsolvable));
}

#[test]
fn pencilmarks_that_lose_the_solution_are_refused() {
    let (puzzle, blank) = (case("norvig-grid2"), Cell::new(1));
    let right = DigitSet::from(solution(&puzzle).get(blank).unwrap());
    for wrong in [DigitSet::full(9) - right, DigitSet::EMPTY] {
        let mut marks = [DigitSet::full(9); 81];
        marks[blank.index()] = wrong;
        let error = Position::with_pencilmarks(&puzzle, &marks).unwrap_err();
        assert_eq!(error.status(), Status::Unsolvable);
    }
}

#[test]
fn pencilmarks_add_no_candidate_that_a_peer_or_the_size_rules_out() {
    let puzzle = case("norvig-grid2");
    let position = Position::with_pencilmarks(&puzzle, &[DigitSet::full(25); 81]).unwrap();
    assert_eq!(position, Position::new(&puzzle).unwrap());
    assert_eq!(position.candidates(Cell::new(81)), DigitSet::EMPTY);
}

#[test]
fn the_empty_grid_has_no_hint() {
    assert_eq!(Position::new(&Grid::EMPTY).unwrap().hint(Techniques::ALL), None);
}
