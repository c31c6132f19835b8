//! One puzzle to and from text, at any size.

use ninefold_core::text::{Blank, Notation, Symbols, Writer};
use ninefold_core::{DigitSet, Grid, Layout, Puzzle};

const A: &str = "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......";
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
