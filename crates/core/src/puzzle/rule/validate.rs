//! Checking that rules suit their kinds and their grid.

use super::groups::region_of;
use super::{MAX_SIZE, Rule, RuleKind as Kind};
use crate::{Cell, Layout};

/// Bounds that keep every sum well inside an `i32`.
const MAX_TOTAL: u32 = 1_000_000;
const MAX_WEIGHT: u32 = 1000;

/// The most cells in a rule about every two of them, whose pairs grow as the square.
const MAX_PAIRED: usize = 32;

/// Why a puzzle cannot take some rules.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RuleError {
    /// A grid above 16×16.
    #[error("a grid with variant rules can be 16×16 at most, not {size}×{size}")]
    Size {
        /// The layout's size.
        size: usize,
    },
    /// A layout whose rows and columns are not units.
    #[error("a grid with variant rules needs its rows and columns as units")]
    NoLines,
    /// More than [`Rule::MAX_RULES`].
    #[error("a puzzle can have at most {} rules", Rule::MAX_RULES)]
    TooMany,
    /// A rule whose cells or numbers do not suit its kind or the grid.
    #[error("rule {} ({name}) {cause}", index + 1)]
    Malformed {
        /// The rule's place among the puzzle's, from 0.
        index: usize,
        /// The [name](crate::RuleKind::name) of its kind.
        name: &'static str,
        /// What is wrong, as in `needs two cells`.
        cause: &'static str,
    },
}

pub(crate) fn validate(layout: &Layout, rules: &[Rule]) -> Result<(), RuleError> {
    if layout.size() > MAX_SIZE {
        return Err(RuleError::Size { size: layout.size() });
    }
    if !layout.has_lines() {
        return Err(RuleError::NoLines);
    }
    if rules.len() > Rule::MAX_RULES {
        return Err(RuleError::TooMany);
    }
    rules.iter().enumerate().try_for_each(|(index, rule)| {
        let malformed = |cause| RuleError::Malformed { index, name: rule.kind.name(), cause };
        rule.check_cells(layout).and_then(|()| rule.check_numbers(layout)).map_err(malformed)
    })
}

fn require(holds: bool, cause: &'static str) -> Result<(), &'static str> {
    if holds { Ok(()) } else { Err(cause) }
}

impl Rule {
    fn check_cells(&self, layout: &Layout) -> Result<(), &'static str> {
        let (cells, count) = (&self.cells[..], self.cells.len());
        let is_inside = |cell: &Cell| cell.index() < layout.cells().len();
        require(cells.iter().all(is_inside), "has a cell outside the grid")?;
        require(count <= Self::MAX_CELLS, "has more than 256 cells")?;
        let is_whole = |steps: &[(isize, isize)]| {
            count == layout.size() && step(layout, cells).is_some_and(|step| steps.contains(&step))
        };
        match self.kind {
            Kind::AntiKnight | Kind::AntiKing | Kind::DisjointGroups | Kind::NonConsecutive => {
                require(count == 0, "takes no cells")
            }
            Kind::NegativeDifference | Kind::NegativeRatio | Kind::NegativeXv => {
                require(count == 0, "takes no cells")
            }
            _ if count == 0 => Err("has no cells"),
            Kind::Odd | Kind::Even | Kind::Maximum | Kind::Minimum => {
                require(count == 1, "needs one cell")
            }
            Kind::Difference(_) | Kind::Ratio(_) | Kind::X | Kind::V | Kind::GreaterThan => {
                require(count == 2, "needs two cells")
            }
            Kind::DoubleArrow => require(count >= 3, "needs two ends and a cell between them"),
            Kind::Between | Kind::Lockout(_) => require(count >= 2, "needs two ends"),
            Kind::Renban | Kind::Nabner | Kind::AllPairs(_) => {
                require(count <= MAX_PAIRED, "has more than 32 cells")
            }
            Kind::Clone => require(count % 2 == 0, "needs two halves of the same length"),
            Kind::Diagonal => {
                require(is_whole(&[(1, 1), (1, -1), (-1, 1), (-1, -1)]), "is not a long diagonal")
            }
            Kind::Sandwich(_) | Kind::XSum(_) | Kind::Skyscraper(_) => require(
                is_whole(&[(0, 1), (0, -1), (1, 0), (-1, 0)]),
                "needs a whole row or column, in order",
            ),
            _ => Ok(()),
        }
    }

    fn check_numbers(&self, layout: &Layout) -> Result<(), &'static str> {
        let count = self.cells.len();
        let check_total = |total| require(total <= MAX_TOTAL, "has a total beyond 1,000,000");
        match self.kind {
            Kind::DisjointGroups => {
                require(layout.box_shape().is_some(), "needs a grid with boxes")
            }
            Kind::BoxIndex | Kind::RegionSum => {
                require(region_of(layout, self.cells[0]).is_some(), "needs boxes or regions")
            }
            Kind::Cage(Some(0)) => Err("has a total of 0"),
            Kind::Cage(Some(total)) | Kind::LittleKiller(total) => check_total(total),
            Kind::Sandwich(total) | Kind::XSum(total) => check_total(total),
            Kind::Sum { total, ref weights } => {
                require(weights.len() == count, "needs one weight for each cell")?;
                let is_small = |weight: &i32| weight.unsigned_abs() <= MAX_WEIGHT;
                require(weights.iter().all(is_small), "has a weight beyond 1,000")?;
                check_total(total.unsigned_abs())
            }
            Kind::EqualSums(ref lengths) => {
                let fit = lengths.iter().all(|length| (1..=count).contains(length));
                let fit = fit && lengths.iter().sum::<usize>() == count;
                require(fit, "needs groups that are not empty and that use up its cells")
            }
            Kind::Arrow { bulb } => {
                require((1..=3).contains(&bulb), "needs a bulb of 1 to 3 cells")?;
                require(bulb < count, "has no cells beyond its bulb")
            }
            Kind::Modular(modulus) => {
                require((1..=MAX_SIZE).contains(&modulus.into()), "needs a modulus from 1 to 16")
            }
            Kind::Quadruple(ref digits) => {
                require(digits.len() <= count, "has more digits than cells")?;
                let fit = digits.iter().all(|&digit| layout.digits().contains(digit));
                require(fit, "has a digit above the grid's size")
            }
            Kind::SameDigits(groups) => {
                require(count.is_multiple_of(groups), "needs groups of the same length")
            }
            _ => Ok(()),
        }
    }
}

/// The rows and columns from each cell to the next, if that is the same all along.
pub(super) fn step(layout: &Layout, line: &[Cell]) -> Option<(isize, isize)> {
    let mut steps = line.windows(2).map(|pair| {
        let (from, to) = (layout.position(pair[0]), layout.position(pair[1]));
        (to.0 as isize - from.0 as isize, to.1 as isize - from.1 as isize)
    });
    steps.next().filter(|&first| steps.all(|step| step == first))
}
