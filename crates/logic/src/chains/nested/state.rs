//! What is left of a position under an assumption, as sets and with no proofs.

use super::bit_set::{BitSet, Nodes};
use super::graph::Graph;
use crate::chains::implications::Clash;
use crate::chains::node::{Group, Id, Node, Tally};

/// A set of groups, by index.
pub(super) type Groups = BitSet<{ Group::COUNT.div_ceil(64) }>;

/// A way for a chain to go on when singles have run out. Each removes all that it can at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Rule {
    Intersection,
    HiddenPair,
    NakedPair,
    XWing,
    /// Cycles and forcing chains.
    Forcing,
    /// Cell and unit forcing chains.
    Multiple,
    Dynamic,
    /// Dynamic chains that may use cycles and forcing chains.
    Nested,
}

/// A position in which singles have been followed to the end.
#[derive(Clone, Debug)]
pub(super) struct State<const W: usize> {
    /// The candidates that are neither on nor off.
    pub(super) open: BitSet<W>,
    pub(super) on: BitSet<W>,
    tallies: [Tally; Group::COUNT],
    /// For each rule up to `Forcing`, the groups that have shrunk to two or three members since it
    /// last looked. Whatever it finds that is new must use one of them.
    unseen: [Groups; Rule::Forcing as usize + 1],
    /// For each open candidate, those that it turns off by static chains. Empty until it is needed.
    excluded: Vec<BitSet<W>>,
    /// The candidates that exclude themselves.
    self_excluded: BitSet<W>,
}

impl<const W: usize> State<W> {
    pub(super) fn new(graph: &Graph<W>, open: BitSet<W>) -> Self {
        let mut tallies = [Tally::default(); Group::COUNT];
        for id in open.iter() {
            for group in graph.links.groups(id) {
                tallies[group.index()] = tallies[group.index()].with(id);
            }
        }
        let mut small = Groups::EMPTY;
        for (index, tally) in tallies.iter().enumerate() {
            small.insert_if(index as Id, matches!(tally.count(), 2 | 3));
        }
        let (on, self_excluded) = (BitSet::EMPTY, BitSet::EMPTY);
        Self { open, on, tallies, unseen: [small; _], excluded: Vec::new(), self_excluded }
    }

    /// The number of members of a group that are not off.
    #[inline]
    pub(super) fn count(&self, group: Group) -> usize {
        self.tallies[group.index()].count()
    }

    /// The other member of a group that has `id` and just one more.
    #[inline]
    pub(super) fn partner(&self, group: Group, id: Id) -> Option<Id> {
        self.tallies[group.index()].without(id).last()
    }

    /// What has been decided about the candidates of an earlier `position`.
    pub(super) fn decided_of(&self, position: BitSet<W>) -> Nodes<W> {
        Nodes { on: self.on, off: position - self.open - self.on }
    }

    /// The groups that `rule` has yet to look at, and that are of a kind and size that it can use.
    /// They then count as seen.
    pub(super) fn take_unseen(&mut self, rule: Rule) -> impl Iterator<Item = Group> + use<W> {
        let unseen = std::mem::replace(&mut self.unseen[rule as usize], Groups::EMPTY);
        // Cells come first, then boxes, then lines.
        let (kinds, largest) = match rule {
            Rule::Intersection => (const { Groups::range(81, Group::COUNT) }, 3),
            Rule::HiddenPair => (const { Groups::range(81, Group::COUNT) }, 2),
            Rule::NakedPair => (const { Groups::range(0, 81) }, 2),
            Rule::XWing => (const { Groups::range(2 * 81, Group::COUNT) }, 2),
            _ => (Groups::ALL, 2),
        };
        let mut usable = Groups::EMPTY;
        for index in (unseen & kinds).iter() {
            usable.insert_if(index, (2..=largest).contains(&self.count(Group::new(index.into()))));
        }
        usable.iter().map(|index| Group::new(index.into()))
    }

    pub(super) fn assume(&mut self, graph: &Graph<W>, node: Node) -> Result<(), Clash> {
        let own = BitSet::only(node.id());
        if !node.is_on() {
            return self.remove(graph, own);
        }
        (self.open, self.on) = (self.open - own, self.on | own);
        self.remove(graph, graph.rivals(node.id()))
    }

