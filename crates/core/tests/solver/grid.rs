//! Reading and writing one grid.

use ninefold_core::{Cell, Grid, GridError, Puzzle};
use proptest::prelude::*;

use crate::support::{case, puzzle, seeded};

fn rows(grid: Grid) -> Vec<String> {
    grid.to_ascii().chunks(9).map(|row| String::from_utf8_lossy(row).into()).collect()
}

#[test]
fn every_blank_mark_reads_the_same_in_a_line_and_in_rows() {
    // Its first row is all blanks, which as dashes looks like a ruling.
    let grid = case("against-brute-force");
    for blank in [".", "0", "_", "-", "*", "x"] {
        assert_eq!(grid.to_string().replace('.', blank).parse(), Ok(grid));
        assert_eq!(rows(grid).join("\r\n").replace('.', blank).parse(), Ok(grid));
    }
}

#[test]
fn rulings_are_not_cells() {
    let grid = case("easy1");
    for ruling in ["---------", "-----------", "*-----------*", "---+---+---", "═══╬═══╬═══"]
    {
        let bands: Vec<String> = rows(grid).chunks(3).map(|band| band.join("\n")).collect();
        assert_eq!(bands.join(&format!("\n{ruling}\n")).parse(), Ok(grid), "{ruling}");
    }
}

#[test]
fn a_short_row_never_borrows_from_a_long_one() {
    let mut rows = rows(case("easy1"));
    let moved = rows[2].pop().unwrap();
    rows[5].push(moved);
    assert_eq!(rows.join("\n").parse::<Grid>(), Err(GridError::Row { line: 3, found: 8 }));
}

#[test]
fn errors_name_the_place_and_the_cause() {
    let error = |text: &str| text.parse::<Grid>().unwrap_err().to_string();
    assert_eq!(error(&".".repeat(80)), "expected 81 cells, found 80");
    assert_eq!(error("123\n4é6"), "line 2, column 2: 'é' is not a digit or a blank");
    let mut digits = [0; 81];
    digits[11] = 10;
    assert_eq!(Grid::from_digits(digits), Err(GridError::Value { cell: Cell::new(11), value: 10 }));
}

#[test]
fn the_fast_reader_takes_only_digits_and_dots() {
    for byte in 0..=u8::MAX {
        for place in [0, 40, 80] {
            let mut line = [b'.'; 81];
            line[place] = byte;
            assert_eq!(Grid::from_ascii(&line).is_some(), byte == b'.' || byte.is_ascii_digit());
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn what_is_displayed_reads_back(grid in puzzle()) {
        prop_assert_eq!(grid.to_string().parse(), Ok(grid));
        prop_assert_eq!(format!("{grid:#}").parse(), Ok(grid));
        prop_assert_eq!(Puzzle::from(grid).to_grid(), Some(grid));
        prop_assert_eq!(Puzzle::from(grid).clash(), grid.clash());
    }

    #[test]
    fn text_that_parses_holds_exactly_its_digits(text in "[-1-9.*|+ \n]{0,9}[1-9.]{75,81}[-1-9.*|+ \n]{0,9}") {
        if let Ok(grid) = text.parse::<Grid>() {
            let digits = |text: &str| text.replace(|c: char| !c.is_ascii_digit(), "");
            prop_assert_eq!(digits(&grid.to_string()), digits(&text));
        }
    }
}
