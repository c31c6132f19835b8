//! Turning a dead end into a nogood.
//!
//! The facts that broke a rule are a nogood already, but one that the rules know. Replacing its
//! latest elimination by that elimination's causes gives another. This is repeated until only one
//! variable has eliminations of the current level (the *first unique implication point*). All the
//! other facts held before the last guess, so the search can go back to them and deny that one.

use alloc::{vec, vec::Vec};

use super::activity::Activity;
use super::evidence::Evidence;
use super::hall::Hall;
use super::position::Position;
use super::trail::{DeadEnd, Fact, Reason};
use crate::sort::sort_by_key;

/// The analysis of the latest dead end.
pub(super) struct Analysis {
    /// For each variable, the values whose elimination is part of the nogood so far.
    needed: Vec<u32>,
    /// The variables that have had a part in it, each once.
    involved: Vec<u16>,
    /// For each variable, whether it is in `involved`.
    is_involved: Vec<bool>,
    /// The causes that are yet to be added.
    causes: Vec<Fact>,
    /// The nogood's facts from earlier levels, each with the index of the step that completed it.
    earlier: Vec<(u32, Fact)>,
    /// The solved cells behind its eliminations.
    peers: Vec<u16>,
    nogood: Vec<Fact>,
}

/// What a dead end teaches.
pub(super) struct Lesson<'a> {
    /// Facts that hold but cannot all be right, by falling level. Only the first is of this level.
    pub(super) nogood: &'a [Fact],
    /// The level on which all but the first hold.
    pub(super) level: usize,
    /// The number of levels that they are on.
    pub(super) levels: usize,
}

impl Analysis {
    pub(super) fn new(variables: usize) -> Self {
        Self {
            needed: vec![0; variables],
            involved: Vec::new(),
            is_involved: vec![false; variables],
            causes: Vec::new(),
            earlier: Vec::new(),
            peers: Vec::new(),
            nogood: Vec::new(),
        }
    }

    /// Starts on a dead end, and gives the level on which its facts had all come to hold.
    pub(super) fn start(
        &mut self,
        evidence: Evidence<'_>,
        hall: &Hall,
        dead_end: DeadEnd,
    ) -> usize {
        self.causes.clear();
        evidence.explain_dead_end(dead_end, hall, &mut self.causes);
        let (position, level) = (evidence.position, evidence.position.trail.level());
        let before = position.saved_at(level - 1).0;
        if self.causes.iter().any(|fact| before[fact.variable()] & fact.values != 0) {
            return level;
        }
        self.causes
            .iter()
            .map(|&fact| usize::from(position.trail.steps()[position.trail.time_of(fact)].level))
            .max()
            .unwrap_or(0)
    }

