//! Chains: following what an assumption implies.
//!
//! A *node* says that a candidate is on or off. A *weak link* joins rivals: if one is on, the other
//! is off. A *strong link* joins the only two options of a cell, or of a digit in a unit: if one is
//! off, the other is on. A step's *size* is its number of nodes, and the smallest step wins.
//!
//! | Module | Job |
//! |---|---|
//! | `links` | Numbers the candidates and tabulates their links, once for each position |
//! | `forcing` | The shortest forcing chain, from 256 assumptions at a time |
//! | `cycles` | The shortest cycle that removes something |
//! | `spread` | Everything that one assumption implies, with the size of each proof |
//! | `cases` | Contradictions and case splits, built from spreads |
//! | `proof` | What a search found, and its chains and sentence when asked |

mod cases;
mod cycles;
mod forcing;
mod links;
mod narrate;
mod plus;
mod proof;
mod spread;

use self::cases::Cases;
use self::cycles::Cycles;
use self::forcing::Forcing;
use self::links::{Kinds, Links};
pub(crate) use self::proof::Proof;
use self::spread::Reach;
use crate::finding::{Finding, Reason};
use crate::marks::Marks;
use crate::{Rating, Technique, Techniques};

/// The chain searches and their working memory.
#[derive(Clone, Debug, Default)]
pub(crate) struct Chains {
    links: Links,
    forcing: Forcing,
    cycles: Cycles,
    cases: Cases,
}

/// Steps along a single line of links compete by rating, size, kinds of link, first candidate, and
/// last of all whether they are open-ended.
type Rank = (Rating, usize, Kinds, links::Id, bool);

impl Chains {
    /// The easiest cycle or forcing chain.
    pub(crate) fn linear(&mut self, marks: &Marks, allowed: Techniques) -> Option<Finding> {
        self.links.tabulate(marks);
        let mut best: Option<(Rank, Finding)> = None;
        for (kinds, closed, open) in [
            (Kinds::Units, Technique::XCycle, Some(Technique::XChain)),
            (Kinds::Cells, Technique::YCycle, None),
            (Kinds::Both, Technique::MixedCycle, Some(Technique::ForcingChain)),
        ] {
            let to_beat = |best: &Option<(Rank, _)>| best.as_ref().map(|&(rank, _)| rank);
            let rank = |technique, size, id| {
                (rating(technique, size), size, kinds, id, technique != closed)
            };
            // Whatever a cycle removes, a forcing chain with two more nodes removes as well.
            let Some(limit) = longest(closed, to_beat(&best)) else { continue };
            let Some((start, size)) = self.forcing.shortest(&self.links, kinds, limit + 2) else {
                continue;
            };
            if let Some(open) = open.filter(|&open| allowed.contains(open)) {
                let rank = rank(open, size, start.id());
                if to_beat(&best).is_none_or(|best| rank < best) {
                    let effect = self.links.effect(start.opposite());
                    let reason = Reason::Chains(Proof::Forcing(Reach::Static(kinds), start));
                    best = Some((rank, sized(Finding::new(open, effect, reason), size)));
                }
            }
            let limit = longest(closed, to_beat(&best)).filter(|_| allowed.contains(closed));
            let sizes = size - 2..=limit.unwrap_or(0);
            let wins = |size, id| to_beat(&best).is_none_or(|best| rank(closed, size, id) < best);
            if let Some((path, gone)) = self.cycles.shortest(marks, &self.links, kinds, sizes, wins)
            {
                let (size, rank) = (path.len(), rank(closed, path.len(), path[0]));
                let finding = Finding::removing(closed, gone, Reason::Chains(Proof::Cycle(path)))?;
                best = Some((rank, sized(finding, size)));
            }
        }
        best.map(|(_, finding)| finding)
    }

    /// The smallest step that rests on a contradiction or on several cases.
    pub(crate) fn branching(&mut self, marks: &Marks, allowed: Techniques) -> Option<Finding> {
        self.links.tabulate(marks);
        self.cases.smallest(marks, &self.links, allowed)
    }
}

/// The tenths that a step of `size` nodes adds to its technique's rating.
fn surcharge(size: usize) -> usize {
    let thresholds = (1..).flat_map(|power| [2 << power, 3 << power]);
    thresholds.take_while(|&threshold| size > threshold + 2).count()
}

fn rating(technique: Technique, size: usize) -> Rating {
    technique.rating().plus(surcharge(size))
}

fn sized(finding: Finding, size: usize) -> Finding {
    finding.harder(surcharge(size))
}

/// The most nodes with which a step of `technique` could still match the `best` so far.
fn longest(technique: Technique, best: Option<Rank>) -> Option<usize> {
    let Some((best_rating, best_size, ..)) = best else { return Some(2 * 729) };
    let sizes = (4..).step_by(2);
    sizes.take_while(|&size| (rating(technique, size), size) <= (best_rating, best_size)).last()
}

#[cfg(test)]
mod tests {
    use super::surcharge;

    #[test]
    fn each_threshold_that_the_size_less_two_exceeds_adds_a_tenth() {
        for (passed, threshold) in
            [4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128].into_iter().enumerate()
        {
            assert_eq!(surcharge(threshold + 2), passed);
            assert_eq!(surcharge(threshold + 3), passed + 1);
        }
    }
}
