//! The part of a rule that is about two cells at a time: which pairs, and what they may hold.

use alloc::vec::Vec;

use super::{Rule, RuleKind as Kind};
use crate::{Cell, Layout};

/// Steps in rows and columns. Each pair of cells is one of these steps apart, in reading order.
const KNIGHT: &[(usize, isize)] = &[(1, -2), (1, 2), (2, -1), (2, 1)];
const KING: &[(usize, isize)] = &[(0, 1), (1, -1), (1, 0), (1, 1)];
const ADJACENT: &[(usize, isize)] = &[(0, 1), (1, 0)];

impl Rule {
    /// The pairs of cells that must satisfy [`allows`](Self::allows). `all` is the puzzle's rules.
    #[doc(hidden)]
    pub fn pairs(&self, layout: &Layout, all: &[Rule]) -> Vec<[Cell; 2]> {
        let (cells, half) = (&self.cells[..], self.cells.len() / 2);
        let unmarked = |is_mark: fn(&Kind) -> bool| {
            let marks = all.iter().filter(|rule| is_mark(&rule.kind));
            let mut pairs = apart(layout, ADJACENT);
            for mark in marks {
                pairs.retain(|&[a, b]| mark.cells != [a, b] && mark.cells != [b, a]);
            }
            pairs
        };
        match self.kind {
            Kind::AntiKnight => apart(layout, KNIGHT),
            Kind::AntiKing => apart(layout, KING),
            Kind::NonConsecutive => apart(layout, ADJACENT),
            Kind::NegativeDifference | Kind::NegativeRatio => {
                unmarked(|kind| matches!(kind, Kind::Difference(_) | Kind::Ratio(_)))
            }
            Kind::NegativeXv => unmarked(|kind| matches!(kind, Kind::X | Kind::V)),
            Kind::Maximum | Kind::Minimum => {
                let is_alike = |cell| all.iter().any(|o| o.kind == self.kind && o.cells == [cell]);
                let others = layout.cells().filter(|&cell| are_adjacent(layout, cells[0], cell));
                others.filter(|&cell| !is_alike(cell)).map(|cell| [cells[0], cell]).collect()
            }
            Kind::Difference(_) | Kind::Ratio(_) | Kind::X | Kind::V => within(cells, 1),
            Kind::GreaterThan | Kind::Thermo | Kind::SlowThermo => within(cells, 1),
            Kind::Whisper(_) | Kind::Pairs(_) => within(cells, 1),
            Kind::Entropic => within(cells, 2),
            Kind::Modular(modulus) => within(cells, usize::from(modulus) - 1),
            Kind::Renban | Kind::Nabner | Kind::AllPairs(_) => within(cells, cells.len()),
            Kind::Palindrome => (0..half).map(|i| [cells[i], cells[cells.len() - 1 - i]]).collect(),
            Kind::Clone => (0..half).map(|i| [cells[i], cells[half + i]]).collect(),
            Kind::Lockout(_) => [[cells[0], cells[cells.len() - 1]]].into(),
            _ => Vec::new(),
        }
    }

    /// Whether one of the rule's pairs may hold the values `a` and `b`, in a grid of this size.
    #[doc(hidden)]
    pub fn allows(&self, a: u8, b: u8, size: usize, all: &[Rule]) -> bool {
        let in_ratio = |ratio: u8| u16::from(a.min(b)) * u16::from(ratio) == a.max(b).into();
        match self.kind {
            Kind::AntiKnight | Kind::AntiKing => a != b,
            Kind::NonConsecutive | Kind::NegativeDifference => a.abs_diff(b) != 1,
            Kind::NegativeRatio => {
                let mut drawn = all.iter().filter_map(Rule::ratio).peekable();
                if drawn.peek().is_some() { !drawn.any(in_ratio) } else { !in_ratio(2) }
            }
            Kind::NegativeXv => a + b != 5 && a + b != 10,
            Kind::Difference(difference) => a.abs_diff(b) == difference,
            Kind::Ratio(ratio) => in_ratio(ratio),
            Kind::X => a + b == 10,
            Kind::V => a + b == 5,
            Kind::GreaterThan | Kind::Maximum => a > b,
            Kind::Thermo | Kind::Minimum => a < b,
            Kind::SlowThermo => a <= b,
            Kind::Whisper(gap) | Kind::Lockout(gap) => a.abs_diff(b) >= gap,
            Kind::Entropic => third(a, size) != third(b, size),
            Kind::Modular(modulus) => a % modulus != b % modulus,
            Kind::Renban => a != b && usize::from(a.abs_diff(b)) < self.cells.len(),
            Kind::Nabner => a.abs_diff(b) >= 2,
            Kind::Palindrome | Kind::Clone => a == b,
            Kind::Pairs(ref table) | Kind::AllPairs(ref table) => table.allows(a, b),
            _ => true,
        }
    }

    fn ratio(&self) -> Option<u8> {
        if let Kind::Ratio(ratio) = self.kind { Some(ratio) } else { None }
    }
}

/// 0, 1 or 2 for a low, middle or high value. There are as many low values as high ones.
fn third(value: u8, size: usize) -> u8 {
    let (value, outer) = (usize::from(value), (size + 1) / 3);
    u8::from(value > outer) + u8::from(value > size - outer)
}

pub(super) fn are_adjacent(layout: &Layout, a: Cell, b: Cell) -> bool {
    let (a, b) = (layout.position(a), layout.position(b));
    a.0.abs_diff(b.0) + a.1.abs_diff(b.1) == 1
}

/// Each cell of a line with each of the next `reach` cells.
fn within(line: &[Cell], reach: usize) -> Vec<[Cell; 2]> {
    let mut pairs = Vec::with_capacity(line.len());
    for (index, &cell) in line.iter().enumerate() {
        pairs.extend(line[index + 1..].iter().take(reach).map(|&later| [cell, later]));
    }
    pairs
}

/// All the pairs of cells that are one of these steps apart.
fn apart(layout: &Layout, steps: &[(usize, isize)]) -> Vec<[Cell; 2]> {
    let mut pairs = Vec::with_capacity(steps.len() * layout.cells().len());
    for cell in layout.cells() {
        let (row, column) = layout.position(cell);
        for &(down, across) in steps {
            let other = layout.cell(row + down, column.wrapping_add_signed(across));
            pairs.extend(other.map(|other| [cell, other]));
        }
    }
    pairs
}
