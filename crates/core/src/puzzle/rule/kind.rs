//! The kinds of rule, each with what it asks of its cells.

use alloc::{boxed::Box, vec::Vec};

use super::table::PairTable;
use crate::Digit;

/// What a [`Rule`](crate::Rule) asks of its cells. Digits may repeat unless the kind says otherwise.
///
/// A rule of your own is a [`Sum`](Self::Sum), a table of [`Pairs`](Self::Pairs) or a set of
/// [`Distinct`](Self::Distinct) cells. *Adjacent* cells share a side.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case", deny_unknown_fields))]
pub enum RuleKind {
    // Some stored forms number the kinds, so a new one goes last.
    /// Cells a knight's move apart differ. It lists no cells.
    AntiKnight,
    /// Cells a king's move apart differ. It lists no cells.
    AntiKing,
    /// Cells at the same place in their boxes differ. It lists no cells.
    DisjointGroups,
    /// Adjacent cells do not differ by 1. It lists no cells.
    NonConsecutive,
    /// Adjacent cells with no dot of either colour do not differ by 1. It lists no cells.
    NegativeDifference,
    /// Adjacent cells with no dot of either colour are in none of the ratios that the puzzle's
    /// black dots have, or not in the ratio 2 if it has none. It lists no cells.
    NegativeRatio,
    /// Adjacent cells with no X or V add up to neither 10 nor 5. It lists no cells.
    NegativeXv,
    /// The cells differ. A cell that is listed twice counts once.
    Distinct,
    /// The cells, which are one of the two long diagonals, differ.
    Diagonal,
    /// A killer cage: the cells differ, and add up to the total if there is one. A cell that is
    /// listed twice is added twice.
    Cage(Option<u32>),
    /// Each cell times its weight adds up to the total.
    Sum {
        /// The total.
        total: i32,
        /// A weight for each cell.
        weights: Vec<i32>,
    },
    /// The cells, cut into groups of these lengths, have the same sum in each.
    EqualSums(Vec<usize>),
    /// The first cells, a bulb of 1 to 3 read as a decimal number, are the sum of the rest.
    Arrow {
        /// The number of cells in the bulb.
        bulb: usize,
    },
    /// The line's two ends have the same sum as the cells between them.
    DoubleArrow,
    /// The digits rise along the line.
    Thermo,
    /// The digits never fall along the line.
    SlowThermo,
    /// Successive cells differ by at least this much.
    Whisper(u8),
    /// The digits are consecutive, in any order, and none repeats.
    Renban,
    /// Every two cells differ by 2 or more.
    Nabner,
    /// Each visit of the line to a box, or to a jigsaw's region, has the same sum.
    RegionSum,
    /// The line reads the same from both ends.
    Palindrome,
    /// The line's other digits are strictly between those of its ends.
    Between,
    /// The line's ends differ by at least this much, and its other digits are strictly outside
    /// their range.
    Lockout(u8),
    /// Any three successive cells are a low, a middle and a high digit.
    Entropic,
    /// Any this many successive cells leave different remainders when divided by this number.
    Modular(u8),
    /// Cells equally far from the line's middle have one sum, which is the middle cell if any.
    Zipper,
    /// A white dot: the two cells differ by this much.
    Difference(u8),
    /// A black dot: one of the two cells is this many times the other.
    Ratio(u8),
    /// The two cells add up to 10.
    X,
    /// The two cells add up to 5.
    V,
    /// The first of the two cells is the greater.
    GreaterThan,
    /// The one cell is odd.
    Odd,
    /// The one cell is even.
    Even,
    /// The one cell is above each adjacent cell that is not a maximum too.
    Maximum,
    /// The one cell is below each adjacent cell that is not a minimum too.
    Minimum,
    /// The cells hold at least these digits, counting repeats.
    Quadruple(Vec<Digit>),
    /// The second half of the cells repeats the first, cell by cell.
    Clone,
    /// The cells, cut into this many equal groups, hold the same digits in each, in any order.
    SameDigits(usize),
    /// The cells, a diagonal listed from the clue's side, add up to this.
    LittleKiller(u32),
    /// In a row or column, the digits between the 1 and the highest digit add up to this.
    Sandwich(u32),
    /// In a row or column listed from the clue's side, the first X digits add up to this, where X
    /// is the first of them.
    XSum(u32),
    /// In a row or column listed from the clue's side, this many digits exceed all before them.
    Skyscraper(u8),
    /// For each cell: a V in row R puts an R in row V of the same column.
    RowIndex,
    /// For each cell: a V in column C puts a C in column V of the same row.
    ColumnIndex,
    /// For each cell: a V in place P of a box or region puts a P in place V.
    BoxIndex,
    /// The table allows each cell with the next.
    Pairs(Box<PairTable>),
    /// The table allows each cell with every later one.
    AllPairs(Box<PairTable>),
}

impl RuleKind {
    /// What setters call it, as in `killer cage`.
    pub fn name(&self) -> &'static str {
        match self {
            Self::AntiKnight => "anti-knight rule",
            Self::AntiKing => "anti-king rule",
            Self::DisjointGroups => "disjoint groups rule",
            Self::NonConsecutive => "non-consecutive rule",
            Self::NegativeDifference => "negative rule for white dots",
            Self::NegativeRatio => "negative rule for black dots",
            Self::NegativeXv => "negative XV rule",
            Self::Distinct => "extra region",
            Self::Diagonal => "diagonal",
            Self::Cage(_) => "killer cage",
            Self::Sum { .. } => "sum",
            Self::EqualSums(_) => "equal sums rule",
            Self::Arrow { .. } => "arrow",
            Self::DoubleArrow => "double arrow",
            Self::Thermo => "thermometer",
            Self::SlowThermo => "slow thermometer",
            Self::Whisper(_) => "whisper line",
            Self::Renban => "renban line",
            Self::Nabner => "nabner line",
            Self::RegionSum => "region sum line",
            Self::Palindrome => "palindrome",
            Self::Between => "between line",
            Self::Lockout(_) => "lockout line",
            Self::Entropic => "entropic line",
            Self::Modular(_) => "modular line",
            Self::Zipper => "zipper line",
            Self::Difference(_) => "white dot",
            Self::Ratio(_) => "black dot",
            Self::X => "X",
            Self::V => "V",
            Self::GreaterThan => "greater-than sign",
            Self::Odd => "odd cell",
            Self::Even => "even cell",
            Self::Maximum => "maximum",
            Self::Minimum => "minimum",
            Self::Quadruple(_) => "quadruple",
            Self::Clone => "clone",
            Self::SameDigits(_) => "same digits rule",
            Self::LittleKiller(_) => "little killer sum",
            Self::Sandwich(_) => "sandwich sum",
            Self::XSum(_) => "X-sum",
            Self::Skyscraper(_) => "skyscraper clue",
            Self::RowIndex => "row indexer",
            Self::ColumnIndex => "column indexer",
            Self::BoxIndex => "box indexer",
            Self::Pairs(_) | Self::AllPairs(_) => "pair table",
        }
    }
}
