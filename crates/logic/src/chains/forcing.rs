//! The shortest forcing chain: an assumption that leads, link by link, to its own opposite.
//!
//! Every assumption gets one bit, its *lane*, in a 256-bit word. Each candidate has a word of the
//! lanes in which it is on. One pass over the links then takes all the breadth-first searches two
//! nodes further, and the first lane to reach its goal has the shortest chain.

use std::ops::{BitAnd, BitOr, BitXor};

use super::links::Links;
use super::node::{Id, Kinds, Node};
use crate::bits::Nine;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(16))]
struct Lanes([u64; 4]);

impl Lanes {
    const COUNT: usize = 256;

    fn insert(&mut self, lane: usize) {
        self.0[lane / 64] |= 1 << (lane % 64);
    }

    fn first(self) -> Option<usize> {
        let word = self.0.iter().position(|&bits| bits != 0)?;
        Some(word * 64 + self.0[word].trailing_zeros() as usize)
    }

    /// The union of the words of some candidates.
    fn gather(words: &[Self], ids: &[Id]) -> Self {
        ids.iter().fold(Self::default(), |lanes, &id| lanes | words[usize::from(id)])
    }
}

impl BitOr for Lanes {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl BitXor for Lanes {
    type Output = Self;

    fn bitxor(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] ^ other.0[word]))
    }
}

impl BitAnd for Lanes {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

/// The search's working memory.
#[derive(Clone, Debug, Default)]
pub(super) struct Forcing {
    assumptions: Vec<Node>,
    /// The candidates with a strong link. Only they can be inside a chain.
    inner: Vec<Id>,
    may_cycle: Vec<bool>,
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
        self.may_cycle.clear();
        self.may_cycle.resize(self.inner.len(), false);
        let (mut best, mut most) = (None, limit(None));
        for first in (0..self.assumptions.len()).step_by(Lanes::COUNT) {
            self.assume(links, kinds, first);
            let (mut refuted, mut size) = (Lanes::default(), 4);
            while self.turn_on(links, kinds, &mut refuted) {
                if let Some(lane) = refuted.first().filter(|_| best.is_none_or(|(_, it)| size < it))
                {
                    (best, most) =
                        (Some((self.assumptions[first + lane], size)), limit(Some(size)));
                }
                size += 2;
                if size > most {
                    break;
                }
                self.turn_off(links, kinds);
            }
            for (&id, may_cycle) in self.inner.iter().zip(&mut self.may_cycle) {
                let on_and_off = self.on[usize::from(id)] & self.off[usize::from(id)] & refuted;
                *may_cycle |= on_and_off != Lanes::default();
            }
        }
        best
    }

    /// The candidates that a refuted assumption turned both on and off.
    ///
    /// Assuming a candidate that a cycle removes drives the cycle both ways round. So every cycle
    /// that removes something, and is two nodes shorter than the limit, consists of these.
    pub(super) fn cycle_members(&self) -> impl Iterator<Item = Id> + Clone {
        self.inner.iter().zip(&self.may_cycle).filter(|&(_, &is)| is).map(|(&id, _)| id)
    }

    /// Gives a lane to each assumption from `first` on, and finds what each turns off at once.
    ///
    /// An off assumption starts from the candidates that it turns on. It is thus one node ahead,
    /// and it ends one node sooner too, on its own candidate rather than on a rival's.
    fn assume(&mut self, links: &Links, kinds: Kinds, first: usize) {
        for words in [&mut self.on, &mut self.goals] {
            words.clear();
            words.resize(links.len(), Lanes::default());
        }
        // Only the words of inner candidates are read, and those are written first.
        self.off.resize(links.len(), Lanes::default());
        let mut on_lanes = Lanes::default();
        for (lane, node) in self.assumptions[first..].iter().take(Lanes::COUNT).enumerate() {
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
        self.turn_off(links, kinds);
        for id in self.inner.iter().map(|&id| usize::from(id)) {
            self.goals[id] = self.goals[id] | (self.off[id] & on_lanes);
        }
    }

    /// Follows every strong link, adds the lanes that reach their goal to `refuted`, and says
    /// whether that changed anything.
    fn turn_on(&mut self, links: &Links, kinds: Kinds, refuted: &mut Lanes) -> bool {
        let (mut reached, mut moved) = (*refuted, Lanes::default());
        let (on, off, goals) = (&mut self.on[..], &self.off[..], &self.goals[..]);
        for &id in &self.inner {
            let before = on[usize::from(id)];
            let after = before | Lanes::gather(off, links.strong(id, kinds));
            moved = moved | (after ^ before);
            reached = reached | (after & goals[usize::from(id)]);
            on[usize::from(id)] = after;
        }
        std::mem::replace(refuted, reached) != reached || moved != Lanes::default()
    }

    /// Follows every weak link.
    fn turn_off(&mut self, links: &Links, kinds: Kinds) {
        let (on, off) = (&self.on[..], &mut self.off[..]);
        for &id in &self.inner {
            off[usize::from(id)] = Lanes::gather(on, links.weak(id, kinds));
        }
    }
}
