//! Which rows can come first in the minlex form, and with the stacks in which order.

use alloc::vec::Vec;

use super::prefix::{Prefix, arrange, order_starting};
use super::view::{Row, View};
use crate::Grid;

/// Prefixes with one row placed, among which is the start of the minlex form.
pub(super) fn first_rows(grid: &Grid, views: &[View; 2]) -> Vec<Prefix> {
    let mut prefixes = Vec::with_capacity(32);
    let clashes = grid.has_clash();
    let mut least = [u8::MAX; 3];
    for (view, transposed) in views.iter().zip([false, true]) {
        for row in view.rows_after(0) {
            // Unless a digit repeats, a first row's text depends only on where its blanks are.
            let clues = if clashes { [0; 3] } else { clues_by_stack(&view.rows[row]) };
            let ascending = sorted(clues);
            if ascending < least {
                least = ascending;
                prefixes.clear();
            }
            if ascending == least {
                let orders = (0..6).filter(|&order| arrange(&clues, order) == least);
                prefixes.extend(orders.map(|stacks| Prefix::new(transposed, row, stacks)));
            }
        }
    }
    if least == [3; 3] { narrow_for_solution(&prefixes, views) } else { prefixes }
}

fn clues_by_stack(row: &Row) -> [u8; 3] {
    row.map(|[a, b, c]| u8::from(a != 0) + u8::from(b != 0) + u8::from(c != 0))
}

fn sorted([a, b, c]: [u8; 3]) -> [u8; 3] {
    let (low, high) = (a.min(b).min(c), a.max(b).max(c));
    [low, a + b + c - low - high, high]
}

/// In a solution every first row reads 123456789, in 1,296 ways, so the second row must decide.
///
/// Two of the three digits that start it stand in one box of the first row, so it can always start
/// with 45. That ties the order of the second stack's columns to that of the first.
fn narrow_for_solution(prefixes: &[Prefix], views: &[View; 2]) -> Vec<Prefix> {
    let mut narrowed = Vec::with_capacity(4 * prefixes.len());
    for prefix in prefixes {
        let above = prefix.mini_row(views, 1);
        for below in prefix.next_rows(views).map(|longer| longer.mini_row(views, 0)) {
            // Where each digit below stands in the second box above; 3 if it is in the third box.
            let place = |digit| above.iter().position(|above| above == digit).unwrap_or(3) as u8;
            let places = below.each_ref().map(place);
            for order in 0..6 {
                if let [first @ ..3, second @ ..3, _] = arrange(&places, order) {
                    let tied = order_starting(first, second);
                    narrowed.push(prefix.with_order(0, order).with_order(1, tied));
                }
            }
        }
    }
    narrowed
}
