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
        let position = std::array::from_fn(|cell| board.candidates(Cell::new(cell as u16)));
        // A cell that singles fill by themselves is of no help.
        let cells = puzzle.layout().cells().filter(|&cell| board.candidates(cell).len() > 1);
        let open = Vec::from_iter(cells.filter_map(|cell| Some((cell, solution.get(cell)?))));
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
        let with_later = open.iter().enumerate().map(|(index, &first)| (first, &open[index + 1..]));
        match size {
            1 => Ok(self.first_to_solve(position, open.iter().map(|&only| [only]))),
            2 => {
                let pairs = with_later.flat_map(|(a, later)| later.iter().map(move |&b| [a, b]));
                Ok(self.first_to_solve(position, pairs))
            }
            _ => {
                for ((cell, digit), later) in with_later {
                    let mut position = *position;
                    position[cell.index()] = digit.into();
                    if let Some(rest) = self.of_size(size - 1, &position, later)? {
                        return Ok(Some([vec![cell], rest].concat()));
                    }
                }
                Ok(None)
            }
        }
    }

    fn first_to_solve<const N: usize>(
        &mut self,
        position: &[DigitSet; 81],
        sets: impl Iterator<Item = [Placement; N]>,
    ) -> Option<Vec<Cell>> {
        let sets = Vec::from_iter(sets);
        let trials = self.trials.try_each(position, &sets);
        let first = trials.iter().position(|&trial| trial == Trial::Solved)?;
        Some(sets[first].iter().map(|&(cell, _)| cell).collect())
    }
}
