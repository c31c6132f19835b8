//! The reason for a step of any technique.

use crate::chains::{self, Proof};
use crate::finding::Description;
use crate::marks::Marks;
use crate::patterns::aligned::Aligned;
use crate::patterns::bivalue_universal_grave::Bug;
use crate::patterns::fish::Fish;
use crate::patterns::intersections::Intersection;
use crate::patterns::singles::Single;
use crate::patterns::subsets::Subset;
use crate::patterns::unique_loops::UniqueLoop;
use crate::patterns::wings::Wing;

/// The pattern or the chains that a step rests on.
#[derive(Clone, Debug)]
pub(crate) enum Reason {
    Single(Single),
    Intersection(Intersection),
    Subset(Subset),
    Fish(Fish),
    Wing(Wing),
    UniqueLoop(UniqueLoop),
    Bug(Bug),
    Aligned(Aligned),
    Chains(Proof),
}

impl Reason {
    /// Describes the reason, given the marks that it was found in.
    pub(crate) fn describe(&self, marks: &Marks) -> Description {
        match self {
            Self::Single(single) => single.describe(marks),
            Self::Intersection(intersection) => intersection.describe(marks),
            Self::Subset(subset) => subset.describe(),
            Self::Fish(fish) => fish.describe(marks),
            Self::Wing(wing) => wing.describe(marks),
            Self::UniqueLoop(unique_loop) => unique_loop.describe(),
            Self::Bug(bug) => bug.describe(),
            Self::Aligned(aligned) => aligned.describe(marks),
            Self::Chains(proof) => chains::describe(proof, marks),
        }
    }
}
