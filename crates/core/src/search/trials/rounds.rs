//! The two rounds of trials: of the caller's assumptions, and of every candidate.

use alloc::vec::Vec;
use core::ops::Range;

use super::groups::Placement;
use super::singles::{Lanes, Status};
use super::{Assumptions, Position, Trial};
use crate::search::sliced::Plane;
use crate::search::unroll::at_level;

impl<P: Plane> Lanes<P> {
    /// When every candidate is tried, this lane assumes nothing. Failures are eliminated in it as
    /// in the others, so it ends as the reduced position.
    const PLAIN: usize = P::LANES - 1;

    pub(super) fn try_assumptions(
        &mut self,
        position: &Position,
        all: Assumptions<'_, '_>,
    ) -> Vec<Trial> {
        if self.groups.list(position).is_none() {
            return all.map(|_| Trial::Failed).collect();
        }
        let (none, mut trials, mut all) = (P::none(self.level), Vec::new(), all.peekable());
        while all.peek().is_some() {
            let (used, mut alive) = self.assume(&mut all);
            loop {
                let report = self.sweep(none, none, 0);
                alive &= report.alive;
                if (alive & !report.quiet).is_none() {
                    break;
                }
            }
            let open = self.open();
            trials.extend((0..used).map(|lane| match (alive.has(lane), open.has(lane)) {
                (false, _) => Trial::Failed,
                (true, false) => Trial::Solved,
                (true, true) => Trial::Open,
            }));
        }
        trials
    }

    /// Makes the next assumptions, one in each lane. Returns how many lanes they take, and those in
    /// which they could be made.
    fn assume(&mut self, assumptions: Assumptions<'_, '_>) -> (usize, P) {
        self.reset();
        let (mut used, mut made) = (0, P::none(self.level));
        for (lane, placements) in (0..P::LANES).zip(assumptions) {
            let mut is_possible = true;
            for &(cell, digit) in placements {
                match self.groups.placement(cell, digit) {
                    Placement::Candidate(number) => self.statuses[number].placed.insert(lane),
                    Placement::Made => {}
                    Placement::Impossible => is_possible = false,
                }
            }
            if is_possible {
                made.insert(lane);
            }
            used += 1;
        }
        (used, made)
    }

    pub(super) fn try_all_candidates(&mut self, position: &Position) -> Option<Position> {
        self.groups.list(position)?;
        self.reset();
        // Go round the candidates a wave at a time, until all have passed since the last failure.
        let (count, mut first, mut passed) = (self.statuses.len(), 0, 0);
        while passed < count {
            let tried = first..count.min(first + Self::PLAIN);
            let some_failed = self.try_candidates(tried.clone())?;
            passed = tried.len() + if some_failed { 0 } else { passed };
            first = tried.end % count;
        }
        Some(self.groups.position(&|number| self.statuses[number].possible.has(Self::PLAIN)))
    }

    /// Tries each of some candidates from where the plain lane stands, and says whether any failed.
    /// It is `None` if the plain lane breaks the rules.
    fn try_candidates(&mut self, tried: Range<usize>) -> Option<bool> {
        let level = self.level;
        at_level!(level, {
            let (none, plain) = (P::none(level), !P::first(level, Self::PLAIN));
            let mut at_first = none;
            for (number, status) in self.statuses.iter_mut().enumerate() {
                let is_left = status.possible.has(Self::PLAIN);
                *status = Status { possible: if is_left { !none } else { none }, placed: none };
                if is_left && tried.contains(&number) {
                    status.placed.insert(number - tried.start);
                    at_first.insert(number - tried.start);
                }
            }
            let mut alive = at_first;
            loop {
                let report = self.sweep(plain, alive, tried.start);
                if !report.alive.has(Self::PLAIN) {
                    return None;
                }
                alive &= report.alive;
                if ((alive | plain) & !report.quiet).is_none() {
                    return Some(!(alive ^ at_first).is_none());
                }
            }
        })
    }
}
