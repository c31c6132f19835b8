//! A position's links as bit sets. They serve every position that has a subset of its candidates.

use crate::chains::bit_set::BitSet;
use crate::chains::links::Links;
use crate::chains::node::{Id, Node};
use crate::chains::proof::{Assumptions, Split};
use crate::group::Group;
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
        let mut members = vec![BitSet::EMPTY; Group::COUNT];
        for id in links.ids() {
            for group in links.groups(id) {
                members[group.index()].insert(id);
            }
        }
        let mut rivals = vec![BitSet::EMPTY; links.len()];
        for id in links.ids() {
            for group in links.groups(id) {
                rivals[usize::from(id)] |= members[group.index()] - BitSet::only(id);
            }
        }
        Self { marks: marks.clone(), links, rivals, members }
    }

    /// The candidates of `marks`, if it has the same open cells and no candidate that this lacks.
    pub(super) fn subset(&self, marks: &Marks) -> Option<BitSet<W>> {
        let mut kept = BitSet::EMPTY;
        for id in self.links.ids() {
            let (cell, digit) = self.links.candidate(id).indices();
            kept.insert_if(id, marks.digits(cell).contains(digit));
        }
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

    /// The cases of `split` in the position that has only the candidates `open`.
    pub(super) fn cases(&self, split: Split, open: BitSet<W>) -> Assumptions {
        split.assumptions(&self.links, |id| open.contains(id))
    }

    /// What a proof of `node` removes inside a chain. An on node removes only the rest of its cell.
    pub(super) fn removed_by(&self, node: Node) -> BitSet<W> {
        let own = BitSet::only(node.id());
        if node.is_on() { self.members(self.links.groups(node.id())[0]) - own } else { own }
    }
}
