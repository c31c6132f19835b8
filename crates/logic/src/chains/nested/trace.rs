//! The course of one assumption, round by round.
//!
//! It is first run on sets alone, which says what each round decides but not why. The proofs of a
//! round are worked out only when a step that could still be the smallest passes through it.

use std::sync::Arc;

use super::deduction::{Deduction, Footprint};
use super::graph::Graph;
use super::patterns;
use super::round::{Cancelled, Round, Rounds};
use super::state::{Rule, State};
use crate::chains::bit_set::{BitSet, Nodes};
use crate::chains::implications::{Cause, Fact};
use crate::chains::node::Node;
use crate::chains::proof::Level;
use crate::group::Group;

/// Where an assumption leads.
#[derive(Debug)]
pub(super) struct Trace<const W: usize> {
    assumption: Node,
    stages: Vec<Stage<W>>,
    /// Every node that it implies before any contradiction.
    pub(super) reached: Nodes<W>,
    /// The node that contradicts an earlier one, if it comes to that.
    pub(super) clash: Option<Node>,
}

/// A round, whose proofs may not be known yet.
#[derive(Debug)]
struct Stage<const W: usize> {
    /// The first round has no rule.
    rule: Option<Rule>,
    /// The candidates that are open before it, and those of them that it decides.
    open: BitSet<W>,
    decided: BitSet<W>,
    round: Option<Arc<Round<W>>>,
}

/// One fact of a proof.
pub(super) struct Visit<'a, const W: usize> {
    pub(super) fact: &'a Fact,
    pub(super) round: &'a Round<W>,
    pub(super) deduction: Option<(&'a Deduction<W>, Footprint<W>)>,
    /// The candidates whose being off it follows from.
    pub(super) premise: BitSet<W>,
}

/// The nodes that a proof is known to need.
pub(super) struct Ancestry<const W: usize> {
    pub(super) nodes: Nodes<W>,
    /// The stage that must be [worked out](Trace::work_out) to find the rest, if there are more.
    pub(super) blocked_at: Option<usize>,
}

/// What following an assumption needs.
pub(super) struct Context<'a, const W: usize> {
    pub(super) graph: &'a Graph<W>,
    pub(super) rounds: &'a mut Rounds<W>,
    pub(super) position: State<W>,
    pub(super) level: Level,
}

impl<'a, const W: usize> Context<'a, W> {
    pub(super) fn new(
        graph: &'a Graph<W>,
        rounds: &'a mut Rounds<W>,
        open: BitSet<W>,
        level: Level,
    ) -> Self {
        // What every assumption would find again is found here, once.
        let mut position = State::new(graph, open);
        for rule in PATTERNS {
            drop(position.take_unseen(rule));
        }
        if matches!(level, Level::Forcing | Level::Multiple) {
            position.removed_by_forcing_chains(graph);
        }
        Self { graph, rounds, position, level }
    }

    /// The first of the level's rules that removes something, and all that it removes.
    fn next_round(&mut self, state: &mut State<W>) -> Result<Option<(Rule, BitSet<W>)>, Cancelled> {
        let (graph, position) = (self.graph, self.position.open);
        let chains: &[Rule] = match self.level {
            Level::Patterns => &[],
            Level::Forcing => &[Rule::Forcing],
            Level::Multiple => &[Rule::Forcing, Rule::Multiple],
            Level::Dynamic => &[Rule::Dynamic],
            Level::Nested => &[Rule::Dynamic, Rule::Nested],
        };
        for &rule in PATTERNS.iter().chain(chains) {
            let mut gone = BitSet::EMPTY;
            match rule {
                Rule::Forcing => gone = state.removed_by_forcing_chains(graph),
                Rule::Multiple => {
                    for group in Group::all() {
                        gone |= state.removed_by_split(graph, group);
                    }
                }
                Rule::Dynamic | Rule::Nested => {
                    gone = self.rounds.later(graph, position, state.open, rule)?.removed();
                }
                _ => patterns::each_new(graph, state, rule, &mut |pattern| {
                    if pattern.premise(graph).intersects(position) {
                        gone |= pattern.removed(graph);
                    }
                }),
            }
            if gone.intersects(state.open) {
                return Ok(Some((rule, gone)));
            }
        }
        Ok(None)
    }
}

