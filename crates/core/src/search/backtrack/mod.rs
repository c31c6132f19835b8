//! A depth-first search for puzzles with rules, which learns nothing but where to guess.
//!
//! Where rules are many and weak, a nogood is long and seldom applies again, and recording reasons
//! costs several times as much as it saves. This search keeps no trail. Its [`position`] is a few
//! arrays of 16-bit sets, copied at each guess. [`propagation`] narrows them in place, sixteen at a
//! time where it can, and finds what has changed by comparing them with their last known state.
//! [`branching`] decides where to guess.

mod branching;
mod position;
mod propagation;
mod units;

use alloc::vec::Vec;
use core::mem;

use fearless_simd::Level;

use self::branching::{Branching, Guess};
use self::position::Position;
use self::propagation::Propagation;
use super::meter::{Meter, Stop};
use super::rules::{Propagators, vectorize, with_whole_units};
use super::walk::Turn;
use crate::{DigitSet, Layout, Puzzle};

pub(super) struct Backtracker {
    layout: Layout,
    position: Position,
    propagation: Propagation,
    branching: Branching,
    /// The guesses in force. The position has a copy from before each.
    guesses: Vec<Guess>,
    /// Whether the position is a solution that has been given out, or is known to have none.
    is_spent: bool,
}

impl Backtracker {
    pub(super) fn new(puzzle: &Puzzle, level: Level) -> Self {
        let units = with_whole_units(puzzle);
        let cover = units.cover();
        let (propagators, values) = Propagators::new(puzzle, cover, level);
        let branching = Branching::new(cover, &propagators);
        let propagation = Propagation::new(cover, propagators);
        Self {
            layout: puzzle.layout().clone(),
            position: Position::new(cover, &values, propagation.units.first_tables()),
            propagation,
            branching,
            guesses: Vec::new(),
            is_spent: values.contains(&0),
        }
    }

    /// Moves on to the next solution, or pauses once `meter` has counted `pause_at` dead ends.
    pub(super) fn advance(&mut self, meter: &mut Meter, pause_at: u64) -> Result<Turn, Stop> {
        loop {
            if mem::take(&mut self.is_spent) {
                let Some(guess) = self.guesses.pop() else { return Ok(Turn::Exhausted) };
                self.back_to(self.guesses.len());
                self.position.values_mut()[guess.variable] &= !guess.value;
            }
            let Self { position, propagation, branching, .. } = self;
            if propagation.run(position).is_err() {
                meter.dead_end();
                branching.blame(position, propagation.suspects());
                self.is_spent = true;
                continue;
            }
            if meter.stats().dead_ends >= pause_at {
                return Ok(Turn::Paused);
            }
            branching.rank_if_due();
            let (level, units) = (propagation.propagators.level, &propagation.units);
            let Some(guess) = vectorize!(level, _simd => branching.choose(position, units)) else {
                self.is_spent = true;
                return Ok(Turn::Solved);
            };
            meter.guess()?;
            position.save();
            position.values_mut()[guess.variable] = guess.value;
            self.guesses.push(guess);
        }
    }

    /// The solution that the search stands at.
    pub(super) fn solution(&self) -> Puzzle {
        let cells = self.position.values()[..self.layout.cells().len()].iter();
        let candidates = cells.map(|&digits| DigitSet::from_bits(digits.into())).collect();
        Puzzle { layout: self.layout.clone(), candidates, rules: None }
    }

    /// Drops the guesses of a paused search. It may then find a solution for the second time.
    pub(super) fn restart(&mut self) {
        if !self.guesses.is_empty() {
            self.guesses.clear();
            self.back_to(0);
        }
    }

    /// Adds the sums that are worth finding only for a long search. No guess may be in force.
    pub(super) fn add_late_sums(&mut self) {
        self.propagation.propagators.add_late_sums(self.position.values());
    }

    fn back_to(&mut self, level: usize) {
        self.position.back_to(level);
        self.propagation.propagators.queue.clear();
    }
}
