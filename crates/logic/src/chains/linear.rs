//! Cycles and forcing chains, which compete with each other: the lowest rating wins.

use super::cycles::Cycles;
use super::forcing::Forcing;
use super::implications::Reach;
use super::links::Links;
use super::node::{Id, Kinds};
use super::proof::{Argument, Proof};
use super::size::{self, extra_tenths};
use crate::bits::Nine;
use crate::candidate::Candidates;
use crate::changes::Changes;
use crate::finding::{Effect, Finding};
use crate::marks::Marks;
use crate::rating::Rating;
use crate::technique::{Technique, Techniques};

/// What steps compete by, most important first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    rating: Rating,
    size: usize,
    kinds: Kinds,
    start: Id,
    is_open: bool,
}

/// The searches and their working memory.
#[derive(Clone, Debug, Default)]
pub(super) struct Linear {
    forcing: Forcing,
    cycles: Cycles,
    /// The last candidates that had no chain on one digit.
    no_x_chain: Candidates,
}

/// The best step so far.
#[derive(Default)]
struct Best(Option<(Rank, Finding<Proof>)>);

impl Linear {
    pub(super) fn easiest(
        &mut self,
        marks: &Marks,
        links: &Links,
        allowed: Techniques,
    ) -> Option<Finding<Proof>> {
        let mut best = Best::default();
        let changed = Changes::between(&self.no_x_chain, marks).digits;
        if !self.search(marks, links, (Kinds::Units, changed), allowed, &mut best) {
            self.no_x_chain = *marks.candidates();
        }
        for kinds in [Kinds::Cells, Kinds::Both] {
            self.search(marks, links, (kinds, Nine::ALL), allowed, &mut best);
        }
        best.0.map(|(_, finding)| finding)
    }

    /// Offers the shortest chain and cycle on some kinds of link and some digits. Says whether
    /// there was a chain: whatever a cycle removes, a chain with two more nodes removes as well.
    fn search(
        &mut self,
        marks: &Marks,
        links: &Links,
        (kinds, digits): (Kinds, Nine),
        allowed: Techniques,
        best: &mut Best,
    ) -> bool {
        let (closed, open) = (kinds.cycle(), kinds.chain());
        let open = open.filter(|&open| allowed.contains(open));
        let rank = |technique: Technique, size, start| {
            let rating = size::rating(technique, size);
            Rank { rating, size, kinds, start, is_open: technique != closed }
        };
        let Some(limit) = longest(closed, best.rank()) else { return false };
        let limit_given = |chain: Option<usize>| {
            let rival = open.zip(chain).map(|(open, size)| rank(open, size, 0));
            longest(closed, rival).unwrap_or(0).min(limit) + 2
        };
        let Some((start, size)) = self.forcing.shortest(links, kinds, digits, limit_given) else {
            return false;
        };
        if let Some(open) = open {
            let reason = Proof::Plain(Reach::Static(kinds), Argument::Forcing(start));
            let finding = Finding::new(open, links.effect(start.opposite()), reason);
            best.offer(rank(open, size, start.id()), finding);
        }
        if let Some(limit) = longest(closed, best.rank()).filter(|_| allowed.contains(closed)) {
            let wins = |size, start| best.loses_to(rank(closed, size, start));
            let (cycle_members, sizes) = (self.forcing.cycle_members(), size - 2..=limit);
            if let Some((path, gone)) =
                self.cycles.shortest(marks, links, kinds, cycle_members, sizes, wins)
            {
                let rank = rank(closed, path.len(), path[0]);
                let reason = Proof::Cycle(path);
                best.offer(rank, Finding::new(closed, Effect::Remove(gone), reason));
            }
        }
        true
    }
}

impl Best {
    fn rank(&self) -> Option<Rank> {
        self.0.as_ref().map(|&(rank, _)| rank)
    }

    fn loses_to(&self, rank: Rank) -> bool {
        self.rank().is_none_or(|best| rank < best)
    }

    fn offer(&mut self, rank: Rank, finding: Finding<Proof>) {
        if self.loses_to(rank) {
            self.0 = Some((rank, finding.harder(extra_tenths(rank.size))));
        }
    }
}

/// The most nodes with which a step of `technique` could still match `rival`.
fn longest(technique: Technique, rival: Option<Rank>) -> Option<usize> {
    size::longest(technique, rival.map(|rival| (rival.rating, rival.size)))
}
