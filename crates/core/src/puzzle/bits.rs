//! Small sets as the bits of a word.

use core::iter;

/// The positions of the bits in `set`, from the lowest.
#[inline]
pub(crate) fn bits(mut set: u32) -> impl Iterator<Item = usize> + Clone {
    iter::from_fn(move || {
        let first = (set != 0).then(|| set.trailing_zeros() as usize);
        set = without_first(set);
        first
    })
}

#[inline]
pub(crate) fn without_first(set: u32) -> u32 {
    set & set.wrapping_sub(1)
}

#[inline]
pub(crate) fn at_most_one(set: u32) -> bool {
    without_first(set) == 0
}

#[inline]
pub(crate) fn at_most_two(set: u32) -> bool {
    at_most_one(without_first(set))
}

/// The lowest bit of `set` alone, or none.
#[inline]
pub(crate) fn lowest(set: u32) -> u32 {
    set & set.wrapping_neg()
}

/// Every bit above the lowest of `set`, or none if it is empty.
#[inline]
#[cfg(feature = "rules")]
pub(crate) fn above_lowest(set: u32) -> u32 {
    set ^ set.wrapping_neg()
}

/// Every bit below the highest of `set`, or none if it is empty.
#[inline]
#[cfg(feature = "rules")]
pub(crate) fn below_highest(set: u32) -> u32 {
    (1 << (set | 1).ilog2()) - 1
}
