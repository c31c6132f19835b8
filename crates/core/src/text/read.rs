//! Reading a text that is one puzzle and nothing else, and telling such a text from others.

use alloc::{format, vec::Vec};

use super::chars::{excerpt, is_separator, trim};
use super::drawing::Style;
use super::malformed::Malformed;
use super::notation::{Cells, Notation};
use super::{apps, array, candidates, infer};
use crate::{DigitSet, Grid};

impl Notation {
    /// The candidates of each cell of `text`, in reading order: one for a given, and all for a
    /// blank. It may be a line of cells or pencilmarks, a drawn grid or an array.
    ///
    /// # Errors
    ///
    /// If it is anything more or less than one puzzle of this size.
    pub fn read(self, text: &str) -> Result<Vec<DigitSet>, Malformed> {
        let grid = text.as_bytes().as_array().filter(|_| self.size == 9).and_then(Grid::from_ascii);
        if let Some(grid) = grid {
            return Ok(grid.digits().iter().filter_map(|&it| self.number(it.into())).collect());
        }
        apps::read(trim(text), self).unwrap_or_else(|| {
            self.read_cells(text).or_else(|cause| {
                array::flatten(trim(text)).map_or(Err(cause), |cells| self.read_cells(&cells))
            })
        })
    }

    fn read_cells(self, text: &str) -> Result<Cells, Malformed> {
        let (trimmed, size) = (trim(text), self.size);
        if trimmed.contains('\n') {
            let lines: Vec<&str> = text.lines().collect();
            if !(size..4 * size + 4).contains(&lines.len()) {
                return Err(Malformed::new(format!("expected {size} rows, found {}", lines.len())));
            }
            Style::of(&lines, self).read(text)
        } else if trimmed.len() == self.area() * size && !trimmed.contains(is_separator) {
            candidates::line(trimmed, self)
        } else if is_rounded_number(trimmed) {
            let number = excerpt(trimmed);
            Err(Malformed::new(format!(
                "a spreadsheet has rounded the puzzle to the number {number}"
            )))
        } else {
            let cells = self.sequence(text, self.area())?;
            infer::check_zeros(&[text], self).map(|()| cells)
        }
    }

    /// Whether `text` was meant as a puzzle or a solution, damaged or not. The share of cell
    /// characters that this takes keeps a hexadecimal hash out.
    #[doc(hidden)]
    pub fn resembles(self, text: &str) -> bool {
        let is_mostly_cells = || match self.tally(text) {
            (cells, all) if all == self.area() => 4 * cells >= 3 * all,
            (cells, all) => 2 * all >= self.area() && 8 * cells >= 7 * all,
        };
        2 * text.len() >= self.area() && is_mostly_cells() || is_rounded_number(trim(text))
    }

    /// Whether `text` was meant as a puzzle rather than a solution.
    #[doc(hidden)]
    pub fn resembles_open(self, text: &str) -> bool {
        let has_blank = |_| text.contains(|c| self.symbol(c) == Some(self.blank()));
        self.resembles(text) && self.read(text).map_or_else(has_blank, |it| Self::is_open(&it))
    }

    /// Whether some cell is not a given.
    #[doc(hidden)]
    pub fn is_open(cells: &[DigitSet]) -> bool {
        cells.iter().any(|cell| cell.len() != 1)
    }

    /// Whether `text` is a whole puzzle or solution, and neither a ruling nor a row of candidates.
    #[doc(hidden)]
    pub fn is_whole(self, text: &str) -> bool {
        text.len() + 1 >= self.area()
            && text.contains(|c: char| c.is_ascii_alphanumeric() || c == '.')
            && self.read(text).is_ok_and(|cells| cells.iter().any(|cell| !cell.is_empty()))
            && candidates::row(text, self).is_none()
    }
}

/// Whether `text` is a long number as spreadsheets show it, such as `4.3E+78`.
fn is_rounded_number(text: &str) -> bool {
    let split = text
        .rsplit_once('+')
        .filter(|(_, exponent)| exponent.parse().is_ok_and(|it: u16| it >= 11));
    let mantissa = split.and_then(|(start, _)| start.strip_suffix(['E', 'e']));
    mantissa.is_some_and(|it| {
        it.chars().all(|c| c.is_ascii_digit() || ".,".contains(c)) && !it.is_empty()
    })
}
