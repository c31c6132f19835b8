//! Telling in a few instructions whether a blank cell is a naked or hidden single.

/// Where a puzzle's clues are, as sets of nine bits. Each array has rows, columns and then boxes.
pub(super) struct Singles {
    /// For each unit, the digits that it has no clue for, counted from 0.
    missing: [[u16; 9]; 3],
    /// For each digit, the units that have no clue for it.
    lacking: [[u16; 9]; 3],
    /// For each unit, which of its cells are blank.
    blanks: [[u16; 9]; 3],
}

/// For each cell: its row, column and box, and its place in each.
static PLACES: [[(u8, u8); 3]; 81] = {
    let mut table = [[(0, 0); 3]; 81];
    let mut cell = 0;
    while cell < 81 {
        let (row, column) = (cell / 9, cell % 9);
        let in_box = (row / 3 * 3 + column / 3, row % 3 * 3 + column % 3);
        table[cell as usize] = [(row, column), (column, row), in_box];
        cell += 1;
    }
    table
};

/// Each of three bits made into three in a row.
const TRIPLED: [u16; 8] = [0, 0o7, 0o70, 0o77, 0o700, 0o707, 0o770, 0o777];

impl Singles {
    /// A grid with no blank.
    pub(super) const FULL: Self =
        Self { missing: [[0; 9]; 3], lacking: [[0; 9]; 3], blanks: [[0; 9]; 3] };

    /// Takes the clue out, or puts it back.
    #[inline]
    pub(super) fn toggle(&mut self, cell: usize, digit: usize) {
        for (kind, &(unit, place)) in PLACES[cell].iter().enumerate() {
            self.missing[kind][usize::from(unit)] ^= 1 << digit;
            self.lacking[kind][digit] ^= 1 << unit;
            self.blanks[kind][usize::from(unit)] ^= 1 << place;
        }
    }

    /// Whether `digit`, which fits in the blank `cell`, is all that does, or fits nowhere else in
    /// one of the cell's units.
    #[inline]
    pub(super) fn is_single(&self, cell: usize, digit: usize) -> bool {
        let [row, column, block] = units(cell);
        let candidates = self.missing[0][row] & self.missing[1][column] & self.missing[2][block];
        let (band, stack) = (block - column / 3, column / 3);
        let (rows, columns, boxes) =
            (self.lacking[0][digit], self.lacking[1][digit], self.lacking[2][digit]);
        let tripled = |bits: u16| TRIPLED[usize::from(bits & 7)];
        let down = boxes >> stack & 0o111;
        let in_row = self.blanks[0][row] & columns & tripled(boxes >> band);
        let in_column = self.blanks[1][column] & rows & (down * 7);
        let in_box =
            self.blanks[2][block] & tripled(rows >> band) & ((columns >> (3 * stack) & 7) * 0o111);
        let is_alone = |set: u16| set & set.wrapping_sub(1) == 0;
        is_alone(candidates) | is_alone(in_row) | is_alone(in_column) | is_alone(in_box)
    }
}

#[inline]
fn units(cell: usize) -> [usize; 3] {
    let [(row, _), (column, _), (block, _)] = PLACES[cell];
    [row.into(), column.into(), block.into()]
}
