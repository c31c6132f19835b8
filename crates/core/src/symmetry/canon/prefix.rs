//! A transform that is only partly chosen.

use core::array;

use super::view::View;
use crate::Transform;
use crate::puzzle::bits::bits;

/// The six orders of three things.
const ORDERS: [[u8; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

/// The items in one of the [`ORDERS`].
#[inline]
pub(super) fn arrange(items: &[u8; 3], order: usize) -> [u8; 3] {
    let [a, b, c] = ORDERS[order];
    [items[usize::from(a)], items[usize::from(b)], items[usize::from(c)]]
}

/// Which of the [`ORDERS`] starts with these two.
pub(super) fn order_starting(first: u8, second: u8) -> usize {
    usize::from(2 * first + second - u8::from(second > first))
}

/// The choices that write the start of a grid. Prefixes are copied often, so lists are packed.
#[derive(Clone, Copy)]
pub(super) struct Prefix {
    transposed: bool,
    /// The rows placed so far, four bits each, the latest lowest.
    rows: u64,
    /// The same rows, as a set.
    placed: u16,
    /// Which of the [`ORDERS`] the stacks are in.
    stacks: u8,
    /// A byte for each of those stacks: the set of [`ORDERS`] that its columns can still take.
    orders: u32,
    pub(super) names: Names,
}

impl Prefix {
    /// The prefix that has chosen its first row and the order of its stacks.
    pub(super) fn new(transposed: bool, first_row: usize, stacks: usize) -> Self {
        let (stacks, orders, names) = (stacks as u8, 0x3F_3F_3F, Names::NONE);
        Self { transposed, rows: 0, placed: 0, stacks, orders, names }.with_row(first_row)
    }

    /// This prefix, extended by each row that can come next.
    #[inline]
    pub(super) fn next_rows(self, views: &[View; 2]) -> impl Iterator<Item = Self> {
        let rows = views[usize::from(self.transposed)].rows_after(self.placed);
        rows.map(move |row| self.with_row(row))
    }

    fn with_row(self, row: usize) -> Self {
        Self { rows: self.rows << 4 | row as u64, placed: self.placed | 1 << row, ..self }
    }

    /// The orders that are open to a stack's columns.
    pub(super) fn orders(&self, stack: usize) -> impl Iterator<Item = usize> + use<> {
        bits(self.orders >> (8 * stack) & 0xFF)
    }

    /// Leaves only this order open to the stack.
    pub(super) fn with_order(self, stack: usize, order: usize) -> Self {
        let mut prefix = Self { orders: self.orders & !(0xFF << (8 * stack)), ..self };
        prefix.open(stack, order);
        prefix
    }

    pub(super) fn with_names(self, names: Names) -> Self {
        Self { names, ..self }
    }

    pub(super) fn open(&mut self, stack: usize, order: usize) {
        self.orders |= 1 << (8 * stack + order);
    }

    /// The three cells that go to this stack of the latest row, not yet ordered or renamed.
    #[inline]
    pub(super) fn mini_row<'a>(&self, views: &'a [View; 2], stack: usize) -> &'a [u8; 3] {
        let row = &views[usize::from(self.transposed)].rows[self.rows as usize & 0xF];
        &row[usize::from(ORDERS[usize::from(self.stacks)][stack])]
    }

    /// Makes the choices that are still open, once all nine rows are placed.
    pub(super) fn transform(&self) -> Transform {
        let rows = array::from_fn(|row| (self.rows >> (32 - 4 * row)) as u8 & 0xF);
        let columns = array::from_fn(|column| {
            let (stack, place) = (column / 3, column % 3);
            let order = self.orders(stack).next().unwrap_or_default();
            3 * ORDERS[usize::from(self.stacks)][stack] + ORDERS[order][place]
        });
        let mut names = self.names;
        let names = array::from_fn(|digit| names.name(digit as u8) as u8);
        Transform::new(self.transposed, &rows, &columns, names)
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
    #[inline]
    pub(super) fn write(mut self, cells: &[u8; 3], order: usize) -> (u32, Self) {
        let [a, b, c] = arrange(cells, order);
        (self.name(a) << 8 | self.name(b) << 4 | self.name(c), self)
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
