//! Distinct cells that hold one of a few sets of digits, as a cage of 10 in three cells holds 127,
//! 136, 145 or 235.
//!
//! Which set it is becomes a variable of its own, the *choice*. So the search can guess a
//! combination, and learn about one, without saying which cell has which digit.

use alloc::vec::Vec;
use core::{array, hint::select_unpredictable};

use fearless_simd::{prelude::*, u16x16};

use super::constraint::{Broken, Causes, Constraint, Scope};
use super::digit_sets::MAX_SETS;
use super::peers::Peers;
use super::vectors::{if_zero, nonzero_lanes, union, vectorize};
use crate::puzzle::bits::{at_most_one, bits, lowest};
use crate::search::fact::Fact;

pub(super) struct Combination {
    /// The cells, and then the choice.
    variables: Vec<u16>,
    sets: [u16; MAX_SETS],
    /// For each digit, the choices whose sets have it.
    choices_with: [u32; 16],
}

impl Combination {
    /// The cells must see each other, and be as many as the digits in each set.
    pub(super) fn new(cells: impl Iterator<Item = usize>, choice: usize, sets: &[u16]) -> Self {
        let variables = cells.chain([choice]).map(|variable| variable as u16).collect();
        let mut choices_with = [0; 16];
        for (choice, &set) in sets.iter().enumerate() {
            bits(set.into()).for_each(|digit| choices_with[digit] |= 1 << choice);
        }
        Self {
            variables,
            choices_with,
            sets: array::from_fn(|index| sets.get(index).copied().unwrap_or(0)),
        }
    }

    #[inline(always)]
    fn parts(&self) -> (&[u16], u16) {
        let (cells, choice) = self.variables.split_at(self.variables.len() - 1);
        (cells, choice[0])
    }

    /// The choices whose sets have any of these digits.
    fn choices_with(&self, digits: u32) -> u32 {
        bits(digits).fold(0, |all, digit| all | self.choices_with[digit])
    }

    /// Tries every set at once, each in its own lane, with one round of naked and hidden singles.
    #[inline(always)]
    fn try_sets<S: Simd>(&self, simd: S, scope: &mut Scope<'_>) -> Result<bool, Broken> {
        let (cells, choice) = self.parts();
        let (zero, sets) = (u16x16::splat(simd, 0), u16x16::from_slice(simd, &self.sets));
        let lanes = u16x16::from_fn(simd, |lane| 1 << lane);
        let (mut once, mut twice, mut naked) = (zero, zero, zero);
        let mut failed = lanes & !(scope.values(choice) as u16);
        for &cell in cells {
            let left = sets & scope.values(cell) as u16;
            let single = if_zero(left & (left - 1), left);
            failed |= naked & single;
            naked |= single;
            twice |= once & left;
            once |= left;
        }
        failed |= once ^ sets;
        let mut kept = [zero; 16];
        for (kept, &cell) in kept.iter_mut().zip(cells) {
            let left = sets & scope.values(cell) as u16;
            let (hidden, free) = (left & !twice, left & !naked | if_zero(left & (left - 1), left));
            *kept = hidden | if_zero(hidden, free);
            failed |= if_zero(*kept, lanes) | hidden & (hidden - 1);
        }
        scope.keep(choice, !nonzero_lanes(failed))?;
        // The digits that every set has, less those that are placed.
        let mut required = !union(if_zero(failed, !sets));
        for (&kept, &cell) in kept.iter().zip(cells) {
            let digits = union(if_zero(failed, kept));
            scope.keep(cell, digits.into())?;
            required &= select_unpredictable(at_most_one(digits.into()), !digits, !0);
        }
        for digit in bits(required.into()) {
            scope.point(cells, digit)?;
        }
        Ok(true)
    }
}

impl Constraint for Combination {
    fn variables(&self) -> &[u16] {
        &self.variables
    }

    fn propagate(&self, scope: &mut Scope<'_>) -> Result<bool, Broken> {
        vectorize!(scope.level, simd => self.try_sets(simd, scope))
    }

    fn explain(&self, lost: Option<Fact>, peers: &Peers, causes: &mut dyn Causes) {
        let (cells, choice) = self.parts();
        let Some(lost) = lost else { return causes.add_all(&self.variables, !0) };
        let own = cells.iter().position(|&cell| cell == lost.variable);
        if own.is_none() && lost.variable != choice {
            // Every set has the digits, and the cells that still have one all see the one that lost them.
            bits(lost.values).for_each(|digit| causes.add(choice, !self.choices_with[digit]));
            let unseen = cells.iter().filter(|&&cell| !peers.sees(lost.variable(), cell.into()));
            return unseen.for_each(|&cell| causes.add(cell, lost.values));
        }
        let mut tried = lost.values;
        if own.is_some() {
            let (with, live) = (self.choices_with(lost.values), causes.values(choice));
            causes.add(choice, with & !live);
            tried = with & live;
            if tried == 0 {
                return;
            }
        }
        let mut why = Misfit { digits: [0; 16], needed: [0; 16], count: cells.len() };
        why.digits.iter_mut().zip(cells).for_each(|(digits, &cell)| *digits = causes.values(cell));
        for set in bits(tried).map(|index| u32::from(self.sets[index])) {
            match own {
                None => why.explain(set, usize::MAX),
                Some(own) => {
                    bits(set & lost.values).for_each(|digit| why.explain(set & !(1 << digit), own));
                }
            }
        }
        cells
            .iter()
            .zip(why.needed)
            .filter(|(_, needed)| *needed != 0)
            .for_each(|(&cell, needed)| causes.add(cell, needed));
    }
}

/// The reasons why sets do not fit some cells.
struct Misfit {
    digits: [u32; 16],
    /// For each cell, the digits whose loss is among the reasons.
    needed: [u32; 16],
    count: usize,
}

impl Misfit {
    /// Adds why the cells, less the one at index `skipped`, cannot hold just the digits of `set`.
    fn explain(&mut self, set: u32, skipped: usize) {
        let (digits, needed) = (&self.digits, &mut self.needed);
        let cells = (0..self.count).filter(|&index| index != skipped);
        let (mut shut_out, mut homeless) = (0, set);
        for index in cells.clone() {
            shut_out |= u32::from(digits[index] & set == 0) << index;
            homeless &= !digits[index];
        }
        if let Some(first) = bits(shut_out).next() {
            // A cell that is among the reasons already adds no fact to the nogood.
            needed[bits(shut_out).find(|&index| needed[index] != 0).unwrap_or(first)] |= set;
        } else if homeless != 0 {
            let known = cells.clone().fold(homeless, |all, index| all & needed[index]);
            cells.for_each(|index| {
                needed[index] |= lowest(if known != 0 { known } else { homeless });
            });
        } else {
            let twins = cells
                .clone()
                .flat_map(|a| cells.clone().filter(move |&b| b > a).map(move |b| [a, b]));
            match twins.into_iter().find(|&[a, b]| at_most_one((digits[a] | digits[b]) & set)) {
                Some(pair) => {
                    pair.into_iter().for_each(|index| needed[index] |= set & !digits[index]);
                }
                None => cells.for_each(|index| needed[index] |= set & !digits[index]),
            }
        }
    }
}
