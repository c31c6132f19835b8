//! The steps of one level, smallest first.
//!
//! Every argument that holds waits in a queue under a lower bound on its size. The one in front has
//! another of its rounds worked out, which raises the bound, until one in front is fully known.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::OnceLock;

use super::closures::Closures;
use super::deduction::{Deduction, Deductions, Footprint};
use super::graph::Graph;
use super::round::{Cancelled, Rounds};
use super::splits::{TieBreak, assumptions, splits};
use super::trace::{Context, Trace};
use crate::chains::bit_set::{BitSet, Nodes};
use crate::chains::node::Node;
use crate::chains::proof::{Argument, Assumptions, Level, Proof, Split};

/// A size, or a lower bound on it and no tie-break yet; and the index of the argument.
type Entry = Reverse<(usize, Option<TieBreak>, usize)>;

pub(super) struct Search<'a, const W: usize> {
    context: Context<'a, W>,
    /// For each assumption, the most that it can reach, and its trace once that is needed.
    bounds: Vec<Nodes<W>>,
    traces: Vec<Option<Box<Trace<W>>>>,
    arguments: Vec<Argument>,
    queue: BinaryHeap<Entry>,
}

impl<'a, const W: usize> Search<'a, W> {
    /// Finds the arguments that hold.
    pub(super) fn new(
        context: Context<'a, W>,
        closures: &mut Closures<W>,
    ) -> Result<Self, Cancelled> {
        let (graph, position, level) = (context.graph, context.position.clone(), context.level);
        let bounds = vec![Nodes::EMPTY; 2 * graph.links.len()];
        let mut traces = Vec::with_capacity(bounds.len());
        while traces.len() < bounds.len() {
            traces.push(None);
        }
        let (arguments, queue) = Default::default();
        let mut search = Self { context, bounds, traces, arguments, queue };
        for assumption in assumptions(graph, &position) {
            match closures.get(graph, &position, level, assumption) {
                Some(state) => search.bounds[assumption.index()] = state.decided_of(position.open),
                None if search.trace(assumption)?.clash.is_some() => {
                    search.arguments.push(Argument::Contradiction(assumption));
                }
                None => {}
            }
        }
        for split in splits(graph, &position) {
            search.split(split)?;
        }
        for index in 0..search.arguments.len() {
            search.queue.push(Reverse((0, None, index)));
        }
        Ok(search)
    }

    /// The smallest argument not yet given that is still `wanted`, and its size.
    pub(super) fn next(
        &mut self,
        wanted: &dyn Fn(Argument) -> bool,
    ) -> Result<Option<(Argument, usize)>, Cancelled> {
        while let Some(Reverse((size, tie_break, index))) = self.queue.pop() {
            let argument = self.arguments[index];
            if !wanted(argument) {
                continue;
            }
            if tie_break.is_some() {
                return Ok(Some((argument, size)));
            }
            let runner_up = self.queue.peek().map_or(usize::MAX, |Reverse((size, ..))| *size);
            let (size, tie_break) = self.measure(argument, runner_up)?;
            self.queue.push(Reverse((size, tie_break, index)));
        }
        Ok(None)
    }

    fn trace(&mut self, assumption: Node) -> Result<&Trace<W>, Cancelled> {
        let slot = &mut self.traces[assumption.index()];
        let trace = match slot.take() {
            Some(trace) => trace,
            None => Box::new(Trace::new(&mut self.context, assumption)?),
        };
        self.bounds[assumption.index()] = trace.reached;
        Ok(slot.insert(trace))
    }

    fn cases(&self, split: Split) -> Assumptions {
        self.context.graph.cases(split, self.context.position.open)
    }

    /// Adds an argument for each conclusion that all the cases share.
    fn split(&mut self, split: Split) -> Result<(), Cancelled> {
        let (cases, mut common) = (self.cases(split), Nodes::ALL);
        for case in &cases {
            common &= self.bounds[case.index()];
        }
        for &case in &cases {
            if !common.is_empty() {
                common &= self.trace(case)?.reached;
            }
        }
        for conclusion in common.iter() {
            self.arguments.push(Argument::Cases(split, conclusion));
        }
        Ok(())
    }

