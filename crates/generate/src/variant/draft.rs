//! A puzzle in the making, and what can be seen about its clues without a search.

use ninefold_core::{Cell, DigitSet, Puzzle};

/// A puzzle with a known solution, whose clues may come and go.
#[derive(Clone)]
pub(crate) struct Draft<'a> {
    /// A puzzle with its layout and rules.
    pub(super) model: Puzzle,
    pub(super) solution: &'a Puzzle,
    pub(super) cells: Vec<DigitSet>,
    /// How many clues have stayed because their test ran out of work.
    pub(crate) undecided_clues: usize,
}

impl<'a> Draft<'a> {
    pub(crate) fn new(puzzle: &Puzzle, solution: &'a Puzzle) -> Self {
        Self {
            model: puzzle.clone(),
            solution,
            cells: puzzle.candidates().to_vec(),
            undecided_clues: 0,
        }
    }

    pub(crate) fn puzzle(&self) -> Puzzle {
        self.model.with_candidates(&self.cells).expect("the cells are those of the model's layout")
    }

    pub(super) fn is_clue(&self, cell: usize) -> bool {
        self.cells[cell].bits().is_power_of_two()
    }

    pub(super) fn clues(&self) -> usize {
        (0..self.cells.len()).filter(|&cell| self.is_clue(cell)).count()
    }

    pub(super) fn take_out(&mut self, cells: &[usize]) {
        cells.iter().for_each(|&cell| self.cells[cell] = self.model.layout().digits());
    }

    pub(super) fn put_back(&mut self, cells: &[usize]) {
        cells.iter().for_each(|&cell| self.cells[cell] = self.solution.candidates()[cell]);
    }

    /// Puts orbits back, the last first, as far as they fit within `limit` clues.
    pub(super) fn refill(&mut self, orbits: &[&[usize]], limit: usize) {
        for orbit in orbits.iter().rev() {
            if self.clues() + orbit.len() <= limit {
                self.put_back(orbit);
            }
        }
    }

    /// Whether the clues leave the digit of the blank `cell` no other place in one of its units.
    pub(super) fn is_hidden_single(&self, cell: usize) -> bool {
        let (layout, digit) = (self.model.layout(), self.solution.candidates()[cell]);
        let is_closed = |&other: &Cell| {
            other.index() == cell
                || (self.cells[other.index()] & digit).is_empty()
                || layout.peers(other).iter().any(|peer| self.cells[peer.index()] == digit)
        };
        layout.units_of(Cell::new(cell as u16)).any(|unit| unit.cells().iter().all(is_closed))
    }

    /// Whether the clues among the peers of the blank `cell` have every digit but one.
    pub(super) fn is_naked_single(&self, cell: usize) -> bool {
        let layout = self.model.layout();
        let peers = layout.peers(Cell::new(cell as u16)).iter().map(|peer| peer.index());
        let clues = peers.filter(|&peer| self.is_clue(peer));
        clues.fold(layout.digits(), |left, clue| left - self.cells[clue]).len() == 1
    }
}
