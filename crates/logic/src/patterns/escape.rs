//! What unique loops and graves share: some cell must take an extra digit, or the puzzle would
//! have two solutions. Types 1 to 4 are four ways to profit from that.

use std::ops::ControlFlow::{Break, Continue};

use ninefold_core::CellSet;

use super::choose::Choice;
use crate::bits::Nine;
use crate::candidate::Candidates;
use crate::finding::Account;
use crate::geometry::{Unit, common_peers};
use crate::marks::Marks;
use crate::words;

/// The cells that can break a deadly pattern, and the extra digits with which they can.
#[derive(Clone, Copy, Debug)]
pub(super) struct Exits {
    pub(super) cells: CellSet,
    pub(super) digits: Nine,
}

/// How the need for an extra digit removes candidates.
#[derive(Clone, Copy, Debug)]
pub(super) enum Escape {
    /// Type 1: only one cell has extra digits.
    OneCell,
    /// Type 2: there is only one extra digit.
    OneDigit,
    /// Type 3: the exits act as one cell, which makes a naked subset with `cells`.
    Naked { unit: Unit, cells: CellSet, digits: Nine },
    /// Type 3: the exits act as one place, which makes a hidden subset with `cells`.
    Hidden { unit: Unit, cells: CellSet, digits: Nine },
    /// Type 4: one of two exits must hold `digit`, so the other takes an extra.
    Locked { unit: Unit, digit: usize },
}

impl Exits {
    /// What type 2 removes.
    pub(super) fn seen_by_all(self, marks: &Marks) -> Candidates {
        marks.present(common_peers(self.cells), self.digits)
    }

    /// A naked subset of `size` digits that removes something. The extra digits, together with
    /// `size - 1` other cells, make it; those cells and the digits in `given` must cover it.
    pub(super) fn naked_subset(
        self,
        marks: &Marks,
        unit: Unit,
        size: usize,
        given: Nine,
    ) -> Option<(Escape, Candidates)> {
        let sets = &marks.digits_by_spot(unit);
        let pool = Nine::select(sets, Nine::has_several) - unit.spots_of(self.cells);
        let mut visit = |spots, digits| {
            let cells = unit.cells_at(spots);
            let gone = marks.present(unit.cells() - cells - self.cells, digits);
            if gone.is_empty() || marks.digits_among(cells) | given != digits {
                return Continue(());
            }
            Break((Escape::Naked { unit, cells, digits }, gone))
        };
        Choice { sets, size }
            .extend(pool, size - 1, Nine::EMPTY, self.digits, &mut visit)
            .break_value()
    }

    /// A hidden subset of `size` digits, including the two `deadly` ones, that removes something.
    /// The exits have room for only one of its digits, so the others fill `size - 1` other cells.
    pub(super) fn hidden_subset(
        self,
        marks: &Marks,
        unit: Unit,
        size: usize,
        deadly: Nine,
    ) -> Option<(Escape, Candidates)> {
        let exits = unit.spots_of(self.cells);
        let sets = &marks.spots(unit).map(|spots| spots - exits);
        let pool = Nine::select(sets, |spots| !spots.is_empty()) - deadly - self.digits;
        let start = deadly.iter().fold(Nine::EMPTY, |spots, digit| spots | sets[digit]);
        let mut visit = |digits, spots| {
            let cells = unit.cells_at(spots);
            let gone = marks.present(cells, Nine::ALL - digits);
            if gone.is_empty() {
                return Continue(());
            }
            Break((Escape::Hidden { unit, cells, digits }, gone))
        };
        Choice { sets, size: size - 1 }
            .extend(pool, size - 2, deadly, start, &mut visit)
            .break_value()
    }
}

impl Escape {
    /// The type's number.
    pub(super) fn number(self) -> u8 {
        match self {
            Self::OneCell => 1,
            Self::OneDigit => 2,
            Self::Naked { .. } | Self::Hidden { .. } => 3,
            Self::Locked { .. } => 4,
        }
    }

    /// What the size of a subset adds to the rating, in tenths.
    pub(super) fn surcharge(self) -> usize {
        match self {
            Self::Naked { digits, .. } => digits.len() - 1,
            Self::Hidden { cells, .. } => cells.len() - 1,
            _ => 0,
        }
    }

    /// Describes a step, given the `danger` that the exits avert.
    pub(super) fn account(self, danger: &str, exits: Exits) -> Account {
        let (places, extras) = (words::cells(exits.cells, "or"), words::digits(exits.digits, "or"));
        let need = format!("{danger}, and thus {places} is {extras}");
        let numbered = |account| Account { type_number: Some(self.number()), ..account };
        let (unit, cells, digits, rest) = match self {
            Self::OneCell | Self::OneDigit => {
                return numbered(Account::new(exits.cells, exits.digits, need));
            }
            Self::Naked { unit, cells, digits } => {
                let (names, all) = (words::cells(cells, "and"), words::digits(digits, "and"));
                (unit, cells, digits, format!("whichever it is joins {names} in using up {all}"))
            }
            Self::Hidden { unit, cells, digits } => {
                let (names, all) = (words::cells(cells, "and"), words::digits(digits, "and"));
                (unit, cells, digits, format!("{all} must fill the other of the two and {names}"))
            }
            Self::Locked { unit, digit } => {
                let rest = format!("the other of the two is the only place for {}", digit + 1);
                (unit, CellSet::EMPTY, Nine::only(digit), rest)
            }
        };
        let argument = format!("{need}; in {}, {rest}", unit.name());
        numbered(Account::new(exits.cells | cells, exits.digits | digits, argument).within([unit]))
    }
}
