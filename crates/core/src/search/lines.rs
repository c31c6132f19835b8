//! The mini-lines of a box, through which the classic searches see its neighbours.

/// Something for each *mini-line* of a box: the three cells that it has of one row or one column.
#[derive(Clone, Copy)]
pub(super) struct Lines<T> {
    pub(super) rows: [T; 3],
    pub(super) columns: [T; 3],
}

impl<T: Copy> Lines<T> {
    #[inline(always)]
    pub(super) fn all(value: T) -> Self {
        Self { rows: [value; 3], columns: [value; 3] }
    }
}
