//! An inner pattern or chain, which removes candidates in the middle of an outer chain.

use std::sync::OnceLock;

use super::graph::Graph;
use super::patterns::Pattern;
use crate::chains::bit_set::BitSet;
use crate::chains::implications::{Cause, Fact, Implications};
use crate::chains::node::{Id, Node};
use crate::chains::proof::{Argument, Proof, Split};
use crate::sorted::insert_sorted;

/// An inner pattern or chain.
#[derive(Clone, Debug)]
pub(super) enum Deduction<const W: usize> {
    Pattern(Pattern),
    /// Few inner chains become part of a step, so the footprint is worked out when it is needed.
    Chains {
        proof: Proof,
        size: usize,
        footprint: OnceLock<Footprint<W>>,
    },
}

/// What an outer chain needs to know of some inner chains.
#[derive(Clone, Copy, Debug)]
pub(super) struct Footprint<const W: usize> {
    /// The members of the groups that they rest on. Those that are off are their premise.
    pub(super) support: BitSet<W>,
    /// A hash of their nodes. Inner chains that a step uses twice count once towards its size.
    pub(super) hash: u64,
}

/// Deductions in order of use, each with the candidates that it is the first to remove.
pub(super) type Deductions<const W: usize> = Vec<(BitSet<W>, Deduction<W>)>;

impl<const W: usize> Footprint<W> {
    pub(super) const EMPTY: Self = Self { support: BitSet::EMPTY, hash: 0 };

    /// The footprint of a cycle or of plain chains, in the position with the candidates `open`.
    pub(super) fn of(
        graph: &Graph<W>,
        open: BitSet<W>,
        proof: &Proof,
        found: &mut Implications,
    ) -> Self {
        let (links, mut footprint) = (&graph.links, Self::EMPTY);
        let (reach, argument) = match proof {
            Proof::Cycle(path) => return Self::of_cycle(graph, open, path),
            Proof::Plain(reach, argument) => (*reach, *argument),
            Proof::Nested(..) => unreachable!("a nested search gives the footprint with the proof"),
        };
        found.prepare(links, &|id| open.contains(id));
        let mut add_chain = |found: &Implications, end: usize| {
            for fact in found.proof_of(links, [end; 2]) {
                footprint.add(graph, &fact);
            }
            footprint.end_chain(found.facts[end].node);
        };
        let mut add_way = |found: &mut Implications, ends: [Node; 2]| {
            let end = found.run_to(links, reach, ends, u16::MAX);
            add_chain(found, end.expect("the search reached this node"));
        };
        match argument {
            Argument::Cases(split, end) => {
                for &case in &graph.cases(split, open) {
                    add_way(found, [case, end]);
                }
            }
            Argument::Forcing(start) => add_way(found, [start, start.opposite()]),
            Argument::Contradiction(start) => {
                let _clash = found.run(links, reach, start, u16::MAX);
                let [a, b] = found.clash();
                let (on, off) = if found.facts[a].node.is_on() { (a, b) } else { (b, a) };
                add_chain(found, on);
                add_chain(found, off);
            }
        }
        footprint.add_split(graph, argument);
        footprint
    }

    /// A cycle is read both ways round, so it rests on the groups of its weak links too.
    fn of_cycle(graph: &Graph<W>, open: BitSet<W>, path: &[Id]) -> Self {
        let mut footprint = Self::EMPTY;
        for (index, &id) in path.iter().enumerate() {
            let (next, is_weak) = (path[(index + 1) % path.len()], index % 2 == 0);
            for &group in graph.links.groups(id) {
                let members = graph.members(group);
                if members.contains(next) && (is_weak || (members & open).len() == 2) {
                    footprint.support |= members;
                    break;
                }
            }
            footprint.end_chain(Node::on(id));
        }
        footprint
    }

    /// Adds a node of the present chain. The order does not matter.
    pub(super) fn add(&mut self, graph: &Graph<W>, fact: &Fact) {
        if let Cause::Last(group) = fact.cause {
            self.support |= graph.members(group);
        }
        self.hash = self.hash.wrapping_add(mix(fact.node.index() as u64 + 1));
    }

    pub(super) fn end_chain(&mut self, conclusion: Node) {
        self.hash = mix(self.hash ^ (conclusion.index() as u64 + 1) << 32);
    }

    /// Adds the group whose members are the argument's cases, if there is one.
    pub(super) fn add_split(&mut self, graph: &Graph<W>, argument: Argument) {
        if let Argument::Cases(Split::Group(group), _) = argument {
            self.support |= graph.members(group);
        }
    }
}

/// Spreads a number's bits over a word.
fn mix(number: u64) -> u64 {
    const ODD: u64 = 0x9E37_79B9_7F4A_7C15;
    let product = number.wrapping_mul(ODD);
    let product = (product ^ product >> 32).wrapping_mul(ODD);
    product ^ product >> 29
}

/// For each candidate, the best of the inner chains offered that remove it. The lowest rank wins,
/// and then the first offered.
pub(super) struct Ranking<R> {
    best: Vec<Option<(R, usize)>>,
    offers: Vec<(Proof, usize)>,
}

impl<R: Copy + Ord> Ranking<R> {
    pub(super) fn new(candidates: usize) -> Self {
        Self { best: vec![None; candidates], offers: Vec::new() }
    }

    pub(super) fn rank(&self, id: Id) -> Option<R> {
        self.best[usize::from(id)].map(|(rank, _)| rank)
    }

    /// Offers chains of some `size` that remove the candidates `gone`.
    #[inline]
    pub(super) fn offer<const W: usize>(
        &mut self,
        gone: BitSet<W>,
        rank: R,
        size: usize,
        proof: Proof,
    ) {
        let mut wins = false;
        for id in gone.iter() {
            if self.rank(id).is_none_or(|best| rank < best) {
                (self.best[usize::from(id)], wins) = (Some((rank, self.offers.len())), true);
            }
        }
        if wins {
            self.offers.push((proof, size));
        }
    }

    /// The chains that won some candidate, best first.
    pub(super) fn into_deductions<const W: usize>(self) -> Deductions<W> {
        let mut won = vec![BitSet::EMPTY; self.offers.len()];
        for (id, best) in self.best.iter().enumerate() {
            if let Some((_, offer)) = *best {
                won[offer].insert(id as Id);
            }
        }
        let mut deductions = Vec::new();
        for (_, offer) in self.winners() {
            let (proof, size) = self.offers[offer].clone();
            let footprint = OnceLock::new();
            deductions.push((won[offer], Deduction::Chains { proof, size, footprint }));
        }
        deductions
    }

    /// The rank and index of each offer that won some candidate, best first.
    fn winners(&self) -> Vec<(R, usize)> {
        let (mut winners, mut is_listed) = (Vec::new(), vec![false; self.offers.len()]);
        for best in &self.best {
            if let Some(winner @ (_, offer)) = *best
                && !std::mem::replace(&mut is_listed[offer], true)
            {
                insert_sorted(&mut winners, winner, |&winner| winner);
            }
        }
        winners
    }
}
