//! Sets of candidates, groups or lanes, by number.

use std::ops::BitAndAssign;

use super::node::{Id, Node};
use crate::bits::set_operators;

/// The words in a set that has room for every candidate.
pub(super) const WIDE: usize = 729_usize.div_ceil(64);

/// A set of the numbers below `64 * W`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[repr(align(16))]
pub(super) struct BitSet<const W: usize>([u64; W]);

impl<const W: usize> BitSet<W> {
    pub(super) const EMPTY: Self = Self([0; W]);
    pub(super) const ALL: Self = Self([u64::MAX; W]);

    /// The numbers from `start` up to, but not including, `end`.
    pub(super) const fn range(mut start: usize, end: usize) -> Self {
        let mut words = [0; W];
        while start < end {
            words[start / 64] |= 1 << (start % 64);
            start += 1;
        }
        Self(words)
    }

    pub(super) fn only(id: Id) -> Self {
        let mut set = Self::EMPTY;
        set.insert(id);
        set
    }

    #[inline]
    pub(super) fn insert(&mut self, id: Id) {
        self.insert_if(id, true);
    }

    /// Inserts without a branch, for a condition that is hard to predict.
    #[inline]
    pub(super) fn insert_if(&mut self, id: Id, condition: bool) {
        self.0[usize::from(id / 64)] |= u64::from(condition) << (id % 64);
    }

    #[inline]
    pub(super) fn contains(&self, id: Id) -> bool {
        self.0[usize::from(id / 64)] >> (id % 64) & 1 == 1
    }

    #[inline]
    pub(super) fn is_empty(self) -> bool {
        let mut any = 0;
        for word in &self.0 {
            any |= word;
        }
        any == 0
    }

    #[inline]
    pub(super) fn intersects(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub(super) fn len(self) -> usize {
        let mut count = 0;
        for word in &self.0 {
            count += word.count_ones();
        }
        count as usize
    }

    #[inline]
    pub(super) fn first(self) -> Option<Id> {
        self.iter().next()
    }

    /// The number of members lower than `id`.
    pub(super) fn rank(self, id: Id) -> Id {
        (self & Self::range(0, id.into())).len() as Id
    }

    #[inline(always)]
    fn combine(mut self, other: Self, word: impl Fn(u64, u64) -> u64) -> Self {
        for index in 0..W {
            self.0[index] = word(self.0[index], other.0[index]);
        }
        self
    }

    /// The members, lowest first.
    #[inline]
    pub(super) fn iter(self) -> impl Iterator<Item = Id> {
        let (mut index, mut word) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while word == 0 {
                index += 1;
                word = *self.0.get(index)?;
            }
            let id = index as Id * 64 + word.trailing_zeros() as Id;
            word &= word - 1;
            Some(id)
        })
    }
}

impl<const W: usize> Default for BitSet<W> {
    fn default() -> Self {
        Self::EMPTY
    }
}

set_operators!(impl[const W: usize] BitSet<W>);

/// A set of nodes: the candidates that are on, and those that are off.
#[derive(Clone, Copy, Debug)]
pub(super) struct Nodes<const W: usize> {
    pub(super) on: BitSet<W>,
    pub(super) off: BitSet<W>,
}

impl<const W: usize> Nodes<W> {
    pub(super) const EMPTY: Self = Self { on: BitSet::EMPTY, off: BitSet::EMPTY };
    pub(super) const ALL: Self = Self { on: BitSet::ALL, off: BitSet::ALL };

    #[inline]
    pub(super) fn insert(&mut self, node: Node) {
        if node.is_on() { &mut self.on } else { &mut self.off }.insert(node.id());
    }

    #[inline]
    pub(super) fn contains(&self, node: Node) -> bool {
        if node.is_on() { &self.on } else { &self.off }.contains(node.id())
    }

    pub(super) fn is_empty(self) -> bool {
        (self.on | self.off).is_empty()
    }

    pub(super) fn len(self) -> usize {
        self.on.len() + self.off.len()
    }

    /// The nodes that are on, and then those that are off.
    pub(super) fn iter(self) -> impl Iterator<Item = Node> {
        let (mut on, mut off) = (self.on.iter(), self.off.iter());
        let mut is_on = true;
        std::iter::from_fn(move || {
            if is_on && let Some(id) = on.next() {
                return Some(Node::on(id));
            }
            is_on = false;
            off.next().map(Node::off)
        })
    }
}

impl<const W: usize> BitAndAssign for Nodes<W> {
    fn bitand_assign(&mut self, other: Self) {
        (self.on, self.off) = (self.on & other.on, self.off & other.off);
    }
}
