//! A weighted sum as data, which can be added to another.

use alloc::vec::Vec;

use super::cell_mask::CellMask;

/// That some variables, each times its weight, add up to a total. Values count from 0.
#[derive(Clone)]
pub(super) struct Equation {
    /// Each variable once and in order, with its weight and the position of its highest value.
    pub(super) terms: Vec<(usize, i32, u8)>,
    pub(super) total: i32,
}

impl Equation {
    /// The terms may come in any order, and a variable may have several.
    pub(super) fn new(mut terms: Vec<(usize, i32, u8)>, total: i32) -> Self {
        terms.sort_unstable();
        terms.dedup_by(|next, kept| {
            let is_same = next.0 == kept.0;
            kept.1 += if is_same { next.1 } else { 0 };
            is_same
        });
        terms.retain(|&(_, weight, _)| weight != 0);
        Self { terms, total }
    }

    /// That the digits of `cells` add up to `total`, in a grid of this size.
    pub(super) fn cage(cells: CellMask, total: i32, size: usize) -> Self {
        let terms: Vec<_> = cells.iter().map(|cell| (cell, 1, size as u8 - 1)).collect();
        Self { total: total - terms.len() as i32, terms }
    }

    pub(super) fn len(&self) -> usize {
        self.terms.len()
    }

    /// This equation plus `factor` times another.
    pub(super) fn plus(&self, other: &Self, factor: i32) -> Self {
        let scaled =
            other.terms.iter().map(|&(variable, weight, top)| (variable, factor * weight, top));
        Self::new(
            self.terms.iter().copied().chain(scaled).collect(),
            self.total + factor * other.total,
        )
    }
}
