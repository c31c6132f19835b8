//! Singles, and trial and error by singles, on any network of constraints.
//!
//! A position is a `u32` for each cell: its candidates, and whether its digit has been placed. No
//! step keeps another from being taken, so the position that is reached does not depend on their order.

use std::collections::VecDeque;
use std::mem;

use ninefold_core::{Contradiction, Puzzle};

use super::constraint::{Test, digits};
use super::network::{Constraint, Network};

/// A bit above every digit's.
const PLACED: u32 = 1 << 31;

pub(super) struct Propagator<'a> {
    network: &'a Network,
    is_cancelled: &'a dyn Fn() -> bool,
    takes_naked_singles: bool,
    /// The cells that are down to the digit that they are about to get.
    singles: Vec<usize>,
    /// The constraints whose cells have changed, and for each constraint whether it is among them.
    queue: VecDeque<usize>,
    is_queued: Vec<bool>,
    /// Room for the candidates of one constraint.
    sets: Vec<u32>,
}

/// The candidates of each cell, as a position has them.
pub(super) fn candidate_bits(puzzle: &Puzzle) -> Vec<u32> {
    puzzle.candidates().iter().map(|digits| digits.bits()).collect()
}

pub(super) fn is_solved(cells: &[u32]) -> bool {
    cells.iter().all(|cell| cell & PLACED != 0)
}

impl<'a> Propagator<'a> {
    pub(super) fn new(network: &'a Network, is_cancelled: &'a dyn Fn() -> bool) -> Self {
        let count = network.constraints.len();
        let (queue, is_queued) = (VecDeque::from(Vec::from_iter(0..count)), vec![true; count]);
        let (singles, sets) = (Vec::new(), Vec::new());
        Self { network, is_cancelled, takes_naked_singles: false, singles, queue, is_queued, sets }
    }

    /// The position that hidden singles reach from the givens.
    pub(super) fn start(&mut self, puzzle: &Puzzle) -> Result<Vec<u32>, Contradiction> {
        let mut cells = candidate_bits(puzzle);
        if cells.contains(&0) {
            return Err(Contradiction);
        }
        self.fill_cells_with_one_candidate(&mut cells).map(|()| cells)
    }

    /// Goes on with both kinds of single.
    pub(super) fn allow_naked_singles(&mut self, cells: &mut [u32]) -> Result<(), Contradiction> {
        self.takes_naked_singles = true;
        self.fill_cells_with_one_candidate(cells)
    }

    /// Removes every candidate that leads to a contradiction at `depth - 1`, until none does. The
    /// `safe` candidates are known not to. If it is cancelled, it stops with fewer removed.
    pub(super) fn eliminate_failures(
        &mut self,
        cells: &mut [u32],
        depth: u8,
        safe: &[u32],
    ) -> Result<(), Contradiction> {
        let (mut trial, mut has_changed) = (cells.to_vec(), depth > 0);
        while mem::take(&mut has_changed) {
            let mut passed = safe.to_vec();
            passed.resize(cells.len(), 0);
            for cell in 0..cells.len() {
                for digit in digits(cells[cell] & !PLACED).map(|digit| 1 << digit) {
                    if cells[cell] & !passed[cell] & digit == 0 || cells[cell] & PLACED != 0 {
                        continue;
                    }
                    if (self.is_cancelled)() {
                        return Ok(());
                    }
                    trial.copy_from_slice(cells);
                    if self.follow(&mut trial, cell, digit, depth - 1).is_ok() {
                        // Whatever this trial has placed would pass too.
                        for (passed, &set) in passed.iter_mut().zip(&trial) {
                            *passed |= if set & PLACED != 0 { set } else { 0 };
                        }
                    } else {
                        self.follow(cells, cell, !digit, 0)?;
                        has_changed = true;
                        if depth > 1 {
                            self.eliminate_failures(cells, depth - 1, safe)?;
                        }
                    }
                }
            }
        }
        Ok(())
    }

    /// Leaves `cell` only the candidates in `kept`, and follows the consequences at this depth.
    fn follow(
        &mut self,
        cells: &mut [u32],
        cell: usize,
        kept: u32,
        depth: u8,
    ) -> Result<(), Contradiction> {
        if let Err(contradiction) =
            self.restrict(cells, cell, kept).and_then(|()| self.settle(cells))
        {
            self.singles.clear();
            while let Some(index) = self.queue.pop_front() {
                self.is_queued[index] = false;
            }
            return Err(contradiction);
        }
        if depth == 0 { Ok(()) } else { self.eliminate_failures(cells, depth, &[]) }
    }

    fn fill_cells_with_one_candidate(&mut self, cells: &mut [u32]) -> Result<(), Contradiction> {
        for (cell, set) in cells.iter().enumerate() {
            if set.is_power_of_two() {
                self.singles.push(cell);
            }
        }
        self.settle(cells)
    }

    /// Places singles and revises constraints until nothing changes.
    fn settle(&mut self, cells: &mut [u32]) -> Result<(), Contradiction> {
        let network = self.network;
        loop {
            while let Some(cell) = self.singles.pop() {
                let digit = cells[cell];
                if digit & PLACED == 0 {
                    cells[cell] |= PLACED;
                    for &peer in &network.peers[cell] {
                        self.restrict(cells, peer, !digit)?;
                    }
                }
            }
            let Some(index) = self.queue.pop_front() else { return Ok(()) };
            self.is_queued[index] = false;
            match &network.constraints[index] {
                Constraint { cells: unit, test: Test::Unit } => {
                    self.find_hidden_singles(cells, unit)?;
                }
                constraint => self.revise(cells, constraint)?,
            }
        }
    }

    fn find_hidden_singles(
        &mut self,
        cells: &mut [u32],
        unit: &[usize],
    ) -> Result<(), Contradiction> {
        let (mut once, mut twice, mut placed) = (0, 0, 0);
        for set in unit.iter().map(|&cell| cells[cell]) {
            twice |= once & set;
            once |= set;
            placed |= if set & PLACED != 0 { set } else { 0 };
        }
        if once & !PLACED != (1 << unit.len()) - 1 {
            return Err(Contradiction);
        }
        for digit in digits(once & !twice & !placed).map(|digit| 1 << digit) {
            let &cell = unit.iter().find(|&&cell| cells[cell] & digit != 0).ok_or(Contradiction)?;
            self.restrict(cells, cell, digit)?;
            self.singles.push(cell);
        }
        Ok(())
    }

    fn revise(&mut self, cells: &mut [u32], constraint: &Constraint) -> Result<(), Contradiction> {
        self.sets.clear();
        for &cell in &constraint.cells {
            self.sets.push(cells[cell] & !PLACED);
        }
        constraint.test.narrow(&constraint.cells, &mut self.sets);
        for (place, &cell) in constraint.cells.iter().enumerate() {
            self.restrict(cells, cell, self.sets[place])?;
        }
        Ok(())
    }

    /// Leaves `cell` only the candidates in `kept`, and notes what must be looked at again.
    #[inline(always)]
    fn restrict(&mut self, cells: &mut [u32], cell: usize, kept: u32) -> Result<(), Contradiction> {
        let left = cells[cell] & (kept | PLACED);
        if left == cells[cell] {
            return Ok(());
        }
        if left & !PLACED == 0 {
            return Err(Contradiction);
        }
        cells[cell] = left;
        if self.takes_naked_singles && left & (left - 1) == 0 {
            self.singles.push(cell);
        }
        for &index in &self.network.watchers[cell] {
            if !mem::replace(&mut self.is_queued[index], true) {
                self.queue.push_back(index);
            }
        }
        Ok(())
    }
}
