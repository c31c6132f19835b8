//! The shortest forcing chain: an assumption that leads, link by link, to its own opposite.
//!
//! Every assumption gets one bit, its *lane*, in a 256-bit word. Each candidate has a word of the
//! lanes in which it is on. One pass over the links then takes all the breadth-first searches two
//! nodes further, and the first lane to reach its goal has the shortest chain.

use super::bit_set::{BitSet, WIDE};
use super::links::Links;
use super::node::{Id, Kinds, Node};
use crate::bits::Nine;

const LANES: usize = 256;

type Lanes = BitSet<{ LANES / 64 }>;

/// The union of the words of some candidates.
#[inline]
fn gather(words: &[Lanes], ids: &[Id]) -> Lanes {
    let mut lanes = Lanes::EMPTY;
    for &id in ids {
        lanes |= words[usize::from(id)];
    }
    lanes
}

/// The search's working memory.
#[derive(Clone, Debug, Default)]
pub(super) struct Forcing {
    assumptions: Vec<Node>,
    /// The candidates with a strong link. Only they can be inside a chain.
    inner: Vec<Id>,
    /// The rivals of each of those that are inner too, and where each one's list ends.
    inner_rivals: Vec<Id>,
    ends: Vec<usize>,
    may_cycle: BitSet<WIDE>,
    on: Vec<Lanes>,
    off: Vec<Lanes>,
    /// For each candidate, the lanes that are refuted once it is on.
    goals: Vec<Lanes>,
}

impl Forcing {
    /// The first assumption on one of `digits` that has the shortest chain, and the chain's size.
    /// `limit` says how far to look, given the size of the shortest chain so far.
    pub(super) fn shortest(
        &mut self,
        links: &Links,
        kinds: Kinds,
        digits: Nine,
        limit: impl Fn(Option<usize>) -> usize,
    ) -> Option<(Node, usize)> {
        self.assumptions.clear();
        self.inner.clear();
        for id in links.ids_of(digits) {
            self.assumptions.push(Node::on(id));
            if !links.strong(id, kinds).is_empty() {
                self.assumptions.push(Node::off(id));
                self.inner.push(id);
            }
        }
        self.list_inner_rivals(links, kinds);
        self.may_cycle = BitSet::EMPTY;
        let (mut best, mut most) = (None, limit(None));
        for first in (0..self.assumptions.len()).step_by(LANES) {
            self.assume(links, kinds, first);
            let (mut refuted, mut size) = (Lanes::EMPTY, 4);
            while self.turn_on(links, kinds, &mut refuted) {
                if let Some(lane) = refuted.first().filter(|_| best.is_none_or(|(_, it)| size < it))
                {
                    (best, most) = (
                        Some((self.assumptions[first + usize::from(lane)], size)),
                        limit(Some(size)),
                    );
                }
                size += 2;
                if size > most {
                    break;
                }
                self.turn_off();
            }
            for &id in &self.inner {
                let on_and_off = self.on[usize::from(id)] & self.off[usize::from(id)] & refuted;
                self.may_cycle.insert_if(id, !on_and_off.is_empty());
            }
        }
        best
    }

    /// The candidates that a refuted assumption turned both on and off.
    ///
    /// Assuming a candidate that a cycle removes drives the cycle both ways round. So every cycle
    /// that removes something, and is two nodes shorter than the limit, consists of these.
    pub(super) fn cycle_members(&self) -> BitSet<WIDE> {
        self.may_cycle
    }

    /// Gives a lane to each assumption from `first` on, and finds what each turns off at once.
    ///
    /// An off assumption starts from the candidates that it turns on. It is thus one node ahead,
    /// and it ends one node sooner too, on its own candidate rather than on a rival's.
    fn assume(&mut self, links: &Links, kinds: Kinds, first: usize) {
        for words in [&mut self.on, &mut self.goals] {
            words.clear();
            words.resize(links.len(), Lanes::EMPTY);
        }
        // Only the words of inner candidates are read, and those are written first.
        self.off.resize(links.len(), Lanes::EMPTY);
        let mut on_lanes = Lanes::EMPTY;
        for index in first..self.assumptions.len().min(first + LANES) {
            let (lane, node) = ((index - first) as Id, self.assumptions[index]);
            if node.is_on() {
                on_lanes.insert(lane);
                self.on[usize::from(node.id())].insert(lane);
            } else {
                self.goals[usize::from(node.id())].insert(lane);
                for &partner in links.strong(node.id(), kinds) {
                    self.on[usize::from(partner)].insert(lane);
                }
            }
        }
        for &id in &self.inner {
            let off = gather(&self.on, links.weak(id, kinds));
            self.off[usize::from(id)] = off;
            self.goals[usize::from(id)] |= off & on_lanes;
        }
    }

    /// Follows every strong link, adds the lanes that reach their goal to `refuted`, and says
    /// whether that changed anything.
    fn turn_on(&mut self, links: &Links, kinds: Kinds, refuted: &mut Lanes) -> bool {
        let (mut reached, mut moved) = (*refuted, Lanes::EMPTY);
        let (on, off, goals) = (&mut self.on[..], &self.off[..], &self.goals[..]);
        for &id in &self.inner {
            let before = on[usize::from(id)];
            let after = before | gather(off, links.strong(id, kinds));
            moved |= after - before;
            reached |= after & goals[usize::from(id)];
            on[usize::from(id)] = after;
        }
        std::mem::replace(refuted, reached) != reached || !moved.is_empty()
    }

    /// Follows the weak links again. Only inner candidates can have been turned on since the start.
    fn turn_off(&mut self) {
        let (on, off, mut start) = (&self.on[..], &mut self.off[..], 0);
        for (index, &end) in self.ends.iter().enumerate() {
            off[usize::from(self.inner[index])] |= gather(on, &self.inner_rivals[start..end]);
            start = end;
        }
    }

    fn list_inner_rivals(&mut self, links: &Links, kinds: Kinds) {
        let mut is_inner = [false; 729];
        for &id in &self.inner {
            is_inner[usize::from(id)] = true;
        }
        // A candidate has at most 28 rivals. Counting them in place spares a branch for each.
        self.inner_rivals.resize(28 * self.inner.len() + 1, 0);
        self.ends.clear();
        let (rivals, mut end) = (&mut self.inner_rivals[..], 0);
        for &id in &self.inner {
            for &rival in links.weak(id, kinds) {
                rivals[end] = rival;
                end += usize::from(is_inner[usize::from(rival)]);
            }
            self.ends.push(end);
        }
    }
}
