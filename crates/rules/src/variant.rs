//! The kinds of puzzle that a caller names: the shape of a box, and variants such as `diagonal`.

use std::fmt;
use std::str::FromStr;

use ninefold_core::text::{Malformed, OptionError, framing};
use ninefold_core::{DigitSet, Layout, Puzzle, Rule, RuleKind};

/// The height and width of a box, written `2x3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BoxShape {
    /// The number of rows in a box.
    pub rows: usize,
    /// The number of columns in a box.
    pub columns: usize,
}

impl fmt::Display for BoxShape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.columns)
    }
}

impl FromStr for BoxShape {
    type Err = OptionError;

    fn from_str(text: &str) -> Result<Self, OptionError> {
        let side = |side: &str| side.trim().parse::<u8>().ok().map(usize::from);
        let sides = text.split_once(['x', 'X', '×']).and_then(|(r, c)| side(r).zip(side(c)));
        let (rows, columns) =
            sides.ok_or(OptionError::new("rows and columns, such as 2x3", text))?;
        Ok(Self { rows, columns })
    }
}

/// The rules beyond rows and columns, written as a list such as `jigsaw,diagonal`.
/// The default is `classic`: boxes and nothing more.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Variant {
    /// Both long diagonals are units.
    pub diagonal: bool,
    /// The windows between the boxes are units.
    pub windoku: bool,
    /// Regions replace the boxes, and each puzzle is followed by its region map.
    pub jigsaw: bool,
    /// There are no boxes.
    pub latin: bool,
    /// The cells in the same place of each box differ.
    pub disjoint: bool,
    /// Cells a knight's move apart differ.
    pub anti_knight: bool,
    /// Cells a king's move apart differ.
    pub anti_king: bool,
    /// Cells that share a side do not hold consecutive digits.
    pub non_consecutive: bool,
    /// New puzzles get cages. It is only for making puzzles: one that is read brings its own.
    pub killer: bool,
}

impl Variant {
    /// The names that a list is made of.
    pub const NAMES: &[&str] = &[
        "classic",
        "diagonal",
        "windoku",
        "jigsaw",
        "latin",
        "disjoint",
        "anti-knight",
        "anti-king",
        "non-consecutive",
        "killer",
    ];

    /// The fields, in the order of the names after `classic`.
    fn fields(&mut self) -> [&mut bool; 9] {
        [
            &mut self.diagonal,
            &mut self.windoku,
            &mut self.jigsaw,
            &mut self.latin,
            &mut self.disjoint,
            &mut self.anti_knight,
            &mut self.anti_king,
            &mut self.non_consecutive,
            &mut self.killer,
        ]
    }

    /// The puzzle with this variant's layout and rules, and no givens. It is 9×9 unless a size or a
    /// box shape is given. A jigsaw's has no regions yet, and a killer's no cages.
    ///
    /// # Errors
    ///
    /// If there is no such grid, or the size is not that of the boxes.
    pub fn empty_puzzle(
        self,
        size: Option<usize>,
        box_shape: Option<BoxShape>,
    ) -> Result<Puzzle, Malformed> {
        let of_box = box_shape.map(|shape| shape.rows.saturating_mul(shape.columns));
        let size = size.or(of_box).unwrap_or(9);
        if let Some(cells) = of_box.filter(|&cells| cells != size) {
            return Err(Malformed::new(format!("the size is {size}, but a box has {cells} cells")));
        }
        let plain = match box_shape {
            _ if self.jigsaw || self.latin => Layout::latin(size),
            Some(BoxShape { rows, columns }) => Layout::boxed(rows, columns),
            None => Layout::standard(size),
        };
        self.extend(Puzzle::empty(plain.map_err(Malformed::new)?))
    }

    /// The jigsaw of this variant with these cells and this region map.
    #[doc(hidden)]
    pub fn jigsaw_puzzle(self, cells: &[DigitSet], map: &str) -> Result<Puzzle, Malformed> {
        let layout = Layout::jigsaw(&labels(map, cells.len())?).map_err(Malformed::new)?;
        self.extend(Puzzle::from_candidates(layout, cells).map_err(Malformed::new)?)
    }

    /// `puzzle` with the units and rules that this variant adds, where it lacks them.
    #[doc(hidden)]
    pub fn extend(self, puzzle: Puzzle) -> Result<Puzzle, Malformed> {
        if self == Self::default() {
            return Ok(puzzle);
        }
        let layout =
            if self.diagonal { puzzle.layout().with_diagonals() } else { puzzle.layout().clone() };
        let layout =
            if self.windoku { layout.with_windows().map_err(Malformed::new)? } else { layout };
        let kinds = [
            self.disjoint.then_some(RuleKind::DisjointGroups),
            self.anti_knight.then_some(RuleKind::AntiKnight),
            self.anti_king.then_some(RuleKind::AntiKing),
            self.non_consecutive.then_some(RuleKind::NonConsecutive),
        ];
        let added = kinds.into_iter().flatten().map(Rule::global);
        let added = added.filter(|rule| !puzzle.rules().contains(rule));
        let rules = puzzle.rules().iter().cloned().chain(added);
        let extended =
            Puzzle::from_candidates(layout, puzzle.candidates()).map_err(Malformed::new)?;
        extended.with_rules(rules).map_err(Malformed::new)
    }
}

impl FromStr for Variant {
    type Err = OptionError;

    fn from_str(text: &str) -> Result<Self, OptionError> {
        let mut variant = Self::default();
        for name in text.split(',') {
            if let Some(field) = OptionError::position(Self::NAMES, name)?.checked_sub(1) {
                *variant.fields()[field] = true;
            }
        }
        Ok(variant)
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut variant = *self;
        let named = Self::NAMES[1..].iter().zip(variant.fields()).filter(|(_, is_set)| **is_set);
        let names: Vec<&str> = named.map(|(name, _)| *name).collect();
        f.pad(&if names.is_empty() { Self::NAMES[0].into() } else { names.join(",") })
    }
}

/// A label for each cell of a map that is written as characters or as separated numbers.
fn labels(map: &str, cells: usize) -> Result<Vec<u8>, Malformed> {
    let numbers = framing::tokens(map).map(|token| token.parse().ok());
    let characters = map.bytes().filter(u8::is_ascii_alphanumeric);
    let labels = numbers.collect::<Option<Vec<u8>>>().filter(|numbers| numbers.len() == cells);
    let labels = labels.unwrap_or_else(|| characters.collect());
    let cause = format!("expected a region map of {cells} cells, found {}", labels.len());
    (labels.len() == cells).then_some(labels).ok_or_else(|| Malformed::new(cause))
}
