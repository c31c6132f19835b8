//! The search behind subsets and fish. A *locked set* is *n* of nine sets that have *n* members
//! between them.

use std::ops::ControlFlow::{self, Continue};

use crate::bits::Nine;

/// Visits each choice of `size` sets, of two members or more, whose union has `size` members.
/// The visitor gets their indices and their union.
#[inline]
pub(super) fn each_locked_set<T>(
    sets: &[Nine; 9],
    size: usize,
    mut visit: impl FnMut(Nine, Nine) -> ControlFlow<T>,
) -> ControlFlow<T> {
    let small = Nine::select(sets, |set| set.len().wrapping_sub(2) <= size - 2);
    if small.len() < size {
        return Continue(());
    }
    Choice { sets, size }.extend(small, size, Nine::EMPTY, Nine::EMPTY, &mut visit)
}

/// A search for some of `sets` whose union has exactly `size` members.
pub(super) struct Choice<'a> {
    pub(super) sets: &'a [Nine; 9],
    pub(super) size: usize,
}

impl Choice<'_> {
    /// Adds `wanted` more indices from `pool` to those `chosen`, whose sets make up `union`.
    pub(super) fn extend<T>(
        &self,
        pool: Nine,
        wanted: usize,
        chosen: Nine,
        union: Nine,
        visit: &mut impl FnMut(Nine, Nine) -> ControlFlow<T>,
    ) -> ControlFlow<T> {
        if wanted == 0 {
            return if union.len() == self.size { visit(chosen, union) } else { Continue(()) };
        }
        for index in pool.iter().skip(wanted - 1) {
            let union = union | self.sets[index];
            if union.len() <= self.size {
                let chosen = chosen | Nine::only(index);
                self.extend(pool.below(index), wanted - 1, chosen, union, visit)?;
            }
        }
        Continue(())
    }
}
