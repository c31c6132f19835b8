//! Inner cycles and forcing chains: for each candidate that they remove, the easiest.

use super::deduction::{Deductions, Ranking};
use super::graph::Graph;
use super::state::State;
use crate::chains::bit_set::BitSet;
use crate::chains::implications::{Cause, Fact, Implications, Reach};
use crate::chains::node::{Id, Kinds, Node};
use crate::chains::proof::{Argument, Path, Proof};
use crate::chains::size::{longest, rating};
use crate::rating::Rating;

/// What inner chains compete by, most important first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    rating: Rating,
    size: usize,
    kinds: Kinds,
    start: Id,
    /// A forcing chain's assumption. A cycle has none, and so comes first.
    assumption: Option<Node>,
}

struct Search<'a, const W: usize> {
    graph: &'a Graph<W>,
    state: &'a State<W>,
    found: &'a mut Implications,
    /// For each candidate, those that it has a strong link with.
    partners: Vec<BitSet<W>>,
    ranking: Ranking<Rank>,
}

/// The cycles and forcing chains of a position. `found` must be prepared for it.
pub(super) fn deductions<const W: usize>(
    graph: &Graph<W>,
    state: &mut State<W>,
    found: &mut Implications,
) -> Deductions<W> {
    let removed = state.removed_by_forcing_chains(graph);
    let mut partners = vec![BitSet::EMPTY; graph.links.len()];
    for id in state.open.iter() {
        partners[usize::from(id)] = state.partners(id, graph.links.groups(id));
    }
    let ranking = Ranking::new(graph.links.len());
    let mut search = Search { graph, state, found, partners, ranking };
    let mut placed = BitSet::EMPTY;
    for id in removed.iter() {
        placed |= search.partners(id);
    }
    for kinds in [Kinds::Units, Kinds::Both] {
        for id in placed.iter() {
            search.forcing_chain(kinds, Node::off(id));
        }
        for id in removed.iter() {
            search.forcing_chain(kinds, Node::on(id));
        }
    }
    search.cycles(removed);
    search.ranking.into_deductions()
}

impl<const W: usize> Search<'_, W> {
    fn partners(&self, id: Id) -> BitSet<W> {
        self.partners[usize::from(id)]
    }

    /// The rating and size of the worst among the best chains of some candidates, if each has one.
    fn worst(&self, ids: BitSet<W>) -> Option<(Rating, usize)> {
        let mut worst = None;
        for id in ids.iter() {
            let best = self.ranking.rank(id)?;
            worst = worst.max(Some((best.rating, best.size)));
        }
        worst
    }

    /// Offers the shortest chain from `assumption` to its opposite.
    fn forcing_chain(&mut self, kinds: Kinds, assumption: Node) {
        let Some(technique) = kinds.chain() else { return };
        let gone = self.graph.removed_by(assumption.opposite()) & self.state.open;
        let Some(limit) = longest(technique, self.worst(gone)) else { return };
        let (reach, ends) = (Reach::Static(kinds), [assumption, assumption.opposite()]);
        if let Some(end) = self.found.run_to(&self.graph.links, reach, ends, limit as u16) {
            let (size, start) = (usize::from(self.found.facts[end].size), assumption.id());
            let rating = rating(technique, size);
            let rank = Rank { rating, size, kinds, start, assumption: Some(assumption) };
            let proof = Proof::Plain(reach, Argument::Forcing(assumption));
            self.ranking.offer(gone, rank, size, proof);
        }
    }

    /// Offers the cycles, which remove only candidates that a forcing chain has `removed` too.
    fn cycles(&mut self, removed: BitSet<W>) {
        let (starts, targets) = self.cycle_members(removed);
        for kinds in [Kinds::Units, Kinds::Cells, Kinds::Both] {
            if let Some(limit) = longest(kinds.cycle(), self.worst(targets)) {
                for start in starts.iter() {
                    self.cycles_through(start, kinds, limit as u16);
                }
            }
        }
    }

    /// The candidates that can be on a useful cycle, and those that such a cycle can remove.
    ///
    /// A removed candidate sees an on node and an off node of the cycle. Each of those implies the
    /// other, and the cycle keeps to the nodes that are equivalent to them.
    fn cycle_members(&self, removed: BitSet<W>) -> (BitSet<W>, BitSet<W>) {
        let (graph, state) = (self.graph, self.state);
        let implies = |from: Id, to: Id| state.excluded(from).intersects(self.partners(to));
        let mut linked = BitSet::EMPTY;
        for id in state.open.iter() {
            linked.insert_if(id, !self.partners(id).is_empty());
        }
        let (mut members, mut targets) = (BitSet::EMPTY, BitSet::EMPTY);
        for target in removed.iter() {
            let seen = (graph.rivals(target) & linked) - graph.removed_by(Node::on(target));
            for on in seen.iter() {
                for off in (seen & state.excluded(on)).iter() {
                    if off >= on {
                        break;
                    }
                    if !self.partners(off).iter().any(|next| next == on || implies(next, on)) {
                        continue;
                    }
                    targets.insert(target);
                    if !(members.contains(on) && members.contains(off)) {
                        for id in state.excluded(off).iter() {
                            members.insert_if(id, implies(on, id));
                        }
                        for id in state.excluded(on).iter() {
                            members.insert_if(id, implies(off, id));
                        }
                    }
                }
            }
        }
        (members, targets)
    }

    /// Offers each way back to `start` from its breadth-first tree, of up to `limit` nodes.
    fn cycles_through(&mut self, start: Id, kinds: Kinds, limit: u16) {
        let (graph, links) = (self.graph, &self.graph.links);
        let lasts = self.state.partners(start, kinds.select(links.groups(start)));
        if lasts.is_empty() {
            return;
        }
        let _never_clashes =
            self.found.run(links, Reach::Static(kinds), Node::on(start), limit - 1);
        for fact in &self.found.facts[1..] {
            if !fact.node.is_on() {
                continue;
            }
            for last in (graph.rivals(fact.node.id()) & lasts).iter() {
                let Some(path) = self.path(fact, last) else { continue };
                let size = path.len();
                let rating = rating(kinds.cycle(), size);
                let rank = Rank { rating, size, kinds, start, assumption: None };
                let gone = self.eliminations(&path);
                self.ranking.offer(gone, rank, size, Proof::Cycle(path));
            }
        }
    }

    /// The way from the start to an on `fact` and then to `last`, unless it has passed `last`.
    fn path(&self, fact: &Fact, last: Id) -> Option<Path> {
        let (mut path, mut fact) = (Path::from_slice(&[last, fact.node.id()]), *fact);
        while let Cause::Last(group) = fact.cause {
            let off = self.state.partner(group, fact.node.id()).filter(|&off| off != last)?;
            let Cause::Rival(parent) = self.found.facts[self.found.find(Node::off(off))?].cause
            else {
                return None;
            };
            fact = self.found.facts[usize::from(parent)];
            path.push(off);
            path.push(fact.node.id());
        }
        path.reverse();
        Some(path)
    }

    /// The candidates outside the cycle's cells that see both an on node and an off node.
    fn eliminations(&self, path: &[Id]) -> BitSet<W> {
        let (mut outside, mut sees) = (self.state.open, [BitSet::EMPTY; 2]);
        for (index, &id) in path.iter().enumerate() {
            outside -= self.graph.members(self.graph.links.groups(id)[0]);
            sees[index % 2] |= self.graph.rivals(id);
        }
        sees[0] & sees[1] & outside
    }
}
