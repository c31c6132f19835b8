//! Aligned exclusion: list the ways to fill two or three cells, strike out those that would leave
//! a common peer with no candidate, and remove any digit that no remaining way uses.

use ninefold_core::CellSet;

use crate::bits::Nine;
use crate::candidate::Candidates;
use crate::changes::Changes;
use crate::finding::{Description, Finding};
use crate::geometry::common_units;
use crate::marks::Marks;
use crate::technique::Technique;
use crate::words;

/// The cells being filled, and the excluders: cells with few candidates that see them all.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Aligned {
    pair: [usize; 2],
    third: Option<usize>,
    excluders: CellSet,
}

/// Aligned pair exclusion. Its excluders are `small`: they have two candidates.
pub(crate) fn pair(marks: &Marks, changes: Changes) -> Option<Finding<Aligned>> {
    let small = marks.cells_by_count()[1];
    each_pair(marks, small, |pair| {
        let cells = pair.cells() | pair.excluders;
        // Cells and excluders that are all in one unit are a naked subset, which is rated lower.
        let is_new = changes.cells.intersects(cells) && common_units(cells).next().is_none();
        is_new.then(|| pair.finding(marks, Technique::AlignedPairExclusion))?
    })
}

/// Aligned triple exclusion. The third cell is `small`, with two or three candidates, and is a peer
/// of one of the first two.
pub(crate) fn triple(marks: &Marks, changes: Changes) -> Option<Finding<Aligned>> {
    let [_, pairs, triples] = marks.cells_by_count();
    let small = pairs | triples;
    each_pair(marks, small, |pair| {
        let [first, second] = pair.pair;
        let mut thirds =
            small & (CellSet::peers(first) | CellSet::peers(second)) & seen_twice(pair.excluders);
        thirds -= pair.cells();
        if !changes.cells.intersects(pair.cells() | pair.excluders) {
            thirds &= changes.cells;
        }
        // Naked subsets are left out here too.
        for unit in common_units(pair.cells()).map(|unit| unit.cells()) {
            let outside = (pair.excluders - unit).iter();
            thirds -= outside.fold(unit, |blind, watcher| blind - CellSet::peers(watcher));
        }
        // These were tried already, with `second` as their third.
        if small.contains(second) {
            let near = if CellSet::peers(second).contains(first) {
                CellSet::ALL
            } else {
                CellSet::peers(second)
            };
            thirds -= near.below(second);
        }
        thirds.iter().find_map(|third| {
            let excluders = pair.excluders & CellSet::peers(third);
            let triple = Aligned { third: Some(third), excluders, ..pair };
            triple.finding(marks, Technique::AlignedTripleExclusion)
        })
    })
}

/// Visits each pair of cells that two `small` cells see.
fn each_pair(
    marks: &Marks,
    small: CellSet,
    visit: impl Fn(Aligned) -> Option<Finding<Aligned>>,
) -> Option<Finding<Aligned>> {
    let undecided = marks.open() - marks.cells_by_count()[0];
    undecided.iter().find_map(|second| {
        let near = small & CellSet::peers(second);
        (seen_twice(near) & undecided).below(second).iter().find_map(|first| {
            visit(Aligned {
                pair: [first, second],
                third: None,
                excluders: near & CellSet::peers(first),
            })
        })
    })
}

/// The cells that are peers of at least two of `cells`.
fn seen_twice(cells: CellSet) -> CellSet {
    let add = |(once, twice), seen| (once | seen, twice | (once & seen));
    cells.iter().map(CellSet::peers).fold((CellSet::EMPTY, CellSet::EMPTY), add).1
}

impl Aligned {
    fn cells(&self) -> CellSet {
        let third = self.third.map_or(CellSet::EMPTY, CellSet::only);
        CellSet::only(self.pair[0]) | CellSet::only(self.pair[1]) | third
    }

    /// Each of the cells with its `unused` candidates. A missing third cell has none.
    fn with_cells(&self, unused: [Nine; 3]) -> [(usize, Nine); 3] {
        let third = self.third.map_or((0, Nine::EMPTY), |third| (third, unused[2]));
        [(self.pair[0], unused[0]), (self.pair[1], unused[1]), third]
    }

    #[inline]
    fn finding(self, marks: &Marks, technique: Technique) -> Option<Finding<Aligned>> {
        let unused = self.unused(marks)?;
        let mut gone = Candidates::default();
        for (cell, digits) in self.with_cells(unused) {
            gone.add(CellSet::only(cell), digits);
        }
        Finding::removing(technique, gone, self)
    }

    /// For each cell, the candidates that no way of filling the cells uses, if there are any.
    #[inline]
    fn unused(&self, marks: &Marks) -> Option<[Nine; 3]> {
        let [first, second] = self.pair;
        let shared =
            |a: usize, b| if CellSet::peers(a).contains(b) { Nine::ALL } else { Nine::EMPTY };
        // A missing third cell acts as one whose only candidate is a tenth digit, in no other cell.
        let (thirds, shared_02, shared_12) = match self.third {
            Some(third) => (marks.digits(third), shared(third, first), shared(third, second)),
            None => (Nine::only(9), Nine::EMPTY, Nine::EMPTY),
        };
        let options = [marks.digits(first), marks.digits(second), thirds];
        // Two cells have at most 13 common peers.
        let (mut excluded, mut count) = ([Nine::EMPTY; 13], 0);
        for digits in self.excluders.iter().map(|cell| marks.digits(cell)) {
            excluded[count] = digits;
            count += usize::from((digits - options[0] - options[1] - options[2]).is_empty());
        }
        let (mut unused, shared_01) = (options, shared(first, second));
        for c in options[2].iter().map(Nine::only) {
            for b in (options[1] - (c & shared_12)).iter().map(Nine::only) {
                let mut a = options[0] - (b & shared_01) - (c & shared_02);
                for left in excluded[..count].iter().map(|&digits| digits - b - c) {
                    if !left.has_several() {
                        a = if left.is_empty() { Nine::EMPTY } else { a - left };
                    }
                }
                if !a.is_empty() {
                    unused = [unused[0] - a, unused[1] - b, unused[2] - c];
                    if (unused[0] | unused[1] | unused[2]).is_empty() {
                        return None;
                    }
                }
            }
        }
        Some(unused)
    }

    pub(crate) fn describe(&self, marks: &Marks) -> Description {
        let excluders = self.excluders.iter().map(|cell| {
            format!("{} ({})", words::cell(cell), words::digits(marks.digits(cell), "or"))
        });
        let unused = self.with_cells(self.unused(marks).unwrap_or_default()).into_iter();
        let results = unused.filter(|(_, lost)| !lost.is_empty()).map(|(cell, lost)| {
            format!("{} in {}", words::digits(marks.digits(cell) - lost, "or"), words::cell(cell))
        });
        let argument = format!(
            "every way to fill {} that leaves a candidate for each of their common peers {} has {}",
            words::cells(self.cells(), "and"),
            words::list(excluders, "and"),
            words::list(results, "and"),
        );
        let cells = self.cells() | self.excluders;
        Description::new(cells, marks.digits_among(cells), argument)
    }
}
