//! Counting the arrangements of a grid's cells that give the same grid again.
//!
//! For each order of the columns, with and without transposing, rows are placed from the top. Each
//! must repeat the grid's own row under one naming of the digits, which is built up on the way.

use alloc::vec::Vec;

use super::Lines;
use crate::Grid;

type Rows = [[u8; 9]; 9];

impl Grid {
    /// How many of the 3,359,232 arrangements of the cells turn this grid into itself, once its
    /// digits are renamed to suit. Moving nothing is one of them, so most grids have 1.
    ///
    /// ```
    /// use ninefold_core::Grid;
    ///
    /// let most_canonical: Grid =
    ///     "123456789456789123789123456231564897564897231897231564312645978645978312978312645".parse()?;
    /// assert_eq!(most_canonical.automorphisms(), 648);
    /// # Ok::<(), ninefold_core::GridError>(())
    /// ```
    pub fn automorphisms(&self) -> u32 {
        let rows: Rows = core::array::from_fn(|row| core::array::from_fn(|c| self.0[9 * row + c]));
        let mut count = 0;
        for source in [rows, transpose(&rows)] {
            for columns in column_orders(&source, &rows) {
                let source = source.map(|row| columns.map(|column| row[usize::from(column)]));
                count += row_orders(&source, &rows, &mut Vec::with_capacity(9), Naming::default());
            }
        }
        count
    }
}

fn transpose(rows: &Rows) -> Rows {
    core::array::from_fn(|column| rows.map(|row| row[column]))
}

/// The orders of the columns of `source` in which each has as many clues as that of `target`.
fn column_orders(source: &Rows, target: &Rows) -> Vec<Lines> {
    let clues = |rows| transpose(rows).map(|line| line.iter().filter(|&&cell| cell != 0).count());
    let (source, target) = (clues(source), clues(target));
    let mut orders = alloc::vec![Lines::default()];
    for place in 0..9 {
        let mut longer = Vec::new();
        for mut order in orders {
            for column in next_lines(&order[..place]) {
                order[place] = column;
                longer.extend((source[usize::from(column)] == target[place]).then_some(order));
            }
        }
        orders = longer;
    }
    orders
}

/// In how many ways the rows of `source` can follow those `placed`, so that they read as `target`.
fn row_orders(source: &Rows, target: &Rows, placed: &mut Vec<u8>, naming: Naming) -> u32 {
    let Some(wanted) = target.get(placed.len()) else { return 1 };
    let mut count = 0;
    for row in next_lines(placed) {
        if let Some(naming) = naming.extended(&source[usize::from(row)], wanted) {
            placed.push(row);
            count += row_orders(source, target, placed, naming);
            placed.pop();
        }
    }
    count
}

/// The rows that can follow those `placed`: the rest of a begun band, or else any new row. The same
/// goes for columns and stacks.
fn next_lines(placed: &[u8]) -> impl Iterator<Item = u8> + use<> {
    let used = placed.iter().fold(0u16, |used, line| used | 1 << line);
    let lines = match placed.last() {
        Some(last) if !placed.len().is_multiple_of(3) => last / 3 * 3..last / 3 * 3 + 3,
        _ => 0..9,
    };
    lines.filter(move |line| used >> line & 1 == 0)
}

/// A one-to-one renaming of some digits. In both tables, 0 stands for none yet.
#[derive(Clone, Copy, Default)]
struct Naming {
    new_names: [u8; 10],
    old_names: [u8; 10],
}

impl Naming {
    /// This naming with what it takes to turn `row` into `wanted`, if that is possible.
    fn extended(mut self, row: &[u8; 9], wanted: &[u8; 9]) -> Option<Self> {
        for (&old, &new) in row.iter().zip(wanted) {
            let (forth, back) = (usize::from(old), usize::from(new));
            let is_free = old != 0 && new != 0 && self.new_names[forth] | self.old_names[back] == 0;
            if is_free {
                (self.new_names[forth], self.old_names[back]) = (new, old);
            } else if (self.new_names[forth], self.old_names[back]) != (new, old) {
                return None;
            }
        }
        Some(self)
    }
}
