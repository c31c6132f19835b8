//! What unique loops and bivalue universal graves share. Both are *deadly patterns*, which would
//! give the puzzle two solutions. So one of the *guardians*, the cells of the pattern that have an
//! extra candidate, must take it. Types 1 to 4 are four ways to remove candidates by that.

use ninefold_core::CellSet;

use super::locked_sets::Choice;
use crate::bits::{Nine, table};
use crate::candidate::Candidates;
use crate::finding::Description;
use crate::geometry::{Unit, common_peers};
use crate::marks::Marks;
use crate::words;

/// The cells that can break a deadly pattern, and the extra digits with which they can.
#[derive(Clone, Copy, Debug)]
pub(super) struct Guardians {
    pub(super) cells: CellSet,
    pub(super) digits: Nine,
}

/// How the need for an extra digit removes candidates.
#[derive(Clone, Copy, Debug)]
pub(super) enum Resolution {
    /// Type 1: only one cell has extra digits.
    OneCell,
    /// Type 2: there is only one extra digit.
    OneDigit,
    /// Type 3: the guardians act as one cell, which makes a naked subset with `cells`.
    Naked { unit: Unit, cells: CellSet, digits: Nine },
    /// Type 3: the guardians act as one place, which makes a hidden subset with `cells`.
    Hidden { unit: Unit, cells: CellSet, digits: Nine },
    /// Type 4: one of two guardians must hold `digit`, so the other takes an extra.
    StrongLink { unit: Unit, digit: usize },
}

impl Guardians {
    /// What type 2 removes.
    pub(super) fn seen_by_all(self, marks: &Marks) -> Candidates {
        marks.present(common_peers(self.cells), self.digits)
    }

    /// A naked subset of `size` digits that removes something. The guardians count as one cell that
    /// holds their extra digits, beside `size - 1` other cells. Each digit of the subset must be in
    /// one of those other cells, or in `given`.
    pub(super) fn naked_subset(
        self,
        marks: &Marks,
        unit: Unit,
        size: usize,
        given: Nine,
    ) -> Option<(Resolution, Candidates)> {
        let sets = &marks.digits_by_spot(unit);
        let pool = Nine::select(sets, Nine::has_several) - unit.spots_of(self.cells);
        let gone = |cells, digits| marks.present(unit.cells() - cells - self.cells, digits);
        let is_useful = &|spots, digits| {
            let cells = unit.cells_at(spots);
            marks.digits_among(cells) | given == digits && !gone(cells, digits).is_empty()
        };
        let choice = Choice { sets, size, is_useful };
        let (spots, digits) = choice.extend(pool, size - 1, Nine::EMPTY, self.digits)?;
        let cells = unit.cells_at(spots);
        Some((Resolution::Naked { unit, cells, digits }, gone(cells, digits)))
    }

    /// A hidden subset of `size` digits, including the two `deadly` ones, that removes something.
    /// The guardians have room for only one of its digits, so the rest fill `size - 1` more cells.
    pub(super) fn hidden_subset(
        self,
        marks: &Marks,
        unit: Unit,
        size: usize,
        deadly: Nine,
    ) -> Option<(Resolution, Candidates)> {
        let guardians = unit.spots_of(self.cells);
        let sets = &table!(9, Nine::EMPTY, |digit| marks.spots(unit)[digit] - guardians);
        let pool = Nine::select(sets, |spots| !spots.is_empty()) - deadly - self.digits;
        let start = deadly.iter().fold(Nine::EMPTY, |spots, digit| spots | sets[digit]);
        let gone = |digits: Nine, spots| marks.present(unit.cells_at(spots), Nine::ALL - digits);
        let is_useful = &|digits, spots| !gone(digits, spots).is_empty();
        let choice = Choice { sets, size: size - 1, is_useful };
        let (digits, spots) = choice.extend(pool, size - 2, deadly, start)?;
        let cells = unit.cells_at(spots);
        Some((Resolution::Hidden { unit, cells, digits }, gone(digits, spots)))
    }
}

impl Resolution {
    /// The type's number.
    pub(super) fn number(self) -> u8 {
        match self {
            Self::OneCell => 1,
            Self::OneDigit => 2,
            Self::Naked { .. } | Self::Hidden { .. } => 3,
            Self::StrongLink { .. } => 4,
        }
    }

    /// What the size of a subset adds to the rating, in tenths.
    pub(super) fn extra_tenths(self) -> usize {
        match self {
            Self::Naked { digits, .. } => digits.len() - 1,
            Self::Hidden { cells, .. } => cells.len() - 1,
            _ => 0,
        }
    }

    /// Describes a step. `danger` says what would happen if no guardian took an extra digit.
    pub(super) fn describe(self, danger: &str, guardians: Guardians) -> Description {
        let (places, extras) =
            (words::cells(guardians.cells, "or"), words::digits(guardians.digits, "or"));
        let need = format!("{danger}, and thus {places} is {extras}");
        let numbered =
            |description| Description { type_number: Some(self.number()), ..description };
        let (unit, cells, digits, rest) = match self {
            Self::OneCell | Self::OneDigit => {
                return numbered(Description::new(guardians.cells, guardians.digits, need));
            }
            Self::Naked { unit, cells, digits } => {
                let (names, all) = (words::cells(cells, "and"), words::digits(digits, "and"));
                (unit, cells, digits, format!("whichever it is joins {names} in using up {all}"))
            }
            Self::Hidden { unit, cells, digits } => {
                let (names, all) = (words::cells(cells, "and"), words::digits(digits, "and"));
                (unit, cells, digits, format!("{all} must fill the other of the two and {names}"))
            }
            Self::StrongLink { unit, digit } => {
                let rest = format!("the other of the two is the only place for {}", digit + 1);
                (unit, CellSet::EMPTY, Nine::only(digit), rest)
            }
        };
        let argument = format!("{need}; in {}, {rest}", unit.name());
        numbered(
            Description::new(guardians.cells | cells, guardians.digits | digits, argument)
                .within(&[unit]),
        )
    }
}
