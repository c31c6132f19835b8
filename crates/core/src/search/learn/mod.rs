//! The learning search, for every layout but the classic one. With rules, it takes turns with another.
//!
//! On a large grid, Norvig's search meets the same contradiction again and again under guesses that
//! have nothing to do with it. This search keeps his loop of propagating and guessing, and adds what
//! SAT solvers call conflict-driven clause learning:
//!
//! - The [`units`], and a variant's [`rules`], record on a [`trail`] why each value is eliminated.
//! - At a dead end, [`analysis`] follows those reasons back to a *nogood*: a few facts that cannot
//!   all hold. The search jumps back over the guesses that played no part, and the nogood joins the
//!   rules ([`nogoods`]).
//! - Guesses go where the dead ends have been ([`activity`]), with [`restarts`].
//! - Digits with too few cells, which learning cannot refute, are found by matching ([`hall`]).
//!
//! A *fact* is that a whole set of a variable's values is gone, so "r1c1 is 5" and "r1c1 is above 3"
//! are one fact each. That keeps the nogoods of sums short.
//!
//! After a solution, the last guess is *reversed*: its opposite is assumed one level down. That
//! level becomes the *floor*, which no jump or restart goes below. So each solution is found once,
//! and none has to be remembered.
//!
//! Where solutions are thick on the ground, learning costs more than it saves. So each solution
//! earns some *credit*, which dead ends use up. While there is any, the search is Norvig's: singles
//! and rules alone, the smallest cell, and one step back at a dead end.

mod activity;
mod analysis;
mod evidence;
mod hall;
mod nogoods;
mod position;
mod restarts;
#[cfg_attr(not(feature = "rules"), path = "no_rules.rs")]
mod rules;
mod search;
mod trail;
mod units;

use alloc::vec::Vec;

use self::position::Position;
use self::rules::Rules;
use self::search::Search;
use crate::search::walk::Turn;
use crate::search::{Meter, Stop, Walk};
use crate::{DigitSet, Layout, Puzzle};

/// The learning search for one puzzle's solutions.
pub(crate) struct Learner {
    layout: Layout,
    /// The layout, with the rules that are whole units added to it.
    units: Layout,
    /// `None` if the puzzle plainly has no solution.
    search: Option<Search>,
}

impl Learner {
    pub(crate) fn new(puzzle: &Puzzle) -> Self {
        let units = rules::with_whole_units(puzzle);
        let mut values: Vec<u32> = puzzle.candidates().iter().map(|digits| digits.bits()).collect();
        let rules = Rules::of(puzzle, units.cover(), &mut values);
        let position = Position::new(units.cover(), values);
        let search = position.map(|position| Search::new(position, rules, units.has_lines()));
        Self { layout: puzzle.layout().clone(), units, search }
    }

    /// Moves on to the next solution, or pauses once `meter` has counted `pause_at` dead ends.
    pub(super) fn advance(&mut self, meter: &mut Meter, pause_at: u64) -> Result<Turn, Stop> {
        let Some(search) = &mut self.search else { return Ok(Turn::Exhausted) };
        search.advance(self.units.cover(), meter, pause_at)
    }

    /// The solution that the search stands at.
    pub(super) fn solution(&self) -> Puzzle {
        let values = self.search.as_ref().map_or(&[][..], |search| &search.position.values);
        let cells = values.iter().take(self.layout.cells().len());
        let candidates = cells.map(|&digits| DigitSet::from_bits(digits)).collect();
        Puzzle { layout: self.layout.clone(), candidates, rules: None }
    }
}

impl Walk for Learner {
    fn next_solution(&mut self, meter: &mut Meter) -> Result<Option<Puzzle>, Stop> {
        Ok((self.advance(meter, u64::MAX)? == Turn::Solved).then(|| self.solution()))
    }
}
