//! Sparse grids in which some digits have too few cells, or some cells too few digits.

use ninefold_core::{DigitSet, Layout, Options, Puzzle, Solver, Status};

#[track_caller]
fn assert_within(puzzle: &Puzzle, guesses: u64, status: Status) {
    let mut solver = Solver::with_options(Options::default().max_guesses(guesses));
    assert_eq!(solver.solve(puzzle).status(), status);
}

fn pencilmarks(size: usize, digits: impl Fn(usize, usize) -> u32) -> Puzzle {
    let layout = Layout::standard(size).unwrap();
    let marks = layout.cells().map(|cell| layout.position(cell));
    let marks =
        marks.map(|(row, column)| DigitSet::from_bits(digits(row, column)) & layout.digits());
    Puzzle::from_candidates(layout.clone(), &marks.collect::<Vec<_>>()).unwrap()
}

#[test]
fn sixteen_digits_do_not_fit_in_fifteen_cells_of_a_box() {
    let given = |row, column| match (row, column) {
        (0, 5..21) => 1 << (column - 5),
        (1, 5) => 1 << 15,
        (1, 10..25) => 1 << (column - 10),
        _ => !0,
    };
    assert_within(&pencilmarks(25, given), 2000, Status::Unsolvable);
}

#[test]
fn cells_anywhere_with_too_few_digits_are_found() {
    for (size, count) in [(16, 12), (25, 13), (25, 20)] {
        let few = (1 << (count - 1)) - 1;
        let in_row = pencilmarks(
            size,
            |row, column| if row == size - 1 && column < count { few } else { !0 },
        );
        let in_column =
            pencilmarks(size, |row, column| if column == 7 && row < count { few } else { !0 });
        assert_within(&in_row, 2000, Status::Unsolvable);
        assert_within(&in_column, 2000, Status::Unsolvable);
    }
}

#[test]
fn a_digit_with_too_few_columns_for_its_rows_is_found() {
    let lacks_one = |row: usize, column: usize| row.is_multiple_of(2) && column.is_multiple_of(2);
    let puzzle = pencilmarks(25, |row, column| if lacks_one(row, column) { !1 } else { !0 });
    assert_within(&puzzle, 3000, Status::Unsolvable);
}

#[test]
fn a_shortage_that_only_a_guess_brings_about_is_left_again() {
    // Fourteen cells need all of fourteen digits, and the guesses will take those first elsewhere.
    for (top, left) in [(0, 11), (24, 0), (12, 5)] {
        let is_tight = |row, column| row == top && (left..left + 14).contains(&column);
        let puzzle = pencilmarks(25, |row, column| if is_tight(row, column) { 0x3fff } else { !0 });
        assert_within(&puzzle, 4000, Status::Multiple);
    }
}
