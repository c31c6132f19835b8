//! The order in which techniques are tried.

use std::ops::ControlFlow::Break;

use crate::chains::Chains;
use crate::finding::Finding;
use crate::marks::Marks;
use crate::patterns::{aligned, fish, grave, locked, loops, singles, subsets, wings};
use crate::{Technique, Techniques};

/// Finds the next step. It owns the memory that the chain searches reuse.
#[derive(Clone, Debug, Default)]
pub(crate) struct Ladder {
    chains: Chains,
}

impl Ladder {
    /// The step given by the first of the `allowed` techniques that makes progress.
    pub(crate) fn find(&mut self, marks: &Marks, allowed: Techniques) -> Option<Finding> {
        let mut untried = allowed;
        while let Some(technique) = untried.first() {
            let rivals = untried & technique.rung();
            if let Some(finding) = self.search(marks, technique, rivals) {
                return Some(finding);
            }
            untried = untried - rivals;
        }
        None
    }

    /// Searches one rung, of which `technique` is the easiest allowed and `rivals` are all allowed.
    fn search(
        &mut self,
        marks: &Marks,
        technique: Technique,
        rivals: Techniques,
    ) -> Option<Finding> {
        use Technique::*;
        match technique {
            HiddenSingle => singles::hidden(marks),
            NakedSingle => singles::naked(marks),
            DirectPointing | DirectClaiming => locked::direct(marks, technique),
            DirectHiddenPair | DirectHiddenTriple => subsets::direct(marks, technique),
            Pointing | Claiming => locked::each(marks, technique, Break).break_value(),
            NakedPair | NakedTriple | NakedQuad | HiddenPair | HiddenTriple | HiddenQuad => {
                subsets::each(marks, technique, Break).break_value()
            }
            XWing | Swordfish | Jellyfish => fish::each(marks, technique, Break).break_value(),
            XyWing | XyzWing => wings::find(marks, technique),
            UniqueRectangle | UniqueLoop => loops::find(marks, rivals),
            BivalueUniversalGrave => grave::find(marks),
            AlignedPairExclusion => aligned::pair(marks),
            AlignedTripleExclusion => aligned::triple(marks),
            XCycle | YCycle | XChain | MixedCycle | ForcingChain => {
                self.chains.linear(marks, rivals)
            }
            Nishio | CellForcingChains | UnitForcingChains | DynamicChains | DynamicChainsPlus => {
                self.chains.branching(marks, rivals)
            }
        }
    }
}
