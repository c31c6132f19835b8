//! Where to guess: among the candidates with one alternative, the one most involved in dead ends.

use alloc::{vec, vec::Vec};
use core::cmp::Reverse;

use super::cover::{Cover, at_most_two, bits};
use super::fact::Candidate;
use super::position::{Position, SETTLED};

/// The first dead end's weight. Each later one weighs more by one part in `GROWTH`.
const FIRST_WEIGHT: u32 = 1 << 10;
const GROWTH: u32 = 128;
/// At this weight everything is scaled down. A score is about `GROWTH` weights at most, so it fits.
const LAST_WEIGHT: u32 = 1 << 23;

/// How often each candidate has had a part in a dead end, the recent ones counting most.
pub(super) struct Activity {
    scores: Vec<u32>,
    /// For each cell, its best score. It lets most cells be passed over.
    peaks: Vec<u32>,
    weight: u32,
}

impl Activity {
    pub(super) fn new(cells: usize) -> Self {
        let scores = vec![0; cells * Candidate::PER_CELL];
        Self { scores, peaks: vec![0; cells], weight: FIRST_WEIGHT }
    }

    /// Records a dead end in which these candidates had a part.
    pub(super) fn blame(&mut self, involved: &[Candidate]) {
        for candidate in involved {
            let score = &mut self.scores[candidate.index()];
            *score += self.weight;
            self.peaks[candidate.cell()] = self.peaks[candidate.cell()].max(*score);
        }
        self.weight += self.weight / GROWTH;
        if self.weight >= LAST_WEIGHT {
            for score in self.scores.iter_mut().chain(&mut self.peaks).chain([&mut self.weight]) {
                *score /= LAST_WEIGHT / FIRST_WEIGHT;
            }
        }
    }

    /// The candidate to try next, or `None` if the position is solved.
    pub(super) fn choose(&self, cover: &Cover, position: &Position) -> Option<Candidate> {
        self.best_of_a_pair(cover, position).or_else(|| {
            let candidates = position.smallest_cell(cover)?;
            candidates.min_by_key(|candidate| Reverse(self.scores[candidate.index()]))
        })
    }

    /// Whether such a guess is right or wrong, a digit gets placed.
    fn best_of_a_pair(&self, cover: &Cover, position: &Position) -> Option<Candidate> {
        let in_pair = |(group, _)| at_most_two(position.left(group));
        let (mut best, mut needed) = (None, 0);
        for (cell, (&peak, &digits)) in self.peaks.iter().zip(&position.slots).enumerate() {
            if peak < needed || digits & SETTLED != 0 {
                continue;
            }
            for candidate in bits(digits).map(|digit| Candidate::new(cell, digit)) {
                let score = self.scores[candidate.index()];
                if score >= needed && cover.groups_of(candidate).any(in_pair) {
                    (best, needed) = (Some(candidate), score + 1);
                }
            }
        }
        best
    }
}
