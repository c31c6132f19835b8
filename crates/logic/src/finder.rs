//! Finding the next step: the order in which techniques are tried.

use ninefold_core::CancelToken;

use crate::bits::Nine;
use crate::candidate::Candidates;
use crate::chains::Chains;
use crate::changes::Changes;
use crate::finding::Finding;
use crate::marks::Marks;
use crate::patterns::{
    aligned, bivalue_universal_grave, fish, intersections, singles, subsets, unique_loops, wings,
};
use crate::reason::Reason;
use crate::technique::{Technique, Techniques};

/// Finds the next step. What it remembers makes it quicker, and never changes what it finds.
#[derive(Clone, Debug, Default)]
pub(crate) struct Finder {
    chains: Chains,
    /// For each technique, the candidates among which it last found nothing.
    searched: Vec<Candidates>,
    pub(crate) cancel: Option<CancelToken>,
}

impl Finder {
    /// The step given by the first of the `allowed` techniques that makes progress.
    /// There is none once the search is cancelled.
    pub(crate) fn find(&mut self, marks: &Marks, allowed: Techniques) -> Option<Finding<Reason>> {
        self.searched.resize(Technique::COUNT, Candidates::default());
        let mut untried = allowed;
        while let Some(technique) = untried.first().filter(|_| !self.is_cancelled()) {
            let tier = untried & Techniques::tier_of(technique);
            let found = self.search(marks, technique, tier);
            if found.is_some() {
                return found;
            }
            self.searched[technique as usize] = *marks.candidates();
            untried = untried - tier;
        }
        None
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.cancel.as_ref().is_some_and(CancelToken::is_cancelled)
    }

    /// Searches with the techniques of one `tier`, of which `technique` is the easiest.
    fn search(
        &mut self,
        marks: &Marks,
        technique: Technique,
        tier: Techniques,
    ) -> Option<Finding<Reason>> {
        use Technique::*;
        let changes = || Changes::between(&self.searched[technique as usize], marks);
        Some(match technique {
            HiddenSingle => singles::hidden(marks)?.map(Reason::Single),
            NakedSingle => singles::naked(marks)?.map(Reason::Single),
            DirectPointing | DirectClaiming => {
                intersections::direct(marks, changes(), technique)?.map(Reason::Intersection)
            }
            DirectHiddenPair | DirectHiddenTriple => {
                subsets::direct(marks, changes(), technique)?.map(Reason::Subset)
            }
            Pointing | Claiming => {
                intersections::find(marks, changes(), technique)?.map(Reason::Intersection)
            }
            NakedPair | NakedTriple | NakedQuad | HiddenPair | HiddenTriple | HiddenQuad => {
                subsets::find(marks, changes(), technique)?.map(Reason::Subset)
            }
            XWing | Swordfish | Jellyfish => {
                fish::find(marks, changes(), technique)?.map(Reason::Fish)
            }
            XyWing | XyzWing => wings::find(marks, technique)?.map(Reason::Wing),
            UniqueRectangle | UniqueLoop => {
                unique_loops::find(marks, tier)?.map(Reason::UniqueLoop)
            }
            BivalueUniversalGrave => bivalue_universal_grave::find(marks)?.map(Reason::Bug),
            AlignedPairExclusion => aligned::pair(marks, changes())?.map(Reason::Aligned),
            AlignedTripleExclusion => aligned::triple(marks, changes())?.map(Reason::Aligned),
            XCycle | YCycle | XChain | MixedCycle | ForcingChain => {
                self.chains.linear(marks, tier)?.map(Reason::Chains)
            }
            Nishio => self.chains.branching(marks, changes().digits, tier)?.map(Reason::Chains),
            CellForcingChains | UnitForcingChains | DynamicChains => {
                self.chains.branching(marks, Nine::ALL, tier)?.map(Reason::Chains)
            }
            DynamicChainsPlus | NestedForcingChains | NestedMultipleChains
            | NestedDynamicChains | DoublyNestedChains => {
                self.chains.nested(marks, technique, self.cancel.as_ref())?.map(Reason::Chains)
            }
        })
    }
}
