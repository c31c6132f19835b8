//! The smallest step that rests on several chains: a contradiction, or cases that agree.
//!
//! Each assumption is followed once, and only as far as could still beat the best step so far.

use std::ops::Range;

use super::implications::{Implications, Reach};
use super::links::Links;
use super::node::{Id, Kinds, Node};
use super::proof::{Argument, Form, Proof, Split};
use super::size::extra_tenths;
use crate::bits::Nine;
use crate::finding::Finding;
use crate::group::Group;
use crate::technique::{Technique, Techniques};

/// The size of the proof of a node that was not reached. Nine of them add up without overflow.
const UNPROVEN: u16 = 4096;

/// The search's working memory.
#[derive(Clone, Debug, Default)]
pub(super) struct Cases {
    implications: Implications,
    /// For each assumption that has been followed, what came of it.
    outcomes: Vec<Option<Outcome>>,
    /// The nodes that each assumption reached, in order.
    reached: Vec<Node>,
    /// For each assumption, the size of the proof of every node.
    sizes: Vec<u16>,
}

#[derive(Clone, Debug)]
struct Outcome {
    reached: Range<usize>,
    /// Where its row of `sizes` starts.
    row: usize,
    /// The size of its contradiction, or `UNPROVEN`.
    contradiction: u16,
}

struct Search<'a> {
    memory: &'a mut Cases,
    links: &'a Links,
    reach: Reach,
    rank: (u16, Form),
    best: Option<Argument>,
}

impl Cases {
    /// The smallest step of the `allowed` techniques, which must be those of one tier.
    pub(super) fn smallest(
        &mut self,
        links: &Links,
        digits: Nine,
        allowed: Techniques,
    ) -> Option<Finding<Proof>> {
        let easiest = allowed.first()?;
        let reach = match easiest {
            Technique::Nishio => Reach::Dynamic(Kinds::Units),
            Technique::DynamicChains => Reach::Dynamic(Kinds::Both),
            _ => Reach::Static(Kinds::Both),
        };
        self.implications.prepare(links, &|_| true);
        self.outcomes.clear();
        self.outcomes.resize(2 * links.len(), None);
        self.reached.clear();
        self.sizes.clear();
        let rank = (UNPROVEN, Form::BothStates);
        let mut search = Search { memory: self, links, reach, rank, best: None };
        for id in links.ids_of(digits) {
            match reach {
                Reach::Dynamic(Kinds::Units) => search.nishio(id),
                Reach::Static(_) => search.static_splits(id, allowed),
                _ => search.dynamic(id),
            }
        }
        let ((size, form), argument) = (search.rank, search.best?);
        let technique = match (reach, form) {
            (Reach::Static(_), Form::Unit) => Technique::UnitForcingChains,
            _ => easiest,
        };
        let (effect, proof) = (links.effect(argument.conclusion()), Proof::Plain(reach, argument));
        Some(Finding::new(technique, effect, proof).harder(extra_tenths(size.into())))
    }
}

impl Search<'_> {
    fn nishio(&mut self, id: Id) {
        for assumption in self.states(id) {
            let size = self.follow(assumption);
            self.refute(assumption, size);
        }
    }

    /// A split into two cases is only a forcing chain, so three are needed. As in Sudoku
    /// Explainer, a unit is not split if its first place has only two candidates.
    fn static_splits(&mut self, id: Id, allowed: Techniques) {
        let links = self.links;
        let is_wide = |group: Group| links.members(group).len() > 2;
        if !is_wide(self.links.groups(id)[0]) {
            return;
        }
        for &group in self.links.groups(id) {
            let technique = match group.unit() {
                Some(_) => Technique::UnitForcingChains,
                None => Technique::CellForcingChains,
            };
            if is_wide(group) && self.leads(id, group) && allowed.contains(technique) {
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
        for &group in self.links.groups(id) {
            if self.leads(id, group) {
                self.split(Split::Group(group));
            }
        }
    }

    /// The assumptions about a candidate that can lead anywhere.
    fn states(&self, id: Id) -> impl Iterator<Item = Node> + use<> {
        let off_leads = !self.links.strong(id, Kinds::Both).is_empty();
        std::iter::once(Node::on(id)).chain(off_leads.then_some(Node::off(id)))
    }

    fn refute(&mut self, assumption: Node, size: u16) {
        self.offer(size, Argument::Contradiction(assumption));
    }

    /// Offers the smallest conclusion that all the cases share, preferring one that places a digit.
    fn split(&mut self, split: Split) {
        let assumptions = split.assumptions(self.links, |_| true);
        let (first, mut rows) = (self.outcome(assumptions[0]), [0; 9]);
        let rows = &mut rows[..assumptions.len()];
        for (index, &assumption) in assumptions.iter().enumerate() {
            rows[index] = self.outcome(assumption).row;
        }
        let Cases { reached, sizes, .. } = &*self.memory;
        let (mut best, mut conclusion) =
            ((self.rank.0.saturating_add(1).min(UNPROVEN), false), None);
        'nodes: for &node in &reached[first.reached] {
            let mut size = 0;
            for row in rows.iter().rev() {
                size += sizes[row + node.index()];
                if size > best.0 {
                    continue 'nodes;
                }
            }
            if (size, !node.is_on()) < best {
                (best, conclusion) = ((size, !node.is_on()), Some(node));
            }
        }
        if let Some(node) = conclusion {
            self.offer(best.0, Argument::Cases(split, node));
        }
    }

    fn offer(&mut self, size: u16, argument: Argument) {
        let rank = (size, argument.form());
        if rank < self.rank {
            (self.rank, self.best) = (rank, Some(argument));
        }
    }

    /// Follows an assumption, and gives the size of its contradiction or `UNPROVEN`.
    fn follow(&mut self, assumption: Node) -> u16 {
        let implications = &mut self.memory.implications;
        match implications.run(self.links, self.reach, assumption, self.rank.0 - 1) {
            Ok(()) => UNPROVEN,
            Err(_) => implications.clash_size(),
        }
    }

    /// Follows an assumption and keeps what it reaches, unless that has been done.
    fn outcome(&mut self, assumption: Node) -> Outcome {
        if let Some(outcome) = &self.memory.outcomes[assumption.index()] {
            return outcome.clone();
        }
        let contradiction = self.follow(assumption);
        let Cases { implications, outcomes, reached, sizes } = &mut *self.memory;
        let (first, row) = (reached.len(), sizes.len());
        sizes.resize(row + outcomes.len(), UNPROVEN);
        let facts =
            &implications.facts[..implications.facts.len() - usize::from(contradiction < UNPROVEN)];
        for fact in facts {
            reached.push(fact.node);
            sizes[row + fact.node.index()] = fact.size;
        }
        let outcome = Outcome { reached: first..reached.len(), row, contradiction };
        outcomes[assumption.index()].insert(outcome).clone()
    }

    /// Whether `id` is the first of two or more members of `group`. Each group is split only then.
    fn leads(&self, id: Id, group: Group) -> bool {
        matches!(self.links.members(group), &[first, _, ..] if first == id)
    }
}
