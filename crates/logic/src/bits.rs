//! The two bit sets that every technique works on: nine things, and 81 cells.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

/// A set of up to nine things: the digits of a cell, or positions in a unit. Both count from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Nine(pub(crate) u16);

/// A set of cells, numbered in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Cells(pub(crate) u128);

macro_rules! bit_set {
    ($set:ident, $size:literal) => {
        impl $set {
            pub(crate) const NONE: Self = Self(0);
            pub(crate) const ALL: Self = Self((1 << $size) - 1);

            pub(crate) const fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// Whether there are two members or more.
            pub(crate) const fn has_several(self) -> bool {
                self.0 & self.0.wrapping_sub(1) != 0
            }

            pub(crate) fn has(self, member: usize) -> bool {
                self.meets(Self::only(member))
            }

            pub(crate) const fn meets(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }

            /// The lowest member of a set that is not empty.
            pub(crate) const fn first(self) -> usize {
                self.0.trailing_zeros() as usize
            }

            /// The member, if there is exactly one.
            pub(crate) const fn single(self) -> Option<usize> {
                if self.is_empty() || self.has_several() { None } else { Some(self.first()) }
            }

            /// The members lower than `limit`.
            pub(crate) fn below(self, limit: usize) -> Self {
                Self(self.0 & (Self::only(limit).0 - 1))
            }

            /// The members, lowest first.
            pub(crate) fn iter(mut self) -> impl Iterator<Item = usize> + Clone {
                std::iter::from_fn(move || {
                    let member = (!self.is_empty()).then(|| self.first())?;
                    self.0 &= self.0 - 1;
                    Some(member)
                })
            }
        }

        impl FromIterator<usize> for $set {
            fn from_iter<I: IntoIterator<Item = usize>>(members: I) -> Self {
                members.into_iter().fold(Self::NONE, |set, member| set | Self::only(member))
            }
        }

        bit_set!($set, BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
        bit_set!($set, BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
        bit_set!($set, Sub::sub, SubAssign::sub_assign, |a, b| a & !b);
    };
    ($set:ident, $op:ident::$f:ident, $assign:ident::$g:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl $op for $set {
            type Output = Self;

            fn $f(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($bits)
            }
        }

        impl $assign for $set {
            fn $g(&mut self, other: Self) {
                *self = self.$f(other);
            }
        }
    };
}

bit_set!(Nine, 9);
bit_set!(Cells, 81);

/// An array of `$len` items, each made from its index, at compile time.
macro_rules! table {
    ($len:expr, $zero:expr, |$index:ident| $item:expr) => {{
        let (mut items, mut $index) = ([$zero; $len], 0);
        while $index < $len {
            items[$index] = $item;
            $index += 1;
        }
        items
    }};
}
pub(crate) use table;

impl Nine {
    pub(crate) const fn only(member: usize) -> Self {
        Self(1 << member)
    }

    /// The number of members. Baseline x86-64 cannot count bits in one instruction.
    pub(crate) fn len(self) -> usize {
        static SIZES: [u8; 512] = table!(512, 0, |bits| bits.count_ones() as u8);
        SIZES[usize::from(self.0 & 511)].into()
    }

    /// The indices of the sets that pass `test`.
    pub(crate) fn select(sets: &[Nine; 9], test: impl Fn(Nine) -> bool) -> Self {
        Self(sets.iter().rev().fold(0, |bits, &set| bits << 1 | u16::from(test(set))))
    }
}

impl Cells {
    /// The set of one cell. A look-up is quicker than a 128-bit shift.
    pub(crate) fn only(cell: usize) -> Self {
        static BITS: [Cells; 128] = table!(128, Cells::NONE, |cell| Cells(1 << cell));
        BITS[cell & 127]
    }

    pub(crate) const fn len(self) -> usize {
        self.0.count_ones() as usize
    }
}
