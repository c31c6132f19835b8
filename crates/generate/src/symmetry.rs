//! The symmetries that a puzzle's clues can be asked to have.

use std::fmt;

use crate::lists::IntoVec;

/// A symmetry of the places where the clues stand. Their digits play no part.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symmetry {
    /// No symmetry.
    #[default]
    None,
    /// The same after a half turn, as in most newspapers.
    Rotate180,
    /// The same after a quarter turn.
    Rotate90,
    /// The right half mirrors the left.
    Mirror,
    /// The bottom half mirrors the top.
    Flip,
    /// Mirrored in the diagonal from top left to bottom right.
    Diagonal,
}

impl Symmetry {
    /// Every symmetry.
    pub const ALL: &[Self] =
        &[Self::None, Self::Rotate180, Self::Rotate90, Self::Mirror, Self::Flip, Self::Diagonal];

    /// The name that it is displayed as and parsed from, such as `rotate180`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Rotate180 => "rotate180",
            Self::Rotate90 => "rotate90",
            Self::Mirror => "mirror",
            Self::Flip => "flip",
            Self::Diagonal => "diagonal",
        }
    }

    /// A grid of this size cut into orbits: sets of cells that must be all clues or all blank.
    pub(crate) fn orbits(self, size: usize) -> Vec<Vec<usize>> {
        let orbit = |cell| {
            let next = |&last: &usize| Some(self.image(last, size)).filter(|&it| it != cell);
            let orbit = std::iter::successors(Some(cell), next).into_vec();
            orbit.iter().all(|&other| cell <= other).then_some(orbit)
        };
        (0..size * size).filter_map(orbit).into_vec()
    }

    /// Whether this many clues can have the symmetry in a grid of this size.
    pub(crate) fn allows(self, clues: usize, size: usize) -> bool {
        // Only a grid of odd size has a centre, a middle row and a middle column.
        match self {
            Self::None | Self::Diagonal => true,
            Self::Rotate90 => clues % 4 <= size % 2,
            Self::Rotate180 | Self::Mirror | Self::Flip => clues % 2 <= size % 2,
        }
    }

    /// Where `cell` goes in a grid of this size.
    pub(crate) fn image(self, cell: usize, size: usize) -> usize {
        let (row, column, last) = (cell / size, cell % size, size - 1);
        let (row, column) = match self {
            Self::None => (row, column),
            Self::Rotate180 => (last - row, last - column),
            Self::Rotate90 => (column, last - row),
            Self::Mirror => (row, last - column),
            Self::Flip => (last - row, column),
            Self::Diagonal => (column, row),
        };
        size * row + column
    }
}

impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
