//! Sets of candidates, or of groups, by number.

use std::ops::BitAndAssign;

use crate::bits::set_operators;
use crate::chains::node::{Id, Node};

/// A set of the numbers below `64 * W`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
        Self::from_iter([id])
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
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub(super) fn intersects(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub(super) fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The number of members lower than `id`.
    pub(super) fn rank(self, id: Id) -> Id {
        self.iter().take_while(|&member| member < id).count() as Id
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

impl<const W: usize> FromIterator<Id> for BitSet<W> {
    fn from_iter<I: IntoIterator<Item = Id>>(ids: I) -> Self {
        let mut set = Self::EMPTY;
        ids.into_iter().for_each(|id| set.insert(id));
        set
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

    pub(super) fn iter(self) -> impl Iterator<Item = Node> {
        self.on.iter().map(Node::on).chain(self.off.iter().map(Node::off))
    }
}

impl<const W: usize> FromIterator<Node> for Nodes<W> {
    fn from_iter<I: IntoIterator<Item = Node>>(nodes: I) -> Self {
        let mut set = Self::EMPTY;
        nodes.into_iter().for_each(|node| set.insert(node));
        set
    }
}

impl<const W: usize> BitAndAssign for Nodes<W> {
    fn bitand_assign(&mut self, other: Self) {
        (self.on, self.off) = (self.on & other.on, self.off & other.off);
    }
}
