//! The counting rules: a mini-line holds exactly three digits.
//!
//! 1. If only three digits can go on a mini-line, they go nowhere else in its box.
//! 2. If three digits must go on a mini-line, no other digit does.
//!
//! They work on the outlines alone, and the next sweep takes what they find to the cells. They save
//! up to a quarter of the guesses on hard puzzles, and on some sparse grids nearly all.

use super::plane::{Plane, sum_of_nine};
use super::sweep::Outlines;
use crate::search::lines::Lines;
use crate::search::unroll::{at_level, nine, three};

#[inline(never)]
pub(super) fn apply_counting_rules<P: Plane>(outlines: &mut Outlines<P>) {
    at_level!(outlines[0][0].rows[0].token(), {
        for outline in outlines {
            count_to_three(outline, |lines| &mut lines.rows);
            count_to_three(outline, |lines| &mut lines.columns);
        }
    });
}

/// Applies both rules to the three parallel mini-lines of a box that `parallel` picks.
///
/// Fewer than three possible digits, or more than three forced, is a contradiction. It needs no test
/// of its own: treated as three, it soon leaves some digit or cell with no place.
#[inline(always)]
fn count_to_three<P: Plane>(
    outline: &mut [Lines<P>; 9],
    parallel: impl Fn(&mut Lines<P>) -> &mut [P; 3],
) {
    let may = nine!(|digit| *parallel(&mut outline[digit]));
    let others = |i: usize| ((i + 1) % 3, (i + 2) % 3);
    let only_three_can = three!(|i| {
        let [_, _, four, eight] = sum_of_nine(&nine!(|d| may[d][i]));
        !(four | eight)
    });
    let three_must = three!(|i| {
        let (j, k) = others(i);
        let [one, two, four, eight] = sum_of_nine(&nine!(|d| !(may[d][j] | may[d][k])));
        one & two | four | eight
    });
    for lines in outline {
        let may = *parallel(lines);
        *parallel(lines) = three!(|i| {
            let (j, k) = others(i);
            let is_needed_elsewhere = may[j] & only_three_can[j] | may[k] & only_three_can[k];
            let is_crowded_out = three_must[i] & (may[j] | may[k]);
            may[i] & !(is_needed_elsewhere | is_crowded_out)
        });
    }
}
