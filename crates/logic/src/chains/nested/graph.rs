//! A position's links as bit sets. They serve every position that has a subset of its candidates.

use super::bit_set::BitSet;
use crate::chains::links::Links;
use crate::chains::node::{Group, Id, Node};
use crate::marks::Marks;

/// The links of a position that has at most `64 * W` candidates.
#[derive(Clone, Debug)]
pub(super) struct Graph<const W: usize> {
    pub(super) marks: Marks,
    pub(super) links: Links,
    /// For each candidate, its rivals.
    pub(super) rivals: Vec<BitSet<W>>,
    members: Vec<BitSet<W>>,
}

impl<const W: usize> Graph<W> {
    pub(super) fn new(marks: &Marks) -> Self {
        let mut links = Links::default();
        links.tabulate(marks);
        let set = |index| links.members(Group::new(index)).iter().copied().collect();
        let members: Vec<BitSet<W>> = (0..Group::COUNT).map(set).collect();
        let rivals = links.ids().map(|id| {
            let groups = links.groups(id).iter();
            groups.fold(BitSet::EMPTY, |all, group| all | members[group.index()]) - BitSet::only(id)
        });
        Self { marks: marks.clone(), rivals: rivals.collect(), links, members }
    }

    /// The candidates of `marks`, if it has the same open cells and no candidate that this lacks.
    pub(super) fn subset(&self, marks: &Marks) -> Option<BitSet<W>> {
        let is_kept = |&id: &Id| {
            let (cell, digit) = self.links.candidate(id).indices();
            marks.digits(cell).contains(digit)
        };
        let kept: BitSet<W> = self.links.ids().filter(is_kept).collect();
        (marks.open() == self.marks.open() && kept.len() == marks.candidates().len())
            .then_some(kept)
    }

    /// The position that has only the candidates `kept`.
    pub(super) fn marks_with(&self, kept: BitSet<W>) -> Marks {
        let mut marks = self.marks.clone();
        let gone = self.links.ids().filter(|&id| !kept.contains(id));
        gone.for_each(|id| marks.remove(self.links.candidate(id)));
        marks
    }

    #[inline]
    pub(super) fn members(&self, group: Group) -> BitSet<W> {
        self.members[group.index()]
    }

    #[inline]
    pub(super) fn rivals(&self, id: Id) -> BitSet<W> {
        self.rivals[usize::from(id)]
    }

    /// What a proof of `node` removes inside a chain. An on node removes only the rest of its cell.
    pub(super) fn removed_by(&self, node: Node) -> BitSet<W> {
        let own = BitSet::only(node.id());
        if node.is_on() { self.members(self.links.groups(node.id())[0]) - own } else { own }
    }
}
