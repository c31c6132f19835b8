//! Telling, for most clues, whether they can go without asking the solver.

use ninefold_core::Grid;

use crate::cells::Cells;

/// A solution, indexed by where its digits stand. Digits are counted from 0.
pub(super) struct Shortcuts {
    digits: [u8; 81],
    /// For each digit, its nine cells.
    places: [Cells; 9],
    /// For each row and digit, the digit's cell in that row.
    in_row: [[u8; 9]; 9],
    /// The same for each column.
    in_column: [[u8; 9]; 9],
}

impl Shortcuts {
    pub(super) fn new(solution: &Grid) -> Self {
        let digits = solution.digits().map(|digit| digit - 1);
        let (mut places, mut in_row, mut in_column) = ([Cells::NONE; 9], [[0; 9]; 9], [[0; 9]; 9]);
        for row in 0..9 {
            for column in 0..9 {
                let cell = 9 * row + column;
                let digit = usize::from(digits[cell]);
                places[digit] = places[digit] | Cells::only(cell);
                (in_row[row][digit], in_column[column][digit]) = (cell as u8, cell as u8);
            }
        }
        Self { digits, places, in_row, in_column }
    }

    /// Whether the `others` fix the digit in `cell`, if that is plain to see.
    pub(super) fn is_implied(&self, cell: usize, others: Cells) -> Option<bool> {
        let (digit, seen) = (self.digit(cell), Cells::peers(cell) & others);
        let is_rival = |rival: usize| rival != digit && !self.places[rival].meets(seen);
        if !(0..9).any(is_rival) || self.is_hidden_single(cell, others) {
            return Some(true);
        }
        let mut rivals = (0..9).filter(|&rival| is_rival(rival));
        rivals.any(|rival| self.can_become(cell, rival, others)).then_some(false)
    }

    fn digit(&self, cell: usize) -> usize {
        self.digits[cell].into()
    }

    /// Whether `cell` is its digit's only place in some unit.
    fn is_hidden_single(&self, cell: usize, clues: Cells) -> bool {
        let open = !(clues | (self.places[self.digit(cell)] & clues).seen());
        Cells::units(cell).into_iter().any(|unit| !unit.meets(open))
    }

    /// Whether a simple exchange that moves no clue gives another solution, with `rival` in `cell`.
    /// The cells that it moves are known as an unavoidable set.
    fn can_become(&self, cell: usize, rival: usize, clues: Cells) -> bool {
        let (row, column) = (cell / 9, cell % 9);
        let (beside, below) =
            (self.in_row[row][rival].into(), self.in_column[column][rival].into());
        self.can_swap_digits(cell, rival, clues)
            || below / 27 == row / 3 && self.can_swap_lines(cell, below, &self.in_row[row], clues)
            || beside / 3 == cell / 3
                && self.can_swap_lines(cell, beside, &self.in_column[column], clues)
    }

    /// Two digits can trade places in `cell`, in its peers that hold them, in theirs, and so on.
    fn can_swap_digits(&self, cell: usize, rival: usize, clues: Cells) -> bool {
        let pair = self.places[self.digit(cell)] | self.places[rival];
        let (mut moved, mut latest) = (Cells::NONE, Cells::only(cell));
        while !latest.is_empty() && !latest.meets(clues) {
            moved = moved | latest;
            latest = latest.seen() & pair & !moved;
        }
        latest.is_empty()
    }

    /// Two rows of a band, or columns of a stack, can trade `cell` for its `partner`, then the
    /// digit that `line` now has twice for that one's partner, and so on until the first is back.
    fn can_swap_lines(&self, cell: usize, partner: usize, line: &[u8; 9], clues: Cells) -> bool {
        let (mut here, mut there) = (cell, partner);
        while !clues.meets(Cells::only(here) | Cells::only(there)) {
            here = line[self.digit(there)].into();
            there = here + partner - cell;
            if here == cell {
                return true;
            }
        }
        false
    }
}
