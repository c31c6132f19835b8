//! The classic 9×9 grid.

use core::fmt::{self, Write};

use crate::{Cell, Clash, Digit, Layout};

/// A classic 9×9 puzzle or solution: 81 cells, each blank or holding a digit from 1 to 9.
///
/// It is displayed as 81 characters with dots for blanks, or with `{:#}` as a drawn grid.
/// It parses from either.
///
/// ```
/// use ninefold_core::Grid;
///
/// let line = "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......";
/// let grid: Grid = line.parse()?;
/// assert_eq!(grid.clues(), 17);
/// assert_eq!(format!("{grid:#}").parse::<Grid>()?.to_string(), line);
/// # Ok::<(), ninefold_core::GridError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid(pub(crate) [u8; 81]);

/// Why some text or values are not a [`Grid`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GridError {
    /// A character that is neither a cell nor part of a drawing.
    #[error("line {line}, column {column}: {found:?} is not a digit or a blank")]
    Character {
        /// The line of the text, from 1.
        line: usize,
        /// The character's place in that line, from 1.
        column: usize,
        /// The character.
        found: char,
    },
    /// A row of a drawn grid with too few or too many cells.
    #[error("line {line}: expected a row of 9 cells, found {found}")]
    Row {
        /// The line of the text, from 1.
        line: usize,
        /// The number of cells in it.
        found: usize,
    },
    /// Too few or too many cells in all.
    #[error("expected 81 cells, found {found}")]
    Length {
        /// The number of cells.
        found: usize,
    },
    /// A value above 9.
    #[error("{}: {value} is not from 0 to 9", cell.name(9))]
    Value {
        /// Where it is.
        cell: Cell,
        /// The value.
        value: u8,
    },
}

impl Grid {
    /// The grid with no givens.
    pub const EMPTY: Self = Self([0; 81]);

    /// The grid with these values in reading order, 0 standing for a blank.
    ///
    /// # Errors
    ///
    /// If a value is above 9.
    #[inline]
    pub fn from_digits(digits: [u8; 81]) -> Result<Self, GridError> {
        if digits.iter().fold(0, |most, &value| value.max(most)) <= 9 {
            return Ok(Self(digits));
        }
        let index = digits.iter().take_while(|&&value| value <= 9).count();
        Err(GridError::Value { cell: Cell::new(index as u16), value: digits[index] })
    }

    /// The values in reading order, 0 standing for a blank.
    #[inline]
    pub const fn digits(&self) -> &[u8; 81] {
        &self.0
    }

    /// The grid written in `line` with `1` to `9`, and `.` or `0` for a blank; `None` if the line
    /// holds anything else. This is the fast way in: [`str::parse`] reads more and says what is wrong.
    #[inline]
    pub fn from_ascii(line: &[u8; 81]) -> Option<Self> {
        let (mut digits, mut most) = ([0; 81], 0);
        for (digit, &byte) in digits.iter_mut().zip(line) {
            *digit = if byte == b'.' { 0 } else { byte.wrapping_sub(b'0') };
            most = most.max(*digit);
        }
        (most <= 9).then_some(Self(digits))
    }

    /// The 81 characters that the grid is displayed as.
    #[inline]
    pub fn to_ascii(&self) -> [u8; 81] {
        let mut line = self.0;
        for byte in &mut line {
            *byte = if *byte == 0 { b'.' } else { byte.wrapping_add(b'0') };
        }
        line
    }

    /// The digit in `cell`, unless it is blank or outside the grid.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(*self.0.get(cell.index())?)
    }

    /// The number of cells that are not blank.
    #[inline]
    pub fn clues(&self) -> usize {
        self.0.iter().filter(|&&value| value != 0).count()
    }

    /// Two givens that break the rules, if there are any.
    pub fn clash(&self) -> Option<Clash> {
        if self.has_clash() { Clash::find(&Layout::classic(), |cell| self.get(cell)) } else { None }
    }

    /// A sum of distinct bits equals their union, so a unit whose two differ has a repeat.
    pub(crate) fn has_clash(&self) -> bool {
        const BITS: [u32; 16] = [0, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0];
        let (mut sum, mut unions, mut columns) = (0, 0, [0; 9]);
        for band in self.0.as_chunks::<9>().0.chunks(3) {
            let mut boxes = [0; 3];
            for values in band {
                let mut row = 0;
                for (column, &value) in values.iter().enumerate() {
                    let bit = BITS[usize::from(value & 15)];
                    (sum, row) = (sum + bit, row | bit);
                    columns[column] |= bit;
                    boxes[column / 3] |= bit;
                }
                unions += row;
            }
            unions += boxes.iter().sum::<u32>();
        }
        3 * sum != unions + columns.iter().sum::<u32>()
    }

    fn draw(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (cell, byte) in self.to_ascii().into_iter().enumerate() {
            f.write_str(match cell {
                0 => "",
                _ if cell % 27 == 0 => "\n------+-------+------\n",
                _ if cell % 9 == 0 => "\n",
                _ if cell % 3 == 0 => " | ",
                _ => " ",
            })?;
            f.write_char(byte.into())?;
        }
        Ok(())
    }
}

impl Default for Grid {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.alternate() {
            return self.draw(f);
        }
        f.pad(str::from_utf8(&self.to_ascii()).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid({self})")
    }
}
