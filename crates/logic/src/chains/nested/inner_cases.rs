//! Inner contradictions and case splits: for each candidate that they remove, the smallest.

use super::deduction::{Deductions, Ranking};
use super::graph::Graph;
use super::splits::{TieBreak, assumptions, splits};
use super::state::State;
use crate::chains::bit_set::Nodes;
use crate::chains::implications::{Implications, Reach};
use crate::chains::node::{Kinds, Node};
use crate::chains::proof::{Argument, Proof, Split};
use crate::group::Group;

/// The search's working memory: for each assumption and each node that it reaches, the size of the
/// node's proof and the index of its fact. Other entries are left over from earlier searches.
#[derive(Clone, Debug, Default)]
pub(super) struct ProofSizes(Vec<[u16; 2]>);

struct Search<'a, const W: usize> {
    graph: &'a Graph<W>,
    state: &'a State<W>,
    reach: Reach,
    found: &'a mut Implications,
    sizes: &'a mut ProofSizes,
    /// For each assumption that has been followed, the nodes that it reaches.
    reached: Vec<Option<Nodes<W>>>,
    ranking: Ranking<(u16, TieBreak)>,
}

/// The cell and unit forcing chains of a position that has no forcing chain.
/// `found` must be prepared for it.
pub(super) fn multiple<const W: usize>(
    graph: &Graph<W>,
    state: &mut State<W>,
    found: &mut Implications,
    sizes: &mut ProofSizes,
) -> Deductions<W> {
    state.removed_by_forcing_chains(graph);
    let mut search = Search::new(graph, state, Reach::Static(Kinds::Both), found, sizes);
    for group in Group::all() {
        if !state.removed_by_split(graph, group).is_empty() {
            search.split(Split::Group(group));
        }
    }
    search.ranking.into_deductions()
}

/// The dynamic chains of a position. `found` must be prepared for it.
pub(super) fn dynamic<const W: usize>(
    graph: &Graph<W>,
    state: &State<W>,
    found: &mut Implications,
    sizes: &mut ProofSizes,
) -> Deductions<W> {
    let mut search = Search::new(graph, state, Reach::Dynamic(Kinds::Both), found, sizes);
    for assumption in assumptions(graph, state) {
        search.follow(assumption);
    }
    for split in splits(graph, state) {
        search.split(split);
    }
    search.ranking.into_deductions()
}

impl<'a, const W: usize> Search<'a, W> {
    fn new(
        graph: &'a Graph<W>,
        state: &'a State<W>,
        reach: Reach,
        found: &'a mut Implications,
        sizes: &'a mut ProofSizes,
    ) -> Self {
        let nodes = 2 * graph.links.len();
        sizes.0.resize(nodes * nodes, [0; 2]);
        let ranking = Ranking::new(graph.links.len());
        Self { graph, state, reach, found, sizes, reached: vec![None; nodes], ranking }
    }

    /// The nodes that an assumption reaches. The first time, any contradiction is offered.
    fn follow(&mut self, assumption: Node) -> Nodes<W> {
        if let Some(reached) = self.reached[assumption.index()] {
            return reached;
        }
        let clashes = self.found.run(&self.graph.links, self.reach, assumption, u16::MAX).is_err();
        let facts = &self.found.facts[..self.found.facts.len() - usize::from(clashes)];
        let row = &mut self.sizes.0[assumption.index() * self.reached.len()..];
        let mut reached = Nodes::EMPTY;
        for (index, fact) in facts.iter().enumerate() {
            row[fact.node.index()] = [fact.size, index as u16];
            reached.insert(fact.node);
        }
        if clashes {
            self.offer(Argument::Contradiction(assumption), self.found.clash_size(), assumption, 0);
        }
        *self.reached[assumption.index()].insert(reached)
    }

    /// Offers each conclusion that all the cases share.
    fn split(&mut self, split: Split) {
        let cases = self.graph.cases(split, self.state.open);
        let (cases, mut common) = (cases.as_slice(), Nodes::ALL);
        for &case in cases {
            common &= self.follow(case);
        }
        for conclusion in common.iter() {
            let row = self.reached.len();
            let entry = |case: Node| self.sizes.0[case.index() * row + conclusion.index()];
            let (mut size, arrival) = (0, entry(cases[0])[1]);
            for &case in cases {
                size += entry(case)[0];
            }
            self.offer(Argument::Cases(split, conclusion), size, cases[0], arrival);
        }
    }

    #[inline]
    fn offer(&mut self, argument: Argument, size: u16, first_case: Node, arrival: u16) {
        let conclusion = argument.conclusion();
        let best = self.ranking.rank(conclusion.id());
        if !conclusion.is_on() && best.is_some_and(|(best, _)| best < size) {
            return;
        }
        let gone = self.graph.removed_by(conclusion) & self.state.open;
        let rank = (size, TieBreak::new(argument, first_case, arrival));
        self.ranking.offer(gone, rank, size.into(), Proof::Plain(self.reach, argument));
    }
}
