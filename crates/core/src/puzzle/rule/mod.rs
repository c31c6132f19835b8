//! Variant rules as data: cages, lines, dots, outside clues and the like.
//!
//! A rule is kept as its setter gave it, as a [`kind`] and a list of cells. What it means is written
//! plainly in [`definition`], with the help of [`pairs`] and [`groups`].

mod definition;
mod groups;
mod iss;
mod kind;
mod pairs;
mod table;
mod validate;

use alloc::vec::Vec;

pub use self::definition::BrokenRule;
pub(crate) use self::definition::first_broken;
pub(crate) use self::iss::Iss;
pub use self::kind::RuleKind;
pub(crate) use self::table::MAX_SIZE;
pub use self::table::PairTable;
pub use self::validate::RuleError;
pub(crate) use self::validate::validate;
use crate::Cell;

/// One rule of a variant puzzle, such as a cage or a thermometer.
///
/// ```
/// use ninefold_core::{Cell, Count, Layout, Puzzle, Rule, RuleKind, Solver};
///
/// let cage = Rule::new(RuleKind::Cage(Some(3)), [0, 1].map(Cell::new));
/// let puzzle = Puzzle::empty(Layout::standard(4)?).with_rules([cage])?;
///
/// assert_eq!(Solver::new().count(&puzzle, 1000), Count::Exactly(48));
/// assert_eq!(puzzle.to_string(), ".Shape~4x4.Cage~3~R1C1~R1C2");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Rule {
    pub(crate) kind: RuleKind,
    pub(crate) cells: Vec<Cell>,
}

impl Rule {
    /// The most cells that one rule may list.
    pub const MAX_CELLS: usize = 256;

    /// The most rules that one puzzle may have.
    pub const MAX_RULES: usize = 4096;

    /// A rule about these cells. [`Puzzle::with_rules`](crate::Puzzle::with_rules) checks that they
    /// suit the kind and the grid.
    pub fn new(kind: RuleKind, cells: impl IntoIterator<Item = Cell>) -> Self {
        Self { kind, cells: cells.into_iter().collect() }
    }

    /// A rule about the whole grid, such as [`RuleKind::AntiKnight`], which lists no cells.
    pub fn global(kind: RuleKind) -> Self {
        Self { kind, cells: Vec::new() }
    }

    /// What the rule asks.
    pub fn kind(&self) -> &RuleKind {
        &self.kind
    }

    /// The rule's cells, in the order given.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }
}
