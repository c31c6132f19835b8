//! One round of an outer chain, with proofs: what a rule removes, and the singles that follow.
//!
//! A round depends only on the candidates that are open when it starts. Different assumptions and
//! successive steps often come to the same ones, so rounds of inner chains are remembered.

use std::sync::Arc;

use ninefold_core::CancelToken;

use super::deduction::{Deduction, Deductions, Footprint};
use super::graph::Graph;
use super::inner_cases::{self, ProofSizes};
use super::inner_linear;
use super::patterns::{self, Pattern};
use super::state::{Rule, State};
use crate::chains::bit_set::{BitSet, Nodes};
use crate::chains::implications::{Fact, Implications};
use crate::chains::node::Node;
use crate::sorted::insert_sorted;

/// The facts of one round, in the order found.
#[derive(Debug)]
pub(super) struct Round<const W: usize> {
    /// The candidates that were open before it.
    pub(super) open: BitSet<W>,
    pub(super) facts: Vec<Fact>,
    /// For each of the first facts, the index of the deduction that removes its candidate.
    sources: Vec<u16>,
    deductions: Deductions<W>,
    /// The nodes of its facts, less the last if that clashes.
    pub(super) reached: Nodes<W>,
}

/// The search was cancelled.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cancelled;

/// Finds the deductions of [`Rule::Nested`], which takes a whole outer search.
pub(super) type NestedSearch<const W: usize> =
    fn(&Graph<W>, &mut Rounds<W>, BitSet<W>) -> Result<Deductions<W>, Cancelled>;

/// Rounds with their rules, in ascending order of their open candidates and then of their rules.
type Memo<const W: usize> = Vec<(Arc<Round<W>>, Rule)>;

/// Works out rounds, and remembers the latest.
#[derive(Clone, Debug)]
pub(super) struct Rounds<const W: usize> {
    pub(super) cancel: Option<CancelToken>,
    nested_search: NestedSearch<W>,
    found: Implications,
    sizes: ProofSizes,
    recent: Memo<W>,
    older: Memo<W>,
}

/// When this many rounds are recent they become the older ones, and those are forgotten.
const GENERATION: usize = 2048;

impl<const W: usize> Round<W> {
    /// The deduction behind the fact at `index`, if it has one.
    pub(super) fn deduction(&self, index: usize) -> Option<&Deduction<W>> {
        self.sources.get(index).map(|&source| &self.deductions[usize::from(source)].1)
    }

    /// The candidates that its deductions remove.
    pub(super) fn removed(&self) -> BitSet<W> {
        let mut all = BitSet::EMPTY;
        for (gone, _) in &self.deductions {
            all |= *gone;
        }
        all
    }
}

impl<const W: usize> Rounds<W> {
    pub(super) fn new(nested_search: NestedSearch<W>) -> Self {
        let (found, sizes, recent, older) = Default::default();
        Self { cancel: None, nested_search, found, sizes, recent, older }
    }

    pub(super) fn check_cancel(&self) -> Result<(), Cancelled> {
        if self.cancel.as_ref().is_some_and(CancelToken::is_cancelled) {
            return Err(Cancelled);
        }
        Ok(())
    }

    /// The first round: the singles that follow from an assumption.
    pub(super) fn first(&mut self, graph: &Graph<W>, open: BitSet<W>, node: Node) -> Arc<Round<W>> {
        self.found.prepare(&graph.links, &|id| open.contains(id));
        self.follow(graph, open, Some(node), Vec::new())
    }

    /// The round of `rule` where the candidates `open` are left of those in `position`.
    pub(super) fn later(
        &mut self,
        graph: &Graph<W>,
        position: BitSet<W>,
        open: BitSet<W>,
        rule: Rule,
    ) -> Result<Arc<Round<W>>, Cancelled> {
        if let Ok(index) = look_up(&self.recent, open, rule) {
            return Ok(Arc::clone(&self.recent[index].0));
        }
        self.check_cancel()?;
        let round = match look_up(&self.older, open, rule) {
            Ok(index) => Arc::clone(&self.older[index].0),
            Err(_) => self.work_out(graph, position, open, rule)?,
        };
        // Which patterns count depends on the position too.
        if rule >= Rule::Forcing {
            if self.recent.len() == GENERATION {
                self.older = std::mem::take(&mut self.recent);
            }
            if let Err(index) = look_up(&self.recent, open, rule) {
                self.recent.insert(index, (Arc::clone(&round), rule));
            }
        }
        Ok(round)
    }

