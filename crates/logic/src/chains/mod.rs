//! Chains: following what an assumption implies.
//!
//! A *node* says that a candidate is on (true) or off (false). Two candidates are *rivals* if they
//! cannot both be on. A *weak link* joins rivals: if one is on, the other is off. A *strong link*
//! joins the only two options of a cell, or of a digit in a unit: if one is off, the other is on.
//! A step's *size* is its number of nodes, and the smallest step wins.
//!
//! | Module | Job |
//! |---|---|
//! | `node` | Nodes, and the kinds of link between them |
//! | `bit_set` | Sets of candidates and of nodes, by number |
//! | `links` | Numbers the candidates and tabulates their links, once for each position |
//! | `forcing` | The shortest forcing chain, from 256 assumptions at a time |
//! | `cycles` | The shortest cycle that removes something |
//! | `linear` | The easier of those two |
//! | `implications` | Everything that one assumption implies, with the size of each proof |
//! | `cases` | Contradictions and case splits, built from those implications |
//! | `nested` | The same, where a link may be a whole pattern or another chain |
//! | `proof`, `size` | What a search found, and what its size adds to the rating |
//! | `describe`, `narrate` | Its chains and its sentence, when they are asked for |

mod bit_set;
mod cases;
mod cycles;
mod describe;
mod forcing;
mod implications;
mod linear;
mod links;
mod narrate;
mod nested;
mod node;
mod proof;
mod size;

use ninefold_core::CancelToken;

use self::cases::Cases;
pub(crate) use self::describe::describe;
use self::linear::Linear;
use self::links::Links;
use self::nested::Nested;
pub(crate) use self::proof::Proof;
use crate::bits::Nine;
use crate::finding::Finding;
use crate::marks::Marks;
use crate::technique::{Technique, Techniques};

/// The chain searches and their working memory.
#[derive(Clone, Debug, Default)]
pub(crate) struct Chains {
    links: Links,
    linear: Linear,
    cases: Cases,
    nested: Nested,
}

impl Chains {
    /// The easiest cycle or forcing chain.
    pub(crate) fn linear(&mut self, marks: &Marks, allowed: Techniques) -> Option<Finding<Proof>> {
        self.links.tabulate(marks);
        self.linear.easiest(marks, &self.links, allowed)
    }

    /// The smallest step that assumes one of `digits`, and rests on a contradiction or on cases.
    pub(crate) fn branching(
        &mut self,
        marks: &Marks,
        digits: Nine,
        allowed: Techniques,
    ) -> Option<Finding<Proof>> {
        self.links.tabulate(marks);
        self.cases.smallest(&self.links, digits, allowed)
    }

    /// The smallest step of dynamic chains plus, or of a nested technique. `None` if cancelled.
    pub(crate) fn nested(
        &mut self,
        marks: &Marks,
        technique: Technique,
        cancel: Option<&CancelToken>,
    ) -> Option<Finding<Proof>> {
        self.nested.smallest(marks, technique, cancel)
    }
}
