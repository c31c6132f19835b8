//! Cells given as candidates: on one line, or in the rows of a candidate grid.

use ninefold_core::DigitSet;

use super::{Cells, Notation};
use crate::read::{Malformed, text};

impl Notation {
    /// A character for each digit of each cell: the digit, or a blank if it is eliminated.
    pub(super) fn pencilmark_line(self, line: &str) -> Result<Cells, Malformed> {
        let mut cells = vec![DigitSet::EMPTY; self.area()];
        for (at, c) in line.chars().enumerate() {
            let (cell, digit) = (at / self.size, at % self.size);
            match self.symbol(c) {
                Some(mark) if mark == self.blank() => {}
                Some(mark) if mark.bits() == 1 << digit => cells[cell] = cells[cell] | mark,
                _ => {
                    return Err(Malformed::new(format!(
                        "pencilmark {} is {c:?}, where a dot or candidate {} of cell {} belongs",
                        at + 1,
                        digit + 1,
                        cell + 1
                    )));
                }
            }
        }
        Ok(cells)
    }

    /// A row of a candidate grid: for each cell, its digits in ascending order.
    /// The signs that forums put beside a cell to point at it are skipped.
    pub(in crate::read) fn candidate_row(self, line: &str) -> Option<Cells> {
        let cell = |token: &str| {
            let digits = token.trim_matches(['*', '^', '@', '%']);
            let add = |held: DigitSet, c| {
                let digit = self.symbol(c).filter(|digit| digit.len() == 1)?;
                (digit.bits() > held.bits()).then(|| held | digit)
            };
            digits.chars().try_fold(DigitSet::EMPTY, add).filter(|held| !held.is_empty())
        };
        let row = |is_separator: fn(char) -> bool| {
            let tokens = line.split(is_separator).filter(|token| !token.is_empty());
            let cells =
                tokens.map(|token| if token == "!" { Some(DigitSet::EMPTY) } else { cell(token) });
            cells.collect::<Option<Cells>>().filter(|cells| cells.len() == self.size)
        };
        // An exclamation mark is a bar, or else a cell with no candidate.
        row(text::is_separator).or_else(|| row(|c| c != '!' && text::is_separator(c)))
    }
}
