//! Distinct cells that hold one of a few sets of digits, as a cage of 10 in three cells holds 127,
//! 136, 145 or 235.
//!
//! Which set it is becomes a variable of its own, the *choice*. So the search can guess a
//! combination, and learn about one, without saying which cell has which digit.

use alloc::vec::Vec;
use core::array;

use fearless_simd::{Level, dispatch, prelude::*, u16x8};

use super::constraint::{Causes, Constraint, Scope};
use super::digit_sets::MAX_SETS;
use super::peers::Peers;
use crate::puzzle::bits::{at_most_one, bits, lowest};
use crate::search::learn::trail::{DeadEnd, Fact};

/// Sets are tested this many at a time, one in each lane of a vector.
const LANES: usize = 8;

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

    fn parts(&self) -> (&[u16], u16) {
        let (cells, choice) = self.variables.split_at(self.variables.len() - 1);
        (cells, choice[0])
    }

    /// The choices whose sets have any of these digits.
    fn choices_with(&self, digits: u32) -> u32 {
        bits(digits).fold(0, |all, digit| all | self.choices_with[digit])
    }

    /// Tries each of the `choices` on cells with these `digits`, with one round of naked and hidden
    /// singles. It gives the choices that fit and the digits that they all have, and adds to each
    /// cell's `support` the digits that they leave it.
    #[inline(always)]
    fn try_sets<S: Simd>(
        &self,
        simd: S,
        choices: u32,
        digits: &[u16],
        support: &mut [u16],
    ) -> (u32, u16) {
        let splat = |value: u16| u16x8::splat(simd, value);
        let (zero, one, lanes) =
            (splat(0), splat(1), u16x8::from_slice(simd, &[1, 2, 4, 8, 16, 32, 64, 128]));
        let if_zero = |test: u16x8<S>, value: u16x8<S>| test.simd_eq(zero).select(value, zero);
        let union = |vector: u16x8<S>| vector.as_slice().iter().fold(0, |all, lane| all | lane);
        let (mut fitting, mut optional) = (0, 0);
        for (chunk, sets) in self.sets.as_chunks::<LANES>().0.iter().enumerate() {
            let live = choices >> (LANES * chunk);
            if live == 0 {
                break;
            }
            let sets = u16x8::from_slice(simd, sets);
            let [mut once, mut twice, mut naked, mut failed] =
                [zero, zero, zero, lanes & !splat(live as u16)];
            for &digits in digits {
                let left = sets & splat(digits);
                let single = if_zero(left & (left - one), left);
                failed |= naked & single;
                naked |= single;
                twice |= once & left;
                once |= left;
            }
            failed |= once ^ sets;
            let kept = |digits: u16| {
                let left = sets & splat(digits);
                let (hidden, free) =
                    (left & !twice, left & !naked | if_zero(left & (left - one), left));
                (hidden, hidden | if_zero(hidden, free))
            };
            for &digits in digits {
                let (hidden, kept) = kept(digits);
                failed |= if_zero(kept, one) | hidden & (hidden - one);
            }
            for (support, &digits) in support.iter_mut().zip(digits) {
                *support |= union(if_zero(failed, kept(digits).1));
            }
            fitting |= u32::from(union(if_zero(failed, lanes))) << (LANES * chunk);
            optional |= union(if_zero(failed, !sets));
        }
        (fitting, !optional)
    }
}

impl Constraint for Combination {
    fn variables(&self) -> &[u16] {
        &self.variables
    }

    fn propagate(&self, scope: &mut Scope<'_>) -> Result<bool, DeadEnd> {
        let (cells, choice) = self.parts();
        let (mut digits, mut support, mut placed) = ([0; 16], [0; 16], 0);
        for (digits, &cell) in digits.iter_mut().zip(cells) {
            let values = scope.values(cell);
            *digits = values as u16;
            placed |= if at_most_one(values) { values } else { 0 };
        }
        let choices = scope.values(choice);
        // The instructions that every processor of the target has are enough, and need no test.
        let (fitting, required) = dispatch!(const { Level::baseline() }, simd => self.try_sets(simd, choices, &digits[..cells.len()], &mut support[..cells.len()]));
        scope.keep(choice, fitting)?;
        if support != digits {
            cells
                .iter()
                .zip(support)
                .try_for_each(|(&cell, support)| scope.keep(cell, support.into()))?;
        }
        bits(u32::from(required) & !placed).try_for_each(|digit| scope.point(cells, digit))?;
        Ok(true)
    }

    fn explain(&self, lost: Option<Fact>, peers: &Peers, causes: &mut Causes<'_>) {
        let (cells, choice) = self.parts();
        let Some(lost) = lost else { return causes.add_all(&self.variables, !0) };
        let own = cells.iter().position(|&cell| cell == lost.variable);
        if own.is_none() && lost.variable != choice {
            // Every set has the digit, and the cells that still have it all see the one that lost it.
            causes.add(choice, !self.choices_with(lost.values));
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
