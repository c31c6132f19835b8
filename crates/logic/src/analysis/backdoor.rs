//! The smallest backdoor: the fewest cells that, filled in from the solution, let singles finish.
//!
//! Sets of one size are tried before any larger one. The last two cells of a set are tried for all
//! their choices at once, each pair in a lane of [`Trials`].

use ninefold_core::{
    Board, CancelToken, Cell, Digit, DigitSet, Puzzle, Rules, Status, Trial, Trials,
};

type Placement = (Cell, Digit);

/// A search for backdoors of classic puzzles.
#[derive(Clone, Debug)]
pub(super) struct Backdoors {
    pub(super) trials: Trials,
    pub(super) cancel: Option<CancelToken>,
}

impl Backdoors {
    /// The first smallest backdoor, in reading order, of a classic puzzle with this `solution`.
    pub(super) fn smallest(
        &mut self,
        puzzle: &Puzzle,
        solution: &Puzzle,
    ) -> Result<Vec<Cell>, Status> {
        let board = Board::from_puzzle(puzzle, Rules::Singles).map_err(|_| Status::Unsolvable)?;
        let (mut position, mut open) = ([DigitSet::EMPTY; 81], Vec::new());
        for cell in puzzle.layout().cells() {
            position[cell.index()] = board.candidates(cell);
            // A cell that singles fill by themselves is of no help.
            if let Some(digit) = solution.get(cell).filter(|_| board.candidates(cell).len() > 1) {
                open.push((cell, digit));
            }
        }
        for size in 1..=open.len() {
            if let Some(cells) = self.of_size(size, &position, &open)? {
                return Ok(cells);
            }
        }
        Ok(Vec::new())
    }

    /// The first `size` of the `open` placements that let singles finish `position`, if any do.
    fn of_size(
        &mut self,
        size: usize,
        position: &[DigitSet; 81],
        open: &[Placement],
    ) -> Result<Option<Vec<Cell>>, Status> {
        if self.cancel.as_ref().is_some_and(CancelToken::is_cancelled) {
            return Err(Status::Cancelled);
        }
        match size {
            1 => {
                let singles = Vec::from_iter(open.iter().map(|&only| [only]));
                let first = first_solved(&self.trials.try_each(position, &singles));
                Ok(first.map(|index| vec![open[index].0]))
            }
            2 => {
                let mut pairs = Vec::new();
                for (index, &a) in open.iter().enumerate() {
                    for &b in &open[index + 1..] {
                        pairs.push([a, b]);
                    }
                }
                let first = first_solved(&self.trials.try_each(position, &pairs));
                Ok(first.map(|index| vec![pairs[index][0].0, pairs[index][1].0]))
            }
            _ => {
                for (index, &(cell, digit)) in open.iter().enumerate() {
                    let (mut position, later) = (*position, &open[index + 1..]);
                    position[cell.index()] = digit.into();
                    if let Some(mut cells) = self.of_size(size - 1, &position, later)? {
                        cells.insert(0, cell);
                        return Ok(Some(cells));
                    }
                }
                Ok(None)
            }
        }
    }
}

fn first_solved(trials: &[Trial]) -> Option<usize> {
    trials.iter().position(|&trial| trial == Trial::Solved)
}
