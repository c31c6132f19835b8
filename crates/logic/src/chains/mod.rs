//! Chains: following what an assumption implies.
//!
//! A *node* says that a candidate is on or off. A *weak link* joins rivals: if one is on, the other
//! is off. A *strong link* joins the only two options of a cell, or of a digit in a unit: if one is
//! off, the other is on. A step's *size* is its number of nodes, and the smallest step wins.
//!
//! | Module | Job |
//! |---|---|
//! | `node` | Nodes, and the groups of rivals that link them |
//! | `links` | Numbers the candidates and tabulates their links, once for each position |
//! | `forcing` | The shortest forcing chain, from 256 assumptions at a time |
//! | `cycles` | The shortest cycle that removes something |
//! | `linear` | The easier of those two |
//! | `spread` | Everything that one assumption implies, with the size of each proof |
//! | `plus` | The patterns that a spread may use as links |
//! | `cases` | Contradictions and case splits, built from spreads |
//! | `proof`, `narrate` | What a search found, and its chains and sentence when asked |

mod cases;
mod cycles;
mod forcing;
mod linear;
mod links;
mod narrate;
mod node;
mod plus;
mod proof;
mod spread;

use self::cases::Cases;
use self::linear::Linear;
use self::links::Links;
pub(crate) use self::proof::Proof;
use crate::Techniques;
use crate::bits::{Nine, table};
use crate::finding::Finding;
use crate::marks::Marks;

/// The chain searches and their working memory.
#[derive(Clone, Debug, Default)]
pub(crate) struct Chains {
    links: Links,
    linear: Linear,
    cases: Cases,
}

impl Chains {
    /// The easiest cycle or forcing chain.
    pub(crate) fn linear(&mut self, marks: &Marks, allowed: Techniques) -> Option<Finding> {
        self.links.tabulate(marks);
        self.linear.easiest(marks, &self.links, allowed)
    }

    /// The smallest step that assumes one of `digits`, and rests on a contradiction or on cases.
    pub(crate) fn branching(
        &mut self,
        marks: &Marks,
        digits: Nine,
        allowed: Techniques,
    ) -> Option<Finding> {
        self.links.tabulate(marks);
        self.cases.smallest(marks, &self.links, digits, allowed)
    }
}

/// The tenths that a step of `size` nodes adds to its technique's rating.
fn surcharge(size: usize) -> usize {
    const THRESHOLDS: [usize; 19] = table!(19, 0, |index| (2 + index % 2) << (index / 2 + 1));
    THRESHOLDS.iter().take_while(|&&threshold| size > threshold + 2).count()
}

fn sized(finding: Finding, size: usize) -> Finding {
    finding.harder(surcharge(size))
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
