//! Aligned exclusion: list the ways to fill two or three cells, strike out those that would leave
//! a common peer with no candidate, and remove any digit that no remaining way uses.

use smallvec::SmallVec;

use crate::bits::{Cells, Nine};
use crate::candidate::Candidates;
use crate::finding::{Account, Finding, Reason};
use crate::geometry::{common_units, peers};
use crate::marks::Marks;
use crate::{Technique, words};

/// The cells being filled, and the small cells that see them all.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Aligned {
    cells: Cells,
    watchers: Cells,
}

pub(crate) fn pair(marks: &Marks) -> Option<Finding> {
    let small = marks.cells_by_count()[1];
    each_pair(marks, small, |pair, _| pair.finding(marks, Technique::AlignedPairExclusion))
}

/// The third cell is a small peer of either of the first two.
pub(crate) fn triple(marks: &Marks) -> Option<Finding> {
    let [_, pairs, triples] = marks.cells_by_count();
    each_pair(marks, pairs | triples, |pair, near| {
        ((near & (pairs | triples)) - pair.cells).iter().find_map(|third| {
            let watchers = pair.watchers & peers(third);
            let triple = Aligned { cells: pair.cells | Cells::only(third), watchers };
            watchers
                .has_several()
                .then(|| triple.finding(marks, Technique::AlignedTripleExclusion))?
        })
    })
}

/// Visits each pair of cells that two `small` cells see, with the peers of either.
fn each_pair(
    marks: &Marks,
    small: Cells,
    visit: impl Fn(Aligned, Cells) -> Option<Finding>,
) -> Option<Finding> {
    let undecided = marks.open() - marks.cells_by_count()[0];
    undecided.iter().find_map(|second| {
        let (mut once, mut twice) = (Cells::NONE, Cells::NONE);
        for watcher in (small & peers(second)).iter() {
            twice |= once & peers(watcher);
            once |= peers(watcher);
        }
        (twice & undecided).below(second).iter().find_map(|first| {
            let cells = Cells::only(first) | Cells::only(second);
            let watchers = small & peers(first) & peers(second);
            visit(Aligned { cells, watchers }, peers(first) | peers(second))
        })
    })
}

/// A cell, and the digits that it takes in the ways found so far.
#[derive(Clone, Copy)]
struct Slot {
    cell: usize,
    used: Nine,
}

impl Aligned {
    fn finding(self, marks: &Marks, technique: Technique) -> Option<Finding> {
        // Within one unit this is no more than a subset.
        if common_units(self.cells | self.watchers).next().is_some() {
            return None;
        }
        let mut gone = Candidates::default();
        for Slot { cell, used } in self.slots(marks) {
            gone.add(Cells::only(cell), marks.digits(cell) - used);
        }
        Finding::removing(technique, gone, Reason::Aligned(self))
    }

    fn slots(&self, marks: &Marks) -> SmallVec<[Slot; 3]> {
        let mut slots: SmallVec<[Slot; 3]> =
            self.cells.iter().map(|cell| Slot { cell, used: Nine::NONE }).collect();
        let watched: SmallVec<[Nine; 13]> =
            self.watchers.iter().map(|cell| marks.digits(cell)).collect();
        let mut options = [Nine::NONE; 3];
        options.iter_mut().zip(&slots).for_each(|(set, slot)| *set = marks.digits(slot.cell));
        fill(&mut slots, options, Nine::NONE, &watched);
        slots
    }

    pub(crate) fn account(&self, marks: &Marks) -> Account {
        let watchers = self.watchers.iter().map(|cell| {
            format!("{} ({})", words::cell(cell), words::digits(marks.digits(cell), "or"))
        });
        let narrowed = self.slots(marks).into_iter().filter(|it| it.used != marks.digits(it.cell));
        let results = narrowed.map(|slot| {
            format!("{} in {}", words::digits(slot.used, "or"), words::cell(slot.cell))
        });
        let argument = format!(
            "every way to fill {} that leaves a candidate for each of their common peers {} has {}",
            words::cells(self.cells, "and"),
            words::list(watchers, "and"),
            words::list(results, "and"),
        );
        let cells = self.cells | self.watchers;
        Account::new(cells, marks.digits_among(cells), argument)
    }
}

/// Records every way to fill `slots` from their `options`, with the digits `taken` by earlier
/// slots, that empties none of the `watched` sets. Says whether there is one.
fn fill(slots: &mut [Slot], options: [Nine; 3], taken: Nine, watched: &[Nine]) -> bool {
    let Some((slot, rest)) = slots.split_first_mut() else { return true };
    let lasts = watched.iter().map(|&set| set - taken).filter(|left| !left.has_several());
    let mut digits = lasts.fold(options[0], |digits, last| digits - last);
    if !rest.is_empty() {
        for digit in digits.iter().map(Nine::only) {
            let mut later = [options[1], options[2], Nine::NONE];
            for (set, other) in later.iter_mut().zip(&*rest) {
                if peers(slot.cell).has(other.cell) {
                    *set -= digit;
                }
            }
            if !fill(rest, later, taken | digit, watched) {
                digits -= digit;
            }
        }
    }
    slot.used |= digits;
    !digits.is_empty()
}
