//! Writing a puzzle as one line of the text that the Interactive Sudoku Solver (ISS) reads.
//!
//! A rule that ISS has no word for is spelled out as candidates, a weighted sum or pair tables.

mod clues;

use alloc::{format, vec::Vec};
use core::fmt::{self, Display, Formatter, Write};

use super::groups::region_of;
use super::pairs::are_adjacent;
use super::validate::step;
use super::{MAX_SIZE, Rule, RuleKind as Kind};
use crate::{Cell, DigitSet, Layout, UnitName};

/// A puzzle, displayed as ISS text.
pub(crate) struct Iss<'a> {
    pub(crate) layout: &'a Layout,
    pub(crate) candidates: &'a [DigitSet],
    pub(crate) rules: &'a [Rule],
}

impl Display for Iss<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.write_layout(f)?;
        let mut cells = self.layout.cells().zip(self.candidates);
        cells.try_for_each(|(cell, &digits)| self.write_candidates(f, cell, digits))?;
        self.rules.iter().try_for_each(|rule| self.write_rule(f, rule))
    }
}

impl Iss<'_> {
    /// Whether ISS text can describe the layout.
    pub(crate) fn is_possible(&self) -> bool {
        self.layout.size() <= MAX_SIZE && self.layout.has_lines()
    }

    fn has_standard_boxes(&self) -> bool {
        let standard = Layout::standard(self.layout.size());
        standard.is_ok_and(|standard| standard.box_shape() == self.layout.box_shape())
    }

    fn write_layout(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, ".Shape~{0}x{0}", self.layout.size())?;
        if !self.has_standard_boxes() {
            f.write_str(".NoBoxes")?;
            for cell in self.layout.cells() {
                let name = region_of(self.layout, cell).map(|unit| unit.name());
                let Some(UnitName::Box(index) | UnitName::Region(index)) = name else { break };
                let head = if cell.index() == 0 { ".Jigsaw~" } else { "" };
                write!(f, "{head}{}", char::from(b'A' + index))?;
            }
        }
        self.layout.units().iter().try_for_each(|unit| match unit.name() {
            UnitName::Diagonal(0) => f.write_str(".Diagonal~-1"),
            UnitName::Diagonal(_) => f.write_str(".Diagonal~1"),
            UnitName::Window(0) => f.write_str(".Windoku"),
            UnitName::Custom(_) => self.write(f, "AllDifferent", unit.cells()),
            _ => Ok(()),
        })
    }

    fn write_candidates(&self, f: &mut Formatter<'_>, cell: Cell, digits: DigitSet) -> fmt::Result {
        let all = self.layout.digits();
        if digits.is_empty() {
            // Repeated givens intersect.
            self.write_candidates(f, cell, DigitSet::from_bits(1))?;
            return self.write_candidates(f, cell, DigitSet::from_bits(2));
        }
        if digits & all != all {
            self.write(f, "", &[cell])?;
            (digits & all).iter().try_for_each(|digit| write!(f, "_{}", digit.get()))?;
        }
        Ok(())
    }

    fn write_rule(&self, f: &mut Formatter<'_>, rule: &Rule) -> fmt::Result {
        let (layout, cells) = (self.layout, rule.cells());
        let is_edge = self.is_edge(cells);
        let head = match rule.kind {
            Kind::AntiKnight => "AntiKnight",
            Kind::AntiKing => "AntiKing",
            Kind::NonConsecutive => "AntiConsecutive",
            Kind::DisjointGroups if self.has_standard_boxes() => "DisjointSets",
            Kind::NegativeDifference if self.is_strict_kropki() => "StrictKropki",
            Kind::NegativeRatio if self.is_strict_kropki() => return Ok(()),
            Kind::NegativeXv => "StrictXV",
            Kind::Distinct => "AllDifferent",
            Kind::Diagonal if matches!(step(layout, cells), Some((1, 1) | (-1, -1))) => {
                return f.write_str(".Diagonal~-1");
            }
            Kind::Diagonal => return f.write_str(".Diagonal~1"),
            Kind::Cage(total) => &format!("Cage~{}", total.unwrap_or(0)),
            Kind::Sum { total, ref weights } => return self.write_sum(f, total, weights, cells),
            Kind::EqualSums(_) => return self.write_equal_sums(f, rule),
            Kind::Arrow { bulb: 1 } => "Arrow",
            Kind::Arrow { bulb } => return self.write_pill(f, bulb, cells),
            Kind::DoubleArrow => "DoubleArrow",
            Kind::Thermo => "Thermo",
            Kind::Whisper(gap) => &format!("Whisper~{gap}"),
            Kind::Renban => "Renban",
            Kind::RegionSum => "RegionSumLine",
            Kind::Palindrome => "Palindrome",
            Kind::Between => "Between",
            Kind::Lockout(gap) => &format!("Lockout~{gap}"),
            Kind::Entropic if layout.size() == 9 => "Entropic",
            Kind::Modular(modulus) => &format!("Modular~{modulus}"),
            Kind::Zipper => "Zipper",
            Kind::Difference(1) if is_edge => "WhiteDot",
            Kind::Ratio(2) if is_edge => "BlackDot",
            Kind::X if is_edge => "X",
            Kind::V if is_edge => "V",
            Kind::GreaterThan if is_edge => "GreaterThan",
            Kind::Odd => return self.write_candidates(f, cells[0], DigitSet::from_bits(0x5555)),
            Kind::Even => return self.write_candidates(f, cells[0], DigitSet::from_bits(0xaaaa)),
            Kind::Quadruple(_) => return self.write_quadruple(f, rule),
            Kind::Clone => {
                let pairs = rule.pairs(layout, self.rules);
                return pairs.iter().try_for_each(|pair| self.write(f, "SameValues~2", pair));
            }
            Kind::SameDigits(groups) => &format!("SameValues~{groups}"),
            Kind::LittleKiller(total) => return self.write_little_killer(f, total, cells),
            Kind::Sandwich(_) | Kind::XSum(_) | Kind::Skyscraper(_) => {
                return self.write_outside_clue(f, rule);
            }
            Kind::RowIndex => "Indexing~R",
            Kind::ColumnIndex => "Indexing~C",
            Kind::Nabner | Kind::AllPairs(_) => {
                self.write_table(f, "PairX", &|a, b| rule.allows(a, b, layout.size(), &[]))?;
                return self.write_cells(f, cells);
            }
            _ => return self.spell_out(f, rule),
        };
        self.write(f, head, cells)
    }

    fn is_edge(&self, cells: &[Cell]) -> bool {
        matches!(*cells, [a, b] if are_adjacent(self.layout, a, b))
    }

    /// Whether the puzzle has both negative rules for dots, and only the dots that ISS knows.
    fn is_strict_kropki(&self) -> bool {
        let has = |kind| self.rules.iter().any(|rule| rule.kind == kind);
        let is_usual = |rule: &Rule| match rule.kind {
            Kind::Difference(difference) => difference == 1,
            Kind::Ratio(ratio) => ratio == 2,
            _ => true,
        };
        has(Kind::NegativeDifference) && has(Kind::NegativeRatio) && self.rules.iter().all(is_usual)
    }

    /// Writes a rule as the sets of distinct cells and the pairs that it stands for.
    fn spell_out(&self, f: &mut Formatter<'_>, rule: &Rule) -> fmt::Result {
        for group in rule.distinct_groups(self.layout) {
            self.write(f, "AllDifferent", &group)?;
        }
        for (unit, place) in rule.indexed_units(self.layout) {
            for (value, &target) in (1..).zip(unit).filter(|&(_, &target)| target != unit[place]) {
                self.write_table(f, "Pair", &|a, b| a != value || usize::from(b) == place + 1)?;
                self.write_cells(f, &[unit[place], target])?;
            }
        }
        for (index, pair) in rule.pairs(self.layout, self.rules).iter().enumerate() {
            let allows = |a, b| rule.allows(a, b, self.layout.size(), self.rules);
            if index == 0 { self.write_table(f, "Pair", &allows) } else { f.write_char('~') }?;
            self.write_cells(f, pair)?;
        }
        Ok(())
    }

    /// The key of a table is its truth values by rows, in base64url with the low bit first.
    fn write_table(
        &self,
        f: &mut Formatter<'_>,
        head: &str,
        allows: &dyn Fn(u8, u8) -> bool,
    ) -> fmt::Result {
        const BASE64: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
        let size = self.layout.size() as u8;
        let bits: Vec<bool> =
            (1..=size).flat_map(|a| (1..=size).map(move |b| allows(a, b))).collect();
        write!(f, ".{head}~")?;
        for six in bits.chunks(6) {
            let value = six.iter().rev().fold(0, |value, &bit| 2 * value + usize::from(bit));
            f.write_char(BASE64[value].into())?;
        }
        f.write_str("~_")
    }

    fn write(&self, f: &mut Formatter<'_>, head: &str, cells: &[Cell]) -> fmt::Result {
        write!(f, ".{head}")?;
        self.write_cells(f, cells)
    }

    fn write_cells(&self, f: &mut Formatter<'_>, cells: &[Cell]) -> fmt::Result {
        cells.iter().try_for_each(|&cell| {
            let (row, column) = self.layout.position(cell);
            let [row, column] = [row, column].map(|line| char::from(b"123456789abcdefg"[line]));
            write!(f, "~R{row}C{column}")
        })
    }
}
