//! Where a position differs from one in which a search found nothing.
//!
//! A step changes few candidates, and the search for the next starts again from the easiest
//! technique. A technique that reads one unit or digit at a time need only look again where the
//! candidates have changed.

use ninefold_core::CellSet;

use crate::bits::Nine;
use crate::candidate::Candidates;
use crate::marks::Marks;

/// The cells and the digits whose candidates differ.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Changes {
    pub(crate) cells: CellSet,
    pub(crate) digits: Nine,
}

impl Changes {
    pub(crate) fn between(before: &Candidates, now: &Marks) -> Self {
        let mut changes = Self { cells: CellSet::EMPTY, digits: Nine::EMPTY };
        for (digit, before) in before.0.iter().enumerate() {
            let cells = *before ^ now.places(digit);
            changes.cells |= cells;
            changes.digits.0 |= u16::from(!cells.is_empty()) << digit;
        }
        changes
    }
}
