//! Two givens that break the rules between them.

use core::fmt;

use crate::{Cell, Digit, Layout, UnitName};

/// The same digit given twice in one unit. Displayed as `r2c3 and r2c9 both hold 6 in row 2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Clash {
    pub(crate) cells: [Cell; 2],
    pub(crate) digit: Digit,
    pub(crate) unit: UnitName,
    pub(crate) size: u8,
}

impl Clash {
    /// The first clash in the order of the layout's units.
    pub(crate) fn find(layout: &Layout, given: impl Fn(Cell) -> Option<Digit>) -> Option<Self> {
        layout.units().iter().find_map(|unit| {
            let mut holders = [None; Digit::MAX as usize];
            unit.cells().iter().find_map(|&cell| {
                let digit = given(cell)?;
                let cells = [holders[digit.index()].replace(cell)?, cell];
                Some(Self { cells, digit, unit: unit.name(), size: layout.size() as u8 })
            })
        })
    }

    /// The two cells, in reading order.
    pub fn cells(&self) -> [Cell; 2] {
        self.cells
    }

    /// The digit that both hold.
    pub fn digit(&self) -> Digit {
        self.digit
    }

    /// The unit that they share.
    pub fn unit(&self) -> UnitName {
        self.unit
    }
}

impl fmt::Display for Clash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, second] = self.cells.map(|cell| cell.name(self.size.into()));
        write!(f, "{first} and {second} both hold {} in {}", self.digit, self.unit)
    }
}
