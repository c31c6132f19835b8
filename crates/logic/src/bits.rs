//! A bit set of up to nine members, and arrays made from their indices.

/// An array of `$len` items, each made from its index. Unlike `array::from_fn` it also works at
/// compile time, and it is far less code to optimise.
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

/// A set of up to nine things: the digits of a cell, or positions in a unit. Both count from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Nine(pub(crate) u16);

impl Nine {
    pub(crate) const EMPTY: Self = Self(0);
    pub(crate) const ALL: Self = Self(511);

    pub(crate) const fn only(member: usize) -> Self {
        Self(1 << member)
    }

    /// The indices of the sets that pass `test`.
    pub(crate) fn select(sets: &[Nine; 9], test: impl Fn(Nine) -> bool) -> Self {
        Self(sets.iter().rev().fold(0, |bits, &set| bits << 1 | u16::from(test(set))))
    }

    /// The number of members. Baseline x86-64 cannot count bits in one instruction.
    pub(crate) fn len(self) -> usize {
        static SIZES: [u8; 512] = table!(512, 0, |bits| bits.count_ones() as u8);
        SIZES[usize::from(self.0 & 511)].into()
    }

    pub(crate) const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether there are two members or more.
    pub(crate) const fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    pub(crate) const fn contains(self, member: usize) -> bool {
        self.intersects(Self::only(member))
    }

    pub(crate) const fn intersects(self, other: Self) -> bool {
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
    pub(crate) const fn below(self, limit: usize) -> Self {
        Self(self.0 & (Self::only(limit).0 - 1))
    }

    #[inline(always)]
    fn combine(self, other: Self, word: impl Fn(u16, u16) -> u16) -> Self {
        Self(word(self.0, other.0))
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

impl FromIterator<usize> for Nine {
    fn from_iter<I: IntoIterator<Item = usize>>(members: I) -> Self {
        members.into_iter().fold(Self::EMPTY, |set, member| set | Self::only(member))
    }
}

/// Gives a set `&`, `|` and `-`, by its method `combine`, which applies a function to each word.
macro_rules! set_operators {
    (impl[$($generics:tt)*] $set:ty) => {
        set_operators!([$($generics)*] $set, BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
        set_operators!([$($generics)*] $set, BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
        set_operators!([$($generics)*] $set, Sub::sub, SubAssign::sub_assign, |a, b| a & !b);
    };
    ([$($generics:tt)*] $set:ty, $op:ident::$f:ident, $assign:ident::$g:ident, $word:expr) => {
        impl<$($generics)*> std::ops::$op for $set {
            type Output = Self;

            #[inline(always)]
            fn $f(self, other: Self) -> Self {
                self.combine(other, $word)
            }
        }

        impl<$($generics)*> std::ops::$assign for $set {
            #[inline(always)]
            fn $g(&mut self, other: Self) {
                *self = self.combine(other, $word);
            }
        }
    };
}
pub(crate) use set_operators;

set_operators!(impl[] Nine);
