//! Points, and how the cells of a rule lie in the grid.

use std::ops::{Add, Mul, Sub};

use ninefold_core::{Cell, Layout};

/// The side of a cell, in the units of a drawing.
pub(crate) const CELL: i32 = 100;

/// A point or a step, with `y` growing downwards. A cell is at the point (column, row).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Point {
    // `y` comes first, so that points sort in reading order.
    pub(crate) y: i32,
    pub(crate) x: i32,
}

pub(crate) const RIGHT: Point = point(1, 0);
pub(crate) const DOWN: Point = point(0, 1);
/// The steps to the four adjacent cells.
pub(crate) const SIDES: [Point; 4] = [RIGHT, DOWN, point(-1, 0), point(0, -1)];

pub(crate) const fn point(x: i32, y: i32) -> Point {
    Point { y, x }
}

impl Point {
    /// The column and row of `cell`.
    pub(crate) fn of(layout: &Layout, cell: Cell) -> Self {
        let (row, column) = layout.position(cell);
        point(column as i32, row as i32)
    }

    /// Where the middle of this cell is drawn.
    pub(crate) fn centre(self) -> Self {
        self * CELL + point(CELL / 2, CELL / 2)
    }

    /// This step, turned clockwise by a right angle.
    pub(crate) fn turned(self) -> Self {
        point(-self.y, self.x)
    }

    /// Whether this is a step to one of the eight cells that touch.
    pub(crate) fn is_king_step(self) -> bool {
        self.x.abs().max(self.y.abs()) == 1
    }

    pub(crate) fn is_diagonal(self) -> bool {
        self.x != 0 && self.y != 0
    }

    /// This king's step, scaled to `length`.
    pub(crate) fn with_length(self, length: i32) -> Self {
        self * if self.is_diagonal() { length * 71 / 100 } else { length }
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<i32> for Point {
    type Output = Self;

    fn mul(self, factor: i32) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

/// Whether a line can be drawn through `cells`: there are several, and each touches the next.
pub(crate) fn is_path(cells: &[Point]) -> bool {
    cells.len() > 1 && cells.windows(2).all(|pair| (pair[1] - pair[0]).is_king_step())
}

/// Whether `cells` are all different, and joined into one piece by their sides.
pub(crate) fn is_one_piece(cells: &[Point]) -> bool {
    let (mut reached, mut done) = (vec![cells[0]], 0);
    while let Some(&cell) = reached.get(done) {
        for next in SIDES.map(|side| cell + side) {
            if cells.contains(&next) && !reached.contains(&next) {
                reached.push(next);
            }
        }
        done += 1;
    }
    reached.len() == cells.len()
}

/// The borders of an area, drawn `inset` inside its cells: a closed line round the outside, and one
/// round each hole.
pub(crate) fn outlines(cells: &[Point], inset: i32) -> Vec<Vec<Point>> {
    let (near, far) = (CELL / 2 - inset, CELL / 2 + inset);
    let (mut walked, mut outlines) = (Vec::new(), Vec::new());
    for start in cells.iter().flat_map(|&cell| SIDES.map(|out| (cell, out))) {
        // Walk along the side of `cell` that faces `out`, keeping the area on the right.
        let ((mut cell, mut out), mut corners) = (start, Vec::new());
        while !cells.contains(&(cell + out)) && !walked.contains(&(cell, out)) {
            walked.push((cell, out));
            let ahead = out.turned();
            if !cells.contains(&(cell + ahead)) {
                corners.push(cell.centre() + (ahead + out) * near);
                out = ahead;
            } else if cells.contains(&(cell + ahead + out)) {
                corners.push(cell.centre() + ahead * far + out * near);
                (cell, out) = (cell + ahead + out, ahead * -1);
            } else {
                cell = cell + ahead;
            }
        }
        if let Some(&first) = corners.first() {
            corners.push(first);
            outlines.push(corners);
        }
    }
    outlines
}