    /// The assumption and the conclusion of each chain of an argument.
    fn chains(&self, argument: Argument) -> Vec<[Node; 2]> {
        match argument {
            Argument::Cases(split, end) => {
                let mut chains = Vec::with_capacity(9);
                for &case in &self.cases(split) {
                    chains.push([case, end]);
                }
                chains
            }
            Argument::Forcing(start) | Argument::Contradiction(start) => {
                let clash = self.traces[start.index()].as_ref().and_then(|trace| trace.clash);
                let id = clash.expect("a queued contradiction has its clash").id();
                vec![[start, Node::on(id)], [start, Node::off(id)]]
            }
        }
    }

    /// An argument's size and tie-break or, as soon as one exceeds `enough`, a lower bound alone.
    fn measure(
        &mut self,
        argument: Argument,
        enough: usize,
    ) -> Result<(usize, Option<TieBreak>), Cancelled> {
        let (chains, mut counted) = (self.chains(argument), Vec::new());
        loop {
            let (mut size, mut blocked) = (0, None);
            counted.clear();
            for &[start, end] in &chains {
                let trace = self.traces[start.index()].as_ref().expect(TRACED);
                let ancestry = trace.walk_back(&mut self.context, &[end], &mut |visit| {
                    if let Some((Deduction::Chains { size: inner, .. }, footprint)) =
                        visit.deduction
                        && !counted.contains(&footprint.hash)
                    {
                        counted.push(footprint.hash);
                        size += inner;
                    }
                });
                size += ancestry.nodes.len();
                blocked = blocked.or(ancestry.blocked_at.map(|stage| (start, stage)));
            }
            let [start, end] = chains[0];
            match blocked {
                None => {
                    let arrival = self.traces[start.index()].as_ref().expect(TRACED).arrival(end);
                    return Ok((size, Some(TieBreak::new(argument, start, arrival))));
                }
                Some(_) if size > enough => return Ok((size, None)),
                Some((start, stage)) => {
                    let trace = self.traces[start.index()].as_mut().expect(TRACED);
                    trace.work_out(&mut self.context, stage)?;
                }
            }
        }
    }

    /// The footprint of an argument that [`Self::next`] has given.
    fn footprint(&mut self, argument: Argument) -> Footprint<W> {
        let (graph, mut footprint) = (self.context.graph, Footprint::EMPTY);
        for &[start, end] in &self.chains(argument) {
            let trace = self.traces[start.index()].as_ref().expect(TRACED);
            trace.walk_back(&mut self.context, &[end], &mut |visit| {
                footprint.add(graph, visit.fact);
                footprint.support |= visit.deduction.map_or(BitSet::EMPTY, |(_, it)| it.support);
            });
            footprint.end_chain(end);
        }
        footprint.add_split(graph, argument);
        footprint
    }
}

const TRACED: &str = "the assumptions of a queued argument have been traced";

/// The inner chains of the highest level: for each candidate of `open` that nested forcing chains
/// remove, the smallest.
pub(super) fn nested_deductions<const W: usize>(
    graph: &Graph<W>,
    rounds: &mut Rounds<W>,
    open: BitSet<W>,
) -> Result<Deductions<W>, Cancelled> {
    let context = Context::new(graph, rounds, open, Level::Forcing);
    let mut search = Search::new(context, &mut Closures::default())?;
    let (mut deductions, mut left) = (Vec::new(), open);
    let removed = |argument: Argument| graph.removed_by(argument.conclusion());
    while let Some((argument, size)) = search.next(&|it| removed(it).intersects(left))? {
        let proof = Proof::Nested(Level::Forcing, argument);
        let footprint = OnceLock::from(search.footprint(argument));
        deductions.push((removed(argument) & left, Deduction::Chains { proof, size, footprint }));
        left -= removed(argument);
    }
    Ok(deductions)
}
