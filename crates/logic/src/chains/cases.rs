//! The smallest step that rests on several chains: a contradiction, or cases that agree.
//!
//! Each assumption is spread once, and only as far as could still beat the best step so far.

use std::ops::Range;

use smallvec::SmallVec;

use super::links::Links;
use super::node::{Group, Id, Kinds, Node};
use super::proof::{Proof, Split};
use super::sized;
use super::spread::{Reach, Spread};
use crate::bits::Nine;
use crate::finding::{Finding, Reason};
use crate::marks::Marks;
use crate::{Technique, Techniques};

/// Among steps of one size, the earlier form wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Form {
    BothStates,
    Cell,
    Unit,
    Contradiction,
}

/// The size of the proof of a node that was not reached. Nine of them add up without overflow.
const FAR: u16 = 4096;

/// The search's working memory.
#[derive(Clone, Debug, Default)]
pub(super) struct Cases {
    spread: Spread,
    /// For each assumption that has been spread, what came of it.
    outcomes: Vec<Option<Outcome>>,
    /// The nodes that each spread reached, in order.
    reached: Vec<Node>,
    /// For each spread, the size of the proof of every node.
    sizes: Vec<u16>,
}

#[derive(Clone, Debug)]
struct Outcome {
    reached: Range<usize>,
    /// Where its row of `sizes` starts.
    row: usize,
    /// The size of its contradiction, or `FAR`.
    contradiction: u16,
}

struct Search<'a> {
    memory: &'a mut Cases,
    marks: &'a Marks,
    links: &'a Links,
    reach: Reach,
    rank: (u16, Form),
    best: Option<(Node, Proof)>,
}

impl Cases {
    /// The smallest step of the `allowed` techniques, which must be those of one rung.
    pub(super) fn smallest(
        &mut self,
        marks: &Marks,
        links: &Links,
        digits: Nine,
        allowed: Techniques,
    ) -> Option<Finding> {
        let easiest = allowed.first()?;
        let reach = match easiest {
            Technique::Nishio => Reach::Dynamic(Kinds::Units),
            Technique::DynamicChains => Reach::Dynamic(Kinds::Both),
            Technique::DynamicChainsPlus => Reach::Plus,
            _ => Reach::Static(Kinds::Both),
        };
        self.spread.prepare(links);
        self.outcomes.clear();
        self.outcomes.resize(2 * links.len(), None);
        self.reached.clear();
        self.sizes.clear();
        let rank = (FAR, Form::BothStates);
        let mut search = Search { memory: self, marks, links, reach, rank, best: None };
        for id in links.ids_of(digits) {
            match reach {
                Reach::Dynamic(Kinds::Units) => search.nishio(id),
                Reach::Static(_) => search.static_splits(id, allowed),
                _ => search.dynamic(id),
            }
        }
        let ((size, form), (proven, proof)) = (search.rank, search.best?);
        let technique = match (reach, form) {
            (Reach::Static(_), Form::Unit) => Technique::UnitForcingChains,
            _ => easiest,
        };
        Some(sized(
            Finding::new(technique, links.effect(proven), Reason::Chains(proof)),
            size.into(),
        ))
    }
}

impl<'a> Search<'a> {
    fn nishio(&mut self, id: Id) {
        for assumption in self.states(id) {
            let size = self.spread(assumption);
            self.refute(assumption, size);
        }
    }

    /// Two cases would make no more than a forcing chain, so a split needs three. As on the
    /// original scale, a unit is not split if its first place has only two candidates.
    fn static_splits(&mut self, id: Id, allowed: Techniques) {
        let is_wide = |group: Group| self.links.members(group).len() > 2;
        if !is_wide(self.links.groups(id)[0]) {
            return;
        }
        for group in self.groups_led_by(id).filter(|&group| is_wide(group)) {
            let technique = match group.unit() {
                Some(_) => Technique::UnitForcingChains,
                None => Technique::CellForcingChains,
            };
            if allowed.contains(technique) {
                self.split(Split::Group(group));
            }
        }
    }

