//! What one part of a variant rule can tell by itself about the candidates of its cells.
//!
//! A set of candidates is a `u32` with bit 0 for the digit 1.

use std::sync::Arc;

use ninefold_core::{DigitSet, Puzzle};

/// A constraint's test. It is about some cells, which the constraint lists.
#[derive(Clone, Debug)]
pub(super) enum Test {
    /// The cells hold every digit.
    Unit,
    /// For each digit in the first of two cells, the digits that the second may hold.
    Pair(Arc<[u32]>),
    /// The cells hold one of these sets of different digits.
    Combinations(Vec<u32>),
    /// Each cell times its weight adds up to the total.
    Sum { weights: Vec<i64>, total: i64 },
    /// The cells keep the one rule of this puzzle, which is judged when at most one of them is open.
    Judged(Puzzle),
}

impl Test {
    /// Removes from the candidates of `cells`, which are in `sets`, those that cannot pass.
    pub(super) fn narrow(&self, cells: &[usize], sets: &mut [u32]) {
        match self {
            Self::Unit => {}
            Self::Pair(partners) => {
                let second = sets[1];
                sets[0] = keep(sets[0], |digit| partners[digit] & second != 0);
                sets[1] &= digits(sets[0]).fold(0, |all, digit| all | partners[digit]);
            }
            Self::Combinations(combinations) => {
                let offered = sets.iter().fold(0, |all, set| all | set);
                let fits = |&&it: &&u32| it & !offered == 0 && sets.iter().all(|set| set & it != 0);
                let used = combinations.iter().filter(fits).fold(0, |all, it| all | it);
                sets.iter_mut().for_each(|set| *set &= used);
            }
            Self::Sum { weights, total } => narrow_sum(weights, *total, sets),
            Self::Judged(puzzle) => judge_last(puzzle, cells, sets),
        }
    }
}

/// A digit stays if the total is then between the least and the most that the cells could make.
fn narrow_sum(weights: &[i64], total: i64, sets: &mut [u32]) {
    let bounds = |set: u32, weight: i64| {
        let term = |digit: u32| i64::from(digit + 1) * weight;
        let (lowest, highest) = (term(set.trailing_zeros()), term(set.ilog2()));
        (lowest.min(highest), lowest.max(highest))
    };
    let all = sets.iter().zip(weights).map(|(&set, &weight)| bounds(set, weight));
    let (least, most) = all.fold((0, 0), |sums, (low, high)| (sums.0 + low, sums.1 + high));
    for (set, &weight) in sets.iter_mut().zip(weights) {
        let (low, high) = bounds(*set, weight);
        let range = total - (most - high)..=total - (least - low);
        *set = keep(*set, |digit| range.contains(&((digit as i64 + 1) * weight)));
    }
}

fn judge_last(puzzle: &Puzzle, cells: &[usize], sets: &mut [u32]) {
    let mut open = (0..sets.len()).filter(|&place| !sets[place].is_power_of_two());
    let (last, None) = (open.next().unwrap_or(0), open.next()) else { return };
    let mut grid = puzzle.candidates().to_vec();
    cells.iter().zip(&*sets).for_each(|(&cell, &set)| grid[cell] = DigitSet::from_bits(set));
    sets[last] = keep(sets[last], |digit| {
        grid[cells[last]] = DigitSet::from_bits(1 << digit);
        puzzle.broken_rule(&grid).is_none()
    });
}

/// The digits of `set`, counted from 0.
pub(super) fn digits(set: u32) -> impl Iterator<Item = usize> {
    DigitSet::from_bits(set).iter().map(|digit| digit.index())
}

/// The digits of `set`, counted from 0, that pass `test`.
pub(super) fn keep(set: u32, mut test: impl FnMut(usize) -> bool) -> u32 {
    let mut kept = 0;
    for digit in digits(set) {
        kept |= u32::from(test(digit)) << digit;
    }
    kept
}
