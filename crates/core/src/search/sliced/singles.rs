//! Naked and hidden singles alone, applied to every node of a wave.
//!
//! This is the [`sweep`](super::sweep) without its locked candidates, for measures of difficulty
//! that are defined by singles. A box sees two things of each mini-line of its neighbours: whether a
//! digit may go there, and whether it has been placed there.

use super::plane::{Plane, any, any_of_nine, columns, rows, several, several_of_nine};
use super::wave::{BOX_ORDER, Candidates, Lines, Wave, neighbours};
use crate::search::unroll::{at_level, nine, three};

/// What a sweep noticed.
pub(super) struct Report<P> {
    /// The node holds a contradiction.
    pub(super) dead: P,
    /// Some cell has several candidates.
    pub(super) open: P,
    /// The sweep found something. If not, singles have run dry.
    pub(super) changed: P,
}

/// What the other boxes need to know of one digit in a box.
#[derive(Clone, Copy)]
struct Outline<P> {
    possible: Lines<P>,
    placed: Lines<P>,
}

/// The outlines of the wave that is being swept, by box and digit.
pub(super) struct Singles<P>([[Outline<P>; 9]; 9]);

impl<P: Plane> Singles<P> {
    /// Outlines that rule out nothing. They will do for any wave, and its first sweep sharpens them.
    pub(super) fn new(level: P::Level) -> Self {
        let none = P::none(level);
        Self([[Outline { possible: Lines::all(!none), placed: Lines::all(none) }; 9]; 9])
    }

    /// Revises every box once.
    #[inline(never)]
    pub(super) fn sweep(&mut self, wave: &mut Wave<P>) -> Report<P> {
        at_level!(wave.level(), {
            let none = P::none(wave.level());
            let mut report = Report { dead: none, open: none, changed: none };
            let (mut hidden, mut settled) = ([[none; 9]; 9], [none; 9]);
            for b in BOX_ORDER {
                let cells = &mut wave.boxes[b];
                for (digit, hidden) in hidden.iter_mut().enumerate() {
                    *hidden = self.revise_digit(b, digit, cells, &mut report);
                }
                for (place, cell) in cells.iter_mut().enumerate() {
                    let is_hidden = nine!(|d| hidden[d][place]);
                    settled[place] = revise_cell(cell, &is_hidden, &mut report);
                }
                for (digit, outline) in self.0[b].iter_mut().enumerate() {
                    outline.update(&nine!(|place| cells[place][digit]), &settled, &mut report);
                }
            }
            report
        })
    }

    /// Takes a digit from the cells of box `b` that see a cell where it is placed. Returns, for each
    /// cell, whether that is now the digit's only place in its box, row or column.
    #[inline(always)]
    fn revise_digit(
        &self,
        b: usize,
        digit: usize,
        cells: &mut Candidates<P>,
        report: &mut Report<P>,
    ) -> [P; 9] {
        let ([left, right], [above, below]) = neighbours(b);
        let of = |b: usize| &self.0[b][digit];
        let (own, left, right, above, below) = (of(b), of(left), of(right), of(above), of(below));
        let free_rows = three!(|i| {
            let in_box = own.placed.rows[(i + 1) % 3] | own.placed.rows[(i + 2) % 3];
            !(in_box | left.placed.rows[i] | right.placed.rows[i])
        });
        let free_columns = three!(|j| {
            let in_box = own.placed.columns[(j + 1) % 3] | own.placed.columns[(j + 2) % 3];
            !(in_box | above.placed.columns[j] | below.placed.columns[j])
        });
        let x = nine!(|c| cells[c][digit] & free_rows[c / 3] & free_columns[c % 3]);
        nine!(|c| cells[c][digit] = x[c]);

        let (in_row, in_column) = (rows(&x), columns(&x));
        let beside = three!(|i| left.possible.rows[i] | right.possible.rows[i]);
        let beyond = three!(|j| above.possible.columns[j] | below.possible.columns[j]);
        // The digit has no place in the box, in a row or in a column.
        report.dead |=
            !any(in_row) | any(three!(|i| !(in_row[i] | beside[i]) | !(in_column[i] | beyond[i])));

        let spread_in_box = several(in_row) | several(in_column);
        let spread_in_row = three!(|i| beside[i] | several(three!(|j| x[3 * i + j])));
        let spread_in_column = three!(|j| beyond[j] | several(three!(|i| x[3 * i + j])));
        nine!(|c| x[c] & !(spread_in_box & spread_in_row[c / 3] & spread_in_column[c % 3]))
    }
}

/// A cell with a hidden single drops its other digits. Returns whether it is now settled.
#[inline(always)]
fn revise_cell<P: Plane>(cell: &mut [P; 9], is_hidden: &[P; 9], report: &mut Report<P>) -> P {
    let has_hidden_single = any_of_nine(is_hidden);
    *cell = nine!(|d| is_hidden[d] | cell[d] & !has_hidden_single);
    let open = several_of_nine(cell);
    // No candidate is left, or two digits have only this cell.
    report.dead |= !any_of_nine(cell) | has_hidden_single & open;
    report.open |= open;
    !open
}

impl<P: Plane> Outline<P> {
    /// Follows the digit's `places` in the box, of which those in `settled` cells are placed.
    #[inline(always)]
    fn update(&mut self, places: &[P; 9], settled: &[P; 9], report: &mut Report<P>) {
        let placed = nine!(|c| places[c] & settled[c]);
        let now = Self { possible: Lines::of(places), placed: Lines::of(&placed) };
        // The digit is placed twice in the box.
        report.dead |= several(now.placed.rows) | several(now.placed.columns);
        report.changed |=
            now.possible.differs(&self.possible) | any(now.placed.rows) ^ any(self.placed.rows);
        *self = now;
    }
}