    /// Finishes the analysis, once the search has gone back to the level that `start` gave.
    pub(super) fn finish(&mut self, evidence: Evidence<'_>, activity: &mut Activity) -> Lesson<'_> {
        let (position, last) = (evidence.position, self.trace(evidence, activity));
        self.list_earlier_facts(position, last);
        for fact in
            self.earlier.iter().map(|&(_, fact)| fact).chain([Fact::new(last, self.needed[last])])
        {
            activity.blame(fact, position);
        }
        if evidence.rules.is_none() && self.add_common_peers(position) {
            self.list_earlier_facts(position, last);
        }
        self.drop_implied(evidence);
        self.nogood.clear();
        self.nogood.push(Fact::new(last, self.needed[last]));
        self.nogood.extend(self.earlier.iter().map(|&(_, fact)| fact));
        for variable in self.involved.drain(..).map(usize::from) {
            (self.needed[variable], self.is_involved[variable]) = (0, false);
        }
        let level_at = |&(time, _): &(u32, Fact)| position.trail.steps()[time as usize].level;
        let level = self.earlier.first().map_or(0, level_at).into();
        let levels = self.earlier.chunk_by(|a, b| level_at(a) == level_at(b)).count() + 1;
        Lesson { nogood: &self.nogood, level, levels }
    }

    /// Follows reasons back until one variable of this level is left, and gives that variable.
    fn trace(&mut self, evidence: Evidence<'_>, activity: &mut Activity) -> usize {
        let position = evidence.position;
        let before = position.saved_at(position.trail.level() - 1).0;
        let mut untraced = self.add_causes(position, before);
        for (time, step) in position.trail.steps().iter().enumerate().rev() {
            let variable = usize::from(step.variable);
            let lost = Fact::new(variable, self.needed[variable] & step.removed);
            if lost.values == 0 {
                continue;
            }
            if untraced == 1 {
                return variable;
            }
            let covered = evidence.explain(step.reason, lost, time, &mut self.causes);
            activity.blame(Fact::new(variable, self.needed[variable] & covered), position);
            self.needed[variable] &= !covered;
            untraced -= usize::from(self.needed[variable] & before[variable] == 0);
            untraced += self.add_causes(position, before);
        }
        unreachable!("the level's guess is its last unique implication point")
    }

    /// Adds the waiting causes, less what held before any guess. It gives the number of variables
    /// that thereby gain their first elimination of this level, which began with the values `before`.
    #[inline]
    fn add_causes(&mut self, position: &Position, before: &[u32]) -> usize {
        let (at_first, mut gained) = (position.saved_at(0).0, 0);
        for cause in self.causes.drain(..) {
            let variable = cause.variable();
            let (old, values) = (self.needed[variable], cause.values & at_first[variable]);
            self.needed[variable] = old | values;
            gained += usize::from((old & before[variable] == 0) & (values & before[variable] != 0));
            if (values != 0) & !self.is_involved[variable] {
                self.is_involved[variable] = true;
                self.involved.push(cause.variable);
            }
        }
        gained
    }

    /// Lists the facts about all variables but `last`.
    fn list_earlier_facts(&mut self, position: &Position, last: usize) {
        self.earlier.clear();
        for variable in self.involved.iter().map(|&variable| usize::from(variable)) {
            let fact = Fact::new(variable, self.needed[variable]);
            if variable != last && fact.values != 0 {
                self.earlier.push((position.trail.time_of(fact) as u32, fact));
            }
        }
    }

    /// Adds each solved cell that made two or more of the eliminations, so that it can replace them,
    /// and says whether there was any.
    fn add_common_peers(&mut self, position: &Position) -> bool {
        self.peers.clear();
        for &(time, _) in &self.earlier {
            let step = position.trail.steps()[time as usize];
            if let Reason::Peer(peer) = step.reason {
                if self.peers.contains(&peer) {
                    self.causes.push(Fact { variable: peer, values: !step.removed });
                }
                self.peers.push(peer);
            }
        }
        let found = !self.causes.is_empty();
        self.add_causes(position, &position.values);
        found
    }

    /// Drops the eliminations that follow from the others, and leaves the facts latest first.
    ///
    /// Each is dropped for causes that are still in the nogood, so nothing can rest on itself. The
    /// causes of a constraint cost more to find than they save here.
    fn drop_implied(&mut self, evidence: Evidence<'_>) {
        let (trail, at_first) = (&evidence.position.trail, evidence.position.saved_at(0).0);
        let Self { earlier, needed, causes, .. } = self;
        sort_by_key(earlier, |(time, _)| u32::MAX - time);
        earlier.retain_mut(|(time, fact)| {
            loop {
                let step = trail.steps()[*time as usize];
                if matches!(step.reason, Reason::Assumed | Reason::Constraint(_)) {
                    return true;
                }
                let lost = Fact { values: fact.values & step.removed, ..*fact };
                let covered = evidence.explain(step.reason, lost, *time as usize, causes);
                let is_known = |cause: Fact| {
                    cause.values & at_first[cause.variable()] & !needed[cause.variable()] == 0
                };
                if !causes.drain(..).all(|cause| cause.variable != fact.variable && is_known(cause))
                {
                    return true;
                }
                fact.values &= !covered;
                needed[fact.variable()] = fact.values;
                if fact.values == 0 {
                    return false;
                }
                *time = trail.time_of(*fact) as u32;
            }
        });
        sort_by_key(earlier, |(time, _)| u32::MAX - time);
    }
}
