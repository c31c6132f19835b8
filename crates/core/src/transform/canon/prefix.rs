//! A transform that is only partly chosen.

use core::array;

use super::view::View;
use crate::Transform;

/// The six orders of three things.
pub(super) const ORDERS: [[u8; 3]; 6] =
    [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

/// The choices that write the start of a grid.
#[derive(Clone, Copy)]
pub(super) struct Prefix {
    pub(super) transposed: bool,
    /// The rows placed so far, in order.
    pub(super) rows: [u8; 9],
    /// The same rows, as a set.
    pub(super) placed: u16,
    /// The order of the stacks.
    pub(super) stacks: [u8; 3],
    /// For each of those stacks, the set of [`ORDERS`] that its columns can still take.
    pub(super) orders: [u8; 3],
    pub(super) names: Names,
}

impl Prefix {
    /// The prefix that has chosen its first row and the order of its stacks.
    pub(super) fn new(transposed: bool, first_row: usize, stacks: [u8; 3]) -> Self {
        let (orders, names) = ([0b11_1111; 3], Names::NONE);
        Self { transposed, rows: [0; 9], placed: 0, stacks, orders, names }.with_row(0, first_row)
    }

    pub(super) fn with_row(mut self, row: usize, source: usize) -> Self {
        self.rows[row] = source as u8;
        self.placed |= 1 << source;
        self
    }

    pub(super) fn with_order(mut self, stack: usize, order: usize) -> Self {
        self.orders[stack] = 1 << order;
        self
    }

    pub(super) fn view<'a>(&self, views: &'a [View; 2]) -> &'a View {
        &views[usize::from(self.transposed)]
    }

    /// The three cells that go to this row and stack, before they are ordered and renamed.
    pub(super) fn mini_row<'a>(
        &self,
        views: &'a [View; 2],
        row: usize,
        stack: usize,
    ) -> &'a [u8; 3] {
        &self.view(views).rows[usize::from(self.rows[row])][usize::from(self.stacks[stack])]
    }

    /// Makes the choices that are still open, once all nine rows are placed.
    pub(super) fn transform(&self) -> Transform {
        let columns = array::from_fn(|column| {
            let order = ORDERS[self.orders[column / 3].trailing_zeros() as usize];
            3 * self.stacks[column / 3] + order[column % 3]
        });
        let mut names = self.names;
        let names = array::from_fn(|digit| names.name(digit as u8) as u8);
        Transform::new(self.transposed, &self.rows, &columns, names)
    }
}

/// The digits' new names, given in order of first appearance.
///
/// Each value has four bits, which are all set while it has no name. Above them is the last name
/// that was given.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Names(u64);

impl Names {
    const NONE: Self = Self(0xFF_FFFF_FFF0);
    const UNNAMED: u64 = 0xF;
    const LAST: u32 = 40;

    /// The text of `cells` in one of the [`ORDERS`], as a number, and the names after writing it.
    pub(super) fn write(mut self, cells: &[u8; 3], order: usize) -> (u32, Self) {
        let [a, b, c] = ORDERS[order].map(usize::from);
        (self.name(cells[a]) << 8 | self.name(cells[b]) << 4 | self.name(cells[c]), self)
    }

    /// The name of `value`, which gets the next one if it has none.
    fn name(&mut self, value: u8) -> u32 {
        let shift = 4 * value;
        let mut name = self.0 >> shift & 0xF;
        if name == Self::UNNAMED {
            self.0 += 1 << Self::LAST;
            name = self.0 >> Self::LAST;
            self.0 ^= (Self::UNNAMED ^ name) << shift;
        }
        name as u32
    }
}
