//! The values that each variable has left, and the way back to before each guess.

use alloc::{vec, vec::Vec};

use super::trail::{DeadEnd, Fact, Reason, Trail};
use crate::puzzle::bits::{at_most_one, bits};
use crate::puzzle::cover::{Cover, Group, for_each_seat};

/// A bit above every slot, set in a group once its digit is placed.
pub(super) const SETTLED: u32 = 1 << 31;

/// A puzzle in progress. Its *variables* are the cells, and then any that its rules add.
pub(super) struct Position {
    /// For each variable, the values that are not eliminated. None is ever left empty.
    pub(super) values: Vec<u32>,
    /// For each group, the slots whose cells still have its digit.
    pub(super) places: Vec<u32>,
    /// Both, from before each guess. Copying back is cheaper than undoing each step.
    saved: Vec<u32>,
    pub(super) trail: Trail,
    pub(super) agenda: Agenda,
}

#[derive(Clone, Copy)]
pub(super) enum Single {
    Naked(u16),
    Hidden(Group),
}

/// The changes that the rules of the units have yet to look at.
pub(super) struct Agenda {
    /// The cells that have come down to one digit, and the groups to one place or none.
    pub(super) singles: Vec<Single>,
    /// For each unit, the digits that have lost a place in it.
    pub(super) narrowed: Vec<u32>,
}

impl Position {
    /// The position with these values, less the digits that a given takes from its peers. It is
    /// `None` if that leaves a variable with no value.
    pub(super) fn new(cover: &Cover, mut values: Vec<u32>) -> Option<Self> {
        remove_givens(cover, &mut values[..cover.cells()]);
        let mut places = vec![0; cover.groups()];
        let mut singles = Vec::with_capacity(values.len() + places.len());
        for (cell, &digits) in values[..cover.cells()].iter().enumerate() {
            let seats = cover.seats(cell);
            for digit in bits(digits) {
                for_each_seat(seats, |seat| places[usize::from(seat.group(digit))] |= seat.slot);
            }
            singles.extend(at_most_one(digits).then_some(Single::Naked(cell as u16)));
        }
        let hidden = (0..).zip(&places).filter(|&(_, &left)| at_most_one(left));
        singles.extend(hidden.map(|(group, _)| Single::Hidden(group)));
        let agenda = Agenda { singles, narrowed: vec![cover.all_slots(); cover.units()] };
        let trail = Trail::new(values.len());
        (!values.contains(&0)).then_some(Self { values, places, saved: Vec::new(), trail, agenda })
    }

    #[inline]
    pub(super) fn holds(&self, fact: Fact) -> bool {
        self.values[fact.variable()] & fact.values == 0
    }

    /// Whether `fact` can no longer come to hold, because its values are all that is left.
    #[inline]
    pub(super) fn denies(&self, fact: Fact) -> bool {
        self.values[fact.variable()] & !fact.values == 0
    }

    #[inline]
    pub(super) fn places(&self, group: Group) -> u32 {
        self.places[usize::from(group)]
    }

    /// Each variable's values, and then each group's places, as they were at the end of `level`,
    /// which is below the current one.
    pub(super) fn saved_at(&self, level: usize) -> (&[u32], &[u32]) {
        let length = self.values.len() + self.places.len();
        self.saved[level * length..][..length].split_at(self.values.len())
    }

    /// The values that `variable` had just before the step at `index`.
    #[cfg(feature = "rules")]
    #[inline]
    pub(super) fn values_before(&self, variable: usize, index: usize) -> u32 {
        let since = self.trail.history(variable).take_while(|&(at, _)| at >= index);
        since.fold(self.values[variable], |values, (_, step)| values | step.removed)
    }

    /// Leaves `variable` only those of its values that are in `kept`.
    #[inline(always)]
    pub(super) fn restrict(
        &mut self,
        cover: &Cover,
        variable: usize,
        kept: u32,
        reason: Reason,
    ) -> Result<(), DeadEnd> {
        match self.values[variable] & !kept {
            0 => Ok(()),
            removed => self.remove(cover, variable, removed, reason),
        }
    }

