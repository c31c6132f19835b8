//! A position's candidates, numbered from 0, and the links between them.

use ninefold_core::CellSet;

use super::node::{Id, Kinds, Node};
use crate::bits::Nine;
use crate::candidate::{Candidate, Candidates};
use crate::finding::Effect;
use crate::group::Group;
use crate::marks::Marks;

/// For each candidate, a list of others: first those in its cell, then those in its units.
#[derive(Clone, Debug, Default)]
struct Lists {
    /// Where each list starts, where its cell's part ends, and where it ends.
    bounds: Vec<[u16; 3]>,
    ids: Vec<Id>,
}

impl Lists {
    #[inline(always)]
    fn get(&self, id: Id, kinds: Kinds) -> &[Id] {
        let bounds = &self.bounds[usize::from(id)];
        let start = bounds[usize::from(kinds == Kinds::Units)];
        let end = bounds[2 - usize::from(kinds == Kinds::Cells)];
        &self.ids[start.into()..end.into()]
    }

    fn end(&self) -> u16 {
        self.ids.len() as u16
    }

    fn clear(&mut self) {
        self.bounds.clear();
        self.ids.clear();
    }
}

/// The tables that every chain search of one position reads.
#[derive(Clone, Debug, Default)]
pub(super) struct Links {
    /// The candidates that the tables were made for.
    source: Candidates,
    candidates: Vec<Candidate>,
    groups: Vec<[Group; 4]>,
    /// For each group, the number of its members and then the members.
    members: Vec<(u16, [Id; 9])>,
    weak: Lists,
    strong: Lists,
}

impl Links {
    /// Fills the tables, unless they are already those of `marks`.
    pub(super) fn tabulate(&mut self, marks: &Marks) {
        let source = *marks.candidates();
        if std::mem::replace(&mut self.source, source) != source || self.members.is_empty() {
            self.number(marks);
            self.weak.clear();
            self.strong.clear();
            self.ids().for_each(|id| self.link(id));
        }
    }

    fn number(&mut self, marks: &Marks) {
        self.candidates.clear();
        self.groups.clear();
        self.members.resize(Group::COUNT, (0, [0; 9]));
        self.members.iter_mut().for_each(|(count, _)| *count = 0);
        for cell in marks.open().iter() {
            for digit in marks.digits(cell).iter() {
                let groups = Group::around(cell, digit);
                for group in &groups {
                    let (count, members) = &mut self.members[group.index()];
                    members[usize::from(*count)] = self.candidates.len() as Id;
                    *count += 1;
                }
                self.candidates.push(Candidate::new(cell, digit));
                self.groups.push(groups);
            }
        }
    }

    fn link(&mut self, id: Id) {
        let Self { groups, members, weak, strong, .. } = self;
        let own = groups[usize::from(id)];
        let starts = (weak.end(), strong.end());
        let mut middles = starts;
        // A candidate has at most 28 rivals. Counting them in place spares a branch for each.
        let (mut rivals, mut found) = ([0; 32], 0);
        for (kind, group) in own.iter().enumerate() {
            let (count, members) = &members[group.index()];
            let members = &members[..usize::from(*count)];
            for &other in members {
                // A rival in both the box and a line is listed once, with the box.
                let is_new = match kind {
                    0 | 1 => other != id,
                    _ => groups[usize::from(other)][1] != own[1],
                };
                rivals[found] = other;
                found += usize::from(is_new);
            }
            if let &[first, second] = members {
                let partner = first ^ second ^ id;
                if strong.ids[usize::from(starts.1)..].iter().all(|&known| known != partner) {
                    strong.ids.push(partner);
                }
            }
            if kind == 0 {
                middles = (starts.0 + found as u16, strong.end());
            }
        }
        weak.ids.extend_from_slice(&rivals[..found]);
        weak.bounds.push([starts.0, middles.0, weak.end()]);
        strong.bounds.push([starts.1, middles.1, strong.end()]);
    }

    /// The number of candidates.
    pub(super) fn len(&self) -> usize {
        self.candidates.len()
    }

    pub(super) fn ids(&self) -> std::ops::Range<Id> {
        0..self.len() as Id
    }

    /// The candidates of some digits.
    pub(super) fn ids_of(&self, digits: Nine) -> impl Iterator<Item = Id> {
        self.ids().filter(move |&id| digits.contains(self.candidate(id).indices().1))
    }

    pub(super) fn candidate(&self, id: Id) -> Candidate {
        self.candidates[usize::from(id)]
    }

    /// The groups of a candidate: its cell, then its digit in its box, row and column.
    pub(super) fn groups(&self, id: Id) -> &[Group; 4] {
        &self.groups[usize::from(id)]
    }

    pub(super) fn members(&self, group: Group) -> &[Id] {
        let (count, members) = &self.members[group.index()];
        &members[..usize::from(*count)]
    }

    /// The candidates that are off if `id` is on.
    #[inline]
    pub(super) fn weak(&self, id: Id, kinds: Kinds) -> &[Id] {
        self.weak.get(id, if kinds == Kinds::Units { kinds } else { Kinds::Both })
    }

    /// The candidates that are on if `id` is off.
    #[inline]
    pub(super) fn strong(&self, id: Id, kinds: Kinds) -> &[Id] {
        self.strong.get(id, kinds)
    }

    /// Whether two candidates share a group.
    pub(super) fn are_rivals(&self, a: Id, b: Id) -> bool {
        a != b && self.groups(a).iter().zip(self.groups(b)).any(|(a, b)| a == b)
    }

    /// The change that a proven node calls for.
    pub(super) fn effect(&self, proven: Node) -> Effect {
        let candidate = self.candidate(proven.id());
        let (cell, digit) = candidate.indices();
        if proven.is_on() {
            Effect::Place(candidate)
        } else {
            Effect::Remove(Candidates::product(CellSet::only(cell), Nine::only(digit)))
        }
    }
}
