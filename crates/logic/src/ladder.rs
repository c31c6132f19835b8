//! The order in which techniques are tried.

use std::ops::ControlFlow::Break;

use crate::bits::Nine;
use crate::candidate::Candidates;
use crate::chains::Chains;
use crate::changes::Changes;
use crate::finding::Finding;
use crate::marks::Marks;
use crate::patterns::{aligned, fish, grave, locked, loops, singles, subsets, wings};
use crate::{Technique, Techniques};

/// Finds the next step. What it remembers makes it quicker, and never changes what it finds.
#[derive(Clone, Debug, Default)]
pub(crate) struct Ladder {
    chains: Chains,
    /// For each technique, the candidates among which it last found nothing.
    fruitless: Vec<Candidates>,
}

impl Ladder {
    /// The step given by the first of the `allowed` techniques that makes progress.
    pub(crate) fn find(&mut self, marks: &Marks, allowed: Techniques) -> Option<Finding> {
        self.fruitless.resize(Technique::COUNT, Candidates::default());
        let mut untried = allowed;
        while let Some(technique) = untried.first() {
            let rung = untried & technique.rung();
            if let found @ Some(_) = self.search(marks, technique, rung) {
                return found;
            }
            self.fruitless[technique as usize] = *marks.candidates();
            untried = untried - rung;
        }
        None
    }

    /// Searches with the techniques of one `rung`, of which `technique` is the easiest.
    fn search(&mut self, marks: &Marks, technique: Technique, rung: Techniques) -> Option<Finding> {
        use Technique::*;
        let changes = || Changes::between(&self.fruitless[technique as usize], marks);
        match technique {
            HiddenSingle => singles::hidden(marks),
            NakedSingle => singles::naked(marks),
            DirectPointing | DirectClaiming => locked::direct(marks, changes(), technique),
            DirectHiddenPair | DirectHiddenTriple => subsets::direct(marks, changes(), technique),
            Pointing | Claiming => locked::each(marks, changes(), technique, Break).break_value(),
            NakedPair | NakedTriple | NakedQuad | HiddenPair | HiddenTriple | HiddenQuad => {
                subsets::each(marks, changes(), technique, Break).break_value()
            }
            XWing | Swordfish | Jellyfish => {
                fish::each(marks, changes(), technique, Break).break_value()
            }
            XyWing | XyzWing => wings::find(marks, technique),
            UniqueRectangle | UniqueLoop => loops::find(marks, rung),
            BivalueUniversalGrave => grave::find(marks),
            AlignedPairExclusion => aligned::pair(marks),
            AlignedTripleExclusion => aligned::triple(marks, changes()),
            XCycle | YCycle | XChain | MixedCycle | ForcingChain => self.chains.linear(marks, rung),
            Nishio => self.chains.branching(marks, changes().digits, rung),
            CellForcingChains | UnitForcingChains | DynamicChains | DynamicChainsPlus => {
                self.chains.branching(marks, Nine::ALL, rung)
            }
        }
    }
}
