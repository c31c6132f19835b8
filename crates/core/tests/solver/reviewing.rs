//! Games in progress.

use ninefold_core::{Grid, Layout, Options, Puzzle, ReviewError, Solver, Status};
use proptest::prelude::*;

fn small(digits: &[u8]) -> Puzzle {
    Puzzle::from_digits(Layout::standard(4).unwrap(), digits).unwrap()
}

/// A 4×4 grid with about one cell in `sparseness` filled.
fn grids(sparseness: u32) -> impl Strategy<Value = Puzzle> {
    let cell = prop_oneof![sparseness - 1 => Just(0), 1 => 1..=4u8];
    proptest::collection::vec(cell, 16).prop_map(|digits| small(&digits))
}

proptest! {
    #[test]
    fn an_entry_is_wrong_when_it_leaves_none_of_the_solutions(puzzle in grids(4), entries in grids(2)) {
        let mut left: Vec<Puzzle> = Solver::new().solutions(&puzzle).collect();
        let review = Solver::new().review(&puzzle, &entries);
        prop_assert_eq!(review.is_err(), left.is_empty());
        let (mut wrong, mut right) = (Vec::new(), 0);
        for cell in puzzle.layout().cells().filter(|&cell| entries.get(cell).is_some()) {
            let agrees = |solution: &Puzzle| solution.get(cell) == entries.get(cell);
            if left.iter().any(agrees) {
                left.retain(agrees);
                right += u32::from(puzzle.get(cell).is_none());
            } else {
                wrong.push(cell);
            }
        }
        if let Ok(review) = review {
            prop_assert_eq!(review.wrong_cells(), wrong);
            prop_assert_eq!(review.cells_right(), f64::from(right) / (16 - puzzle.clues()) as f64);
        }
    }
}

#[test]
fn a_review_that_cannot_be_made_says_why() {
    let empty = Puzzle::from(Grid::EMPTY);
    let length = ReviewError::Length { expected: 81, found: 16 };
    assert_eq!(Solver::new().review(&empty, &small(&[0; 16])), Err(length));
    let mut careful = Solver::with_options(Options::default().max_guesses(1));
    assert_eq!(careful.review(&empty, &empty), Err(ReviewError::Unsolved(Status::Undecided)));
}
