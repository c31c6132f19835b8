//! A guess in every node of a wave at once.
//!
//! The cell is the one that the [search of one puzzle](crate::search::lone) would take: of those with
//! the fewest candidates, the one with the highest score. Its `choose.rs` gives the reasons. Here a
//! cell's key is a number with a plane for each bit, and the best key is found from the top bit down.

use super::plane::{Plane, add, any_of_nine, columns, rows, several, sum_of_nine, sum_of_three};
use super::wave::{Wave, neighbours};
use crate::search::lines::Lines;
use crate::search::unroll::{at_level, nine, three};

const SCORE_BITS: usize = 5;

/// A key's bits, the lowest first: the score, then the number of candidates turned upside down.
const KEY_BITS: usize = SCORE_BITS + 4;

/// A plane for each box and each cell in it.
type ByCell<P> = [[P; 9]; 9];

/// What choosing works out about a wave. It is large, so a search keeps one.
pub(super) struct Guesser<P> {
    keys: [ByCell<P>; KEY_BITS],
    /// The cells that have several candidates, and those that have just two.
    open: ByCell<P>,
    is_pair: ByCell<P>,
    /// For each box: how many cells of each mini-line are open.
    open_counts: [Lines<[P; 2]>; 9],
}

impl<P: Plane> Guesser<P> {
    pub(super) fn new(level: P::Level) -> Self {
        let none = P::none(level);
        let (by_cell, zeros) = ([[none; 9]; 9], [[none; 2]; 3]);
        let open_counts = [Lines { rows: zeros, columns: zeros }; 9];
        Self { keys: [by_cell; KEY_BITS], open: by_cell, is_pair: by_cell, open_counts }
    }

    /// Splits the nodes in the lanes of `stuck` that are open. In `wave` the best cell is
    /// assigned its lowest candidate, and in `sibling` that candidate is eliminated.
    ///
    /// Unless `is_scored`, ties go by position alone. `pairs` is room to work in.
    #[inline(always)]
    pub(super) fn guess(
        &mut self,
        wave: &mut Wave<P>,
        stuck: P,
        is_scored: bool,
        sibling: &mut Wave<P>,
        pairs: &mut [[Lines<P>; 9]; 9],
    ) {
        let has_no_pair = self.survey(wave, pairs);
        let lowest = if is_scored { 0 } else { SCORE_BITS };
        if is_scored {
            self.score(wave, pairs);
        }
        // Nearly always each node has a cell with two candidates, and only the scores matter.
        if (stuck & has_no_pair).is_none() {
            split(
                keep_best(&mut self.is_pair, &self.keys[lowest..SCORE_BITS]),
                wave,
                stuck,
                sibling,
            );
        } else {
            split(keep_best(&mut self.open, &self.keys[lowest..]), wave, stuck, sibling);
        }
    }

    /// Notes all that can be seen from inside each box. `pairs[b][d]` gets the mini-lines of box `b`
    /// on which a cell with two candidates has digit `d + 1`. Returns the lanes that have open cells,
    /// but none with two candidates.
    #[inline(never)]
    fn survey(&mut self, wave: &Wave<P>, pairs: &mut [[Lines<P>; 9]; 9]) -> P {
        at_level!(wave.level(), {
            let none = P::none(wave.level());
            let (mut has_open, mut has_pair) = (none, none);
            for (b, cells) in wave.boxes.iter().enumerate() {
                let (is_pair, mut is_locked) = (&mut self.is_pair[b], [none; 9]);
                for place in 0..9 {
                    let count = sum_of_nine(&cells[place]);
                    for (key, bit) in self.keys[SCORE_BITS..].iter_mut().zip(count) {
                        key[b][place] = !bit;
                    }
                    self.open[b][place] = count[1] | count[2] | count[3];
                    is_pair[place] = count[1] & !(count[0] | count[2]);
                }
                for digit in 0..9 {
                    let places = nine!(|place| cells[place][digit]);
                    let in_pairs = nine!(|place| places[place] & is_pair[place]);
                    pairs[b][digit] = Lines { rows: rows(&in_pairs), columns: columns(&in_pairs) };
                    let is_free = several(rows(&places)) & several(columns(&places));
                    is_locked = nine!(|place| is_locked[place] | places[place] & !is_free);
                }
                // Kept here until the score takes its place.
                self.keys[0][b] = is_locked;
                let open = &self.open[b];
                self.open_counts[b] = Lines {
                    rows: three!(|i| sum_of_three(three!(|j| open[3 * i + j]))),
                    columns: three!(|j| sum_of_three(three!(|i| open[3 * i + j]))),
                };
                (has_open, has_pair) =
                    (has_open | any_of_nine(open), has_pair | any_of_nine(is_pair));
            }
            has_open & !has_pair
        })
    }

