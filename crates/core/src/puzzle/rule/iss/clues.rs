//! The rules whose ISS text is more than a name and a list of cells.

use alloc::{format, vec, vec::Vec};
use core::fmt::{self, Formatter};

use super::Iss;
use crate::puzzle::rule::validate::step;
use crate::{Cell, DigitSet, Rule, RuleKind as Kind};

impl Iss<'_> {
    pub(super) fn write_sum(
        &self,
        f: &mut Formatter<'_>,
        total: i32,
        weights: &[i32],
        cells: &[Cell],
    ) -> fmt::Result {
        write!(f, ".Sum~{total}")?;
        if weights.iter().any(|&weight| weight != 1) {
            f.write_str("_=")?;
            weights.iter().try_for_each(|weight| write!(f, "_{weight}"))?;
        }
        self.write_cells(f, cells)
    }

    pub(super) fn write_equal_sums(&self, f: &mut Formatter<'_>, rule: &Rule) -> fmt::Result {
        rule.equal_groups(self.layout).iter().enumerate().try_for_each(|(index, group)| {
            f.write_str(if index == 0 { ".EqualSum" } else { "~-" })?;
            self.write_cells(f, group)
        })
    }

    /// ISS reads a pill rightwards or downwards, so any other is written as a sum.
    pub(super) fn write_pill(
        &self,
        f: &mut Formatter<'_>,
        bulb: usize,
        cells: &[Cell],
    ) -> fmt::Result {
        if matches!(step(self.layout, &cells[..bulb]), Some((0, 1) | (1, 0) | (1, 1))) {
            return self.write(f, &format!("PillArrow~{bulb}"), cells);
        }
        let mut weights = vec![1; cells.len()];
        weights[..bulb].copy_from_slice(&[-100, -10, -1][3 - bulb..]);
        self.write_sum(f, 0, &weights, cells)?;
        cells[1..bulb]
            .iter()
            .try_for_each(|&cell| self.write_candidates(f, cell, DigitSet::full(9)))
    }

    /// In ISS a quadruple is a 2×2 square, and replaces an earlier one at the same place.
    pub(super) fn write_quadruple(&self, f: &mut Formatter<'_>, rule: &Rule) -> fmt::Result {
        let Kind::Quadruple(digits) = rule.kind() else { return Ok(()) };
        let corner = |rule: &Rule| {
            let &corner = rule.cells.iter().min()?;
            let (row, column) = self.layout.position(corner);
            let has = |(down, across)| {
                self.layout
                    .cell(row + down, column + across)
                    .is_some_and(|c| rule.cells.contains(&c))
            };
            let is_square = rule.cells.len() == 4 && [(0, 1), (1, 0), (1, 1)].into_iter().all(has);
            (is_square && matches!(rule.kind, Kind::Quadruple(_))).then_some(corner)
        };
        let is_alone =
            |at: &Cell| self.rules.iter().filter(|o| corner(o) == Some(*at)).count() == 1;
        if let Some(corner) = corner(rule).filter(is_alone) {
            self.write(f, "Quad", &[corner])?;
            return digits.iter().try_for_each(|digit| write!(f, "~{}", digit.get()));
        }
        let values: Vec<_> = digits.iter().map(|digit| format!("{}", digit.get())).collect();
        self.write(f, &format!("ContainAtLeast~{}", values.join("_")), rule.cells())
    }

    /// ISS names a diagonal by one of its ends, and a second clue on it replaces the first.
    pub(super) fn write_little_killer(
        &self,
        f: &mut Formatter<'_>,
        total: u32,
        cells: &[Cell],
    ) -> fmt::Result {
        let last = self.layout.size() - 1;
        let start = |cells: &[Cell]| {
            let (down, across) = step(self.layout, cells)?;
            let ends = [(cells[0], (down, across)), (cells[cells.len() - 1], (-down, -across))];
            let is_start = |&(cell, step): &(Cell, _)| match (self.layout.position(cell), step) {
                ((row, 0), (1, 1)) => cells.len() == last + 1 - row,
                ((0, column), (1, -1)) => cells.len() == column + 1,
                ((row, column), (-1, -1)) => column == last && row < last && cells.len() == row + 1,
                ((row, column), (-1, 1)) => {
                    row == last && column > 0 && cells.len() == row + 1 - column
                }
                _ => false,
            };
            ends.into_iter().find(is_start).map(|(cell, _)| cell)
        };
        let clues = self.rules.iter().filter(|rule| matches!(rule.kind, Kind::LittleKiller(_)));
        let is_alone =
            |at: &Cell| clues.clone().filter(|o| start(o.cells()) == Some(*at)).count() == 1;
        match start(cells).filter(is_alone) {
            Some(start) => self.write(f, &format!("LittleKiller~{total}"), &[start]),
            None => self.write(f, &format!("Sum~{total}"), cells),
        }
    }

    /// A second clue in the same place would replace the first, unless it stands in an `And`.
    pub(super) fn write_outside_clue(&self, f: &mut Formatter<'_>, rule: &Rule) -> fmt::Result {
        let [(row, column), (next_row, _)] = [0, 1].map(|i| self.layout.position(rule.cells[i]));
        let (line, is_near) = match row == next_row {
            true => (format!("R{}", row + 1), column == 0),
            false => (format!("C{}", column + 1), row == 0),
        };
        let side = if is_near { "" } else { "~" };
        let clue = match rule.kind {
            Kind::Sandwich(total) => format!("Sandwich~{total}~{line}"),
            Kind::XSum(total) => format!("XSum~{line}~{side}{total}"),
            Kind::Skyscraper(seen) => format!("Skyscraper~{line}~{side}{seen}"),
            _ => return Ok(()),
        };
        let is_rival = |other: &&Rule| {
            other.kind.name() == rule.kind.name()
                && other.kind != rule.kind
                && (other.cells == rule.cells
                    || matches!(rule.kind, Kind::Sandwich(_))
                        && other.cells.iter().rev().eq(&rule.cells))
        };
        match self.rules.iter().find(is_rival) {
            Some(_) => write!(f, ".And.{clue}.End"),
            None => write!(f, ".{clue}"),
        }
    }
}
