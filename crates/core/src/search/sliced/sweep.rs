//! The rules, applied to every node of a wave with no branch.
//!
//! A box sees the rest of the grid only through mini-lines. For each box and digit we keep which
//! mini-rows and mini-columns may hold the digit.
//!
//! ```text
//!   this box   the rest of its band
//! ┌─────────┬─────────┬─────────┐   The three boxes of a band hold a 7 on three different rows.
//! │ 7  7  · │ 7  ·  · │ ·  7  · │   Here the other two need the first two rows between them, so
//! │ ·  7  · │ ·  7  · │ 7  ·  7 │   this box keeps only its third. That one rule covers the row
//! │ 7  ·  7 │ ·  ·  · │ ·  ·  · │   of a placed digit, and locked candidates.
//! └─────────┴─────────┴─────────┘
//! ```
//!
//! Sweeping until nothing changes finds all naked and hidden singles and all locked candidates.

use super::plane::{Plane, any, any_of_nine, several, several_of_nine};
use super::wave::{BOX_ORDER, Candidates, Wave, neighbours};
use crate::search::lines::Lines;
use crate::search::unroll::{at_level, nine, optimised_once, three};

/// `[b][d]`: the mini-lines of box `b` on which digit `d + 1` may go.
pub(super) type Outlines<P> = [[Lines<P>; 9]; 9];

/// What a sweep noticed.
pub(super) struct Report<P> {
    /// The node holds a contradiction.
    pub(super) dead: P,
    /// Some cell has several candidates. A node that is neither open nor dead is solved.
    pub(super) open: P,
    /// The sweep eliminated something, in the boxes that it was asked to watch.
    pub(super) changed: P,
}

/// What the rest of the grid leaves to one box. Each array of nine is by digit.
struct Allowed<P> {
    lines: Lines<[P; 9]>,
    /// The digit is left one mini-row and one mini-column, and so a single cell.
    is_cornered: [P; 9],
}

/// Works out the outlines of a wave, as a first sweep needs them.
#[inline(never)]
pub(super) fn outline<P: Plane>(wave: &Wave<P>, outlines: &mut Outlines<P>) {
    at_level!(wave.level(), {
        let mut settled = [P::none(wave.level()); 9];
        for (cells, outline) in wave.boxes.iter().zip(outlines) {
            for (cell, settled) in cells.iter().zip(&mut settled) {
                *settled = !several_of_nine(cell);
            }
            for (digit, lines) in outline.iter_mut().enumerate() {
                *lines = lines_of(cells, &settled, digit);
            }
        }
    });
}

/// Revises every box once. Unless `REPORT` is true, the report is empty. It tells of changes in the
/// last `watched` boxes. With all nine watched and no change, the rules have run dry.
#[inline(never)]
pub(super) fn sweep<P: Plane, const REPORT: bool>(
    wave: &mut Wave<P>,
    outlines: &mut Outlines<P>,
    watched: usize,
) -> Report<P> {
    at_level!(wave.level(), {
        let none = P::none(wave.level());
        let mut report = Report { dead: none, open: none, changed: none };
        let mut allowed = Allowed { lines: Lines::all([none; 9]), is_cornered: [none; 9] };
        let mut settled = [none; 9];
        for (turn, &b) in BOX_ORDER.iter().enumerate() {
            let cells = &mut wave.boxes[b];
            allowed.find(outlines, b);
            for (place, cell) in cells.iter_mut().enumerate() {
                settled[place] = allowed.revise::<REPORT>(cell, place, &mut report);
            }
            // Step 3: the box's outline follows its cells.
            for (digit, lines) in outlines[b].iter_mut().enumerate() {
                let now = lines_of(cells, &settled, digit);
                if REPORT {
                    // The digit has no place in the box, or is the only candidate of two cells.
                    report.dead |= !(any(now.rows) & any(now.columns));
                    if turn + watched >= 9 {
                        report.changed |= now.differs(lines);
                    }
                }
                *lines = now;
            }
        }
        report
    })
}

impl<P: Plane> Allowed<P> {
    /// Step 1: each digit keeps those of its mini-lines that the neighbours leave to box `b`.
    #[inline(always)]
    fn find(&mut self, outlines: &Outlines<P>, b: usize) {
        let ([left, right], [above, below]) = neighbours(b);
        for (digit, is_cornered) in self.is_cornered.iter_mut().enumerate() {
            let of = |b: usize| &outlines[b][digit];
            let rows = left_over(of(b).rows, of(left).rows, of(right).rows);
            let columns = left_over(of(b).columns, of(above).columns, of(below).columns);
            for i in 0..3 {
                (self.lines.rows[i][digit], self.lines.columns[i][digit]) = (rows[i], columns[i]);
            }
            *is_cornered = !(several(rows) | several(columns));
        }
    }

    /// Step 2: a cell keeps the digits that are allowed on both its mini-lines. If one of them is
    /// cornered, it is a hidden single, and the cell drops the others. Returns whether the cell is
    /// now settled, with no more than one candidate.
    #[inline(always)]
    fn revise<const REPORT: bool>(
        &self,
        cell: &mut [P; 9],
        place: usize,
        report: &mut Report<P>,
    ) -> P {
        let (row, column) = (&self.lines.rows[place / 3], &self.lines.columns[place % 3]);
        let kept = nine!(|d| cell[d] & row[d] & column[d]);
        let has_hidden_single = any_of_nine(&nine!(|d| kept[d] & self.is_cornered[d]));
        *cell = nine!(|d| kept[d] & (self.is_cornered[d] | !has_hidden_single));
        let open = several_of_nine(cell);
        if REPORT {
            // No candidate is left, or two digits have only this cell.
            report.dead |= !any_of_nine(cell) | has_hidden_single & open;
            report.open |= open;
        }
        !open
    }
}

/// Three boxes in a line take a digit on three different mini-lines. So a box keeps one of its `own`
/// only if its neighbours `a` and `b` can take the other two between them.
#[inline(always)]
fn left_over<P: Plane>(own: [P; 3], a: [P; 3], b: [P; 3]) -> [P; 3] {
    optimised_once!(own[0], {
        three!(|i| {
            let (j, k) = ((i + 1) % 3, (i + 2) % 3);
            own[i] & (a[j] & b[k] | a[k] & b[j])
        })
    })
}

/// The mini-lines on which a digit may go in a box. Where it is a naked single, that cell's are the
/// only ones, which takes it from the rest of the box at the next revision.
#[inline(always)]
fn lines_of<P: Plane>(cells: &Candidates<P>, settled: &[P; 9], digit: usize) -> Lines<P> {
    let places = nine!(|place| cells[place][digit]);
    let placed = Lines::of(&nine!(|place| places[place] & settled[place]));
    let possible = Lines::of(&places);
    Lines {
        rows: unless_elsewhere(possible.rows, placed.rows),
        columns: unless_elsewhere(possible.columns, placed.columns),
    }
}

/// Each of three parallel `lines`, unless the digit is `placed` on one of the other two.
#[inline(always)]
fn unless_elsewhere<P: Plane>(lines: [P; 3], placed: [P; 3]) -> [P; 3] {
    optimised_once!(lines[0], three!(|i| lines[i] & !(placed[(i + 1) % 3] | placed[(i + 2) % 3])))
}