    /// Turns off those of `gone` that are open, and follows the singles that this leaves.
    pub(super) fn remove(&mut self, graph: &Graph<W>, mut gone: BitSet<W>) -> Result<(), Clash> {
        let mut shrunk = Groups::EMPTY;
        while gone.intersects(self.open) {
            let wave = std::mem::replace(&mut gone, BitSet::EMPTY) & self.open;
            self.open -= wave;
            for id in wave.iter() {
                for group in graph.links.groups(id) {
                    let tally = self.tallies[group.index()].without(id);
                    self.tallies[group.index()] = tally;
                    shrunk.insert_if(group.index() as Id, matches!(tally.count(), 2 | 3));
                    let Some(last) = tally.last().filter(|&last| !self.on.contains(last)) else {
                        continue;
                    };
                    if !self.open.contains(last) || gone.contains(last) {
                        return Err(Clash);
                    }
                    self.on.insert(last);
                    gone |= graph.rivals(last);
                }
            }
            self.open -= self.on;
        }
        self.unseen.iter_mut().for_each(|unseen| *unseen |= shrunk);
        Ok(())
    }

    /// What cycles and forcing chains remove: the candidates that turn themselves off.
    /// This also brings [`Self::excluded`] up to date.
    pub(super) fn removed_by_forcing_chains(&mut self, graph: &Graph<W>) -> BitSet<W> {
        if self.excluded.is_empty() {
            self.excluded.clone_from(&graph.rivals);
        }
        for group in self.take_unseen(Rule::Forcing) {
            let mut members = (graph.members(group) & self.open).iter();
            if let Some((first, second)) = members.next().zip(members.next()) {
                self.add_strong_link(first, second);
            }
        }
        self.self_excluded & self.open
    }

    /// One of `a` and `b` is on, so whatever excludes `a` also excludes all that `b` does.
    ///
    /// Exclusion is symmetric, so the candidates that exclude `a` are those that `a` excludes.
    /// Nothing needs undoing when a candidate goes: singles decide one end of any chain through it.
    fn add_strong_link(&mut self, a: Id, b: Id) {
        let [mut by_a, mut by_b] = [a, b].map(|id| self.excluded(id));
        // A chain may cross the link, turn back at an end that excludes itself, and cross again.
        if by_b.contains(b) {
            by_b |= by_a;
        }
        if by_a.contains(a) {
            by_a |= by_b;
        }
        self.self_excluded |= by_a & by_b;
        for (ids, more) in [(by_a, by_b), (by_b, by_a)] {
            for id in ids.iter() {
                self.excluded[usize::from(id)] |= more;
            }
        }
    }

    /// The open candidates that static chains turn off if `id` is on.
    #[inline]
    pub(super) fn excluded(&self, id: Id) -> BitSet<W> {
        self.excluded[usize::from(id)] & self.open
    }

    /// Each group of three or more whose members all exclude some candidates, with those.
    pub(super) fn common_exclusions(
        &self,
        graph: &Graph<W>,
    ) -> impl Iterator<Item = (Group, BitSet<W>)> {
        let groups = (0..Group::COUNT).map(Group::new).filter(|&group| self.count(group) > 2);
        groups.filter_map(|group| {
            let members = (graph.members(group) & self.open).iter();
            let common = members.fold(self.open, |all, id| all & self.excluded[usize::from(id)]);
            (!common.is_empty()).then_some((group, common))
        })
    }

    /// The [common exclusions](Self::common_exclusions) that cell and unit forcing chains find.
    /// As in Sudoku Explainer, a unit is not split if its first place has only two candidates.
    pub(super) fn multiple_chains(
        &self,
        graph: &Graph<W>,
    ) -> impl Iterator<Item = (Group, BitSet<W>)> {
        self.common_exclusions(graph).filter(|&(group, _)| {
            let first = (graph.members(group) & self.open).iter().next();
            first.is_some_and(|first| self.count(graph.links.groups(first)[0]) > 2)
        })
    }
}
