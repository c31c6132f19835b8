//! Sets of cells, for grids up to 16×16.

use core::ops::{BitAnd, BitOr, Sub};
use core::{array, iter};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::search) struct CellMask([u64; 4]);

impl CellMask {
    pub(in crate::search) const EMPTY: Self = Self([0; 4]);

    pub(in crate::search) fn of(cells: impl IntoIterator<Item = usize>) -> Self {
        let mut mask = Self::EMPTY;
        cells.into_iter().for_each(|cell| mask.insert(cell));
        mask
    }

    #[inline]
    pub(in crate::search) fn insert(&mut self, cell: usize) {
        self.0[cell / 64 % 4] |= 1 << (cell % 64);
    }

    #[inline]
    pub(in crate::search) fn contains(&self, cell: usize) -> bool {
        self.0.get(cell / 64).is_some_and(|word| word >> (cell % 64) & 1 == 1)
    }

    #[inline]
    pub(in crate::search) fn is_empty(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    #[inline]
    pub(in crate::search) fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The sixteen cells from `16 * block` on, as bits.
    #[inline]
    pub(in crate::search) fn block(&self, block: usize) -> u16 {
        (self.0[block / 4 % 4] >> (block % 4 * 16)) as u16
    }

    pub(in crate::search) fn iter(mut self) -> impl Iterator<Item = usize> + Clone {
        let mut word = 0;
        iter::from_fn(move || {
            while *self.0.get(word)? == 0 {
                word += 1;
            }
            let bit = self.0[word].trailing_zeros() as usize;
            self.0[word] &= self.0[word] - 1;
            Some(64 * word + bit)
        })
    }
}

impl BitAnd for CellMask {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl BitOr for CellMask {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl Sub for CellMask {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & !other.0[word]))
    }
}
