//! A grid's pencilmarks, kept in the three views that techniques read.

use ninefold_core::{CellSet, Grid};

use crate::bits::Nine;
use crate::candidate::{Candidate, Candidates};
use crate::geometry::{Unit, homes};

/// The digits placed so far and the candidates of the open cells. A filled cell has none.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Marks {
    values: [u8; 81],
    open: CellSet,
    open_in: [u8; 27],
    digits: [Nine; 81],
    places: Candidates,
    spots: [[Nine; 9]; 27],
}

impl Marks {
    /// The givens, and in each blank the digits that no peer holds.
    pub(crate) fn new(grid: &Grid) -> Self {
        let values = *grid.digits();
        let (mut open, mut places) = (CellSet::ALL, [CellSet::ALL; 9]);
        for (cell, &value) in values.iter().enumerate().filter(|&(_, &value)| value != 0) {
            open -= CellSet::only(cell);
            places[usize::from(value - 1)] -= CellSet::peers(cell);
        }
        let (mut digits, mut spots) = ([Nine::EMPTY; 81], [[Nine::EMPTY; 9]; 27]);
        for (digit, cells) in places.iter_mut().enumerate() {
            *cells &= open;
            for cell in cells.iter() {
                digits[cell] |= Nine::only(digit);
                for (unit, spot) in homes(cell) {
                    spots[unit.index()][digit] |= spot;
                }
            }
        }
        let open_in = std::array::from_fn(|unit| (open & Unit::new(unit).cells()).len() as u8);
        Self { values, open, open_in, digits, places: Candidates(places), spots }
    }

    pub(crate) fn grid(&self) -> Grid {
        Grid::from_digits(self.values).expect("only digits from 1 to 9 are placed")
    }

    /// Whether a candidate has been placed.
    pub(crate) fn holds(&self, candidate: Candidate) -> bool {
        self.values[candidate.cell().index()] == candidate.digit().get()
    }

    /// The cells not yet filled.
    pub(crate) fn open(&self) -> CellSet {
        self.open
    }

    /// The number of cells of a unit not yet filled.
    pub(crate) fn open_in(&self, unit: Unit) -> usize {
        self.open_in[unit.index()].into()
    }

    /// The candidates of a cell.
    pub(crate) fn digits(&self, cell: usize) -> Nine {
        self.digits[cell]
    }

    /// The digits that are a candidate in any of `cells`.
    pub(crate) fn digits_among(&self, cells: CellSet) -> Nine {
        cells.iter().fold(Nine::EMPTY, |digits, cell| digits | self.digits[cell])
    }

    /// The candidates of each cell of a unit.
    pub(crate) fn digits_by_spot(&self, unit: Unit) -> [Nine; 9] {
        std::array::from_fn(|spot| self.digits[unit.cell(spot)])
    }

    pub(crate) fn candidates(&self) -> &Candidates {
        &self.places
    }

    /// The cells where a digit is a candidate.
    pub(crate) fn places(&self, digit: usize) -> CellSet {
        self.places.0[digit]
    }

    /// For each digit, where in a unit it is a candidate.
    pub(crate) fn spots(&self, unit: Unit) -> &[Nine; 9] {
        &self.spots[unit.index()]
    }

    /// The cells with exactly one, two and three candidates.
    pub(crate) fn cells_by_count(&self) -> [CellSet; 3] {
        let [mut one, mut two, mut three, mut four] = [CellSet::EMPTY; 4];
        for cells in self.places.0 {
            four |= three & cells;
            three |= two & cells;
            two |= one & cells;
            one |= cells;
        }
        [one - two, two - three, three - four]
    }

    /// Those of `digits` in `cells` that are candidates.
    pub(crate) fn present(&self, cells: CellSet, digits: Nine) -> Candidates {
        let mut present = Candidates::default();
        digits.iter().for_each(|digit| present.0[digit] = cells & self.places.0[digit]);
        present
    }

    pub(crate) fn remove(&mut self, candidate: Candidate) {
        let (cell, digit) = candidate.indices();
        self.digits[cell] -= Nine::only(digit);
        self.places.0[digit] -= CellSet::only(cell);
        for (unit, spot) in homes(cell) {
            self.spots[unit.index()][digit] -= spot;
        }
    }

    /// Fills a cell, and removes its other candidates and the digit from its peers.
    pub(crate) fn place(&mut self, candidate: Candidate) {
        self.place_watching(candidate, |_, _| {});
    }

    /// Like [`Marks::place`], and tells `removed` of each rival just after it goes.
    pub(crate) fn place_watching(
        &mut self,
        candidate: Candidate,
        mut removed: impl FnMut(&Self, Candidate),
    ) {
        let (cell, digit) = candidate.indices();
        self.values[cell] = digit as u8 + 1;
        self.open -= CellSet::only(cell);
        for (unit, _) in homes(cell) {
            self.open_in[unit.index()] -= 1;
        }
        let mut remove = |marks: &mut Self, rival| {
            marks.remove(rival);
            removed(marks, rival);
        };
        for other in (self.digits[cell] - Nine::only(digit)).iter() {
            remove(self, Candidate::new(cell, other));
        }
        for peer in (self.places.0[digit] & CellSet::peers(cell)).iter() {
            remove(self, Candidate::new(peer, digit));
        }
        self.remove(candidate);
    }
}
