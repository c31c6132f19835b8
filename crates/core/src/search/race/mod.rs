//! The search for a puzzle with rules: two searches that take turns.
//!
//! The [`Backtracker`] is several times as fast for each guess, and on most puzzles it needs few
//! more guesses. But it can spend an age under one early mistake, which the [`Learner`] would jump
//! back over. So the backtracker goes first, and if it takes long the learner gets a share of the
//! work. Turns are counted in dead ends, so they are the same on every machine.
//!
//! Each search covers the whole puzzle, and the first to finish ends the race. The solutions given
//! so far are remembered, so that none is given twice. When they are many, the search that found the
//! last one goes on alone.

#[cfg(test)]
mod tests;

use alloc::vec::Vec;

use fearless_simd::Level;

use super::backtrack::Backtracker;
use super::learn::Learner;
use super::meter::{Meter, Stop};
use super::walk::{Turn, Walk};
use crate::Puzzle;

/// The most solutions that are remembered.
const MAX_REMEMBERED: usize = 256;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    /// The backtracker's first guesses are blind, so it soon restarts with what it has seen.
    FirstRun,
    /// If this ends too, the search is long enough to pay for more derived sums and another restart.
    SecondRun,
    /// From then on, these two alternate.
    Backtracking,
    Learning,
}

/// The dead ends in each stage.
type Schedule = [u64; 4];

/// Up to 9×9 the learner gets about an eighth of the time. On larger grids, where early mistakes cost
/// more, it gets nearly half.
const SCHEDULE: Schedule = [48, 768, 4096, 96];
const LARGE_SCHEDULE: Schedule = [48, 768, 4096, 512];

pub(crate) struct Race {
    puzzle: Puzzle,
    backtracker: Backtracker,
    /// It is built for its first turn.
    learner: Option<Learner>,
    schedule: Schedule,
    stage: Stage,
    /// The dead ends left in the current stage.
    left: u64,
    /// The solutions given so far, each with its hash, in the order of those.
    given: Vec<(u64, Puzzle)>,
}

impl Race {
    pub(crate) fn new(puzzle: &Puzzle, level: Level) -> Self {
        let schedule = if puzzle.layout().size() > 9 { LARGE_SCHEDULE } else { SCHEDULE };
        Self::with_schedule(puzzle, level, schedule)
    }

    fn with_schedule(puzzle: &Puzzle, level: Level, schedule: Schedule) -> Self {
        Self {
            puzzle: puzzle.clone(),
            backtracker: Backtracker::new(puzzle, level),
            learner: None,
            schedule,
            stage: Stage::FirstRun,
            left: schedule[Stage::FirstRun as usize],
            given: Vec::new(),
        }
    }

    fn start_next_stage(&mut self) {
        self.stage = match self.stage {
            Stage::FirstRun => {
                self.backtracker.restart();
                Stage::SecondRun
            }
            Stage::SecondRun => {
                self.backtracker.restart();
                self.backtracker.add_late_sums();
                Stage::Backtracking
            }
            Stage::Backtracking => Stage::Learning,
            Stage::Learning => Stage::Backtracking,
        };
        self.left = self.schedule[self.stage as usize];
    }

    /// Says whether `solution` has not been given before, and remembers it if there is room.
    fn is_new(&mut self, solution: &Puzzle) -> bool {
        let mix = |hash: u64, bits: u32| hash.wrapping_mul(31).wrapping_add(bits.into());
        let hash = solution.candidates().iter().map(|digits| digits.bits()).fold(0, mix);
        let at = self.given.partition_point(|given| given.0 < hash);
        let mut alike = self.given[at..].iter().take_while(|given| given.0 == hash);
        let is_new = alike.all(|given| given.1.candidates() != solution.candidates());
        if is_new && self.given.len() < MAX_REMEMBERED {
            self.given.insert(at, (hash, solution.clone()));
        }
        is_new
    }
}

impl Walk for Race {
    fn next_solution(&mut self, meter: &mut Meter) -> Result<Option<Puzzle>, Stop> {
        loop {
            let is_alone = self.given.len() == MAX_REMEMBERED;
            let pause_at =
                if is_alone { u64::MAX } else { meter.stats().dead_ends.saturating_add(self.left) };
            let (turn, solution) = if self.stage == Stage::Learning {
                let learner = self.learner.get_or_insert_with(|| Learner::new(&self.puzzle));
                let turn = learner.advance(meter, pause_at)?;
                (turn, (turn == Turn::Solved).then(|| learner.solution()))
            } else {
                let turn = self.backtracker.advance(meter, pause_at)?;
                (turn, (turn == Turn::Solved).then(|| self.backtracker.solution()))
            };
            self.left = pause_at.saturating_sub(meter.stats().dead_ends);
            match (turn, solution) {
                (Turn::Exhausted, _) => return Ok(None),
                (_, Some(solution)) if self.is_new(&solution) => return Ok(Some(solution)),
                (_, Some(_)) => {}
                (_, None) => self.start_next_stage(),
            }
        }
    }
}
