//! Cells given as candidates: on one line, or in the rows of a candidate grid.

use alloc::{format, vec};

use super::chars::{is_separator, tokens};
use super::malformed::Malformed;
use super::notation::{Cells, Notation, POINTERS};
use crate::DigitSet;

/// A character for each digit of each cell: the digit, or a blank if it is eliminated.
pub(super) fn line(line: &str, notation: Notation) -> Result<Cells, Malformed> {
    let mut cells = vec![DigitSet::EMPTY; notation.area()];
    for (at, c) in line.chars().enumerate() {
        let (cell, digit) = (at / notation.size, at % notation.size);
        match notation.symbol(c) {
            Some(mark) if mark == notation.blank() => {}
            Some(mark) if mark.bits() == 1 << digit => cells[cell] = cells[cell] | mark,
            _ => {
                let (at, digit, cell) = (at + 1, digit + 1, cell + 1);
                return Err(Malformed::new(format!(
                    "pencilmark {at} is {c:?}, where a dot or candidate {digit} of cell {cell} belongs"
                )));
            }
        }
    }
    Ok(cells)
}

/// A row of a candidate grid: for each cell, its digits in ascending order.
pub(super) fn row(line: &str, notation: Notation) -> Option<Cells> {
    // The marks of a forum post could also be blanks, so they count only among several candidates.
    let has_several = |token: &&str| token.bytes().filter(u8::is_ascii_digit).count() > 1;
    let allows_marks = notation.size <= 9 && tokens(line).filter(has_several).nth(1).is_some();
    let row = |is_separator: fn(char) -> bool| {
        let tokens = line.split(is_separator).filter(|token| !token.is_empty());
        let cells = tokens.map(|token| cell(token, notation, allows_marks));
        cells.collect::<Option<Cells>>().filter(|cells| cells.len() == notation.size)
    };
    // An exclamation mark is a bar, or else a cell with no candidate.
    row(is_separator).or_else(|| line.find('!').and_then(|_| row(|c| c != '!' && is_separator(c))))
}

/// One cell's candidates. A `u` is how `.sdx` marks a digit that the player has placed.
fn cell(token: &str, notation: Notation, allows_marks: bool) -> Option<DigitSet> {
    if token == "!" || token == "_" && allows_marks {
        return Some(DigitSet::EMPTY);
    }
    let (mut held, mut last) = (DigitSet::EMPTY, 0);
    for c in token.trim_matches(POINTERS).trim_start_matches('u').chars() {
        match notation.symbol(c).filter(|digit| digit.len() == 1) {
            Some(digit) if digit.bits() > last => (held, last) = (held | digit, digit.bits()),
            // After a mark, as in `13-2`, the order starts again.
            None if allows_marks && (c.is_ascii_alphabetic() || "-+*^@%".contains(c)) => last = 0,
            _ => return None,
        }
    }
    (!held.is_empty()).then_some(held)
}
