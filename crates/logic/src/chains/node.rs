//! What chains are made of: nodes, the kinds of link, and what is left of a group.

use crate::group::Group;
use crate::technique::Technique;

/// A candidate's number. They run in reading order, then by digit.
pub(crate) type Id = u16;

/// The statement that a candidate is on, or that it is off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Node(u16);

impl Node {
    pub(super) const fn on(id: Id) -> Self {
        Self(2 * id)
    }

    pub(super) const fn off(id: Id) -> Self {
        Self(2 * id + 1)
    }

    pub(super) const fn id(self) -> Id {
        self.0 / 2
    }

    pub(super) const fn is_on(self) -> bool {
        self.0 & 1 == 0
    }

    /// The same statement about another candidate.
    pub(super) const fn with_id(self, id: Id) -> Self {
        Self(2 * id + (self.0 & 1))
    }

    pub(super) const fn opposite(self) -> Self {
        Self(self.0 ^ 1)
    }

    pub(super) const fn index(self) -> usize {
        self.0 as usize
    }
}

/// The strong links that a chain may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Kinds {
    /// Those of a digit in a unit. The weak links keep to that digit too.
    Units,
    /// Those within a cell.
    Cells,
    Both,
}

impl Kinds {
    /// The technique of a cycle with these links.
    pub(super) fn cycle(self) -> Technique {
        match self {
            Self::Units => Technique::XCycle,
            Self::Cells => Technique::YCycle,
            Self::Both => Technique::MixedCycle,
        }
    }

    /// The technique of a forcing chain with these links. Links within cells alone make none.
    pub(super) fn chain(self) -> Option<Technique> {
        match self {
            Self::Units => Some(Technique::XChain),
            Self::Cells => None,
            Self::Both => Some(Technique::ForcingChain),
        }
    }

    /// Those of the groups [around](Group::around) a candidate that give these strong links.
    pub(super) fn select(self, groups: &[Group; 4]) -> &[Group] {
        match self {
            Self::Units => &groups[1..],
            Self::Cells => &groups[..1],
            Self::Both => groups,
        }
    }
}

/// What is left of a group: how many members, and which one once it is the last.
///
/// The count is in the high bits. The low ten hold the XOR of the members' numbers.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tally(u16);

impl Tally {
    const ONE: u16 = 1 << 10;

    pub(super) const fn with(self, id: Id) -> Self {
        Self((self.0 ^ id).wrapping_add(Self::ONE))
    }

    pub(super) const fn without(self, id: Id) -> Self {
        Self((self.0 ^ id).wrapping_sub(Self::ONE))
    }

    pub(super) const fn count(self) -> usize {
        (self.0 / Self::ONE) as usize
    }

    /// The member, if there is exactly one.
    pub(super) const fn last(self) -> Option<Id> {
        if self.count() == 1 { Some(self.0 % Self::ONE) } else { None }
    }
}
