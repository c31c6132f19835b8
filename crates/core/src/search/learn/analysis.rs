//! Turning a dead end into a nogood.
//!
//! The facts that broke a rule are a nogood already, but one that the rules know. Replacing its
//! latest fact by that fact's causes gives another. This is repeated until only one fact of the
//! current level is left (the *first unique implication point*). All the others held before the
//! last guess, so the search can go back to them and deny that one.

use alloc::{vec, vec::Vec};
use core::cmp::Reverse;

use super::cover::Cover;
use super::fact::{Candidate, Fact};
use super::nogoods::Nogoods;
use super::position::Position;
use super::rules::DeadEnd;
use super::trail::{Reason, Trail};

/// All that it takes to say why a fact holds.
#[derive(Clone, Copy)]
pub(super) struct Evidence<'a> {
    pub(super) cover: &'a Cover,
    pub(super) position: &'a Position,
    pub(super) nogoods: &'a Nogoods,
}

impl Evidence<'_> {
    /// Whether `test` passes for each fact that `reason` rests on, and for a fact about the
    /// candidate that it concluded on. Some facts of level 0 are skipped. An assumption fails.
    #[inline]
    fn all_causes(self, reason: Reason, mut test: impl FnMut(Fact) -> bool) -> bool {
        let (group, inside) = match reason {
            Reason::Assumed => return false,
            Reason::Rival(rival) => return test(rival.placed()),
            Reason::Nogood(id) => return self.nogoods.facts(id).iter().all(|&fact| test(fact)),
            Reason::Single(group) => (group, 0),
            Reason::Locked(group, index) => (group, self.cover.overlap(group, index).here),
        };
        let slots = self.position.left_at_first(group) & !inside;
        self.cover.members(group, slots).all(|candidate| test(candidate.eliminated()))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Unseen,
    /// It is in the nogood, or follows from it.
    Seen,
    /// It eliminated one of the nogood's candidates.
    Suspect,
}

/// The analysis of the latest dead end.
pub(super) struct Analysis {
    nogood: Vec<Fact>,
    involved: Vec<Candidate>,
    /// For each candidate. They are all `Unseen` between one dead end and the next.
    marks: Vec<Mark>,
    suspects: Vec<Candidate>,
}

impl Analysis {
    pub(super) fn new(cells: usize) -> Self {
        let marks = vec![Mark::Unseen; cells * Candidate::PER_CELL];
        Self { nogood: Vec::new(), involved: Vec::new(), marks, suspects: Vec::new() }
    }

    /// Facts that hold but cannot all be right, by falling level. Only the first is of this level.
    pub(super) fn nogood(&self) -> &[Fact] {
        &self.nogood
    }

    /// The candidates that had a part in the dead end.
    pub(super) fn involved(&self) -> &[Candidate] {
        &self.involved
    }

    /// Analyses a dead end that follows from the last guess.
    pub(super) fn run(&mut self, evidence: Evidence<'_>, dead_end: DeadEnd) {
        let trail = &evidence.position.trail;
        self.nogood.clear();
        self.involved.clear();
        let last = self.trace(evidence, dead_end);
        self.add_common_rivals(trail);
        self.drop_implied(evidence);
        self.nogood.extend(last);
        self.nogood.sort_by_key(|&fact| Reverse(trail.level_of(fact)));
        for candidate in self.suspects.drain(..).chain(self.involved.iter().copied()) {
            self.marks[candidate.index()] = Mark::Unseen;
        }
    }

    /// Follows reasons back to one fact of this level, gathering the earlier facts on the way.
    fn trace(&mut self, evidence: Evidence<'_>, DeadEnd(mut reason): DeadEnd) -> Option<Fact> {
        let trail = &evidence.position.trail;
        let mut latest_first = trail.facts().iter().rev();
        let mut untraced = 0;
        loop {
            evidence.all_causes(reason, |cause| {
                if !self.is_seen(cause) && trail.level_of(cause) > 0 {
                    self.marks[cause.candidate().index()] = Mark::Seen;
                    self.involved.push(cause.candidate());
                    if trail.level_of(cause) == trail.level() {
                        untraced += 1;
                    } else {
                        self.nogood.push(cause);
                    }
                }
                true
            });
            let &fact = latest_first.find(|&&fact| self.is_seen(fact))?;
            untraced -= 1;
            if untraced == 0 {
                return Some(fact);
            }
            reason = trail.reason(fact);
        }
    }

    /// Adds each placement that made two or more of the eliminations, so that it can replace them.
    fn add_common_rivals(&mut self, trail: &Trail) {
        for index in 0..self.nogood.len() {
            let Reason::Rival(rival) = trail.reason(self.nogood[index]) else { continue };
            let mark = &mut self.marks[rival.index()];
            if *mark == Mark::Unseen {
                *mark = Mark::Suspect;
                self.suspects.push(rival);
            } else if *mark == Mark::Suspect {
                *mark = Mark::Seen;
                self.nogood.push(rival.placed());
            }
        }
    }

    /// Drops the facts that follow from the others.
    fn drop_implied(&mut self, evidence: Evidence<'_>) {
        let (marks, trail) = (&self.marks, &evidence.position.trail);
        let known =
            |fact: Fact| marks[fact.candidate().index()] == Mark::Seen || trail.level_of(fact) == 0;
        self.nogood.retain(|&fact| !evidence.all_causes(trail.reason(fact), known));
    }

    fn is_seen(&self, fact: Fact) -> bool {
        self.marks[fact.candidate().index()] == Mark::Seen
    }
}