    /// The footprint of a deduction of `round`. A pattern has no chains, and so no hash.
    pub(super) fn footprint(
        &mut self,
        graph: &Graph<W>,
        round: &Round<W>,
        deduction: &Deduction<W>,
    ) -> Footprint<W> {
        match deduction {
            Deduction::Pattern(pattern) => Footprint { support: pattern.premise(graph), hash: 0 },
            Deduction::Chains { proof, footprint, .. } => {
                *footprint.get_or_init(|| Footprint::of(graph, round.open, proof, &mut self.found))
            }
        }
    }

    fn work_out(
        &mut self,
        graph: &Graph<W>,
        position: BitSet<W>,
        open: BitSet<W>,
        rule: Rule,
    ) -> Result<Arc<Round<W>>, Cancelled> {
        let nested = (rule == Rule::Nested).then(|| (self.nested_search)(graph, self, open));
        let (state, found) = (&mut State::new(graph, open), &mut self.found);
        found.prepare(&graph.links, &|id| open.contains(id));
        let deductions = match (nested, rule) {
            (Some(nested), _) => nested?,
            (_, Rule::Forcing) => inner_linear::deductions(graph, state, found),
            (_, Rule::Multiple) => inner_cases::multiple(graph, state, found, &mut self.sizes),
            (_, Rule::Dynamic) => inner_cases::dynamic(graph, state, found, &mut self.sizes),
            _ => pattern_deductions(graph, position, state, rule),
        };
        Ok(self.follow(graph, open, None, deductions))
    }

    /// Follows the singles from an assumption, or from all that some deductions remove.
    fn follow(
        &mut self,
        graph: &Graph<W>,
        open: BitSet<W>,
        assumption: Option<Node>,
        deductions: Deductions<W>,
    ) -> Arc<Round<W>> {
        let (mut starts, mut sources) = (assumption.as_slice().to_vec(), Vec::new());
        for (index, (gone, _)) in deductions.iter().enumerate() {
            for id in gone.iter() {
                starts.push(Node::off(id));
                sources.push(index as u16);
            }
        }
        let clashes = self.found.run_all(&graph.links, &starts).is_err();
        let facts = self.found.facts.clone();
        let mut reached = Nodes::EMPTY;
        for fact in &facts[..facts.len() - usize::from(clashes)] {
            reached.insert(fact.node);
        }
        Arc::new(Round { open, facts, sources, deductions, reached })
    }
}

/// Where a round is in `memo`, or else where it belongs.
fn look_up<const W: usize>(memo: &Memo<W>, open: BitSet<W>, rule: Rule) -> Result<usize, usize> {
    memo.binary_search_by(|(round, its_rule)| round.open.cmp(&open).then(its_rule.cmp(&rule)))
}

/// The patterns of one rule. One that the position had anyway is passed over.
fn pattern_deductions<const W: usize>(
    graph: &Graph<W>,
    position: BitSet<W>,
    state: &mut State<W>,
    rule: Rule,
) -> Deductions<W> {
    let (mut found, mut left) = (Vec::new(), state.open);
    patterns::each_new(graph, state, rule, &mut |pattern| {
        if pattern.premise(graph).intersects(position) {
            insert_sorted(&mut found, pattern, Pattern::order);
        }
    });
    let mut deductions = Vec::new();
    for pattern in found {
        let gone = pattern.removed(graph) & left;
        left -= gone;
        if !gone.is_empty() {
            deductions.push((gone, Deduction::Pattern(pattern)));
        }
    }
    deductions
}
