//! Wings: whichever digit a pivot cell takes, it or one of two pincers is a certain digit.

use ninefold_core::CellSet;

use crate::bits::Nine;
use crate::finding::{Description, Finding};
use crate::geometry::common_peers;
use crate::marks::Marks;
use crate::technique::Technique;
use crate::words;

/// The pincers hold xz and yz, and the pivot xy or xyz. `digit` is z.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Wing {
    pivot: usize,
    pincers: [usize; 2],
    digit: usize,
}

/// An XY-wing or an XYZ-wing.
pub(crate) fn find(marks: &Marks, technique: Technique) -> Option<Finding<Wing>> {
    let [_, pairs, triples] = marks.cells_by_count();
    let (pivots, shared) = if technique == Technique::XyWing { (pairs, 1) } else { (triples, 2) };
    pivots.iter().find_map(|pivot| {
        let fits = |&cell: &usize| (marks.digits(cell) & marks.digits(pivot)).len() == shared;
        let pincers: CellSet = (pairs & CellSet::peers(pivot)).iter().filter(fits).collect();
        pincers.iter().find_map(|second| {
            let wing = |first| Wing::new(marks, pivot, [first, second])?.finding(marks, technique);
            pincers.below(second).iter().find_map(wing)
        })
    })
}

impl Wing {
    fn new(marks: &Marks, pivot: usize, pincers: [usize; 2]) -> Option<Self> {
        let (xz, yz) = (marks.digits(pincers[0]), marks.digits(pincers[1]));
        let digit = (xz & yz).single()?;
        (marks.digits(pivot) | Nine::only(digit) == xz | yz).then_some(Self {
            pivot,
            pincers,
            digit,
        })
    }

    fn cells(&self) -> CellSet {
        CellSet::only(self.pivot) | CellSet::only(self.pincers[0]) | CellSet::only(self.pincers[1])
    }

    /// The cells of which one must be z.
    fn holders(&self, marks: &Marks) -> CellSet {
        self.cells() & marks.places(self.digit)
    }

    fn finding(self, marks: &Marks, technique: Technique) -> Option<Finding<Wing>> {
        let gone = marks.present(common_peers(self.holders(marks)), Nine::only(self.digit));
        Finding::removing(technique, gone, self)
    }

    pub(crate) fn describe(&self, marks: &Marks) -> Description {
        let (pivot, z) = (words::cell(self.pivot), self.digit + 1);
        let case = |cell| {
            let trigger = (marks.digits(cell) - Nine::only(self.digit)).first() + 1;
            format!("{trigger} makes {} a {z}", words::cell(cell))
        };
        let (first, second) = (case(self.pincers[0]), case(self.pincers[1]));
        let argument = format!(
            "{pivot} is {}, where {first} and {second}, and thus {} is {z}",
            words::digits(marks.digits(self.pivot), "or"),
            words::cells(self.holders(marks), "or"),
        );
        Description::new(self.cells(), marks.digits_among(self.cells()), argument)
    }
}
