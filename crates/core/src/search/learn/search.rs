//! The loop of propagating, guessing and backing out of dead ends.

use core::mem;

use super::activity::{Activity, lowest_value, smallest};
use super::analysis::Analysis;
use super::evidence::Evidence;
use super::hall::Hall;
use super::nogoods::Nogoods;
use super::position::Position;
use super::restarts::Restarts;
use super::rules::Rules;
use super::trail::{DeadEnd, Fact, Reason};
use crate::puzzle::cover::Cover;
use crate::search::walk::Turn;
use crate::search::{Meter, Stop};

/// The dead ends that a solution pays for, and the most that can be paid in advance.
const CREDIT_PER_SOLUTION: u32 = 2;
const MAX_CREDIT: u32 = 64;

pub(super) struct Search {
    pub(super) position: Position,
    rules: Option<Rules>,
    nogoods: Nogoods,
    hall: Hall,
    analysis: Analysis,
    activity: Activity,
    restarts: Restarts,
    /// The level of the latest reversed guess.
    floor: usize,
    credit: u32,
    /// Whether the search stands at a solution that it has given out.
    is_at_solution: bool,
}

/// The result of a step, which may be a dead end.
type Progress = Result<(), DeadEnd>;

impl Search {
    pub(super) fn new(position: Position, rules: Option<Rules>, has_lines: bool) -> Self {
        let variables = position.values.len();
        Self {
            nogoods: Nogoods::new(rules.is_some()),
            hall: Hall::new(has_lines),
            analysis: Analysis::new(variables),
            activity: Activity::new(variables, rules.as_ref().map(Rules::priorities)),
            restarts: Restarts::new(rules.is_some()),
            position,
            rules,
            floor: 0,
            credit: 0,
            is_at_solution: false,
        }
    }

    /// Moves on to the next solution, or pauses once `meter` has counted `pause_at` dead ends.
    pub(super) fn advance(
        &mut self,
        cover: &Cover,
        meter: &mut Meter,
        pause_at: u64,
    ) -> Result<Turn, Stop> {
        let is_at_solution = mem::take(&mut self.is_at_solution);
        let mut step = if is_at_solution { self.reverse_last_guess(cover) } else { Some(Ok(())) };
        while let Some(progress) = step {
            if let Err(dead_end) = progress.and_then(|()| self.propagate(cover)) {
                meter.dead_end();
                step = self.back_out(cover, dead_end);
                continue;
            }
            if self.restarts.is_due() {
                self.back_to(self.floor);
                self.activity.start_run(self.restarts.is_trial());
                self.rules.iter_mut().for_each(Rules::add_late_sums);
                step = Some(Ok(()));
                continue;
            }
            let Some(guess) = self.choose(cover) else {
                self.credit = MAX_CREDIT.min(self.credit + CREDIT_PER_SOLUTION);
                self.is_at_solution = true;
                return Ok(Turn::Solved);
            };
            if meter.stats().dead_ends >= pause_at {
                return Ok(Turn::Paused);
            }
            meter.guess()?;
            self.rules.iter_mut().for_each(Rules::open_level);
            step = Some(self.position.guess(cover, guess));
        }
        Ok(Turn::Exhausted)
    }

    /// Draws conclusions until there are no more, the cheapest kind first.
    fn propagate(&mut self, cover: &Cover) -> Progress {
        let position = &mut self.position;
        loop {
            position.place_singles(cover)?;
            if let Some(rules) = &mut self.rules {
                rules.apply(cover, position)?;
            }
            if self.credit > 0 {
                return Ok(());
            }
            let known = position.trail.end();
            self.nogoods.apply(cover, position)?;
            if position.trail.end() == known {
                match &mut self.rules {
                    Some(rules) => rules.apply_pointing(cover, position)?,
                    None => position.apply_locked_candidates(cover)?,
                }
            }
            if position.trail.end() == known {
                return self.hall.check(cover, position);
            }
        }
    }

    fn choose(&self, cover: &Cover) -> Option<Fact> {
        match self.credit {
            0 => self.activity.choose(cover, &self.position),
            _ => smallest(&self.position).map(|variable| lowest_value(variable, &self.position)),
        }
    }

    /// Learns a nogood from a dead end, and jumps back to the first level where it denies a fact.
    /// It is `None` when there is nowhere left to go.
    fn back_out(&mut self, cover: &Cover, dead_end: DeadEnd) -> Option<Progress> {
        self.hall.dead_end();
        self.credit = self.credit.saturating_sub(1);
        if self.credit > 0 || self.position.trail.level() == self.floor {
            return self.reverse_last_guess(cover);
        }
        let Self { position, nogoods, rules, .. } = self;
        let evidence = Evidence { cover, position, nogoods, rules: rules.as_ref() };
        let level = self.analysis.start(evidence, &self.hall, dead_end);
        self.back_to(level.max(self.floor));
        if level <= self.floor {
            return self.reverse_last_guess(cover);
        }
        let Self { position, nogoods, rules, .. } = self;
        let evidence = Evidence { cover, position, nogoods, rules: rules.as_ref() };
        let lesson = self.analysis.finish(evidence, &mut self.activity);
        let (denied, level) = (lesson.nogood[0], lesson.level);
        let reason = self.nogoods.add(lesson.nogood, lesson.levels, &self.position);
        self.restarts.dead_end();
        self.activity.record(lesson.nogood, lesson.levels);
        self.back_to(level.max(self.floor));
        Some(self.position.restrict(cover, denied.variable(), denied.values, reason))
    }

    /// Leaves the last guess, under which no solution is left. It is `None` if there is no guess.
    fn reverse_last_guess(&mut self, cover: &Cover) -> Option<Progress> {
        let guess = self.position.trail.last_guess()?;
        self.floor = self.position.trail.level() - 1;
        self.back_to(self.floor);
        Some(self.position.restrict(cover, guess.variable(), guess.values, Reason::Assumed))
    }

    fn back_to(&mut self, level: usize) {
        if level < self.position.trail.level() {
            self.position.back_to(level);
            self.nogoods.rewind(&self.position.trail);
            self.rules.iter_mut().for_each(|rules| rules.rewind(&self.position));
        }
    }
}
