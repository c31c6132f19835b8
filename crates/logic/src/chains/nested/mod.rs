//! Dynamic chains whose links may be whole patterns or other chains.
//!
//! An assumption is followed in *rounds*. The first takes its singles to the end. In each later
//! one, the easiest *rule* that still applies removes everything it can, and singles follow again.
//! A step's size is that of its outer chains plus that of the inner chains that they use.
//!
//! Finding every inner chain of every round of every assumption would take minutes. So the search
//! asks three questions, each dearer than the last, and of fewer assumptions:
//!
//! | Question | Module | How |
//! |---|---|---|
//! | Could it be part of a step? | `closures` | Sets alone, carried over from the last step |
//! | What does each round decide? | `trace` | Sets alone, with the rules in their proper order |
//! | How large is the proof? | `search`, `round` | Backwards from the conclusion, one round at a time, for as long as the step could be the smallest |

mod closures;
mod deduction;
mod graph;
mod inner_cases;
mod inner_linear;
mod patterns;
mod round;
mod search;
mod splits;
mod state;
mod trace;

use ninefold_core::CancelToken;

use self::closures::Closures;
use self::deduction::Deduction;
use self::graph::Graph;
use self::round::Rounds;
use self::search::{Search, nested_deductions};
use self::trace::{Context, Trace, Visit};
use super::bit_set::{BitSet, WIDE};
use super::implications::Cause;
use super::node::Node;
use super::proof::{Level, Proof};
use super::size::extra_tenths;
use crate::finding::Finding;
use crate::marks::Marks;
use crate::technique::Technique;

/// The words in a set that has room for the candidates of nearly every hard position.
const NARROW: usize = 4;

/// The search's memory, for each width of set.
#[derive(Clone, Debug, Default)]
pub(super) struct Nested {
    narrow: Option<Box<Memory<NARROW>>>,
    wide: Option<Box<Memory<WIDE>>>,
}

/// What is kept for as long as steps only remove candidates.
#[derive(Clone, Debug)]
struct Memory<const W: usize> {
    graph: Graph<W>,
    /// The candidates at the last search.
    open: BitSet<W>,
    closures: Closures<W>,
    rounds: Rounds<W>,
}

impl Nested {
    /// The smallest step of a technique. There is none once the search is cancelled.
    pub(super) fn smallest(
        &mut self,
        marks: &Marks,
        technique: Technique,
        cancel: Option<&CancelToken>,
    ) -> Option<Finding<Proof>> {
        if marks.candidates().len() <= 64 * NARROW {
            self.wide = None;
            Memory::recall(&mut self.narrow, marks).smallest(technique, cancel)
        } else {
            Memory::recall(&mut self.wide, marks).smallest(technique, cancel)
        }
    }
}

impl<const W: usize> Memory<W> {
    fn new(marks: &Marks) -> Self {
        let graph = Graph::new(marks);
        let (open, rounds) = (BitSet::range(0, graph.links.len()), Rounds::new(nested_deductions));
        Self { graph, open, closures: Closures::default(), rounds }
    }

    /// The memory in `slot` if `marks` has only lost candidates since, and otherwise a new one.
    fn recall<'a>(slot: &'a mut Option<Box<Self>>, marks: &Marks) -> &'a mut Self {
        let kept = slot.take().and_then(|mut memory| {
            let last = memory.open;
            memory.open = memory.graph.subset(marks).filter(|&open| (open - last).is_empty())?;
            Some(memory)
        });
        slot.insert(kept.unwrap_or_else(|| Box::new(Self::new(marks))))
    }

    fn smallest(
        &mut self,
        technique: Technique,
        cancel: Option<&CancelToken>,
    ) -> Option<Finding<Proof>> {
        let level = match technique {
            Technique::DynamicChainsPlus => Level::Patterns,
            Technique::NestedForcingChains => Level::Forcing,
            Technique::NestedMultipleChains => Level::Multiple,
            Technique::NestedDynamicChains => Level::Dynamic,
            _ => Level::Nested,
        };
        self.rounds.cancel = cancel.cloned();
        let context = Context::new(&self.graph, &mut self.rounds, self.open, level);
        let (argument, size) =
            Search::new(context, &mut self.closures).ok()?.next(&|_| true).ok()??;
        let effect = self.graph.links.effect(argument.conclusion());
        let proof = Proof::Nested(level, argument).renumbered(&|id| self.open.rank(id));
        Some(Finding::new(technique, effect, proof).harder(extra_tenths(size)))
    }
}

/// A node of a chain, with what it follows from.
#[derive(Clone)]
pub(super) struct Link {
    pub(super) node: Node,
    pub(super) parents: Vec<Node>,
    pub(super) justification: Option<Justification>,
}

/// Why a candidate is off, when no rival is on.
#[derive(Clone)]
pub(super) enum Justification {
    /// A pattern, in words.
    Pattern(String),
    /// Inner chains, and the candidates among which they hold.
    Chains(Proof, Box<Marks>),
}

/// What leads from `assumption` to `end` or, without one, to both sides of its contradiction.
pub(super) fn trace(marks: &Marks, level: Level, assumption: Node, end: Option<Node>) -> Vec<Link> {
    const NO_TOKEN: &str = "a search with no token is never cancelled";
    let Memory::<WIDE> { graph, open, mut rounds, .. } = Memory::new(marks);
    let mut context = Context::new(&graph, &mut rounds, open, level);
    let mut trace = Trace::new(&mut context, assumption).expect(NO_TOKEN);
    let ends = end.map(|end| [end; 2]).or(trace.clash.map(|clash| [clash, clash.opposite()]));
    let ends = ends.expect("the search found this contradiction");
    while let Some(stage) = trace.walk_back(&mut context, &ends, &mut |_| {}).blocked_at {
        trace.work_out(&mut context, stage).expect(NO_TOKEN);
    }
    let mut chain = Vec::new();
    trace.walk_back(&mut context, &ends, &mut |visit| chain.push(link(&graph, visit)));
    chain.reverse();
    chain
}

fn link(graph: &Graph<WIDE>, Visit { fact, round, deduction, premise }: Visit<'_, WIDE>) -> Link {
    let mut parents = Vec::new();
    for id in premise.iter() {
        parents.push(Node::off(id));
    }
    if let Cause::Rival(parent) = fact.cause {
        parents.push(round.facts[usize::from(parent)].node);
    }
    let justification = deduction.map(|(deduction, _)| match deduction {
        Deduction::Pattern(pattern) => Justification::Pattern(pattern.words(graph)),
        Deduction::Chains { proof, .. } => {
            let proof = proof.renumbered(&|id| round.open.rank(id));
            Justification::Chains(proof, Box::new(graph.marks_with(round.open)))
        }
    });
    Link { node: fact.node, parents, justification }
}
