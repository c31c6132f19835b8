//! The shortest cycle that removes something.
//!
//! In a cycle each node implies the next, so either all its on nodes are true or all its off nodes
//! are. A candidate that sees one of each, with its own digit, is false either way.

use std::ops::RangeInclusive;

use ninefold_core::CellSet;

use super::bit_set::{BitSet, WIDE};
use super::links::Links;
use super::node::{Id, Kinds};
use super::proof::Path;
use crate::candidate::Candidates;
use crate::marks::Marks;

const NO_MEMBER: Id = Id::MAX;

/// An on node in the search tree, and how it was reached.
#[derive(Clone, Copy, Debug)]
struct Branch {
    on: Id,
    /// The off node before it.
    via: Id,
    /// The index of the on node before that.
    parent: u16,
    /// The size of a cycle that closes from here.
    size: u16,
}

/// The search's working memory.
#[derive(Clone, Debug, Default)]
pub(super) struct Cycles {
    tree: Vec<Branch>,
    /// For each candidate, one more than the last start whose search turned it on. Starts only rise,
    /// so nothing need be cleared between searches. It is [`NO_MEMBER`] for those on no cycle.
    seen: Vec<Id>,
    /// Each way from a member that is on, through a rival that is then off, to a member that is on.
    hops: Vec<[Id; 2]>,
    /// For each member, where its `hops` are. They are listed when a search first needs them.
    hops_from: Vec<Option<(u32, u32)>>,
}

impl Cycles {
    /// The first of the shortest cycles among `cycle_members` with one of these `sizes`, and what
    /// it removes. `wins` says whether one of a given size and start is worth finding.
    pub(super) fn shortest(
        &mut self,
        marks: &Marks,
        links: &Links,
        kinds: Kinds,
        cycle_members: BitSet<WIDE>,
        sizes: RangeInclusive<usize>,
        wins: impl Fn(usize, Id) -> bool,
    ) -> Option<(Path, Candidates)> {
        let (least, mut most) = ((*sizes.start()).max(4), *sizes.end());
        self.seen.clear();
        self.seen.resize(links.len(), NO_MEMBER);
        self.hops.clear();
        self.hops_from.clear();
        self.hops_from.resize(links.len(), None);
        for id in cycle_members.iter() {
            self.seen[usize::from(id)] = 0;
        }
        let mut best = None;
        for start in cycle_members.iter() {
            if most >= least && !wins(most, start) {
                most -= 2;
            }
            if most < least {
                break;
            }
            if let Some((path, gone)) = self.through(marks, links, kinds, start, least..=most) {
                most = path.len() - 2;
                best = Some((path, gone));
            }
        }
        best
    }

    /// Searches breadth-first from `start` for a way back to it.
    fn through(
        &mut self,
        marks: &Marks,
        links: &Links,
        kinds: Kinds,
        start: Id,
        sizes: RangeInclusive<usize>,
    ) -> Option<(Path, Candidates)> {
        self.tree.clear();
        self.tree.push(Branch { on: start, via: start, parent: 0, size: 2 });
        self.seen[usize::from(start)] = start + 1;
        let closers = links.strong(start, kinds);
        let mut index = 0;
        while let Some(&Branch { on, size, .. }) = self.tree.get(index) {
            if sizes.contains(&size.into()) {
                for &last in closers.iter().filter(|&&last| links.are_rivals(on, last)) {
                    let Some(path) = self.path(index, last) else { continue };
                    let gone = eliminations(marks, links, &path);
                    if !gone.is_empty() {
                        return Some((path, gone));
                    }
                }
            }
            if usize::from(size) < *sizes.end() {
                self.branch(links, kinds, index);
            }
            index += 1;
        }
        None
    }

    /// Adds the on nodes that the one at `parent` is the first to reach.
    fn branch(&mut self, links: &Links, kinds: Kinds, parent: usize) {
        let (start, from) = (self.tree[0].on, self.tree[parent]);
        let (first, end) = match self.hops_from[usize::from(from.on)] {
            Some(bounds) => bounds,
            None => self.list_hops(links, kinds, from.on),
        };
        for &[via, on] in &self.hops[first as usize..end as usize] {
            let seen = &mut self.seen[usize::from(on)];
            if *seen <= start {
                *seen = start + 1;
                self.tree.push(Branch { on, via, parent: parent as u16, size: from.size + 2 });
            }
        }
    }

    fn list_hops(&mut self, links: &Links, kinds: Kinds, from: Id) -> (u32, u32) {
        let is_member = |id: Id| self.seen[usize::from(id)] != NO_MEMBER;
        let first = self.hops.len() as u32;
        for &via in links.weak(from, kinds) {
            if !is_member(via) {
                continue;
            }
            for &on in links.strong(via, kinds) {
                if is_member(on) {
                    self.hops.push([via, on]);
                }
            }
        }
        *self.hops_from[usize::from(from)].insert((first, self.hops.len() as u32))
    }

    /// The way from the start to the branch at `index` and on to `last`, unless it passes `last`.
    fn path(&self, index: usize, last: Id) -> Option<Path> {
        let (mut path, mut branch) = (Path::new(), self.tree[index]);
        path.push(last);
        while branch.size > 2 {
            if branch.via == last {
                return None;
            }
            path.push(branch.on);
            path.push(branch.via);
            branch = self.tree[usize::from(branch.parent)];
        }
        path.push(branch.on);
        path.reverse();
        Some(path)
    }
}

/// The candidates outside the cycle's cells that see both an on node and an off node.
fn eliminations(marks: &Marks, links: &Links, path: &[Id]) -> Candidates {
    let (mut inside, mut sees) = (CellSet::EMPTY, [Candidates::default(); 2]);
    for (index, &id) in path.iter().enumerate() {
        let (cell, digit) = links.candidate(id).indices();
        inside |= CellSet::only(cell);
        sees[index % 2].0[digit] |= CellSet::peers(cell);
    }
    let [on, off] = sees;
    Candidates(std::array::from_fn(|it| (marks.places(it) & on.0[it] & off.0[it]) - inside))
}
