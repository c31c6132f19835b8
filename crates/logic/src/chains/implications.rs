//! Everything that an assumption implies, breadth-first, with the size of each node's proof.

use super::bit_set::WIDE;
use super::links::Links;
use super::node::{Id, Kinds, Node, Tally};
use crate::group::Group;

/// Which links a chain may follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reach {
    /// The links that the position has.
    Static(Kinds),
    /// Also those that appear as candidates are turned off. It stops at a contradiction.
    Dynamic(Kinds),
}

/// Why a node follows.
#[derive(Clone, Copy, Debug)]
pub(super) enum Cause {
    Assumed,
    /// The fact at this index turned a rival on.
    Rival(u16),
    /// The rest of this group is off.
    Last(Group),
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
pub(super) struct Implications {
    pub(super) facts: Vec<Fact>,
    /// For each node, the index of its fact, or `UNREACHED` or `ABSENT`.
    index: Vec<u16>,
    /// For each group, its members not yet turned off.
    tallies: Vec<Tally>,
    full_tallies: Vec<Tally>,
    /// Sets of fact indices, each `width` words long.
    ancestry: Vec<u64>,
    width: usize,
    /// Facts of this size or more lead to nothing wanted.
    limit: u16,
    /// The number of facts up to and including the last that is smaller than `limit`.
    useful: usize,
}

const UNREACHED: u16 = u16::MAX;
/// The index of a node whose candidate takes no part.
const ABSENT: u16 = u16::MAX - 1;

/// Some candidate is both on and off.
#[derive(Clone, Copy, Debug)]
pub(super) struct Clash;

impl Implications {
    /// Gets ready for the position that has only the candidates that are present.
    pub(super) fn prepare(&mut self, links: &Links, is_present: &dyn Fn(Id) -> bool) {
        self.facts.clear();
        self.index.clear();
        self.index.resize(2 * links.len(), ABSENT);
        self.full_tallies.clear();
        self.full_tallies.resize(Group::COUNT, Tally::default());
        let mut count = 0;
        for id in links.ids() {
            if !is_present(id) {
                continue;
            }
            count += 1;
            self.index[Node::on(id).index()..][..2].fill(UNREACHED);
            for group in links.groups(id) {
                let tally = &mut self.full_tallies[group.index()];
                *tally = tally.with(id);
            }
        }
        self.tallies.clone_from(&self.full_tallies);
        // A dynamic search has at most one fact for each candidate, and one more that clashes.
        self.width = count / 64 + 1;
    }

    /// Follows `assumption` until it has every fact of up to `limit` nodes.
    pub(super) fn run(
        &mut self,
        links: &Links,
        reach: Reach,
        assumption: Node,
        limit: u16,
    ) -> Result<(), Clash> {
        self.assume(&[assumption], limit);
        self.follow(links, reach, None)
    }

    /// Like [`Self::run`], but stops at `goal`. Gives the index of its fact, if it is reached.
    pub(super) fn run_to(
        &mut self,
        links: &Links,
        reach: Reach,
        [assumption, goal]: [Node; 2],
        limit: u16,
    ) -> Option<usize> {
        self.assume(&[assumption], limit);
        // The facts stand whether or not they end in a clash.
        let _ = self.follow(links, reach, Some(goal));
        self.find(goal)
    }

    /// Follows one on node, or any number of off nodes together, dynamically and to the end.
    pub(super) fn run_all(&mut self, links: &Links, assumptions: &[Node]) -> Result<(), Clash> {
        self.assume(assumptions, u16::MAX);
        self.follow(links, Reach::Dynamic(Kinds::Both), None)
    }

    /// The index of the fact for `node`, if it was reached.
    pub(super) fn find(&self, node: Node) -> Option<usize> {
        Some(self.index[node.index()]).filter(|&index| index < ABSENT).map(usize::from)
    }

    /// After a [`Clash`], the indices of its two sides.
    pub(super) fn clash(&self) -> [usize; 2] {
        let last = self.facts.len() - 1;
        [self.find(self.facts[last].node.opposite()).unwrap_or(last), last]
    }

    /// After a [`Clash`], the sizes of its two sides together.
    pub(super) fn clash_size(&self) -> u16 {
        let [earlier, later] = self.clash();
        self.facts[earlier].size + self.facts[later].size
    }