const PATTERNS: [Rule; 4] = [Rule::Intersection, Rule::HiddenPair, Rule::NakedPair, Rule::XWing];

impl<const W: usize> Trace<W> {
    pub(super) fn new(context: &mut Context<'_, W>, assumption: Node) -> Result<Self, Cancelled> {
        let mut trace = Self { assumption, stages: Vec::new(), reached: Nodes::EMPTY, clash: None };
        let mut state = context.position.clone();
        let (mut rule, mut open) = (None, state.open);
        let mut outcome = state.assume(context.graph, assumption);
        while outcome.is_ok() {
            trace.stages.push(Stage { rule, open, decided: open - state.open, round: None });
            trace.reached = state.decided_of(context.position.open);
            let Some((next, gone)) = context.next_round(&mut state)? else { return Ok(trace) };
            (rule, open) = (Some(next), state.open);
            outcome = state.remove(context.graph, gone);
        }
        // Where the contradiction falls, and what is reached before it, depends on the order.
        trace.stages.push(Stage { rule, open, decided: open, round: None });
        let last = trace.work_out(context, trace.stages.len() - 1)?;
        trace.reached.on |= last.reached.on;
        trace.reached.off |= last.reached.off;
        trace.clash = last.facts.last().map(|fact| fact.node);
        Ok(trace)
    }

    /// Finds the proofs of one stage.
    pub(super) fn work_out(
        &mut self,
        context: &mut Context<'_, W>,
        stage: usize,
    ) -> Result<Arc<Round<W>>, Cancelled> {
        let (Context { graph, rounds, position, .. }, stage) = (context, &mut self.stages[stage]);
        let round = match stage.rule {
            None => rounds.first(graph, stage.open, self.assumption),
            Some(rule) => rounds.later(graph, position.open, stage.open, rule)?,
        };
        Ok(Arc::clone(stage.round.insert(round)))
    }

    /// Visits the facts at `ends` and their ancestors, last first, as far back as proofs are known.
    pub(super) fn walk_back(
        &self,
        context: &mut Context<'_, W>,
        ends: &[Node],
        visit: &mut dyn FnMut(Visit<'_, W>),
    ) -> Ancestry<W> {
        let (graph, position) = (context.graph, context.position.open);
        let mut nodes = Nodes::EMPTY;
        for &end in ends {
            nodes.insert(end);
        }
        nodes.insert(self.assumption);
        for index in (0..self.stages.len()).rev() {
            let stage = &self.stages[index];
            if !(nodes.on | nodes.off).intersects(stage.decided) {
                continue;
            }
            let Some(round) = stage.round.as_deref() else {
                return Ancestry { nodes, blocked_at: Some(index) };
            };
            for (at, fact) in round.facts.iter().enumerate().rev() {
                if !nodes.contains(fact.node) {
                    continue;
                }
                let deduction = round.deduction(at);
                let deduction =
                    deduction.map(|it| (it, context.rounds.footprint(graph, round, it)));
                let premise = match (fact.cause, deduction) {
                    (_, Some((_, footprint))) => footprint.support - round.open,
                    (Cause::Last(group), _) => graph.members(group) - BitSet::only(fact.node.id()),
                    (Cause::Rival(parent), _) => {
                        nodes.insert(round.facts[usize::from(parent)].node);
                        BitSet::EMPTY
                    }
                    (Cause::Assumed, _) => BitSet::EMPTY,
                } & position;
                nodes.off |= premise;
                visit(Visit { fact, round, deduction, premise });
            }
        }
        Ancestry { nodes, blocked_at: None }
    }

    /// A number that sorts the nodes in the order reached. The node's stage must be worked out.
    pub(super) fn arrival(&self, node: Node) -> u16 {
        let mut before = 0;
        for stage in &self.stages {
            if let Some(round) = stage.round.as_ref().filter(|_| stage.decided.contains(node.id()))
            {
                before += position_of(node, &round.facts);
                break;
            }
            before += stage.decided.len();
        }
        before as u16
    }
}

/// The number of facts before that of `node`.
fn position_of(node: Node, facts: &[Fact]) -> usize {
    facts.iter().position(|fact| fact.node == node).unwrap_or(facts.len())
}
