//! Fish: a digit's places in *n* rows lie in *n* columns, or the reverse.

use ninefold_core::CellSet;

use super::locked_sets::find_locked_set;
use crate::bits::{Nine, table};
use crate::changes::Changes;
use crate::finding::{Description, Effect, Finding};
use crate::geometry::Unit;
use crate::marks::Marks;
use crate::technique::Technique;
use crate::words;

/// In the `base` lines the digit can go only in the `cover` lines, which cross them.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fish {
    digit: usize,
    base: Lines,
    cover: Lines,
}

/// Some rows, or some columns.
#[derive(Clone, Copy, Debug)]
struct Lines {
    are_rows: bool,
    indices: Nine,
}

/// X-wings, swordfish or jellyfish.
pub(crate) fn find(marks: &Marks, changes: Changes, technique: Technique) -> Option<Finding<Fish>> {
    let size = match technique {
        Technique::XWing => 2,
        Technique::Swordfish => 3,
        _ => 4,
    };
    for are_rows in [false, true] {
        for digit in changes.digits.iter().filter(|&digit| marks.places(digit).len() > 2 * size) {
            let sets = table!(9, Nine::EMPTY, |index| marks.spots(line(are_rows, index))[digit]);
            let removes = |chosen: Nine, union| {
                (Nine::ALL - chosen).iter().any(|index| sets[index].intersects(union))
            };
            if let Some((chosen, union)) = find_locked_set(&sets, size, &removes) {
                let base = Lines { are_rows, indices: chosen };
                let cover = Lines { are_rows: !are_rows, indices: union };
                let gone = marks.present(cover.cells() - base.cells(), Nine::only(digit));
                let reason = Fish { digit, base, cover };
                return Some(Finding::new(technique, Effect::Remove(gone), reason));
            }
        }
    }
    None
}

fn line(is_row: bool, index: usize) -> Unit {
    if is_row { Unit::row(index) } else { Unit::column(index) }
}

impl Lines {
    fn units(self) -> impl Iterator<Item = Unit> {
        self.indices.iter().map(move |index| line(self.are_rows, index))
    }

    fn cells(self) -> CellSet {
        self.units().fold(CellSet::EMPTY, |cells, unit| cells | unit.cells())
    }

    fn name(self) -> String {
        let kind = if self.are_rows { "rows" } else { "columns" };
        format!("{kind} {}", words::digits(self.indices, "and"))
    }
}

impl Fish {
    pub(crate) fn describe(&self, marks: &Marks) -> Description {
        let (value, base, cover) = (self.digit + 1, self.base.name(), self.cover.name());
        let argument = format!(
            "the {value}s of {base} all lie in {cover}, which have room for no other {value}"
        );
        let cells = marks.places(self.digit) & self.base.cells();
        let mut description = Description::new(cells, Nine::only(self.digit), argument);
        for lines in [self.base, self.cover] {
            for unit in lines.units() {
                description.units.push(unit);
            }
        }
        description
    }
}
