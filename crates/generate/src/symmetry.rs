//! The patterns that a puzzle's clues can be asked to form.

use std::fmt;

use ninefold_core::CellSet;

/// A symmetry of the places where the clues stand. Their digits play no part.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symmetry {
    /// Any pattern.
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

    /// The grid cut into orbits: sets of cells that must be all clues or all blank.
    pub(crate) fn orbits(self) -> Vec<CellSet> {
        let orbit = |cell| std::iter::successors(Some(cell), |&cell| Some(self.image(cell)));
        let orbits = (0..81).map(|cell| (cell, orbit(cell).take(4).collect::<CellSet>()));
        orbits
            .filter(|(cell, orbit)| orbit.first() == Some(*cell))
            .map(|(_, orbit)| orbit)
            .collect()
    }

    /// Whether this many clues can form the pattern.
    pub(crate) fn allows(self, clues: usize) -> bool {
        self != Self::Rotate90 || clues % 4 <= 1
    }

    fn image(self, cell: usize) -> usize {
        let (row, column) = (cell / 9, cell % 9);
        let (row, column) = match self {
            Self::None => (row, column),
            Self::Rotate180 => (8 - row, 8 - column),
            Self::Rotate90 => (column, 8 - row),
            Self::Mirror => (row, 8 - column),
            Self::Flip => (8 - row, column),
            Self::Diagonal => (column, row),
        };
        9 * row + column
    }
}

impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
