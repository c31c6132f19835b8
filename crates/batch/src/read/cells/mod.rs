//! Reading the cells of one field, whichever format it came from.

mod pencilmarks;
mod resemblance;
mod sequence;

use ninefold_core::{Digit, DigitSet, Grid};

use super::format::grid;
use super::{Malformed, Symbols, text};

/// The candidates of each cell, in reading order: one for a given, and all for a blank.
pub(super) type Cells = Vec<DigitSet>;

/// How an input writes its cells.
#[derive(Clone, Copy, Debug)]
pub(super) struct Notation {
    pub(super) size: usize,
    pub(super) symbols: Symbols,
    /// Whether `0` was taken for a blank without the caller saying so.
    pub(super) assumes_zero_is_blank: bool,
}

/// A character that stands for a blank in every notation.
pub(super) fn is_blank_mark(c: char) -> bool {
    matches!(c, '.' | '_' | '-' | '*' | 'x' | 'X')
}

impl Notation {
    pub(super) fn new(size: usize, symbols: Option<Symbols>) -> Self {
        Self { size, symbols: symbols.unwrap_or(Symbols::Standard), assumes_zero_is_blank: false }
    }

    /// The number of cells in a puzzle.
    pub(super) fn area(self) -> usize {
        self.size * self.size
    }

    pub(super) fn blank(self) -> DigitSet {
        DigitSet::full(self.size)
    }

    /// The cell that a character stands for.
    pub(super) fn symbol(self, c: char) -> Option<DigitSet> {
        if is_blank_mark(c) {
            return Some(self.blank());
        }
        self.number(c.to_digit(36)? + u32::from(self.symbols == Symbols::Hex))
    }

    /// The cell with this value, 0 being a blank.
    fn number(self, value: u32) -> Option<DigitSet> {
        (value as usize <= self.size)
            .then(|| Digit::new(value as u8).map_or(self.blank(), Into::into))
    }

    /// The cells of a whole puzzle: a line, a line of pencilmarks, or a drawn grid.
    pub(super) fn read(self, field: &str) -> Result<Cells, Malformed> {
        if let Some(grid) =
            field.as_bytes().as_array().and_then(Grid::from_ascii).filter(|_| self.size == 9)
        {
            return Ok(grid
                .digits()
                .iter()
                .filter_map(|&value| self.number(value.into()))
                .collect());
        }
        let trimmed = text::trim(field);
        if trimmed.contains('\n') {
            grid::read_embedded(field, self)
        } else if trimmed.len() == self.area() * self.size && !trimmed.contains(text::is_separator)
        {
            self.pencilmark_line(trimmed)
        } else if resemblance::is_rounded_number(trimmed) {
            let number = text::excerpt(trimmed);
            Err(Malformed::new(format!(
                "a spreadsheet has rounded the puzzle to the number {number}"
            )))
        } else {
            let cells = self.sequence(field, self.area())?;
            self.check_zeros(&[field]).map(|()| cells)
        }
    }

    /// Refuses cells that use two kinds of blank and lack the last letter: their `0` is a value.
    pub(super) fn check_zeros(self, rows: &[&str]) -> Result<(), Malformed> {
        if !self.assumes_zero_is_blank || !Marks::of(rows, self.size).zero_is_value() {
            return Ok(());
        }
        Err(Malformed::new(match self.size {
            16 => "0 looks like a value here but was taken for a blank; say which with --symbols",
            _ => "0 looks like a value here; pass --symbols 1-9A-P if it is a blank",
        }))
    }
}

/// The characters in some cells that tell what `0` means.
#[derive(Clone, Copy, Debug)]
pub(super) struct Marks {
    pub(super) zero: bool,
    pub(super) other_blank: bool,
    pub(super) letter: bool,
    /// Whether the letter of the largest digit appears, as `G` is in 16×16.
    pub(super) last_letter: bool,
}

impl Marks {
    pub(super) fn of(texts: &[impl AsRef<str>], size: usize) -> Self {
        let has =
            |test: &dyn Fn(char) -> bool| texts.iter().any(|text| text.as_ref().contains(test));
        Self {
            zero: has(&|c| c == '0'),
            other_blank: has(&is_blank_mark),
            letter: has(&|c| c.is_ascii_alphabetic() && !is_blank_mark(c)),
            last_letter: has(&|c| c.to_digit(36) == Some(size as u32)),
        }
    }

    pub(super) fn zero_is_value(self) -> bool {
        self.zero && self.other_blank && self.letter && !self.last_letter
    }
}
