//! Listing the sets of digits that a group of distinct cells can hold.

use alloc::vec::Vec;

use crate::PairTable;
use crate::puzzle::bits::bits;

/// The most sets that a combination can have: one for each value of a variable.
pub(super) const MAX_SETS: usize = 16;

/// Adds to `sets` those of `count` digits from `options` in which every two fit `table`, each joined
/// to `chosen`. It stops once there are more than [`MAX_SETS`].
pub(super) fn sets_that_fit(
    count: u32,
    options: u32,
    table: &PairTable,
    chosen: u16,
    sets: &mut Vec<u16>,
) {
    if count == 0 {
        return sets.push(chosen);
    }
    for digit in bits(options) {
        let later = options & !1 << digit & u32::from(table.0[digit]);
        if sets.len() <= MAX_SETS && later.count_ones() >= count - 1 {
            sets_that_fit(count - 1, later, table, chosen | 1 << digit, sets);
        }
    }
}

/// Adds to `sets` those of `count` digits from `low` to `high` that add up to `total`, each joined
/// to `chosen`. It stops once there are more than `limit`.
pub(super) fn sets_with_sum(
    count: i32,
    total: i32,
    [low, high]: [i32; 2],
    chosen: u16,
    limit: usize,
    sets: &mut Vec<u16>,
) {
    if count == 0 {
        return sets.extend((total == 0).then_some(chosen));
    }
    let (rest, steps) = (count - 1, count * (count - 1) / 2);
    // The other digits are at most the highest few, and at least the next few.
    let first = low.max(total - (rest * (high + 1) - steps));
    for digit in (first..=high - rest).take_while(|digit| count * digit + steps <= total) {
        if sets.len() <= limit {
            sets_with_sum(
                rest,
                total - digit,
                [digit + 1, high],
                chosen | 1 << (digit - 1),
                limit,
                sets,
            );
        }
    }
}