    fn dynamic(&mut self, id: Id) {
        for assumption in self.states(id) {
            let size = self.outcome(assumption).contradiction;
            self.refute(assumption, size);
        }
        if self.links.members(self.links.groups(id)[0]).len() > 2 {
            self.split(Split::States(id));
        }
        self.groups_led_by(id).for_each(|group| self.split(Split::Group(group)));
    }

    /// The assumptions about a candidate that can lead anywhere.
    fn states(&self, id: Id) -> impl Iterator<Item = Node> + use<> {
        let off_leads = self.reach == Reach::Plus || !self.links.strong(id, Kinds::Both).is_empty();
        std::iter::once(Node::on(id)).chain(off_leads.then_some(Node::off(id)))
    }

    fn refute(&mut self, assumption: Node, size: u16) {
        let proof = Proof::Contradiction(self.reach, assumption);
        self.offer((size, Form::Contradiction), assumption.opposite(), proof);
    }

    /// Offers the smallest conclusion that all the cases share, preferring one that places a digit.
    fn split(&mut self, split: Split) {
        let assumptions = split.assumptions(self.links);
        let outcomes: SmallVec<[Outcome; 9]> =
            assumptions.iter().map(|&assumption| self.outcome(assumption)).collect();
        let Cases { reached, sizes, .. } = &*self.memory;
        let (mut best, mut conclusion) = ((self.rank.0.saturating_add(1).min(FAR), false), None);
        for &node in &reached[outcomes[0].reached.clone()] {
            let size = outcomes.iter().rev().try_fold(0, |sum, outcome| {
                Some(sum + sizes[outcome.row + node.index()]).filter(|&sum| sum <= best.0)
            });
            if let Some(rank) = size.map(|size| (size, !node.is_on())).filter(|&rank| rank < best) {
                (best, conclusion) = (rank, Some(node));
            }
        }
        let form = match split {
            Split::States(_) => Form::BothStates,
            Split::Group(group) if group.unit().is_none() => Form::Cell,
            Split::Group(_) => Form::Unit,
        };
        if let Some(node) = conclusion {
            self.offer((best.0, form), node, Proof::Cases(self.reach, split, node));
        }
    }

    fn offer(&mut self, rank: (u16, Form), proven: Node, proof: Proof) {
        if rank < self.rank {
            (self.rank, self.best) = (rank, Some((proven, proof)));
        }
    }

    /// Spreads an assumption, and gives the size of its contradiction or `FAR`.
    fn spread(&mut self, assumption: Node) -> u16 {
        let spread = &mut self.memory.spread;
        match spread.run(self.marks, self.links, self.reach, assumption, self.rank.0 - 1) {
            Ok(()) => FAR,
            Err(_) => spread.clash().iter().map(|&side| spread.facts[side].size).sum(),
        }
    }

    /// Spreads an assumption and keeps what it reaches, unless that has been done.
    fn outcome(&mut self, assumption: Node) -> Outcome {
        if let Some(outcome) = &self.memory.outcomes[assumption.index()] {
            return outcome.clone();
        }
        let contradiction = self.spread(assumption);
        let Cases { spread, outcomes, reached, sizes } = &mut *self.memory;
        let (first, row) = (reached.len(), sizes.len());
        sizes.resize(row + outcomes.len(), FAR);
        let facts = &spread.facts[..spread.facts.len() - usize::from(contradiction < FAR)];
        reached.extend(facts.iter().map(|fact| fact.node));
        facts.iter().for_each(|fact| sizes[row + fact.node.index()] = fact.size);
        let outcome = Outcome { reached: first..reached.len(), row, contradiction };
        outcomes[assumption.index()].insert(outcome).clone()
    }

    /// The groups of two or more whose first member is `id`.
    fn groups_led_by(&self, id: Id) -> impl Iterator<Item = Group> + use<'a> {
        let links = self.links;
        let is_led =
            move |&group: &Group| matches!(links.members(group), &[first, _, ..] if first == id);
        links.groups(id).iter().copied().filter(is_led)
    }
}
