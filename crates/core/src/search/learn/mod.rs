//! The learning search, for every layout but the classic one.
//!
//! On a large grid, Norvig's search meets the same contradiction again and again under guesses that
//! have nothing to do with it. This search keeps his loop of propagating and guessing, and adds what
//! SAT solvers call conflict-driven clause learning:
//!
//! - The [`rules`] record on a [`trail`] why each [`fact`] holds.
//! - At a dead end, [`analysis`] follows those reasons back to a *nogood*: a few facts that cannot
//!   all hold. The search jumps back over the guesses that played no part, and the nogood joins the
//!   rules ([`nogoods`]).
//! - Guesses go where the dead ends have been ([`activity`]), with [`restarts`].
//!
//! After a solution, the last guess is *reversed*: its candidate is eliminated one level down. That
//! level becomes the *floor*, which no jump or restart goes below. So each solution is found once,
//! and none has to be remembered.
//!
//! Where solutions are thick on the ground, learning costs more than it saves. So each solution
//! earns some *credit*, which dead ends use up. While there is any, the search is Norvig's: singles
//! alone, the smallest cell, and one step back at a dead end.

mod activity;
mod analysis;
mod cover;
mod fact;
mod nogoods;
mod position;
mod restarts;
mod rules;
mod trail;

use core::mem;

use self::activity::Activity;
use self::analysis::{Analysis, Evidence};
pub(crate) use self::cover::Cover;
use self::fact::Candidate;
use self::nogoods::Nogoods;
use self::position::Position;
use self::restarts::Restarts;
use self::rules::DeadEnd;
use self::trail::Reason;
use crate::search::{Meter, Stop, Walk};
use crate::{DigitSet, Layout, Puzzle};

/// The dead ends that a solution pays for, and the most that can be paid in advance.
const CREDIT_PER_SOLUTION: u32 = 2;
const MAX_CREDIT: u32 = 64;

/// The learning search for one puzzle's solutions.
pub(crate) struct Learner {
    layout: Layout,
    position: Position,
    nogoods: Nogoods,
    analysis: Analysis,
    activity: Activity,
    restarts: Restarts,
    /// The level of the latest reversed guess.
    floor: usize,
    credit: u32,
    /// Whether the search has begun, and so stands at a solution that it has given out.
    begun: bool,
}

impl Learner {
    pub(crate) fn new(puzzle: &Puzzle) -> Self {
        let cells = puzzle.candidates().len();
        Self {
            layout: puzzle.layout().clone(),
            position: Position::new(puzzle.layout().cover(), puzzle.candidates()),
            nogoods: Nogoods::new(cells),
            analysis: Analysis::new(cells),
            activity: Activity::new(cells),
            restarts: Restarts::new(),
            floor: 0,
            credit: 0,
            begun: false,
        }
    }

    /// Moves on to the next solution, if there is one.
    fn advance(&mut self, cover: &Cover, meter: &mut Meter) -> Result<bool, Stop> {
        if mem::replace(&mut self.begun, true) && !self.reverse_last_guess(cover) {
            return Ok(false);
        }
        while self.settle(cover, meter) {
            if self.restarts.is_due() {
                self.position.back_to(self.floor);
            }
            let Some(candidate) = self.choose(cover) else {
                self.credit = MAX_CREDIT.min(self.credit + CREDIT_PER_SOLUTION);
                return Ok(true);
            };
            meter.guess()?;
            self.position.guess(cover, candidate);
        }
        Ok(false)
    }

    /// Propagates, backing out of dead ends. It fails when there is nowhere left to go.
    fn settle(&mut self, cover: &Cover, meter: &mut Meter) -> bool {
        while let Err(dead_end) = self.propagate(cover) {
            meter.dead_end();
            self.credit = self.credit.saturating_sub(1);
            if self.credit == 0 && self.position.trail.level() > self.floor {
                self.learn(cover, dead_end);
            } else if !self.reverse_last_guess(cover) {
                return false;
            }
        }
        true
    }

    fn propagate(&mut self, cover: &Cover) -> Result<(), DeadEnd> {
        match self.credit {
            0 => self.position.propagate(cover, &mut self.nogoods),
            _ => self.position.place_singles(cover),
        }
    }

    fn choose(&self, cover: &Cover) -> Option<Candidate> {
        match self.credit {
            0 => self.activity.choose(cover, &self.position),
            _ => self.position.smallest_cell(cover)?.next(),
        }
    }

    /// Finds the dead end's nogood, and jumps back to the first level where it denies a fact.
    fn learn(&mut self, cover: &Cover, dead_end: DeadEnd) {
        let evidence = Evidence { cover, position: &self.position, nogoods: &self.nogoods };
        self.analysis.run(evidence, dead_end);
        self.activity.blame(self.analysis.involved());
        self.restarts.dead_end();

        let (nogood, trail) = (self.analysis.nogood(), &self.position.trail);
        let reason = self.nogoods.add(nogood, trail);
        let level = nogood.get(1).map_or(0, |&fact| trail.level_of(fact));
        self.position.back_to(level.max(self.floor));
        self.position.establish(cover, !nogood[0], reason);
    }

    /// Leaves the last guess, under which no solution is left. It fails if there is no guess.
    fn reverse_last_guess(&mut self, cover: &Cover) -> bool {
        let Some(guess) = self.position.trail.last_guess() else { return false };
        self.floor = self.position.trail.level() - 1;
        self.position.back_to(self.floor);
        self.position.establish(cover, !guess, Reason::Assumed);
        true
    }
}

impl Walk for Learner {
    fn next_solution(&mut self, meter: &mut Meter) -> Result<Option<Puzzle>, Stop> {
        let layout = self.layout.clone();
        Ok(self.advance(layout.cover(), meter)?.then(|| {
            let cells = self.position.slots[..layout.cells().len()].iter();
            Puzzle {
                candidates: cells.map(|&digits| DigitSet::from_bits(digits)).collect(),
                layout,
                rules: None,
            }
        }))
    }
}
