//! Where to guess: where dead ends have been, and where a guess has few alternatives.
//!
//! A guess gives a variable one value. Its *cost* is the sum of three logarithms, and the cheapest
//! guess is made:
//!
//! - The number of *ways*: the variable's values, or the digit's places in a unit if they are fewer.
//! - How seldom the variable has been solved on the way to a dead end. Blaming the guess itself
//!   as well makes twice as many guesses.
//! - How seldom the digit was the last one placed before a dead end. That feeds on itself, so the
//!   search finishes one digit across the grid before it starts on the next. Where every part of the
//!   grid is alike, nothing else keeps its guesses related.

use alloc::{vec, vec::Vec};
use core::array;

use super::position::Position;
use super::propagation::Suspects;
use super::units::Units;
use crate::puzzle::cover::Cover;
use crate::search::rules::Propagators;
use crate::sort::sort_by_key;

/// What one dead end adds to the score of its digit, of each variable that was solved on the way,
/// and of its constraint's variables together.
const DIGIT_BLAME: u32 = 1024;
const SOLVED_BLAME: u32 = 102;
const CONSTRAINT_BLAME: u32 = 1024;
/// How much the number of ways and a variable's score count, where a digit's score counts once.
const WAYS_POWER: i32 = 3;
const SCORE_POWER: i32 = 3;
/// What each cell after the third takes off the cost of choosing a combination's set.
const DISCOUNT_PER_CELL: i32 = 130;
/// The dead ends after which every score loses an eighth.
const DECAY_INTERVAL: u64 = 256;
/// The most dead ends between two conversions of scores to costs.
const RANK_INTERVAL: u64 = 16;

#[derive(Clone, Copy)]
pub(super) struct Guess {
    pub(super) variable: usize,
    /// The value, as a bit.
    pub(super) value: u16,
}

pub(super) struct Branching {
    size: usize,
    scores: Vec<u32>,
    digit_scores: [u32; 16],
    /// For each variable, what is taken off its cost for the cells that it stands for.
    discounts: Vec<i32>,
    /// Each variable after its own part of the cost, the cheapest first.
    ranking: Vec<(i32, u16)>,
    /// For each four digits and each subset of them, 16 times the cost of the cheapest, plus its index.
    cheapest_digits: [[u16; 16]; 4],
    /// The cost of each number of ways.
    way_costs: [i32; 17],
    dead_ends: u64,
    rank_at: u64,
}

/// 64 times the logarithm to base 2, with straight lines between the powers of 2. That of 0 is 0.
fn log(number: u32) -> i32 {
    let whole = number.max(1).ilog2();
    (64 * whole + ((u64::from(number.max(1)) << 6) >> whole) as u32 - 64) as i32
}

impl Branching {
    pub(super) fn new(cover: &Cover, propagators: &Propagators) -> Self {
        // Until there are dead ends, guesses go where the rules are.
        let scores: Vec<u32> = propagators.priorities().iter().map(|score| score / 5).collect();
        // Choosing the digits of a long cage settles much, and of a short one less than a cell does.
        let mut discounts = vec![0; scores.len()];
        for variables in propagators.all_variables().rev() {
            if let [cells @ .., last] = variables
                && usize::from(*last) >= cover.cells()
            {
                discounts[usize::from(*last)] =
                    DISCOUNT_PER_CELL * (cells.len().min(16) as i32 - 3);
            }
        }
        Self {
            size: cover.size(),
            ranking: (0..scores.len() as u16).map(|variable| (0, variable)).collect(),
            scores,
            digit_scores: [0; 16],
            discounts,
            cheapest_digits: [[u16::MAX; 16]; 4],
            way_costs: array::from_fn(|ways| WAYS_POWER * log(ways as u32)),
            dead_ends: 0,
            rank_at: 0,
        }
    }

