//! Naked and hidden singles, followed in every lane at once.

use alloc::vec::Vec;

use super::groups::Groups;
use crate::search::sliced::Plane;
use crate::search::unroll::at_level;

/// The sizes of the groups that a sweep revises, in order. Most chains run through small groups, so
/// those get two turns.
const SWEEP: [usize; 11] = [2, 3, 4, 2, 3, 5, 6, 7, 8, 9, 1];

/// The lanes in which a candidate is still possible, and those in which it is placed.
#[derive(Clone, Copy)]
pub(super) struct Status<P> {
    pub(super) possible: P,
    pub(super) placed: P,
}

/// What a sweep noticed in each lane.
pub(super) struct Report<P> {
    /// Every group has a possible member, and none has two placed ones.
    pub(super) alive: P,
    /// Nothing was found: singles have run dry.
    pub(super) quiet: P,
}

/// One position in every lane, each under its own assumptions.
pub(super) struct Lanes<P: Plane> {
    pub(super) level: P::Level,
    pub(super) groups: Groups,
    /// One for each candidate.
    pub(super) statuses: Vec<Status<P>>,
}

impl<P: Plane> Lanes<P> {
    pub(super) fn new(level: P::Level) -> Self {
        Self { level, groups: Groups::new(), statuses: Vec::new() }
    }

    /// Makes every candidate possible in every lane, and none placed.
    pub(super) fn reset(&mut self) {
        let unknown = Status { possible: P::splat(self.level, !0), placed: P::none(self.level) };
        self.statuses.clear();
        self.statuses.resize(self.groups.candidates(), unknown);
    }

    /// The lanes in which some candidate is possible but not placed.
    pub(super) fn open(&self) -> P {
        at_level!(self.level, {
            let mut open = P::none(self.level);
            for status in &self.statuses {
                open |= status.possible & !status.placed;
            }
            open
        })
    }

    /// Revises every group, or stops as soon as one of the `vital` lanes is dead.
    ///
    /// Lane `i` of `tried` stands for the candidate `first + i`. As soon as that lane is dead, its
    /// candidate is eliminated in all the others, which saves an eighth of the sweeps.
    #[inline(never)]
    pub(super) fn sweep(&mut self, vital: P, mut tried: P, first: usize) -> Report<P> {
        let level = self.level;
        at_level!(level, {
            let none = P::none(level);
            let mut report = Report { alive: !none, quiet: !none };
            for size in SWEEP {
                // With its size as a constant, a group stays in registers.
                match size {
                    1 => self.revise::<1>(&mut report),
                    2 => self.revise::<2>(&mut report),
                    3 => self.revise::<3>(&mut report),
                    4 => self.revise::<4>(&mut report),
                    5 => self.revise::<5>(&mut report),
                    6 => self.revise::<6>(&mut report),
                    7 => self.revise::<7>(&mut report),
                    8 => self.revise::<8>(&mut report),
                    _ => self.revise::<9>(&mut report),
                }
                if !(vital & !report.alive).is_none() {
                    break;
                }
                let failed = tried & !report.alive;
                if !failed.is_none() {
                    (tried, report.quiet) = (tried ^ failed, none);
                    let gone = Status { possible: none, placed: none };
                    failed.for_each(|lane| self.statuses[first + lane] = gone);
                }
            }
            report
        })
    }

    /// In each group of one size, a placed member rules out the others, and a last one is placed.
    #[inline(always)]
    fn revise<const SIZE: usize>(&mut self, report: &mut Report<P>) {
        let (none, statuses) = (P::none(self.level), self.statuses.as_mut_slice());
        for &members in self.groups.of_size::<SIZE>() {
            let mut group = [Status { possible: none, placed: none }; SIZE];
            let [mut any, mut several, mut has_placed, mut clash] = [none; 4];
            for (status, &member) in group.iter_mut().zip(&members) {
                *status = statuses[usize::from(member)];
                (several, any) = (several | any & status.possible, any | status.possible);
                (clash, has_placed) =
                    (clash | has_placed & status.placed, has_placed | status.placed);
            }
            report.alive &= any & !clash;
            report.quiet &= has_placed ^ several;
            for (&Status { possible, placed }, &member) in group.iter().zip(&members) {
                let possible = possible & (placed | !has_placed);
                statuses[usize::from(member)] =
                    Status { possible, placed: placed | possible & !several };
            }
        }
    }
}
