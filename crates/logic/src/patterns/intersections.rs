//! Intersections: a digit's places in one unit all lie in another, whose other cells lose it.

use crate::bits::{Nine, table};
use crate::candidate::Candidate;
use crate::changes::Changes;
use crate::finding::{Description, Effect, Finding};
use crate::geometry::{Unit, units_of};
use crate::marks::Marks;
use crate::technique::Technique;
use crate::words;

/// In `base`, the digit can go only in cells of `cover`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Intersection {
    digit: usize,
    base: Unit,
    cover: Unit,
    /// For a direct step, the unit that is left with one place for the digit.
    single_in: Option<Unit>,
}

/// Spots in one of `0 1 2`, `3 4 5` and `6 7 8`: a row of a box, or a box of a line.
const RUN: u8 = 1;
/// Spots in one of `0 3 6`, `1 4 7` and `2 5 8`: a column of a box.
const STRIDE: u8 = 2;

/// How each set of two spots or more lines up, if it does.
static SHAPES: [u8; 512] = table!(512, 0, |spots| {
    let first = spots.trailing_zeros();
    match spots.count_ones() {
        2 | 3 if spots & !(0b111 << (first / 3 * 3)) == 0 => RUN,
        2 | 3 if spots & !(0b1_001_001 << (first % 3)) == 0 => STRIDE,
        _ => 0,
    }
});

/// Pointing or claiming.
pub(crate) fn find(
    marks: &Marks,
    changes: Changes,
    technique: Technique,
) -> Option<Finding<Intersection>> {
    let lock = first_intersection(marks, changes, technique == Technique::Pointing, &|_| true)?;
    let gone = marks.present(lock.cover.cells() - lock.base.cells(), Nine::only(lock.digit));
    Some(Finding::new(technique, Effect::Remove(gone), lock))
}

/// An intersection that leaves the digit one place in another unit of the same kind as its base.
pub(crate) fn direct(
    marks: &Marks,
    changes: Changes,
    technique: Technique,
) -> Option<Finding<Intersection>> {
    let from_boxes = technique == Technique::DirectPointing;
    let lock =
        first_intersection(marks, changes, from_boxes, &|it| it.single_left(marks).is_some())?;
    let (unit, cell) = lock.single_left(marks)?;
    let effect = Effect::Place(Candidate::new(cell, lock.digit));
    Some(Finding::new(technique, effect, Intersection { single_in: Some(unit), ..lock }))
}

/// The first useful intersection that removes something, based either on a box or on a line.
fn first_intersection(
    marks: &Marks,
    changes: Changes,
    from_boxes: bool,
    is_useful: &dyn Fn(Intersection) -> bool,
) -> Option<Intersection> {
    let (bases, shapes) = if from_boxes { (0..9, RUN | STRIDE) } else { (9..27, RUN) };
    let shape = |spots: Nine| SHAPES[usize::from(spots.0 & 511)] & shapes;
    for digit in changes.digits.iter() {
        for base in bases.clone().map(Unit::new) {
            let spots = marks.spots(base)[digit];
            if shape(spots) == 0 {
                continue;
            }
            let [in_box, row, column] = units_of(base.cell(spots.first()));
            let cover = match shape(spots) {
                STRIDE => column,
                _ if from_boxes => row,
                _ => in_box,
            };
            let lock = Intersection { digit, base, cover, single_in: None };
            if marks.spots(cover)[digit].len() > spots.len() && is_useful(lock) {
                return Some(lock);
            }
        }
    }
    None
}

impl Intersection {
    /// The first unit of the base's kind that is left with one place for the digit, and that place.
    fn single_left(&self, marks: &Marks) -> Option<(Unit, usize)> {
        let (first, cover) = (self.base.index() / 9 * 9, self.cover.cells());
        for unit in (first..first + 9).map(Unit::new) {
            let before = marks.places(self.digit) & unit.cells();
            if unit != self.base
                && before.intersects(cover)
                && let Some(cell) = (before - cover).single()
            {
                return Some((unit, cell));
            }
        }
        None
    }

    pub(crate) fn describe(&self, marks: &Marks) -> Description {
        let cells = marks.places(self.digit) & self.base.cells();
        let (value, base, cover) = (self.digit + 1, self.base.name(), self.cover.name());
        let places = words::cells(cells, "or");
        let mut argument = format!(
            "the {value} of {base} is in {places}, and is thus also the {value} of {cover}"
        );
        if let Some(unit) = self.single_in {
            argument += &format!(", which leaves {value} one place in {}", unit.name());
        }
        let description = Description::new(cells, Nine::only(self.digit), argument);
        description.within(&[self.base, self.cover]).within(self.single_in.as_slice())
    }
}