    /// Records that `position` is a dead end.
    pub(super) fn blame(&mut self, position: &Position, suspects: Suspects<'_>) {
        if let Some(score) = self.digit_scores.get_mut(suspects.digit.trailing_zeros() as usize) {
            *score += DIGIT_BLAME;
        }
        let share = CONSTRAINT_BLAME / suspects.variables.len().max(1) as u32;
        suspects.variables.iter().for_each(|&variable| self.scores[usize::from(variable)] += share);
        let changes = position.last_saved().unwrap_or_default().iter().zip(position.values());
        for (score, (&before, &now)) in self.scores.iter_mut().zip(changes) {
            let is_newly_solved = (before != now) & (now & now.wrapping_sub(1) == 0);
            *score = score.wrapping_add(if is_newly_solved { SOLVED_BLAME } else { 0 });
        }
        self.dead_ends += 1;
        if self.dead_ends.is_multiple_of(DECAY_INTERVAL) {
            self.scores
                .iter_mut()
                .chain(&mut self.digit_scores)
                .for_each(|score| *score -= *score / 8);
        }
    }

    /// Turns the scores into costs: after every dead end at first, and then less often.
    #[inline]
    pub(super) fn rank_if_due(&mut self) {
        if self.dead_ends >= self.rank_at {
            self.rank_at = self.dead_ends + 1 + RANK_INTERVAL.min(self.dead_ends / 8);
            self.rank_variables();
            self.rank_digits();
        }
    }

    fn rank_variables(&mut self) {
        for (cost, variable) in &mut self.ranking {
            let variable = usize::from(*variable);
            *cost = -SCORE_POWER * log(self.scores[variable]) - self.discounts[variable];
        }
        sort_by_key(&mut self.ranking, |(cost, _)| cost.abs_diff(i32::MIN));
    }

    fn rank_digits(&mut self) {
        let scores = &self.digit_scores[..self.size];
        let most = scores.iter().copied().max().unwrap_or(0);
        // The floor limits how far a digit can fall behind, and low digits win a tie.
        let floor = most / 100 + 4000;
        let cost = |digit: usize| 4 * digit as i32 - log(scores[digit] + floor);
        let least = (0..self.size).map(cost).min().unwrap_or(0);
        for digit in 0..self.size {
            let (table, bit) = (&mut self.cheapest_digits[digit / 4], 1 << (digit % 4));
            let own = (16 * (cost(digit) - least) as usize + digit) as u16;
            (0..bit).for_each(|lower| table[bit + lower] = table[lower].min(own));
        }
    }

    /// The cheapest guess, or `None` if the position is solved.
    #[inline(always)]
    pub(super) fn choose(&self, position: &Position, units: &Units) -> Option<Guess> {
        let (mut best, mut best_cost) = (None, i32::MAX);
        for &(own_cost, variable) in &self.ranking {
            let (variable, values) =
                (usize::from(variable), position.values()[usize::from(variable)]);
            if values.is_power_of_two() {
                continue;
            }
            if own_cost + self.way_costs[2] >= best_cost {
                break;
            }
            let ways = values.count_ones() as usize;
            let (cost, value) = if variable < self.size * self.size {
                let few = units.digits_with_few_places(position.tables.as_flattened(), variable);
                let mut cheapest = self.cheapest_digit(values, ways);
                for (places, digits) in (2..).zip(few) {
                    cheapest = cheapest.min(self.cheapest_digit(values & digits, places));
                }
                (cheapest / 16, 1 << (cheapest % 16))
            } else {
                (self.way_costs[ways], values & values.wrapping_neg())
            };
            if own_cost + cost < best_cost {
                (best, best_cost) = (Some(Guess { variable, value }), own_cost + cost);
            }
        }
        best
    }

    /// 16 times the cost of the cheapest of `digits` with this many ways, plus its index. It is more
    /// than that of any digit if there are none.
    #[inline(always)]
    fn cheapest_digit(&self, digits: u16, ways: usize) -> i32 {
        let mut cheapest = u16::MAX;
        for (part, table) in self.cheapest_digits.iter().enumerate() {
            cheapest = cheapest.min(table[usize::from(digits >> (4 * part) & 15)]);
        }
        i32::from(cheapest) + 16 * self.way_costs[ways]
    }
}
