//! Drawing a solution at random, with no search.
//!
//! First each column's digits are dealt to the three bands, so that every box gets all nine. What
//! is left is to sort each band's digits into rows, and that can always be done: every column has
//! as many digits left as every digit has columns, so by Hall's theorem the two can be matched.
//!
//! The solver is not used, so tuning it cannot change what a seed gives.

use ninefold_core::Grid;

use crate::cells::grid;
use crate::random::Random;

/// For each column of a band, a set of digits, counted from 0.
type Band = [u16; 9];

/// A random solution. Any can come up, though not all equally often.
pub(crate) fn solution(random: &mut Random) -> Grid {
    let mut bands = [[0; 9]; 3];
    (0..3).for_each(|stack| deal_stack(&mut bands, stack, random));
    let mut digits = [0; 81];
    for (row, cells) in digits.chunks_exact_mut(9).enumerate() {
        cells.copy_from_slice(&take_row(&mut bands[row / 3], random));
    }
    // Rows are not drawn quite alike, nor like columns, so hide which was which.
    random.transform().apply(&grid(digits))
}

/// Gives each digit a different column of the stack in each band, three digits to a column.
fn deal_stack(bands: &mut [Band; 3], stack: usize, random: &mut Random) {
    let mut digits = [0, 1, 2, 3, 4, 5, 6, 7, 8];
    random.shuffle(&mut digits);
    // From band to band a digit steps one column right or left, as many from each column going
    // right. There is one way for none to, 3 × 3 × 3 for one, as many for two, and one for three.
    let going_right = random.below(1 + 27 + 27 + 1).div_ceil(27);
    for (place, digit) in digits.into_iter().enumerate() {
        let step = if place % 3 < going_right { 1 } else { 2 };
        for (band, columns) in bands.iter_mut().enumerate() {
            columns[3 * stack + (place / 3 + band * step) % 3] |= 1 << digit;
        }
    }
}

/// Takes a different digit from each column. A column whose digits are all taken takes one of them
/// from the column that has it, which then chooses again: an augmenting path, walked at random.
/// Other sizes use the same method on lists. With nine of everything it needs no allocation.
fn take_row(band: &mut Band, random: &mut Random) -> [u8; 9] {
    let (mut owners, mut free) = ([0; 9], 0o777);
    for mut column in 0..9 {
        while band[column] & free == 0 {
            std::mem::swap(&mut owners[random.bit(band[column])], &mut column);
        }
        let digit = random.bit(band[column] & free);
        owners[digit] = column;
        free ^= 1 << digit;
    }
    let mut row = [0; 9];
    for (digit, column) in owners.into_iter().enumerate() {
        row[column] = digit as u8 + 1;
        band[column] ^= 1 << digit;
    }
    row
}
