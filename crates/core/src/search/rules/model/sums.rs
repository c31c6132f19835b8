//! The rules that are sums, each as a combination if it can be one.

use alloc::{boxed::Box, vec::Vec};

use super::{Model, weighted};
use crate::Cell;
use crate::search::rules::cell_mask::CellMask;
use crate::search::rules::combination::Combination;
use crate::search::rules::derive::Balance;
use crate::search::rules::digit_sets::{MAX_SETS, sets_with_sum};
use crate::search::rules::equation::Equation;
use crate::search::rules::sum::Sum;

impl Model<'_> {
    /// Adds cells that differ and hold one of `sets`.
    pub(super) fn add_combination(&mut self, cells: CellMask, sets: &[u16]) {
        let choice = self.values.len();
        self.values.push(((1u32 << sets.len()) - 1) as u16);
        if sets.is_empty() {
            return;
        }
        self.constraints.push(Box::new(Combination::new(cells.iter(), choice, sets)));
        // The rest of a unit holds the other digits. That pays only when the rest is small.
        if cells.len() >= 5 {
            let all = self.layout.digits().bits() as u16;
            let rest: Vec<u16> = sets.iter().map(|set| all & !set).collect();
            for &unit in
                self.peers.units.iter().filter(|&&unit| (cells - unit).is_empty() && unit != cells)
            {
                self.constraints.push(Box::new(Combination::new(
                    (unit - cells).iter(),
                    choice,
                    &rest,
                )));
            }
        }
    }

    pub(super) fn add_equal_sums(&mut self, mut groups: Vec<Vec<Cell>>) {
        groups.sort_by_key(Vec::len);
        let [shortest, others @ ..] = &groups[..] else { return };
        // The sums that every group can reach.
        let bounds = |group: &Vec<Cell>| {
            let sum = Sum::new(&self.equation(&mut weighted(group, 1), 0), &self.peers);
            (-sum.spare(false, &self.values), sum.spare(true, &self.values))
        };
        let narrowest = |a: (i32, i32), b: (i32, i32)| (a.0.max(b.0), a.1.min(b.1));
        let is_star = shortest.len() == 1 || others.len() < 2;
        let range = if is_star { None } else { groups.iter().map(bounds).reduce(narrowest) };
        if let Some((least, most)) = range.filter(|(least, most)| (0..16).contains(&(most - least)))
        {
            // The common sum is a variable of its own, which counts from the least that it can be.
            let common = self.values.len();
            self.values.push(u16::MAX >> (15 - (most - least)));
            for group in &groups {
                self.add_sum(&mut weighted(group, 1).chain([(common, -1)]), least - 1);
            }
            return;
        }
        // Each group is tied to the shortest and, if that has several cells, to the next few.
        let hubs = if is_star { 1 } else { 4 };
        for (index, hub) in groups.iter().enumerate().take(hubs) {
            for other in &groups[index + 1..] {
                self.add_sum(&mut weighted(other, 1).chain(weighted(hub, -1)), 0);
            }
        }
    }

    /// The sum of each variable's value times its weight is `total`. Values count from 1.
    pub(super) fn add_sum(&mut self, terms: &mut dyn Iterator<Item = (usize, i32)>, total: i32) {
        let equation = self.equation(terms, total);
        if equation
            .terms
            .iter()
            .all(|&(variable, weight, _)| weight == 1 && self.peers.is_cell(variable))
        {
            let cells = CellMask::of(equation.terms.iter().map(|term| term.0));
            self.cages.push((cells, total));
            if self.add_cage(cells, total) {
                return;
            }
        }
        self.constraints.push(Box::new(Sum::new(&equation, &self.peers)));
        self.equations.push(equation);
    }

    fn equation(&self, terms: &mut dyn Iterator<Item = (usize, i32)>, total: i32) -> Equation {
        let top = |variable: usize| {
            if self.peers.is_cell(variable) {
                self.size() as u8 - 1
            } else {
                self.values[variable].ilog2() as u8
            }
        };
        let terms: Vec<_> =
            terms.map(|(variable, weight)| (variable, weight, top(variable))).collect();
        let total = total - terms.iter().map(|term| term.1).sum::<i32>();
        Equation::new(terms, total)
    }

    /// Adds cells with a total as a combination, if they all differ and it has few sets.
    fn add_cage(&mut self, cells: CellMask, total: i32) -> bool {
        let differ = |cell| (cells - self.peers.seen_by(cell) - CellMask::of([cell])).is_empty();
        if cells.is_empty() || !cells.iter().all(differ) {
            return false;
        }
        let mut sets = Vec::with_capacity(MAX_SETS + 1);
        sets_with_sum(cells.len() as i32, total, [1, self.size() as i32], 0, MAX_SETS, &mut sets);
        (sets.len() <= MAX_SETS).then(|| self.add_combination(cells, &sets)).is_some()
    }

    /// Adds a sum that follows from others, if it is short or close to a bound.
    pub(super) fn add_derived(&mut self, &Balance { plus, minus, total }: &Balance) {
        let count = (plus | minus).len() as i32;
        if minus.is_empty() && count <= 6 && self.add_cage(plus, total) {
            return;
        }
        // A total near the middle of its range says little about many cells.
        let middle = (plus.len() as i32 - minus.len() as i32) * (self.size() as i32 + 1);
        if count > 4 && (2 * total - middle).abs() < 3 * count {
            return;
        }
        let mut terms =
            plus.iter().map(|cell| (cell, 1)).chain(minus.iter().map(|cell| (cell, -1)));
        let sum = Sum::new(&self.equation(&mut terms, total), &self.peers);
        if count <= 4 || sum.spare(false, &self.values).min(sum.spare(true, &self.values)) <= 8 {
            self.constraints.push(Box::new(sum));
        }
    }
}
