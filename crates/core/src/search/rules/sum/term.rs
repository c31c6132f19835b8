//! The terms of a sum, and the least that they can add up to.

use core::hint::select_unpredictable;

#[derive(Clone, Copy)]
pub(super) struct Term {
    pub(super) variable: u16,
    /// The position of the variable's highest value.
    pub(super) top: u8,
    pub(super) is_flipped: bool,
    pub(super) starts_run: bool,
    pub(super) weight: i32,
}

/// Which bound is meant: the least that the terms can add up to, or the most.
pub(super) const SIDES: [bool; 2] = [false, true];

impl Term {
    /// Turns values into the term's own order for one side, or back.
    #[inline]
    pub(super) fn orient(self, values: u32, side: bool) -> u32 {
        if self.is_flipped != side { values.reverse_bits() >> (31 - self.top) } else { values }
    }

    /// The position of the first of `values` in that order.
    #[inline]
    pub(super) fn least(self, values: u32, side: bool) -> u32 {
        let from_top = u32::from(self.top) - (values | 1).ilog2();
        select_unpredictable(self.is_flipped != side, from_top, values.trailing_zeros())
    }

    /// The values before this position in that order.
    #[inline]
    pub(super) fn before(self, position: u32, side: bool) -> u32 {
        if self.is_flipped != side {
            !0 << (u32::from(self.top) + 1).saturating_sub(position)
        } else {
            !(!0u64 << position.min(32)) as u32
        }
    }
}

/// The least that some terms can add up to, found by giving each in turn the lowest free position.
#[derive(Default)]
pub(super) struct Least {
    pub(super) total: i32,
    /// The positions taken in the current run.
    pub(super) taken: u64,
}

impl Least {
    #[inline]
    pub(super) fn add(&mut self, term: Term, position: u32) {
        let taken = select_unpredictable(term.starts_run, 0, self.taken);
        let free = !taken & !0 << position;
        self.taken = taken | free & free.wrapping_neg();
        self.total += term.weight * free.trailing_zeros() as i32;
    }
}
