//! A puzzle of any layout, given as clues or as candidates.

pub(crate) mod bits;
mod cell;
mod cell_set;
mod clash;
mod digit;
mod grid;
mod grid_text;
mod judge;
mod layout;
pub(crate) mod marks;
#[cfg(feature = "rules")]
pub(crate) mod rule;
#[cfg(feature = "rules")]
mod variant;

use alloc::{boxed::Box, vec};
use core::fmt::{self, Write};

pub use self::cell::Cell;
pub use self::cell_set::CellSet;
pub use self::clash::Clash;
pub use self::digit::{Digit, DigitSet, Digits};
pub use self::grid::{Grid, GridError};
pub use self::judge::Mistake;
pub(crate) use self::layout::cover;
pub use self::layout::{Layout, LayoutError, Unit, UnitName};

/// The rules of a variant puzzle, of which there is at least one.
#[cfg(feature = "rules")]
pub(crate) type RuleList = alloc::sync::Arc<[rule::Rule]>;

/// Without the feature `rules`, no such list can be made.
#[cfg(not(feature = "rules"))]
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum RuleList {}

/// A puzzle or solution of any [`Layout`]: the candidates that each cell starts with.
///
/// A given is a cell with one candidate, and a blank is a cell with all of them. Anything between
/// makes it a pencilmark puzzle. With the feature `rules` it may also have rules, such as cages.
/// Its solutions are plain grids, which have none.
///
/// It is displayed on one line: a character per cell, or for a pencilmark puzzle a character per
/// cell and digit. A dot is a blank or an eliminated digit. A puzzle with rules is displayed as
/// the text of the Interactive Sudoku Solver.
#[derive(Clone, PartialEq, Eq)]
pub struct Puzzle {
    pub(crate) layout: Layout,
    pub(crate) candidates: Box<[DigitSet]>,
    pub(crate) rules: Option<RuleList>,
}

/// Why some cells do not make a [`Puzzle`] of a layout.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// Too few or too many cells.
    #[error("expected {expected} cells, found {found}")]
    Length {
        /// The number of cells in the layout.
        expected: usize,
        /// The number given.
        found: usize,
    },
    /// A value that the layout does not have.
    #[error("{}: {value} is above {size}", cell.name(*size))]
    Value {
        /// Where it is.
        cell: Cell,
        /// The value.
        value: u8,
        /// The layout's size.
        size: usize,
    },
}

impl Puzzle {
    /// The puzzle with no givens.
    pub fn empty(layout: Layout) -> Self {
        Self { candidates: vec![layout.digits(); layout.cells().len()].into(), layout, rules: None }
    }

    /// The puzzle with these givens in reading order, 0 standing for a blank.
    ///
    /// # Errors
    ///
    /// If there is not one value for each cell, or one is above the layout's size.
    pub fn from_digits(layout: Layout, digits: &[u8]) -> Result<Self, PuzzleError> {
        check(&layout, digits.iter().copied())?;
        let set = |&value: &u8| Digit::new(value).map_or(layout.digits(), DigitSet::from);
        Ok(Self { candidates: digits.iter().map(set).collect(), layout, rules: None })
    }

    /// The pencilmark puzzle with these candidates, in reading order.
    ///
    /// # Errors
    ///
    /// If there is not one set for each cell, or a digit is above the layout's size.
    pub fn from_candidates(layout: Layout, candidates: &[DigitSet]) -> Result<Self, PuzzleError> {
        check(&layout, candidates.iter().map(|set| set.iter().last().map_or(0, Digit::get)))?;
        Ok(Self { layout, candidates: candidates.into(), rules: None })
    }

    /// The puzzle's layout.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// Whether this is a classic 9×9 puzzle, with or without pencilmarks, and with no rules.
    #[inline]
    pub fn is_classic(&self) -> bool {
        self.layout.is_classic() && self.rules.is_none()
    }

    /// Whether any rule holds besides the layout's units.
    #[inline]
    pub fn has_rules(&self) -> bool {
        self.rules.is_some()
    }

    /// The layout and the candidates alone.
    #[must_use]
    pub fn without_rules(self) -> Self {
        Self { rules: None, ..self }
    }

    /// The puzzle with the same layout and rules, and these candidates.
    ///
    /// # Errors
    ///
    /// As for [`from_candidates`](Self::from_candidates).
    pub fn with_candidates(&self, candidates: &[DigitSet]) -> Result<Self, PuzzleError> {
        let plain = Self::from_candidates(self.layout.clone(), candidates)?;
        Ok(Self { rules: self.rules.clone(), ..plain })
    }

    /// Each cell's candidates, in reading order.
    pub fn candidates(&self) -> &[DigitSet] {
        &self.candidates
    }

    /// The digit in `cell`, if it has just one candidate.
    pub fn get(&self, cell: Cell) -> Option<Digit> {
        self.candidates.get(cell.index())?.single()
    }

    /// The number of cells with just one candidate.
    pub fn clues(&self) -> usize {
        self.candidates.iter().filter(|set| set.len() == 1).count()
    }

    /// Whether some cell is neither a given nor a blank.
    pub fn has_pencilmarks(&self) -> bool {
        self.candidates.iter().any(|&set| set.len() != 1 && set != self.layout.digits())
    }

    /// Two equal givens in one unit, if there are any. Variant rules are not looked at.
    pub fn clash(&self) -> Option<Clash> {
        Clash::find(&self.layout, |cell| self.get(cell))
    }

    /// The same puzzle as a [`Grid`], if it is classic and has no pencilmarks.
    pub fn to_grid(&self) -> Option<Grid> {
        let value = |index: usize| self.candidates[index].single().map_or(0, Digit::get);
        let fits = self.is_classic() && !self.has_pencilmarks();
        fits.then(|| Grid(core::array::from_fn(value)))
    }
}

fn check(layout: &Layout, values: impl ExactSizeIterator<Item = u8>) -> Result<(), PuzzleError> {
    let (size, expected, found) = (layout.size(), layout.cells().len(), values.len());
    if found != expected {
        return Err(PuzzleError::Length { expected, found });
    }
    match layout.cells().zip(values).find(|&(_, value)| usize::from(value) > size) {
        Some((cell, value)) => Err(PuzzleError::Value { cell, value, size }),
        None => Ok(()),
    }
}

impl From<Grid> for Puzzle {
    fn from(grid: Grid) -> Self {
        let layout = Layout::classic();
        let set = |cell: Cell| grid.get(cell).map_or(layout.digits(), DigitSet::from);
        Self { candidates: layout.cells().map(set).collect(), layout, rules: None }
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        #[cfg(feature = "rules")]
        if self.has_rules() {
            return self.iss().fmt(f);
        }
        let write = |digit: Option<Digit>| match digit {
            Some(digit) => write!(f, "{digit}"),
            None => f.write_char('.'),
        };
        let (cells, all) = (self.candidates.iter(), self.layout.digits());
        if self.has_pencilmarks() {
            let mut marks = cells.flat_map(|set| all.iter().map(|d| set.contains(d).then_some(d)));
            marks.try_for_each(write)
        } else {
            cells.map(|set| set.single()).try_for_each(write)
        }
    }
}

impl fmt::Debug for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Puzzle({self})")
    }
}
