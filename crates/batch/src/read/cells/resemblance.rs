//! Telling what was meant as a puzzle, damaged or not, from the text around it.

use ninefold_core::DigitSet;

use super::Notation;
use crate::read::text;

impl Notation {
    /// How many characters of `field` are cells, and how many are not separators.
    pub(in crate::read) fn tally(self, field: &str) -> (usize, usize) {
        let marks = field.chars().filter(|&c| !text::is_separator(c));
        marks.fold((0, 0), |(cells, all), c| {
            (cells + usize::from(self.symbol(c).is_some()), all + 1)
        })
    }

    /// Whether `field` was meant as a puzzle or a solution. The share of cell characters that this
    /// takes keeps a hexadecimal hash out.
    pub(in crate::read) fn resembles(self, field: &str) -> bool {
        let is_mostly_cells = || match self.tally(field) {
            (cells, all) if all == self.area() => 4 * cells >= 3 * all,
            (cells, all) => 2 * all >= self.area() && 8 * cells >= 7 * all,
        };
        2 * field.len() >= self.area() && is_mostly_cells() || is_rounded_number(text::trim(field))
    }

    /// Whether `field` was meant as a puzzle rather than a solution.
    pub(in crate::read) fn resembles_open(self, field: &str) -> bool {
        let has_blank = || match self.read(field) {
            Ok(cells) => self.is_open(&cells),
            Err(_) => field.contains(|c| self.symbol(c) == Some(self.blank())),
        };
        self.resembles(field) && has_blank()
    }

    pub(in crate::read) fn is_open(self, cells: &[DigitSet]) -> bool {
        cells.iter().any(|cell| cell.len() != 1)
    }

    /// Whether `field` is a whole puzzle, and neither a ruling nor a row of a candidate grid.
    pub(in crate::read) fn is_puzzle(self, field: &str) -> bool {
        let has_substance = |c: char| c.is_ascii_alphanumeric() || c == '.';
        field.len() + 1 >= self.area()
            && field.contains(has_substance)
            && self.read(field).is_ok_and(|cells| cells.iter().any(|cell| !cell.is_empty()))
            && self.candidate_row(field).is_none()
    }
}

/// Whether `field` is a long number as spreadsheets show it, such as `4.3E+78`.
pub(super) fn is_rounded_number(field: &str) -> bool {
    let Some((mantissa, exponent)) = field.split_once(['E', 'e']) else { return false };
    let is_long =
        exponent.starts_with('+') && exponent.parse::<u16>().is_ok_and(|digits| digits >= 11);
    is_long && mantissa.replace(',', ".").parse::<f64>().is_ok()
}
