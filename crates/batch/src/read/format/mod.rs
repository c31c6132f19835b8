//! The formats: how each is cut into records, and how a record is split into fields.

pub(super) mod columns;
pub(super) mod csv;
pub(super) mod grid;
pub(super) mod json;
pub(super) mod line;
mod long_fields;
pub(super) mod names;
pub(super) mod xml;

use std::borrow::Cow;
use std::fmt::Debug;

use ninefold_core::Grid;

use super::cells::Cells;
use super::cut::Cut;
use super::{Field, InputFormat, Malformed, ReadErrorKind};

/// A format, with the details that one input uses.
pub(super) trait Dialect: Debug + Send + Sync {
    fn format(&self) -> InputFormat;

    /// Moves the cursor over as many whole records as are wanted and in view.
    fn cut(&self, cut: &mut Cut<'_>) -> Result<(), ReadErrorKind>;

    /// The parts of a record that bear on its puzzle.
    fn split<'a>(&self, record: &'a str) -> Parts<'a>;

    /// The names of the fields that most records carry.
    fn other_grids(&self) -> &[String] {
        &[]
    }

    fn columns(&self) -> &[String] {
        &[]
    }

    /// Whether the carried field of this name is the stated solution.
    fn is_solution(&self, _name: &str) -> bool {
        false
    }

    /// The fields that a record carries.
    fn fields<'a>(&'a self, _record: &'a str) -> Vec<Field<'a>> {
        Vec::new()
    }

    /// Whether every long line that starts with a cell and has no quote is a record.
    fn has_line_records(&self) -> bool {
        false
    }

    /// A short cut to the classic puzzle that [`Dialect::split`] would give with no warning.
    fn plain(&self, _record: &[u8]) -> Option<Grid> {
        None
    }
}

pub(super) struct Parts<'a> {
    pub(super) cells: Result<Cells, Malformed>,
    pub(super) regions: Option<Cow<'a, str>>,
    pub(super) solution: Option<Cow<'a, str>>,
}

impl From<Result<Cells, Malformed>> for Parts<'_> {
    fn from(cells: Result<Cells, Malformed>) -> Self {
        Self { cells, regions: None, solution: None }
    }
}

/// The puzzle in `field`, if it is written plainly, has a blank, and agrees with any `solution`.
#[inline]
fn plain_pair(field: &[u8], solution: Option<&[u8]>) -> Option<Grid> {
    let grid = Grid::from_ascii(field.as_array()?)?;
    let givens = grid.digits();
    if let Some(solution) = solution {
        let pairs = givens.iter().zip(solution.as_array::<81>()?);
        let differs = |(&given, &held): (&u8, &u8)| (given != 0) & (given + b'0' != held);
        if pairs.fold(false, |any, pair| any | differs(pair)) {
            return None;
        }
    }
    givens.iter().fold(false, |any, &value| any | (value == 0)).then_some(grid)
}
