//! Which assumptions are likely to fail soon.
//!
//! A *group* is the candidates of a cell, or of a digit in a unit, and a candidate's *rivals* are
//! the other members of its four groups. Its *weight* is high if those groups are small, so that its
//! loss decides much. Its *force* is the weight of its rivals, which are lost if it is assumed. A
//! forceful assumption is settled in few sweeps: it fails, or else it places many digits.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use ninefold_core::Digit;

use super::Options;
use crate::geometry::units_of;

/// The cells, and then the digits of each unit.
const GROUPS: usize = 81 + 27 * 9;

/// What a group adds to the weight of each member, by its size.
const WEIGHT_BY_SIZE: [u32; 10] = [0, 0, 4, 4, 3, 2, 1, 0, 0, 0];

/// A candidate of an open cell.
#[derive(Clone, Copy)]
pub(super) struct Contender {
    pub(super) cell: usize,
    pub(super) digit: Digit,
    pub(super) force: u32,
    groups: [u16; 4],
}

/// The candidates of a position, each with its force.
pub(super) struct Ranking {
    pub(super) contenders: Vec<Contender>,
    sizes: [u8; GROUPS],
}

impl Ranking {
    pub(super) fn of(position: &Options) -> Self {
        let (mut contenders, mut sizes) = (Vec::with_capacity(256), [0_u8; GROUPS]);
        for (cell, digits) in position.iter().enumerate().filter(|(_, it)| it.len() > 1) {
            let units = units_of(cell);
            for digit in digits.iter() {
                let [a, b, c] = units.map(|unit| 80 + 9 * unit.index() + usize::from(digit.get()));
                let groups = [cell, a, b, c];
                groups.iter().for_each(|&group| sizes[group] += 1);
                contenders.push(Contender {
                    cell,
                    digit,
                    force: 0,
                    groups: groups.map(|it| it as u16),
                });
            }
        }
        // What its own group adds to a rival's weight is left out: an assumption settles that group.
        let mut totals = [0; GROUPS];
        let shares =
            |it: &Contender| it.groups().map(|group| WEIGHT_BY_SIZE[usize::from(sizes[group])]);
        for contender in &contenders {
            let weight: u32 = shares(contender).iter().sum();
            for (group, share) in contender.groups().into_iter().zip(shares(contender)) {
                totals[group] += weight - share;
            }
        }
        for contender in &mut contenders {
            let own = 3 * shares(contender).iter().sum::<u32>();
            contender.force =
                contender.groups().iter().map(|&group| totals[group]).sum::<u32>() - own;
        }
        Self { contenders, sizes }
    }

    /// The members of each group, starting with the group that should be the quickest to settle.
    /// Within a group the weakest comes first, since if it passes the others need not be tried.
    pub(super) fn groups(&self) -> impl Iterator<Item = Vec<Contender>> {
        // The time to settle an assumption falls steeply with its force.
        let mut costs = [0_u64; GROUPS];
        for contender in &self.contenders {
            let cost = (1.0e18 / f64::from(contender.force + 1).powi(4)) as u64;
            contender.groups().iter().for_each(|&group| costs[group] += cost);
        }
        let open = (0..GROUPS).filter(|&group| self.sizes[group] > 1);
        let mut queue: BinaryHeap<_> = open.map(|group| Reverse((costs[group], group))).collect();
        std::iter::from_fn(move || {
            let Reverse((_, group)) = queue.pop()?;
            let mut members: Vec<Contender> = Vec::new();
            for &it in self.contenders.iter().filter(|it| it.groups.contains(&(group as u16))) {
                members.insert(members.partition_point(|other| other.force <= it.force), it);
            }
            Some(members)
        })
    }

    /// Whether eliminating a candidate leaves a single.
    pub(super) fn has_strong_link(&self, contender: &Contender) -> bool {
        contender.groups().iter().any(|&group| self.sizes[group] <= 2)
    }
}

impl Contender {
    fn groups(&self) -> [usize; 4] {
        self.groups.map(usize::from)
    }
}
