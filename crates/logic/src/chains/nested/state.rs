//! What is left of a position under an assumption, as sets and with no proofs.

use super::graph::Graph;
use crate::chains::bit_set::{BitSet, Nodes};
use crate::chains::implications::Clash;
use crate::chains::node::{Id, Node, Tally};
use crate::group::Group;

/// A set of groups, by index.
pub(super) type Groups = BitSet<{ Group::COUNT.div_ceil(64) }>;

/// A way for a chain to go on when singles have run out. Each removes all that it can at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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

    /// The candidates that have a strong link with `id` in one of these `groups`.
    pub(super) fn partners(&self, id: Id, groups: &[Group]) -> BitSet<W> {
        let mut partners = BitSet::EMPTY;
        for &group in groups {
            if let Some(partner) = self.partner(group, id) {
                partners.insert(partner);
            }
        }
        partners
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
        for unseen in &mut self.unseen {
            *unseen |= shrunk;
        }
        Ok(())
    }

    /// What cycles and forcing chains remove: the candidates that turn themselves off.
    /// This also brings [`Self::excluded`] up to date.
    pub(super) fn removed_by_forcing_chains(&mut self, graph: &Graph<W>) -> BitSet<W> {
        if self.excluded.is_empty() {
            self.excluded.extend_from_slice(&graph.rivals);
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
        let (mut by_a, mut by_b) = (self.excluded(a), self.excluded(b));
        // A chain may cross the link, turn back at an end that excludes itself, and cross again.
        if by_b.contains(b) {
            by_b |= by_a;
        }
        if by_a.contains(a) {
            by_a |= by_b;
        }
        self.self_excluded |= by_a & by_b;
        for id in by_a.iter() {
            self.excluded[usize::from(id)] |= by_b;
        }
        for id in by_b.iter() {
            self.excluded[usize::from(id)] |= by_a;
        }
    }

    /// The open candidates that static chains turn off if `id` is on.
    #[inline]
    pub(super) fn excluded(&self, id: Id) -> BitSet<W> {
        self.excluded[usize::from(id)] & self.open
    }

    /// The candidates that every member of `group` excludes, if it has three members or more.
    pub(super) fn common_exclusions(&self, graph: &Graph<W>, group: Group) -> BitSet<W> {
        if self.count(group) < 3 {
            return BitSet::EMPTY;
        }
        let mut common = self.open;
        for id in (graph.members(group) & self.open).iter() {
            common &= self.excluded[usize::from(id)];
        }
        common
    }

    /// The [common exclusions](Self::common_exclusions) that cell and unit forcing chains find.
    /// As in Sudoku Explainer, a unit is not split if its first place has only two candidates.
    pub(super) fn removed_by_split(&self, graph: &Graph<W>, group: Group) -> BitSet<W> {
        let common = self.common_exclusions(graph, group);
        let is_split = !common.is_empty()
            && (graph.members(group) & self.open)
                .first()
                .is_some_and(|first| self.count(graph.links.groups(first)[0]) > 2);
        if is_split { common } else { BitSet::EMPTY }
    }
}
