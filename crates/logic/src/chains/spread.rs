//! Everything that one assumption implies, breadth-first, with the size of each node's proof.

use super::links::Links;
use super::node::{Group, Id, Kinds, Node};
use super::plus::{self, Pattern};
use crate::marks::Marks;

/// What a spread may infer from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reach {
    /// The links that the position has.
    Static(Kinds),
    /// Also those that appear as candidates are turned off. It stops at a contradiction.
    Dynamic(Kinds),
    /// Also intersections, pairs and X-wings.
    Plus,
}

/// Why a node follows.
#[derive(Clone, Copy, Debug)]
pub(super) enum Cause {
    Assumed,
    /// The fact at this index turned a rival on.
    Rival(u16),
    /// The rest of this group is off.
    Last(Group),
    /// The pattern at this index removes it.
    Pattern(u16),
}

/// A node that has been reached.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fact {
    pub(super) node: Node,
    /// The number of facts among this one and its ancestors.
    pub(super) size: u16,
    pub(super) cause: Cause,
    /// Which row of `ancestry` holds its ancestors.
    row: u16,
}

/// The facts that follow from an assumption, and the memory used to find them.
#[derive(Clone, Debug, Default)]
pub(super) struct Spread {
    pub(super) facts: Vec<Fact>,
    pub(super) patterns: Vec<Pattern>,
    /// For each node, the index of its fact, or `UNREACHED`.
    index: Vec<u16>,
    /// For each group, its members not yet gone: `ONE` for each, plus the XOR of their ids.
    tallies: Vec<u16>,
    full_tallies: Vec<u16>,
    /// Sets of fact indices, each `width` words long.
    ancestry: Vec<u64>,
    width: usize,
    /// Facts of this size or more lead to nothing wanted.
    limit: u16,
    /// The number of facts up to and including the last that is smaller than `limit`.
    useful: usize,
}

const UNREACHED: u16 = u16::MAX;
const WIDEST: usize = 729 / 64 + 1;
const ONE: u16 = 1 << 10;

/// The last fact is the opposite of an earlier one.
#[derive(Clone, Copy, Debug)]
pub(super) struct Clash;

impl Spread {
    /// Gets ready for a new position.
    pub(super) fn prepare(&mut self, links: &Links) {
        self.facts.clear();
        self.index.clear();
        self.index.resize(2 * links.len(), UNREACHED);
        self.full_tallies.clear();
        self.full_tallies.resize(Group::COUNT, 0);
        for id in links.ids() {
            for group in links.groups(id) {
                let tally = &mut self.full_tallies[group.index()];
                *tally = (*tally ^ id) + ONE;
            }
        }
        self.tallies.clone_from(&self.full_tallies);
        // A dynamic spread has at most one fact for each candidate, and one more that clashes.
        self.width = links.len() / 64 + 1;
    }

    /// Follows `assumption` until it has every fact of up to `limit` nodes.
    pub(super) fn run(
        &mut self,
        marks: &Marks,
        links: &Links,
        reach: Reach,
        assumption: Node,
        limit: u16,
    ) -> Result<(), Clash> {
        self.facts.drain(..).for_each(|fact| self.index[fact.node.index()] = UNREACHED);
        self.patterns.clear();
        self.ancestry.clear();
        self.ancestry.resize(self.width, 0);
        self.tallies.copy_from_slice(&self.full_tallies);
        // A pattern may rest on small facts alone, however late it appears.
        (self.limit, self.useful) = (if reach == Reach::Plus { u16::MAX } else { limit }, 0);
        self.record::<false>(Fact { node: assumption, size: 1, cause: Cause::Assumed, row: 0 })?;
        match reach {
            Reach::Static(kinds) => self.follow::<false>(links, kinds, 0),
            Reach::Dynamic(kinds) => self.follow::<true>(links, kinds, 0),
            Reach::Plus => self.follow_with_patterns(marks, links),
        }
    }

    /// The index of the fact for `node`, if it was reached.
    pub(super) fn find(&self, node: Node) -> Option<usize> {
        Some(self.index[node.index()]).filter(|&index| index != UNREACHED).map(usize::from)
    }

