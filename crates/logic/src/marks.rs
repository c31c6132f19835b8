//! A grid's pencilmarks, kept in the three views that techniques read.

use ninefold_core::{CellSet, Digit, DigitSet, Grid, Layout, Puzzle, Solver, Status};

use crate::bits::{Nine, table};
use crate::candidate::{Candidate, Candidates};
use crate::error::{NotRatable, NotUnique};
use crate::geometry::{Unit, units_and_spots};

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
                for &(unit, spot) in units_and_spots(cell) {
                    spots[unit.index()][digit] |= spot;
                }
            }
        }
        let open_in = table!(27, 0, |unit| (open & Unit::new(unit).cells()).len() as u8);
        Self { values, open, open_in, digits, places: Candidates(places), spots }
    }

    /// Like [`Marks::new`], but a blank keeps only the candidates in its `pencilmarks`.
    pub(crate) fn with_pencilmarks(
        grid: &Grid,
        pencilmarks: &[DigitSet; 81],
    ) -> Result<Self, NotUnique> {
        if grid.clash().is_some() {
            return Err(NotUnique(Status::Invalid));
        }
        let mut marks = Self::new(grid);
        for (cell, kept) in pencilmarks.iter().enumerate() {
            for digit in (marks.digits(cell) - Nine(kept.bits() as u16)).iter() {
                marks.remove(Candidate::new(cell, digit));
            }
        }
        Ok(marks)
    }

    /// Each cell's candidates or, if it is filled, its digit.
    pub(crate) fn pencilmarks(&self) -> [DigitSet; 81] {
        table!(81, DigitSet::EMPTY, |cell| match Digit::new(self.values[cell]) {
            Some(digit) => digit.into(),
            None => DigitSet::from_bits(self.digits[cell].0.into()),
        })
    }

    /// The pencilmark puzzle with these digits and candidates.
    pub(crate) fn puzzle(&self) -> Puzzle {
        Puzzle::from_candidates(Layout::classic(), &self.pencilmarks()).expect("81 sets of up to 9")
    }

    /// The status of that puzzle, and a solution if it has one.
    pub(crate) fn solve(&self, solver: &mut Solver) -> (Status, Option<Grid>) {
        let outcome = solver.solve(&self.puzzle());
        match outcome.status() {
            // Two pencilmarks that clash are not two givens that do.
            Status::Invalid => (Status::Unsolvable, None),
            status => (status, outcome.solution().and_then(Puzzle::to_grid)),
        }
    }

    pub(crate) fn grid(&self) -> Grid {
        Grid::from_digits(self.values).expect("only digits from 1 to 9 are placed")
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
        table!(9, Nine::EMPTY, |spot| self.digits[unit.cell(spot)])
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
        for &(unit, spot) in units_and_spots(cell) {
            self.spots[unit.index()][digit] -= spot;
        }
    }

    /// Fills a cell, and removes its other candidates and the digit from its peers.
    pub(crate) fn place(&mut self, candidate: Candidate) {
        let (cell, digit) = candidate.indices();
        self.values[cell] = digit as u8 + 1;
        self.open -= CellSet::only(cell);
        for &(unit, _) in units_and_spots(cell) {
            self.open_in[unit.index()] -= 1;
        }
        for other in (self.digits[cell] - Nine::only(digit)).iter() {
            self.remove(Candidate::new(cell, other));
        }
        for peer in (self.places.0[digit] & CellSet::peers(cell)).iter() {
            self.remove(Candidate::new(peer, digit));
        }
        self.remove(candidate);
    }
}

/// A classic puzzle's cells that have one candidate, and the candidates of all its cells.
pub(crate) fn givens_and_pencilmarks(
    puzzle: &Puzzle,
) -> Result<(Grid, &[DigitSet; 81]), NotRatable> {
    let pencilmarks = puzzle.candidates().try_into().ok().filter(|_| puzzle.is_classic());
    let pencilmarks: &[DigitSet; 81] = pencilmarks.ok_or(NotRatable::NotClassic)?;
    let digits = table!(81, 0, |cell| pencilmarks[cell].single().map_or(0, Digit::get));
    Ok((Grid::from_digits(digits).expect("a classic puzzle has no digit above 9"), pencilmarks))
}
