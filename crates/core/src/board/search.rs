//! Norvig's search: guess in the cell with the fewest candidates, on a copy of the board.

use alloc::{vec, vec::Vec};

use super::Board;
use crate::search::{Meter, Stop, Walk};
use crate::sort::sort_by_key;
use crate::{Cell, Digit, DigitSet, Puzzle, Stats};

/// The order in which a [`Search`] tries a cell's candidates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Order {
    /// The smallest digit first.
    #[default]
    Ascending,
    /// First the digit that the board has placed most often.
    MostPlaced,
}

/// A depth-first search that yields each solved [`Board`].
///
/// ```
/// use ninefold_core::{Board, Layout, Order};
///
/// let mut search = Board::new(Layout::classic()).search(Order::Ascending);
/// let solved = search.next().unwrap();
/// assert!(solved.to_puzzle().to_string().starts_with("123456789"));
/// assert!(search.stats().guesses > 0);
/// ```
#[derive(Clone, Debug)]
pub struct Search {
    /// Boards still to be explored, the next one last.
    pending: Vec<Board>,
    order: Order,
    stats: Stats,
}

impl Board {
    /// Searches for the solutions that this board still allows.
    pub fn search(self, order: Order) -> Search {
        Search { pending: vec![self], order, stats: Stats::default() }
    }

    fn times_placed(&self, digit: Digit) -> usize {
        self.candidates.iter().filter(|&&set| set == DigitSet::from(digit)).count()
    }
}

impl Search {
    /// The guesses and dead ends so far.
    pub fn stats(&self) -> Stats {
        self.stats
    }

    /// Tries each candidate of `cell` on its own copy of the board, and keeps those that survive.
    fn branch(&mut self, board: &Board, cell: Cell, meter: &mut Meter) -> Result<(), Stop> {
        for (tried, digit) in self.in_order(board, cell).into_iter().rev().enumerate() {
            // One of the candidates is no guess: it is what remains when the others have failed.
            if tried > 0 {
                meter.guess()?;
            }
            match board.clone().with(cell, digit) {
                Ok(next) => self.pending.push(next),
                Err(_) => meter.dead_end(),
            }
        }
        Ok(())
    }

    fn in_order(&self, board: &Board, cell: Cell) -> Vec<Digit> {
        let mut digits: Vec<Digit> = board.candidates(cell).iter().collect();
        if self.order == Order::MostPlaced {
            sort_by_key(&mut digits, |digit| u32::MAX - board.times_placed(digit) as u32);
        }
        digits
    }

    fn next_board(&mut self, meter: &mut Meter) -> Result<Option<Board>, Stop> {
        while let Some(board) = self.pending.pop() {
            match board.most_constrained() {
                Some(cell) => self.branch(&board, cell, meter)?,
                None => return Ok(Some(board)),
            }
        }
        Ok(None)
    }
}

impl Iterator for Search {
    type Item = Board;

    fn next(&mut self) -> Option<Board> {
        let mut meter = Meter::unlimited();
        let solved = self.next_board(&mut meter);
        self.stats += meter.stats();
        solved.ok().flatten()
    }
}

impl Walk for Search {
    fn next_solution(&mut self, meter: &mut Meter) -> Result<Option<Puzzle>, Stop> {
        Ok(self.next_board(meter)?.map(|board| board.to_puzzle().without_rules()))
    }
}
