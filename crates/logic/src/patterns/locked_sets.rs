//! The search behind subsets and fish. A *locked set* is *n* of nine sets that have *n* members
//! between them.

use crate::bits::Nine;

/// Whether a locked set is of use, given the indices of its sets and their union.
type Test<'a> = &'a dyn Fn(Nine, Nine) -> bool;

/// The first choice of `size` sets, of two members or more, whose union has `size` members and that
/// passes `is_useful`. It gives their indices and their union.
#[inline]
pub(super) fn find_locked_set(
    sets: &[Nine; 9],
    size: usize,
    is_useful: Test<'_>,
) -> Option<(Nine, Nine)> {
    let small = Nine::select(sets, |set| set.len().wrapping_sub(2) <= size - 2);
    if small.len() < size {
        return None;
    }
    Choice { sets, size, is_useful }.extend(small, size, Nine::EMPTY, Nine::EMPTY)
}

/// A search for some of `sets` whose union has exactly `size` members.
pub(super) struct Choice<'a> {
    pub(super) sets: &'a [Nine; 9],
    pub(super) size: usize,
    pub(super) is_useful: Test<'a>,
}

impl Choice<'_> {
    /// Adds `wanted` more indices from `pool` to those `chosen`, whose sets make up `union`.
    pub(super) fn extend(
        &self,
        pool: Nine,
        wanted: usize,
        chosen: Nine,
        union: Nine,
    ) -> Option<(Nine, Nine)> {
        if wanted == 0 {
            let is_found = union.len() == self.size && (self.is_useful)(chosen, union);
            return is_found.then_some((chosen, union));
        }
        // Each index is the highest of those still to be chosen, so the lowest few cannot be it.
        let mut highest = pool;
        for _ in 1..wanted {
            highest.0 &= highest.0.wrapping_sub(1);
        }
        for index in highest.iter() {
            let (chosen, union) = (chosen | Nine::only(index), union | self.sets[index]);
            if union.len() <= self.size
                && let Some(found) = self.extend(pool.below(index), wanted - 1, chosen, union)
            {
                return Some(found);
            }
        }
        None
    }
}
