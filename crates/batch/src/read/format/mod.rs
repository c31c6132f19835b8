//! The formats: how each is cut into records, and how a record is split into fields.

pub(super) mod csv;
pub(super) mod grid;
pub(super) mod json;
pub(super) mod line;
mod quoting;
pub(super) mod xml;

use ninefold_core::text::Malformed;
use ninefold_core::{DigitSet, Grid};

use super::{cut::Cut, error::ReadErrorKind, field::Field};

/// A format, with the details that one input uses.
pub(super) trait Framing: std::fmt::Debug + Send + Sync {
    /// Moves the cursor over the whole records that are in view.
    fn cut(&self, cut: &mut Cut<'_>) -> Result<(), ReadErrorKind>;

    fn split<'a>(&self, record: &'a str) -> Row<'a>;

    /// A short cut to the classic puzzle that the record would give with no warning.
    fn plain<'a>(&self, _record: &'a [u8]) -> Option<Plain<'a>> {
        None
    }
}

/// A classic puzzle that is written plainly.
pub(super) struct Plain<'a> {
    pub(super) puzzle: Grid,
    /// The field that states its solution. It repeats the givens.
    pub(super) solution: Option<&'a [u8]>,
}

/// A record, split.
pub(super) struct Row<'a> {
    /// All with names, or all without and in the order of the columns.
    pub(super) fields: Vec<Field<'a>>,
    /// The puzzle or its damage, if the format knows more than the text of its field shows.
    pub(super) cells: Option<Result<Vec<DigitSet>, Malformed>>,
}

impl From<Malformed> for Row<'_> {
    fn from(cause: Malformed) -> Self {
        Self { fields: Vec::new(), cells: Some(Err(cause)) }
    }
}

/// The puzzle in `field`, if it is written plainly, has a blank, and agrees with any `solution`.
#[inline]
pub(super) fn plain_pair<'a>(field: &[u8], solution: Option<&'a [u8]>) -> Option<Plain<'a>> {
    let grid = Grid::from_ascii(field.as_array()?)?;
    let givens = grid.digits();
    if let Some(solution) = solution {
        let pairs = givens.iter().zip(solution.as_array::<81>()?);
        let differs = |(&given, &held): (&u8, &u8)| (given != 0) & (given + b'0' != held);
        if pairs.fold(false, |any, pair| any | differs(pair)) {
            return None;
        }
    }
    let has_blank = givens.iter().fold(false, |any, &value| any | (value == 0));
    has_blank.then_some(Plain { puzzle: grid, solution })
}