    /// The indices of the facts that `node` follows from.
    #[inline]
    pub(super) fn parents<'a>(
        &'a self,
        links: &'a Links,
        node: Node,
        cause: Cause,
    ) -> impl Iterator<Item = usize> {
        let (on, offs): (_, &[Id]) = match cause {
            Cause::Assumed => (None, &[]),
            Cause::Rival(parent) => (Some(parent.into()), &[]),
            Cause::Last(group) => (None, links.members(group)),
            Cause::Pattern(index) => (None, &self.patterns[usize::from(index)].premise),
        };
        let others = offs.iter().filter(move |&&id| id != node.id());
        others.filter_map(|&id| self.find(Node::off(id))).chain(on)
    }

    /// Follows the links from each fact from `next` on. On nodes are followed as soon as found.
    fn follow<const DYNAMIC: bool>(
        &mut self,
        links: &Links,
        kinds: Kinds,
        mut next: usize,
    ) -> Result<(), Clash> {
        if next == 0 && self.facts[0].node.is_on() {
            self.turn_rivals_off::<DYNAMIC>(links, kinds, 0)?;
        }
        while next < self.useful {
            let (fact, known) = (self.facts[next], self.facts.len());
            next += 1;
            if !fact.node.is_on() {
                self.turn_last_on::<DYNAMIC>(links, kinds, fact)?;
                for on in known..self.facts.len() {
                    self.turn_rivals_off::<DYNAMIC>(links, kinds, on)?;
                }
            }
        }
        Ok(())
    }

    fn follow_with_patterns(&mut self, marks: &Marks, links: &Links) -> Result<(), Clash> {
        let (mut left, mut next) = (marks.clone(), 0);
        while next < self.facts.len() {
            self.follow::<true>(links, Kinds::Both, next)?;
            for fact in self.facts[next..].iter().filter(|fact| !fact.node.is_on()) {
                left.remove(links.candidate(fact.node.id()));
            }
            next = self.facts.len();
            plus::each_pattern(&left, links, |pattern, gone| {
                let cause = Cause::Pattern(self.patterns.len() as u16);
                self.patterns.push(pattern);
                gone.iter().try_for_each(|&id| self.derive(links, Node::off(id), cause))
            })?;
        }
        Ok(())
    }

    #[inline]
    fn turn_rivals_off<const DYNAMIC: bool>(
        &mut self,
        links: &Links,
        kinds: Kinds,
        parent: usize,
    ) -> Result<(), Clash> {
        let Fact { node, size, row, .. } = self.facts[parent];
        for node in links.weak(node.id(), kinds).iter().map(|&id| Node::off(id)) {
            if self.find(node).is_none() {
                let cause = Cause::Rival(parent as u16);
                self.record::<DYNAMIC>(Fact { node, size: size + 1, cause, row })?;
            }
        }
        Ok(())
    }

    #[inline]
    fn turn_last_on<const DYNAMIC: bool>(
        &mut self,
        links: &Links,
        kinds: Kinds,
        off: Fact,
    ) -> Result<(), Clash> {
        let id: Id = off.node.id();
        for &group in &links.groups(id)[usize::from(kinds == Kinds::Units)..] {
            let tally = (self.tallies[group.index()] ^ id) - ONE;
            if DYNAMIC {
                self.tallies[group.index()] = tally;
            }
            if tally / ONE != 1 {
                continue;
            }
            let (node, cause) = (Node::on(tally % ONE), Cause::Last(group));
            if DYNAMIC {
                self.derive(links, node, cause)?;
            } else if self.find(node).is_none() {
                self.record::<false>(Fact { node, size: off.size + 1, cause, row: 0 })?;
            }
        }
        Ok(())
    }

    /// Records a node that may have several parents, unless it is known.
    fn derive(&mut self, links: &Links, node: Node, cause: Cause) -> Result<(), Clash> {
        if self.find(node).is_some() {
            return Ok(());
        }
        let (start, width) = (self.ancestry.len(), self.width);
        let mut own = [0; WIDEST];
        let own = &mut own[..width];
        self.parents(links, node, cause).for_each(|parent| {
            let Fact { row, cause, .. } = self.facts[parent];
            let inherited = &self.ancestry[usize::from(row) * width..][..width];
            own.iter_mut().zip(inherited).for_each(|(word, bits)| *word |= bits);
            own[parent / 64] |= 1 << (parent % 64);
            // A rival shares the row of the fact that turned it off, so that row omits both.
            if let Cause::Rival(on) = cause {
                own[usize::from(on / 64)] |= 1 << (on % 64);
            }
        });
        self.ancestry.extend_from_slice(own);
        let size = own.iter().map(|word| word.count_ones() as u16).sum::<u16>() + 1;
        self.record::<true>(Fact { node, size, cause, row: (start / width) as u16 })
    }

    #[inline]
    fn record<const DYNAMIC: bool>(&mut self, fact: Fact) -> Result<(), Clash> {
        self.index[fact.node.index()] = self.facts.len() as u16;
        self.facts.push(fact);
        if fact.size < self.limit {
            self.useful = self.facts.len();
        }
        if DYNAMIC && self.find(fact.node.opposite()).is_some() { Err(Clash) } else { Ok(()) }
    }

    /// After a [`Clash`], the indices of its two sides.
    pub(super) fn clash(&self) -> [usize; 2] {
        let last = self.facts.len() - 1;
        [self.find(self.facts[last].node.opposite()).unwrap_or(last), last]
    }
}
