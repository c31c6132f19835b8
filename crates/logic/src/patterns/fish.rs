//! Fish: a digit's places in *n* rows lie in *n* columns, or the reverse.

use std::ops::ControlFlow::{self, Continue};

use ninefold_core::CellSet;

use super::choose::tight;
use crate::bits::Nine;
use crate::candidate::Candidates;
use crate::changes::Changes;
use crate::finding::{Account, Effect, Finding, Reason};
use crate::geometry::Unit;
use crate::marks::Marks;
use crate::{Technique, words};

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
pub(crate) fn each<T>(
    marks: &Marks,
    changes: Changes,
    technique: Technique,
    mut visit: impl FnMut(Finding) -> ControlFlow<T>,
) -> ControlFlow<T> {
    let size = match technique {
        Technique::XWing => 2,
        Technique::Swordfish => 3,
        _ => 4,
    };
    for are_rows in [false, true] {
        for digit in changes.digits.iter().filter(|&digit| marks.places(digit).len() > 2 * size) {
            let sets = std::array::from_fn(|index| marks.spots(line(are_rows, index))[digit]);
            tight(&sets, size, |chosen, union| {
                if !(Nine::ALL - chosen).iter().any(|index| sets[index].intersects(union)) {
                    return Continue(());
                }
                let base = Lines { are_rows, indices: chosen };
                let cover = Lines { are_rows: !are_rows, indices: union };
                let gone = marks.present(cover.cells() - base.cells(), Nine::only(digit));
                let reason = Reason::Fish(Fish { digit, base, cover });
                visit(Finding::new(technique, Effect::Remove(gone), reason))
            })?;
        }
    }
    Continue(())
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
    /// The candidates whose absence makes the pattern.
    pub(crate) fn premise(&self) -> Candidates {
        Candidates::product(self.base.cells() - self.cover.cells(), Nine::only(self.digit))
    }

    /// A few words for the middle of a chain.
    pub(crate) fn gist(&self) -> String {
        format!("the {}s of {} are now in {}", self.digit + 1, self.base.name(), self.cover.name())
    }

    pub(crate) fn account(&self, marks: &Marks) -> Account {
        let (value, base, cover) = (self.digit + 1, self.base.name(), self.cover.name());
        let argument = format!(
            "the {value}s of {base} all lie in {cover}, which have room for no other {value}"
        );
        Account::new(marks.places(self.digit) & self.base.cells(), Nine::only(self.digit), argument)
            .within(self.base.units().chain(self.cover.units()))
    }
}