    /// One point for each open peer, two for each line with a pair that shares a candidate, and four
    /// if no candidate is locked.
    #[inline(never)]
    fn score(&mut self, wave: &Wave<P>, pairs: &[[Lines<P>; 9]; 9]) {
        at_level!(wave.level(), {
            for (b, cells) in wave.boxes.iter().enumerate() {
                let ([left, right], [above, below]) = neighbours(b);
                let counts = &self.open_counts;
                let [first, second, third] = counts[b].rows;
                let in_box: [P; 4] = add(add::<P, 2, 2, 3>(first, second), third);
                let in_column: [[P; 3]; 3] =
                    three!(|j| add(counts[above].columns[j], counts[below].columns[j]));
                let down =
                    three!(|j| nine!(|d| pairs[above][d].columns[j] | pairs[below][d].columns[j]));
                for row in 0..3 {
                    let in_row: [P; 3] = add(counts[left].rows[row], counts[right].rows[row]);
                    let in_box_or_row: [P; 4] = add(in_box, in_row);
                    let across = nine!(|d| pairs[left][d].rows[row] | pairs[right][d].rows[row]);
                    for column in 0..3 {
                        let place = 3 * row + column;
                        let (cell, is_unlocked) = (&cells[place], !self.keys[0][b][place]);
                        let chain_across = any_of_nine(&nine!(|d| cell[d] & across[d]));
                        let chain_down = any_of_nine(&nine!(|d| cell[d] & down[column][d]));
                        let [one, two, four] = in_column[column];
                        let [two, carry] = sum_of_three([two, chain_across, chain_down]);
                        let [four, eight] = sum_of_three([four, is_unlocked, carry]);
                        let score: [P; SCORE_BITS] = add(in_box_or_row, [one, two, four, eight]);
                        for (key, bit) in self.keys.iter_mut().zip(score) {
                            key[b][place] = bit;
                        }
                    }
                }
            }
        });
    }
}

/// Narrows `cells` down to those with the largest key: from the top bit down, drop the cells that lack
/// a bit which some other has.
#[inline(never)]
fn keep_best<'a, P: Plane>(cells: &'a mut ByCell<P>, keys: &[ByCell<P>]) -> &'a ByCell<P> {
    let level = cells[0][0].token();
    at_level!(level, {
        for key in keys.iter().rev() {
            let mut some_cell = P::none(level);
            for (best, key) in cells.iter().zip(key) {
                some_cell |= any_of_nine(&nine!(|place| best[place] & key[place]));
            }
            for (best, key) in cells.iter_mut().zip(key) {
                *best = nine!(|place| best[place] & (key[place] | !some_cell));
            }
        }
    });
    cells
}

/// Guesses in one of the `best` cells: the one in the last place of its box, and then in the last box.
#[inline(never)]
fn split<P: Plane>(best: &ByCell<P>, wave: &mut Wave<P>, stuck: P, sibling: &mut Wave<P>) {
    at_level!(wave.level(), {
        let mut waiting = stuck;
        for place in (0..9).rev() {
            for b in (0..9).rev() {
                let chosen = best[b][place] & waiting;
                waiting ^= chosen;
                let (cell, mut needs_digit) = (wave.boxes[b][place], chosen);
                let lowest = nine!(|d| {
                    let is_lowest = cell[d] & needs_digit;
                    needs_digit ^= is_lowest;
                    is_lowest
                });
                wave.boxes[b][place] = nine!(|d| cell[d] & !chosen | lowest[d]);
                sibling.boxes[b][place] = nine!(|d| cell[d] ^ lowest[d]);
            }
        }
        (sibling.tags, sibling.used) = (wave.tags, stuck ^ waiting);
    });
}
