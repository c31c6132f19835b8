//! Drawn grids.

use ninefold_core::Grid;

use super::*;

fn ruled(puzzle: &str) -> String {
    format!("{:#}\n", puzzle.parse::<Grid>().unwrap())
}

#[test]
fn every_way_of_drawing_and_parting_grids_reads_the_same() {
    let drawings: [fn(&str) -> String; 11] = [
        |puzzle| rows(puzzle, "").concat(),
        |puzzle| rows(puzzle, "").concat().replace('.', "-"),
        |puzzle| rows(puzzle, "").concat().replace('.', " "),
        |puzzle| rows(puzzle, ";").concat().replace('.', ""),
        |puzzle| rows(puzzle, ",").concat().replace('.', "").replace('\n', ",\n"),
        |puzzle| {
            rows(puzzle, ", ")
                .iter()
                .map(|row| format!("[{}],\n", row.trim().replace('.', "0")))
                .collect()
        },
        |puzzle| rows(puzzle, " ").chunks(3).map(<[_]>::concat).collect::<Vec<_>>().join("\n"),
        |puzzle| rows(puzzle, "").concat().replace('\n', "\r\r\n"),
        ruled,
        |puzzle| ruled(puzzle).replace('.', " "),
        |puzzle| ruled(puzzle).replace('|', "│").replace('-', "─").replace('+', "┼"),
    ];
    for draw in drawings {
        for parting in ["\n", "\n\n", "Grid 02\n", "# next\n"] {
            let file = format!("2\n{}{parting}{}", draw(A), draw(B));
            assert_eq!(read(&file), [A, B], "{file}");
        }
    }
}

#[test]
fn a_grid_that_lacks_or_gains_a_row_never_borrows_from_the_next() {
    for parting in ["\n", "Grid\n", ""] {
        for (at, copies) in [(0, 0), (4, 0), (8, 0), (4, 2)] {
            let mut damaged = rows(A, "");
            damaged[at] = damaged[at].repeat(copies);
            let said =
                read([damaged.concat(), rows(B, "").concat(), rows(A, "").concat()].join(parting));
            match parting {
                "" => assert_like(&said, &["do not divide"; 3]),
                _ => assert_like(&said, &["1: expected 9 rows", B, A]),
            }
        }
    }
}

#[test]
fn a_damaged_row_makes_one_malformed_record() {
    for row in ["12", "abcdefghi", "1234.678", "1234.6789."] {
        let mut damaged = rows(A, "");
        damaged[3] = format!("{row}\n");
        assert_like(&read(damaged.concat() + "\n" + &rows(B, "").concat()), &["1: row 4: ", B]);
    }
}

#[test]
fn a_grid_of_another_size_is_malformed_and_a_line_is_a_puzzle() {
    let file = format!("{}\n1..4\n..1.\n.3..\n4..3\n\n{B}\nSolved by Sam: {B}\n", ruled(A));
    assert_like(&read(file), &[A, "13: expected 9 rows, found 4", B, B]);
}

#[test]
fn dashes_rule_a_grid_unless_they_are_its_blanks() {
    let bars = |row: &String| format!("{}|{}|{}", &row[..3], &row[3..6], &row[6..]);
    let bands: Vec<String> =
        rows(A, "").chunks(3).map(|band| band.iter().map(bars).collect()).collect();
    assert_eq!(read(bands.join("---|---|---\n")), [A]);
    let sparse = format!("{:.<81}", "12");
    assert_eq!(read(rows(&sparse, "").concat().replace('.', "-")), [sparse]);
}

#[test]
fn empty_rows_of_a_spreadsheet_part_its_grids() {
    let grid = rows(B, ",").concat().replace('.', "");
    assert_eq!(read([grid.as_str(); 10].join(",,,,,,,,\n")), [B; 10]);
}

#[test]
fn only_the_puzzle_of_a_saved_game_is_read() {
    let (puzzle, state) = (rows(A, "").concat(), rows(SOLVED_A, "").concat());
    assert_eq!(read(format!("#Aauthor\n[Puzzle]\n{puzzle}[State]\n{state}")), [A]);
    assert_eq!(read(format!("{}\nI001\nE450023\nI171\n", ruled(A))), [A]);
}
