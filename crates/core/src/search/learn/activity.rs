//! Where to guess: where the recent dead ends have been.
//!
//! There are two ways to choose. The *pair* way takes the most blamed of the candidates that have
//! one alternative in their cell or in a unit, and suits grids with units alone. The *ratio* way
//! takes the variable with the most blame for each of its values, and usually suits rules. A puzzle
//! with rules tries both, and keeps to the one whose nogoods span fewer levels.

use alloc::{vec, vec::Vec};
use core::cmp::Reverse;

use super::position::Position;
use super::trail::Fact;
use crate::puzzle::bits::{at_most_one, at_most_two, bits, without_first};
use crate::puzzle::cover::Cover;

/// The first dead end's weight. Each later one weighs more by one part in `GROWTH`.
const FIRST_WEIGHT: u32 = 1 << 10;
const GROWTH: u32 = 128;
/// The same for the ratio way, which does better with an order that holds steady.
const STEADY_GROWTH: u32 = 1024;
/// At this weight everything is scaled down, long before a score could overflow.
const LAST_WEIGHT: u32 = 1 << 16;

/// How often each candidate and variable has had a part in a dead end, the recent ones counting most.
pub(super) struct Activity {
    /// For each variable, the score of each value.
    scores: Vec<[u32; 32]>,
    /// For each variable, its best score. It lets most of them be passed over.
    peaks: Vec<u32>,
    weight: u32,
    /// Only with rules.
    ratios: Option<Ratios>,
}

struct Ratios {
    /// For each variable, the weight of the nogoods that it has been in.
    totals: Vec<u32>,
    is_in_use: bool,
    /// For the pair way and then this one: the levels in its latest run's nogoods, and their number.
    runs: [(u64, u64); 2],
}

impl Activity {
    /// A puzzle with rules has `priorities`, which guide the guesses until there are dead ends.
    pub(super) fn new(variables: usize, priorities: Option<Vec<u32>>) -> Self {
        Self {
            scores: vec![[0; 32]; variables],
            peaks: vec![0; variables],
            weight: FIRST_WEIGHT,
            ratios: priorities.map(|totals| Ratios { totals, is_in_use: true, runs: [(0, 0); 2] }),
        }
    }

    /// Records that `fact` had a part in the dead end. If it solves a cell, that digit is to blame.
    #[inline]
    pub(super) fn blame(&mut self, fact: Fact, position: &Position) {
        let variable = fact.variable();
        let left = position.saved_at(0).0[variable] & !fact.values;
        let is_placement = at_most_one(left) && !at_most_one(fact.values);
        for value in bits(if is_placement { left } else { fact.values }) {
            let score = &mut self.scores[variable][value];
            *score += self.weight;
            self.peaks[variable] = self.peaks[variable].max(*score);
        }
    }

    /// Ends a dead end, which gave this nogood with facts on this many levels.
    pub(super) fn record(&mut self, nogood: &[Fact], levels: usize) {
        let mut growth = GROWTH;
        if let Some(Ratios { totals, is_in_use, runs }) = &mut self.ratios {
            nogood
                .iter()
                .chain(&nogood[..1])
                .for_each(|fact| totals[fact.variable()] += self.weight);
            let run = &mut runs[usize::from(*is_in_use)];
            *run = (run.0 + levels as u64, run.1 + 1);
            growth = if *is_in_use { STEADY_GROWTH } else { growth };
        }
        self.weight += self.weight / growth;
        if self.weight >= LAST_WEIGHT {
            let totals = self.ratios.iter_mut().flat_map(|ratios| &mut ratios.totals);
            let scores = self.scores.as_flattened_mut().iter_mut().chain(&mut self.peaks);
            scores.chain(totals).for_each(|score| *score /= LAST_WEIGHT / FIRST_WEIGHT);
            self.weight = FIRST_WEIGHT;
        }
    }

    /// Starts a run with the way of choosing that has done better, or for a trial with the other.
    pub(super) fn start_run(&mut self, is_trial: bool) {
        if let Some(Ratios { is_in_use, runs, .. }) = &mut self.ratios {
            let [pair, ratio] =
                runs.map(|(levels, count)| (256 * levels).checked_div(count).unwrap_or(u64::MAX));
            *is_in_use = (ratio <= pair) != is_trial;
            runs[usize::from(*is_in_use)] = (0, 0);
        }
    }

    /// The fact to try next, or `None` if the position is solved.
    pub(super) fn choose(&self, cover: &Cover, position: &Position) -> Option<Fact> {
        if let Some(ratios) = self.ratios.as_ref().filter(|ratios| ratios.is_in_use) {
            return ratios.best(cover, position).map(|variable| lowest_value(variable, position));
        }
        self.best_of_a_pair(cover, position).or_else(|| {
            let cell = smallest(position)?;
            let digits = bits(position.values[cell]);
            Some(Fact::new(
                cell,
                !(1 << digits.min_by_key(|&digit| Reverse(self.scores[cell][digit]))?),
            ))
        })
    }

    /// Whether such a guess is right or wrong, a digit gets placed.
    fn best_of_a_pair(&self, cover: &Cover, position: &Position) -> Option<Fact> {
        let (mut best, mut needed) = (None, 0);
        for (cell, (&peak, &digits)) in self.peaks.iter().zip(&position.values).enumerate() {
            if peak < needed || at_most_one(digits) {
                continue;
            }
            for digit in bits(digits) {
                let (score, seats) = (self.scores[cell][digit], cover.seats(cell));
                let has_two_places =
                    || seats.iter().any(|seat| at_most_two(position.places(seat.group(digit))));
                if score >= needed && (at_most_two(digits) || has_two_places()) {
                    (best, needed) = (Some(Fact::new(cell, !(1 << digit))), score + 1);
                }
            }
        }
        best
    }
}

impl Ratios {
    /// The open variable with the highest total for each value. One that a rule added stands for
    /// several cells, and counts four times.
    fn best(&self, cover: &Cover, position: &Position) -> Option<usize> {
        let (mut best, mut best_total, mut best_count) = (None, 0, 1);
        for (variable, (&values, &total)) in position.values.iter().zip(&self.totals).enumerate() {
            let total = (u64::from(total) + 1) * if variable < cover.cells() { 1 } else { 4 };
            // No open variable has fewer than two values.
            if (total * best_count > 2 * best_total) & !at_most_one(values) {
                let count = u64::from(values.count_ones());
                if total * best_count > best_total * count {
                    (best, best_total, best_count) = (Some(variable), total, count);
                }
            }
        }
        best
    }
}

/// The first open variable with the minimum remaining values, if any is open.
pub(super) fn smallest(position: &Position) -> Option<usize> {
    let variables = position.values.iter().copied().enumerate();
    let open = variables.filter(|&(_, values)| !at_most_one(values));
    let pair = open.clone().find(|&(_, values)| at_most_two(values));
    Some(pair.or_else(|| open.min_by_key(|(_, values)| values.count_ones()))?.0)
}

/// That `variable` takes the lowest of its values.
pub(super) fn lowest_value(variable: usize, position: &Position) -> Fact {
    Fact::new(variable, without_first(position.values[variable]))
}
