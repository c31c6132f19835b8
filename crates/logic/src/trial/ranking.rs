//! Which assumptions are likely to fail soon.
//!
//! A candidate's *rivals* are the other members of its four [`Group`]s. Its *weight* is high if those
//! groups are small, so that its loss decides much. Its *force* is the weight of its rivals, which
//! are lost if it is assumed. A forceful assumption is settled in few sweeps: it fails, or else it
//! places many digits.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use ninefold_core::Digit;

use super::Pencilmarks;
use crate::group::Group;
use crate::sorted::insert_sorted;

/// Numbers with their keys, the lowest key first and then the lowest number.
pub(super) type Queue = BinaryHeap<Reverse<(u64, usize)>>;

/// What a group adds to the weight of each member, by its size.
const WEIGHT_BY_SIZE: [u32; 10] = [0, 0, 4, 4, 3, 2, 1, 0, 0, 0];

/// A candidate of an open cell.
#[derive(Clone, Copy)]
pub(super) struct Contender {
    pub(super) cell: usize,
    pub(super) digit: Digit,
    pub(super) force: u32,
    groups: [Group; 4],
}

/// The candidates of a position, each with its force.
pub(super) struct Ranking {
    pub(super) contenders: Vec<Contender>,
    sizes: [u8; Group::COUNT],
}

impl Ranking {
    pub(super) fn of(position: &Pencilmarks) -> Self {
        let (mut contenders, mut sizes) = (Vec::with_capacity(256), [0_u8; Group::COUNT]);
        for (cell, digits) in position.iter().enumerate().filter(|(_, it)| it.len() > 1) {
            for digit in digits.iter() {
                let groups = Group::around(cell, digit.index());
                for group in &groups {
                    sizes[group.index()] += 1;
                }
                contenders.push(Contender { cell, digit, force: 0, groups });
            }
        }
        // What its own group adds to a rival's weight is left out: an assumption settles that group.
        let mut totals = [0; Group::COUNT];
        let share = |group: &Group| WEIGHT_BY_SIZE[usize::from(sizes[group.index()])];
        let weight = |it: &Contender| it.groups.iter().map(share).sum::<u32>();
        for contender in &contenders {
            let weight = weight(contender);
            for group in &contender.groups {
                totals[group.index()] += weight - share(group);
            }
        }
        for contender in &mut contenders {
            for group in &contender.groups {
                contender.force += totals[group.index()];
            }
            contender.force -= 3 * weight(contender);
        }
        Self { contenders, sizes }
    }

    /// The members of each group, starting with the group that should be the quickest to settle.
    /// Within a group the weakest comes first, since if it passes the others need not be tried.
    pub(super) fn groups(&self) -> impl Iterator<Item = Vec<Contender>> {
        // The time to settle an assumption falls steeply with its force.
        let mut costs = [0_u64; Group::COUNT];
        for contender in &self.contenders {
            let cost = (1.0e18 / f64::from(contender.force + 1).powi(4)) as u64;
            for group in &contender.groups {
                costs[group.index()] += cost;
            }
        }
        let mut queue = Queue::new();
        for (group, &cost) in costs.iter().enumerate() {
            if self.sizes[group] > 1 {
                queue.push(Reverse((cost, group)));
            }
        }
        std::iter::from_fn(move || {
            let Reverse((_, group)) = queue.pop()?;
            let mut members: Vec<Contender> = Vec::new();
            for &it in self.contenders.iter().filter(|it| it.groups.contains(&Group::new(group))) {
                insert_sorted(&mut members, it, |member| member.force);
            }
            Some(members)
        })
    }

    /// Whether eliminating a candidate leaves a single.
    pub(super) fn has_strong_link(&self, contender: &Contender) -> bool {
        contender.groups.iter().any(|group| self.sizes[group.index()] <= 2)
    }
}
