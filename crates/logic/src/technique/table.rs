//! The techniques on the scale: their names, families and ratings.

use std::fmt;

use crate::rating::Rating;

macro_rules! techniques {
    ($($(#[$doc:meta])* $variant:ident: $name:literal, $title:literal, $family:literal, $tenths:literal;)*) => {
        /// A way of making progress. It is displayed by its name, as in `naked-single`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $($(#[$doc])* $variant,)*
        }

        impl Technique {
            /// Every technique, easiest first.
            pub(super) const ALL: &[Self] = &[$(Self::$variant),*];

            /// The name in lower case with hyphens, as in `x-wing`.
            pub const fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)* }
            }

            /// The name of its family, as in `fish`.
            /// A list of [`Techniques`](crate::Techniques) may use it.
            pub const fn family(self) -> &'static str {
                match self { $(Self::$variant => $family,)* }
            }

            /// The rating of its easiest form. A longer chain or larger pattern rates higher.
            pub const fn rating(self) -> Rating {
                match self { $(Self::$variant => Rating($tenths),)* }
            }

            /// The name at the start of a sentence.
            pub(crate) const fn title(self) -> &'static str {
                match self { $(Self::$variant => $title,)* }
            }
        }
    };
}

techniques! {
    /// A digit has one place left in a unit.
    HiddenSingle: "hidden-single", "Hidden single", "singles", 10;
    /// Pointing that at once leaves a hidden single.
    DirectPointing: "direct-pointing", "Direct pointing", "direct", 17;
    /// Claiming that at once leaves a hidden single.
    DirectClaiming: "direct-claiming", "Direct claiming", "direct", 19;
    /// A hidden pair that at once leaves a hidden single.
    DirectHiddenPair: "direct-hidden-pair", "Direct hidden pair", "direct", 20;
    /// A cell has one candidate left.
    NakedSingle: "naked-single", "Naked single", "singles", 23;
    /// A hidden triple that at once leaves a hidden single.
    DirectHiddenTriple: "direct-hidden-triple", "Direct hidden triple", "direct", 25;
    /// A digit's places in a box lie in one row or column.
    Pointing: "pointing", "Pointing", "intersections", 26;
    /// A digit's places in a row or column lie in one box.
    Claiming: "claiming", "Claiming", "intersections", 28;
    /// Two cells of a unit have two candidates between them.
    NakedPair: "naked-pair", "Naked pair", "subsets", 30;
    /// A digit's places in two rows lie in two columns, or the reverse.
    XWing: "x-wing", "X-wing", "fish", 32;
    /// Two digits have two places between them in a unit.
    HiddenPair: "hidden-pair", "Hidden pair", "subsets", 34;
    /// Three cells of a unit have three candidates between them.
    NakedTriple: "naked-triple", "Naked triple", "subsets", 36;
    /// An X-wing of three lines.
    Swordfish: "swordfish", "Swordfish", "fish", 38;
    /// Three digits have three places between them in a unit.
    HiddenTriple: "hidden-triple", "Hidden triple", "subsets", 40;
    /// A cell with candidates xy sees one with xz and one with yz.
    XyWing: "xy-wing", "XY-wing", "wings", 42;
    /// A cell with candidates xyz sees one with xz and one with yz.
    XyzWing: "xyz-wing", "XYZ-wing", "wings", 44;
    /// Four cells must not be left with two digits that could be swapped.
    UniqueRectangle: "unique-rectangle", "Unique rectangle", "uniqueness", 45;
    /// A unique rectangle of six cells or more.
    UniqueLoop: "unique-loop", "Unique loop", "uniqueness", 46;
    /// Four cells of a unit have four candidates between them.
    NakedQuad: "naked-quad", "Naked quad", "subsets", 50;
    /// An X-wing of four lines.
    Jellyfish: "jellyfish", "Jellyfish", "fish", 52;
    /// Four digits have four places between them in a unit.
    HiddenQuad: "hidden-quad", "Hidden quad", "subsets", 54;
    /// The grid must not be left with two candidates in every cell and two places for every digit.
    BivalueUniversalGrave: "bivalue-universal-grave", "Bivalue universal grave", "uniqueness", 56;
    /// A candidate is in no way of filling two cells that leaves their common peers a digit.
    AlignedPairExclusion: "aligned-pair-exclusion", "Aligned pair exclusion", "exclusion", 62;
    /// A closed chain on one digit.
    XCycle: "x-cycle", "X-cycle", "chains", 65;
    /// A closed chain through cells with two candidates.
    YCycle: "y-cycle", "Y-cycle", "chains", 65;
    /// A forcing chain on one digit.
    XChain: "x-chain", "X-chain", "chains", 66;
    /// A closed chain with both kinds of link.
    MixedCycle: "mixed-cycle", "Mixed cycle", "chains", 70;
    /// A chain from an assumption to its opposite.
    ForcingChain: "forcing-chain", "Forcing chain", "chains", 70;
    /// Aligned exclusion on three cells.
    AlignedTripleExclusion: "aligned-triple-exclusion", "Aligned triple exclusion", "exclusion", 75;
    /// A dynamic contradiction within one digit.
    Nishio: "nishio", "Nishio", "chains", 75;
    /// Every candidate of a cell leads to the same conclusion.
    CellForcingChains: "cell-forcing-chains", "Cell forcing chains", "chains", 80;
    /// Every place for a digit in a unit leads to the same conclusion.
    UnitForcingChains: "unit-forcing-chains", "Unit forcing chains", "chains", 80;
    /// Chains in which a candidate turned off along the way counts as gone.
    DynamicChains: "dynamic-chains", "Dynamic chains", "chains", 85;
    /// Dynamic chains that may also use intersections, pairs and X-wings.
    DynamicChainsPlus: "dynamic-chains-plus", "Dynamic chains plus", "chains", 90;
    /// Dynamic chains that may also use cycles and forcing chains.
    NestedForcingChains: "nested-forcing-chains", "Nested forcing chains", "nested", 95;
    /// Dynamic chains that may also use cell and unit forcing chains.
    NestedMultipleChains: "nested-multiple-chains", "Nested multiple chains", "nested", 100;
    /// Dynamic chains that may use other dynamic chains.
    NestedDynamicChains: "nested-dynamic-chains", "Nested dynamic chains", "nested", 105;
    /// Dynamic chains that may use nested forcing chains.
    DoublyNestedChains: "doubly-nested-chains", "Doubly nested chains", "nested", 110;
}

impl Technique {
    pub(crate) const COUNT: usize = Self::ALL.len();
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
