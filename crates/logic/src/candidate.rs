//! A digit in a cell, and sets of them.

use std::fmt;

use ninefold_core::{Cell, CellSet, Digit};

use crate::bits::Nine;

/// A digit in a cell: something that a step places, eliminates or reasons about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    cell: u8,
    digit: u8,
}

impl Candidate {
    /// Both count from 0, as they do everywhere inside this crate.
    pub(crate) const fn new(cell: usize, digit: usize) -> Self {
        Self { cell: cell as u8, digit: digit as u8 }
    }

    /// The cell's index and the digit's.
    pub(crate) const fn indices(self) -> (usize, usize) {
        (self.cell as usize, self.digit as usize)
    }

    /// The cell.
    pub const fn cell(self) -> Cell {
        Cell::new(self.cell as u16)
    }

    /// The digit.
    pub const fn digit(self) -> Digit {
        Digit::new(self.digit + 1).expect("a candidate's digit is from 1 to 9")
    }
}

/// The name of a cell of a 9×9 grid, such as `r4c7` for row 4, column 7.
pub fn cell_name(cell: Cell) -> impl fmt::Display {
    cell.name(9)
}

/// The cells that some candidates are in, and their digits.
pub(crate) fn cells_and_digits(candidates: impl Iterator<Item = Candidate>) -> (CellSet, Nine) {
    let (mut cells, mut digits) = (CellSet::EMPTY, Nine::EMPTY);
    for candidate in candidates {
        let (cell, digit) = candidate.indices();
        cells |= CellSet::only(cell);
        digits |= Nine::only(digit);
    }
    (cells, digits)
}

/// A set of candidates, as the cells of each digit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Candidates(pub(crate) [CellSet; 9]);

impl Candidates {
    /// Each of `digits` in each of `cells`.
    pub(crate) fn product(cells: CellSet, digits: Nine) -> Self {
        let mut set = Self::default();
        set.add(cells, digits);
        set
    }

    pub(crate) fn add(&mut self, cells: CellSet, digits: Nine) {
        digits.iter().for_each(|digit| self.0[digit] |= cells);
    }

    pub(crate) fn len(&self) -> usize {
        self.0.iter().map(|cells| cells.len()).sum()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.iter().all(|cells| cells.is_empty())
    }

    /// The members in reading order, and those of one cell by digit.
    pub(crate) fn to_vec(self) -> Vec<Candidate> {
        let mut members = Vec::new();
        for cell in self.0.iter().fold(CellSet::EMPTY, |all, &cells| all | cells).iter() {
            for digit in (0..9).filter(|&digit| self.0[digit].contains(cell)) {
                members.push(Candidate::new(cell, digit));
            }
        }
        members
    }
}
