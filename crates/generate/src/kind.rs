//! The kinds of puzzle that can be made.

use ninefold_core::{Layout, Puzzle};

/// A layout and rules to make puzzles for. The default is the classic 9×9.
///
/// ```
/// use ninefold_core::Layout;
/// use ninefold_generate::{Generator, Kind, Request};
///
/// let kind = Kind::from(Layout::standard(6)?).killer(true);
/// let made = Generator::of_kind(42, kind, Request::default())?.next().unwrap();
/// assert_eq!(made.puzzle.clues(), 0);
/// assert!(made.puzzle.to_string().starts_with(".Shape~6x6.Cage~"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Kind {
    /// The layout and rules that every puzzle starts from.
    pub(crate) empty: Puzzle,
    pub(crate) is_jigsaw: bool,
    pub(crate) is_killer: bool,
}

impl Kind {
    /// Puzzles with the layout and rules of `model`. Its givens and pencilmarks play no part.
    pub fn new(model: &Puzzle) -> Self {
        let blank = Puzzle::empty(model.layout().clone());
        let empty = model.with_candidates(blank.candidates()).unwrap_or(blank);
        Self { empty, is_jigsaw: false, is_killer: false }
    }

    /// Whether each puzzle gets new connected regions, in place of any boxes or regions.
    pub fn jigsaw(self, is_jigsaw: bool) -> Self {
        Self { is_jigsaw, ..self }
    }

    /// Whether each puzzle gets new cages that cover the grid, and no givens where that can be.
    pub fn killer(self, is_killer: bool) -> Self {
        Self { is_killer, ..self }
    }

    /// Whether the puzzles are classic 9×9 ones.
    pub fn is_classic(&self) -> bool {
        self.empty.is_classic() && !self.is_jigsaw && !self.is_killer
    }

    /// Whether the puzzles have [rules](Puzzle::rules), such as cages.
    pub fn has_rules(&self) -> bool {
        self.empty.has_rules() || self.is_killer
    }

    pub(crate) fn size(&self) -> usize {
        self.empty.layout().size()
    }
}

impl From<Layout> for Kind {
    fn from(layout: Layout) -> Self {
        Self::new(&Puzzle::empty(layout))
    }
}

impl Default for Kind {
    fn default() -> Self {
        Layout::classic().into()
    }
}