    /// Visits the indices of the facts that `node` follows from.
    #[inline]
    pub(super) fn each_parent(
        &self,
        links: &Links,
        node: Node,
        cause: Cause,
        mut visit: impl FnMut(usize),
    ) {
        match cause {
            Cause::Assumed => {}
            Cause::Rival(parent) => visit(parent.into()),
            Cause::Last(group) => {
                for &id in links.members(group) {
                    if id != node.id()
                        && let Some(parent) = self.find(Node::off(id))
                    {
                        visit(parent);
                    }
                }
            }
        }
    }

    /// The facts at `ends` and their ancestors, in the order found.
    pub(super) fn proof_of(&self, links: &Links, ends: [usize; 2]) -> Vec<Fact> {
        let (mut needed, mut proof) = (vec![false; self.facts.len()], Vec::new());
        (needed[ends[0]], needed[ends[1]]) = (true, true);
        for at in (0..self.facts.len()).rev() {
            if needed[at] {
                let fact = self.facts[at];
                self.each_parent(links, fact.node, fact.cause, |parent| needed[parent] = true);
                proof.push(fact);
            }
        }
        proof.reverse();
        proof
    }

    fn assume(&mut self, assumptions: &[Node], limit: u16) {
        for fact in &self.facts {
            self.index[fact.node.index()] = UNREACHED;
        }
        self.facts.clear();
        (self.limit, self.useful) = (limit, 0);
        for &node in assumptions {
            self.record(Fact { node, size: 1, cause: Cause::Assumed, row: 0 });
        }
    }

    fn follow(&mut self, links: &Links, reach: Reach, goal: Option<Node>) -> Result<(), Clash> {
        match reach {
            Reach::Static(kinds) => self.follow_links::<false>(links, kinds, goal),
            Reach::Dynamic(kinds) => {
                self.ancestry.clear();
                self.ancestry.resize(self.width, 0);
                self.tallies.copy_from_slice(&self.full_tallies);
                self.follow_links::<true>(links, kinds, goal)
            }
        }
    }

    /// Off nodes wait their turn in a queue. On nodes are followed as soon as they are found.
    fn follow_links<const DYNAMIC: bool>(
        &mut self,
        links: &Links,
        kinds: Kinds,
        goal: Option<Node>,
    ) -> Result<(), Clash> {
        if self.facts.first().is_some_and(|fact| fact.node.is_on()) {
            self.turn_rivals_off::<DYNAMIC>(links, kinds, 0)?;
        }
        let mut next = 0;
        while next < self.useful && goal.is_none_or(|goal| self.find(goal).is_none()) {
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

    #[inline]
    fn turn_rivals_off<const DYNAMIC: bool>(
        &mut self,
        links: &Links,
        kinds: Kinds,
        parent: usize,
    ) -> Result<(), Clash> {
        let Fact { node, size, row, .. } = self.facts[parent];
        for &rival in links.weak(node.id(), kinds) {
            let node = Node::off(rival);
            if self.index[node.index()] == UNREACHED {
                self.record(Fact { node, size: size + 1, cause: Cause::Rival(parent as u16), row });
                if DYNAMIC {
                    self.check(node)?;
                }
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
        for &group in kinds.select(links.groups(id)) {
            let tallies = if DYNAMIC { &self.tallies } else { &self.full_tallies };
            let tally = tallies[group.index()].without(id);
            if DYNAMIC {
                self.tallies[group.index()] = tally;
            }
            let Some(node) = tally.last().map(Node::on).filter(|&it| self.find(it).is_none())
            else {
                continue;
            };
            if DYNAMIC {
                self.derive(links, node, Cause::Last(group));
                self.check(node)?;
            } else {
                self.record(Fact { node, size: off.size + 1, cause: Cause::Last(group), row: 0 });
            }
        }
        Ok(())
    }

    /// Records a node that may have several parents.
    fn derive(&mut self, links: &Links, node: Node, cause: Cause) {
        let (start, width) = (self.ancestry.len(), self.width);
        let mut own = [0; WIDE];
        let own = &mut own[..width];
        self.each_parent(links, node, cause, |parent| {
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
        self.record(Fact { node, size, cause, row: (start / width) as u16 });
    }

    #[inline]
    fn record(&mut self, fact: Fact) {
        self.index[fact.node.index()] = self.facts.len() as u16;
        self.facts.push(fact);
        if fact.size < self.limit {
            self.useful = self.facts.len();
        }
    }

    #[inline]
    fn check(&self, node: Node) -> Result<(), Clash> {
        if self.find(node.opposite()).is_some() { Err(Clash) } else { Ok(()) }
    }
}