    /// Eliminates values that `variable` has.
    fn remove(
        &mut self,
        cover: &Cover,
        variable: usize,
        removed: u32,
        reason: Reason,
    ) -> Result<(), DeadEnd> {
        self.record(cover, variable, removed, reason)?;
        if variable < cover.cells() {
            bits(removed).for_each(|digit| self.remove_place(cover, variable, digit));
        }
        Ok(())
    }

    /// Eliminates a digit that `cell` has.
    #[inline(always)]
    pub(super) fn eliminate(
        &mut self,
        cover: &Cover,
        cell: usize,
        digit: usize,
        reason: Reason,
    ) -> Result<(), DeadEnd> {
        self.record(cover, cell, 1 << digit, reason)?;
        self.remove_place(cover, cell, digit);
        Ok(())
    }

    #[inline(always)]
    fn record(
        &mut self,
        cover: &Cover,
        variable: usize,
        removed: u32,
        reason: Reason,
    ) -> Result<(), DeadEnd> {
        let left = self.values[variable] ^ removed;
        if at_most_one(left) {
            if left == 0 {
                return Err(DeadEnd::NoValue(variable as u16, reason));
            }
            if variable < cover.cells() {
                self.agenda.singles.push(Single::Naked(variable as u16));
            }
        }
        self.values[variable] = left;
        self.trail.push(variable, removed, reason);
        Ok(())
    }

    #[inline(always)]
    fn remove_place(&mut self, cover: &Cover, cell: usize, digit: usize) {
        let (places, agenda) = (&mut self.places[..], &mut self.agenda);
        for_each_seat(cover.seats(cell), |seat| {
            let left = &mut places[usize::from(seat.group(digit))];
            *left ^= seat.slot;
            if at_most_one(*left) {
                agenda.singles.push(Single::Hidden(seat.group(digit)));
            }
            agenda.narrowed[usize::from(seat.unit)] |= 1 << digit;
        });
    }

    /// Makes `fact` hold on a new level. It must leave a value, and no single may be left to place.
    pub(super) fn guess(&mut self, cover: &Cover, fact: Fact) -> Result<(), DeadEnd> {
        self.saved.extend_from_slice(&self.values);
        self.saved.extend_from_slice(&self.places);
        self.trail.open_level();
        self.restrict(cover, fact.variable(), !fact.values, Reason::Assumed)
    }

    /// Undoes all but the first `level` guesses.
    pub(super) fn back_to(&mut self, level: usize) {
        if level < self.trail.level() {
            let start = level * (self.values.len() + self.places.len());
            let (values, rest) = self.saved[start..].split_at(self.values.len());
            let groups = self.places.len();
            self.values.copy_from_slice(values);
            self.places.copy_from_slice(&rest[..groups]);
            self.saved.truncate(start);
            self.trail.back_to(level);
            self.agenda.singles.clear();
            self.agenda.narrowed.fill(0);
        }
    }
}

/// Takes each given digit from its peers. Two givens that clash are left with none.
fn remove_givens(cover: &Cover, cells: &mut [u32]) {
    let (mut once, mut twice) = (vec![0; cover.units()], vec![0; cover.units()]);
    for (cell, &given) in cells.iter().enumerate().filter(|(_, digits)| at_most_one(**digits)) {
        for_each_seat(cover.seats(cell), |seat| {
            let unit = usize::from(seat.unit);
            twice[unit] |= once[unit] & given;
            once[unit] |= given;
        });
    }
    for (cell, digits) in cells.iter_mut().enumerate() {
        let taken = if at_most_one(*digits) { &twice } else { &once };
        for_each_seat(cover.seats(cell), |seat| *digits &= !taken[usize::from(seat.unit)]);
    }
}
