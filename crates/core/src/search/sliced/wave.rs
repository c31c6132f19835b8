//! A wave: hundreds of search nodes, one in each lane of 729 planes.

use alloc::{boxed::Box, vec::Vec};

use super::plane::{Plane, any, columns, rows};
use super::transpose::Numbers;
use crate::search::lines::Lines;
use crate::search::unroll::{nine, three};

/// The bits of a node's tag, which is the number of its puzzle.
pub(super) const TAG_BITS: usize = 16;

/// The candidates of one box: a plane for each of its cells, in reading order, and each digit.
pub(super) type Candidates<P> = [[P; 9]; 9];

#[derive(Clone)]
pub(super) struct Wave<P> {
    /// `boxes[b][c][d]` is true where digit `d + 1` is a candidate in cell `c` of box `b`.
    pub(super) boxes: [Candidates<P>; 9],
    /// Each node's tag.
    pub(super) tags: [P; TAG_BITS],
    /// The lanes that hold a node. The bits in the other lanes mean nothing.
    pub(super) used: P,
}

/// The box of a cell that is numbered in reading order, and its place in that box.
#[inline(always)]
pub(super) const fn box_and_place(cell: usize) -> (usize, usize) {
    let (row, column) = (cell / 9, cell % 9);
    (row / 3 * 3 + column / 3, row % 3 * 3 + column % 3)
}

/// A diagonal at a time. Boxes on a diagonal share no line, so the processor can overlap them.
pub(super) const BOX_ORDER: [usize; 9] = [0, 4, 8, 1, 5, 6, 2, 3, 7];

/// The other two boxes of a box's band, and the other two of its stack.
#[inline(always)]
pub(super) const fn neighbours(b: usize) -> ([usize; 2], [usize; 2]) {
    const TABLE: [([usize; 2], [usize; 2]); 9] = nine!(|b| {
        let band = b / 3 * 3;
        ([band + (b + 1) % 3, band + (b + 2) % 3], [(b + 3) % 9, (b + 6) % 9])
    });
    TABLE[b]
}

impl<P: Plane> Lines<P> {
    /// The mini-lines that have any of these cells of a box.
    #[inline(always)]
    pub(super) fn of(cells: &[P; 9]) -> Self {
        Self { rows: rows(cells), columns: columns(cells) }
    }

    /// The lanes in which the two are not the same.
    #[inline(always)]
    pub(super) fn differs(&self, other: &Self) -> P {
        any(three!(|i| (self.rows[i] ^ other.rows[i]) | (self.columns[i] ^ other.columns[i])))
    }
}

impl<P: Plane> Wave<P> {
    #[inline(always)]
    pub(super) fn level(&self) -> P::Level {
        self.used.token()
    }

    /// The nine planes of a cell that is numbered in reading order.
    #[inline(always)]
    pub(super) fn cell(&self, cell: usize) -> &[P; 9] {
        let (b, place) = box_and_place(cell);
        &self.boxes[b][place]
    }

    #[inline(always)]
    pub(super) fn cell_mut(&mut self, cell: usize) -> &mut [P; 9] {
        let (b, place) = box_and_place(cell);
        &mut self.boxes[b][place]
    }

    /// Each lane's tag, as a number.
    #[inline(always)]
    pub(super) fn read_tags(&self) -> Numbers<P, TAG_BITS> {
        Numbers::from_planes(self.tags)
    }

    /// Adds the tags of `lanes` to `list`.
    pub(super) fn list_tags(&self, lanes: P, list: &mut Vec<u16>) {
        let tags = self.read_tags();
        lanes.for_each(|lane| list.push(tags.get(lane) as u16));
    }

    /// Replaces each plane by `merge` of it and the same plane of `other`.
    #[inline(always)]
    pub(super) fn merge_planes(&mut self, other: &Self, merge: impl Fn(P, P) -> P) {
        let own = [self.boxes.as_flattened_mut().as_flattened_mut(), &mut self.tags];
        let others = [other.boxes.as_flattened().as_flattened(), &other.tags];
        for (own, others) in own.into_iter().zip(others) {
            for (own, &other) in own.iter_mut().zip(others) {
                *own = merge(*own, other);
            }
        }
    }
}

/// Waves that are not in use. They are large, so they are boxed and used again.
pub(super) struct Spares<P: Plane> {
    level: P::Level,
    waves: Vec<Box<Wave<P>>>,
}

impl<P: Plane> Spares<P> {
    pub(super) fn new(level: P::Level) -> Self {
        Self { level, waves: Vec::new() }
    }

    /// A wave with no lane in use.
    #[inline(never)]
    pub(super) fn take(&mut self) -> Box<Wave<P>> {
        let none = P::none(self.level);
        let mut wave = self.waves.pop().unwrap_or_else(|| {
            Box::new(Wave { boxes: [[[none; 9]; 9]; 9], tags: [none; TAG_BITS], used: none })
        });
        wave.used = none;
        wave
    }

    #[inline(never)]
    pub(super) fn give(&mut self, wave: Box<Wave<P>>) {
        self.waves.push(wave);
    }
}
