//! Showing that a clue is needed, by an exchange of digits that nothing else prevents.
//!
//! Two rows of a band can trade their cells in some columns, if both hold the same digits there.
//! So can two columns of a stack. Those cells are an *unavoidable set*: one must be a clue.
//!
//! ```text
//! 1 . . | 2 . . | 3 . .      2 . . | 3 . . | 1 . .
//! 2 . . | 3 . . | 1 . .  or  1 . . | 2 . . | 3 . .
//! ```

use ninefold_core::Grid;

/// A solution, indexed by where its digits stand. Digits are counted from 0.
pub(super) struct Swaps {
    digits: [u8; 81],
    /// For each row and digit, the digit's cell in that row.
    in_row: [[u8; 9]; 9],
    /// The same for each column.
    in_column: [[u8; 9]; 9],
}

impl Swaps {
    pub(super) fn new(solution: &Grid) -> Self {
        let digits = solution.digits().map(|digit| digit - 1);
        let (mut in_row, mut in_column) = ([[0; 9]; 9], [[0; 9]; 9]);
        for (row, digits) in digits.chunks_exact(9).enumerate() {
            for (column, &digit) in digits.iter().enumerate() {
                let (cell, digit) = ((9 * row + column) as u8, usize::from(digit));
                (in_row[row][digit], in_column[column][digit]) = (cell, cell);
            }
        }
        Self { digits, in_row, in_column }
    }

    pub(super) fn digit(&self, cell: usize) -> usize {
        self.digits[cell].into()
    }

    /// Whether an exchange changes `cell` and moves no clue of `puzzle`, giving a second solution.
    pub(super) fn can_change(&self, cell: usize, puzzle: &[u8; 81]) -> bool {
        let (row, column) = (cell / 9, cell % 9);
        let neighbour = |line: usize, step| line - line % 3 + (line + step) % 3;
        [1, 2].into_iter().any(|step| {
            let (below, beside) =
                (9 * neighbour(row, step) + column, 9 * row + neighbour(column, step));
            self.can_trade(cell, below, &self.in_row[row], puzzle)
                || self.can_trade(cell, beside, &self.in_column[column], puzzle)
        })
    }

    /// Trades `cell` for its `partner`, then the digit that `line` now has twice for that one's
    /// partner, and so on until the first digit is back.
    fn can_trade(&self, cell: usize, partner: usize, line: &[u8; 9], puzzle: &[u8; 81]) -> bool {
        let (mut here, mut there) = (cell, partner);
        while puzzle[here] | puzzle[there] == 0 {
            here = line[self.digit(there)].into();
            there = here + partner - cell;
            if here == cell {
                return true;
            }
        }
        false
    }
}
