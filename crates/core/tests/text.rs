//! One puzzle to and from text, at any size.

use ninefold_core::text::{Blank, Notation, Symbols, Writer, grids_in};
use ninefold_core::{DigitSet, Grid, Layout, Puzzle};

const A: &str = "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......";
const B: &str = "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";
const SOLVED: &str =
    "417369825632158947958724316825437169791586432346912758289643571573291684164875293";

/// A puzzle in which every seventh cell is a blank, and which uses every digit.
fn sample(size: usize) -> Puzzle {
    let digit = |at: usize| if at.is_multiple_of(7) { 0 } else { (at + at / size) % size + 1 };
    let digits: Vec<u8> = (0..size * size).map(|at| digit(at) as u8).collect();
    Puzzle::from_digits(Layout::standard(size).unwrap(), &digits).unwrap()
}

fn written(writer: Writer, puzzle: &Puzzle) -> [String; 2] {
    let (mut line, mut drawing) = (Vec::new(), Vec::new());
    writer.line(&mut line, puzzle);
    writer.drawing(&mut drawing, puzzle);
    [line, drawing].map(|text| String::from_utf8(text).unwrap())
}

fn rows(puzzle: &str, gap: &str) -> Vec<String> {
    let cells: Vec<String> = puzzle.chars().map(String::from).collect();
    cells.chunks(9).map(|row| row.join(gap)).collect()
}

#[test]
fn what_is_written_parses_as_the_same_puzzle() {
    for puzzle in [4, 6, 9, 12, 16, 25].map(sample) {
        for symbols in [Symbols::Standard, Symbols::Hex, Symbols::Numbers] {
            for blank in [".", "0", "_", "-", "*", "x"] {
                let writer = Writer::default().symbols(symbols).blank(blank.parse().unwrap());
                for text in written(writer, &puzzle) {
                    assert_eq!(text.parse().as_ref(), Ok(&puzzle), "{text}");
                }
            }
        }
    }
    assert!("5".parse::<Blank>().is_err());
}

#[test]
fn pencilmarks_are_written_and_parsed() {
    let cells: Vec<_> = (0..81).map(|at| DigitSet::from_bits(at * 37 % 512)).collect();
    let puzzle = Puzzle::from_candidates(Layout::classic(), &cells).unwrap();
    for text in written(Writer::default(), &puzzle) {
        assert_eq!(text.parse().as_ref(), Ok(&puzzle), "{text}");
    }
}

#[test]
fn only_a_grid_takes_cells_that_are_grouped_unevenly() {
    let text = format!("{} 5", &A[..80]);
    assert_eq!(text.parse::<Grid>().unwrap().to_string(), text.replace(' ', ""));
    assert!(text.parse::<Puzzle>().unwrap_err().to_string().contains("grouped unevenly"));
}

#[test]
fn a_text_that_quotes_its_puzzle_gives_both_that_and_its_answer() {
    let (text, notation) =
        (format!("You gave me {A} and I get **{SOLVED}**."), Notation::default());
    assert_eq!(notation.puzzle(&text), notation.read(A));
    assert_eq!(notation.answer(&text), notation.read(SOLVED));
}

#[test]
fn pasted_text_gives_its_puzzles_without_their_solutions() {
    let (drawn, array) = (rows(A, "").join("\n"), format!("[[{}]]", rows(A, ",").join("],[")));
    let array = array.replace('.', "0");
    for text in [
        format!("\u{feff}  {A}\r\n\r\n"),
        format!("Grid 01\n{drawn}"),
        format!("{:#}", A.parse::<Grid>().unwrap()),
        format!("[Puzzle]\n{drawn}\n[State]\n{}", rows(SOLVED, "").join("\n")),
        rows(A, "\t").join("\r\n").replace('.', ""),
        format!("{}\n{}", &A[..72], &A[72..]),
        format!("solution,puzzle\n{SOLVED},{A}\n"),
        format!(r#"{{"state":"{B}","puzzle":"{A}","solution":"{SOLVED}"}}"#),
        format!(r#"{{"puzzles":["{A}"],"solutions":["{SOLVED}"]}}"#),
        format!(r#"[["{A}","{SOLVED}"]]"#),
        format!(r#"{{"grid":{drawn:?},"id":7}}"#),
        format!("<opensudoku><!-- <game data='{B}'/> -->\n<game data='{A}'/></opensudoku>"),
        array,
    ] {
        assert_eq!(grids_in(&text), Ok(vec![A.parse().unwrap()]), "{text}");
    }
    let lists = format!(r#"{{"easy":["{A}","{B}"],"hard":["{A}"]}}"#);
    assert_eq!(grids_in(&lists), Ok([A, B, A].map(|it| it.parse().unwrap()).into()));
}

#[test]
fn pasted_text_that_is_damaged_or_not_classic_is_refused() {
    let mut uneven = rows(A, "");
    (uneven[3], uneven[4]) = ("8...6...".into(), "34..8.3..1".into());
    for (text, cause) in [
        (String::new(), "no puzzle"),
        (format!("{B}\n{}", &A[1..]), "line 2: expected 81 cells, found 80"),
        (format!("{A}1"), "found 82"),
        (A.replace('7', "q"), "'q'"),
        (uneven.join("\n"), "line 1: row 4"),
        ("1.3.3.1.2.4.4.2.".into(), "expected a 9×9 puzzle, found 4×4"),
        ("123456789".repeat(80) + "12.......", "pencilmarks"),
    ] {
        let said = grids_in(&text).unwrap_err().to_string();
        assert!(said.contains(cause), "{said}");
    }
}
