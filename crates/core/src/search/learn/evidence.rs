//! The facts that a step of the trail, or a dead end, rests on.

use alloc::vec::Vec;

use super::hall::Hall;
use super::nogoods::Nogoods;
use super::position::Position;
use super::rules::Rules;
use super::trail::{DeadEnd, Fact, Reason};
use crate::puzzle::cover::{Cover, Group};

/// All that it takes to say why a value is gone. There must be a guess in force.
#[derive(Clone, Copy)]
pub(super) struct Evidence<'a> {
    pub(super) cover: &'a Cover,
    pub(super) position: &'a Position,
    pub(super) nogoods: &'a Nogoods,
    pub(super) rules: Option<&'a Rules>,
}

impl Evidence<'_> {
    /// Adds to `facts` those that cannot all hold.
    pub(super) fn explain_dead_end(self, dead_end: DeadEnd, hall: &Hall, facts: &mut Vec<Fact>) {
        let now = self.position.trail.end();
        match dead_end {
            DeadEnd::NoValue(variable, reason) => {
                let lost = Fact { variable, values: self.position.values[usize::from(variable)] };
                let covered = self.explain(reason, lost, now, facts);
                facts.push(Fact { variable, values: !covered });
            }
            DeadEnd::NoPlace(group) => self.lost_places(group, 0, facts),
            DeadEnd::Broken(index) => {
                if let Some(rules) = self.rules {
                    rules.explain_broken(index, self.position, facts);
                }
            }
            DeadEnd::Hall => {
                hall.groups.iter().for_each(|&group| self.lost_places(group, hall.slots, facts));
            }
        }
    }

    /// Adds to `facts` those that made `lost` hold for `reason`, before the step at `time`. It gives
    /// all the values of that variable which they rule out: those of `lost`, and perhaps more.
    #[inline]
    pub(super) fn explain(
        self,
        reason: Reason,
        lost: Fact,
        time: usize,
        facts: &mut Vec<Fact>,
    ) -> u32 {
        let cover = self.cover;
        match (reason, self.rules) {
            (Reason::Peer(variable), _) => facts.push(Fact { variable, values: !lost.values }),
            (Reason::Single(group), _) => {
                let (unit, digit) = cover.unit_and_digit(group);
                let seat =
                    cover.seats(lost.variable()).iter().find(|seat| usize::from(seat.unit) == unit);
                self.lost_places(group, seat.map_or(0, |seat| seat.slot), facts);
                return !(1 << digit);
            }
            (Reason::Locked(group, index), _) => {
                let (unit, _) = cover.unit_and_digit(group);
                self.lost_places(group, cover.overlap(unit, index).here, facts);
            }
            (Reason::Nogood(id), _) => {
                let mut kept = 0;
                for &fact in self.nogoods.facts(id) {
                    if fact.variable == lost.variable {
                        kept = fact.values;
                    } else {
                        facts.push(fact);
                    }
                }
                return !kept;
            }
            (Reason::Pointing(_) | Reason::Pair(..) | Reason::Constraint(_), Some(rules)) => {
                rules.explain(cover, self.position, reason, lost, time, facts);
            }
            _ => facts.push(lost),
        }
        lost.values
    }

    /// That the digit of `group` has left all its slots but those `kept`.
    #[inline]
    fn lost_places(self, group: Group, kept: u32, facts: &mut Vec<Fact>) {
        let (unit, digit) = self.cover.unit_and_digit(group);
        let at_first = self.position.saved_at(0).1[usize::from(group)] & self.cover.all_slots();
        for cell in self.cover.members(unit, at_first & !kept) {
            facts.push(Fact::new(cell, 1 << digit));
        }
    }
}
