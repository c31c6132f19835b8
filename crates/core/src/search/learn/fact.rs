//! Candidates, and the two things that can become known about one.

use core::ops::Not;

/// One digit in one cell, both counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Candidate(u16);

impl Candidate {
    /// The span of indices that one cell takes: a power of two, so that splitting one is cheap.
    pub(super) const PER_CELL: usize = 32;

    pub(super) fn new(cell: usize, digit: usize) -> Self {
        Self((cell * Self::PER_CELL + digit) as u16)
    }

    pub(super) fn index(self) -> usize {
        self.0.into()
    }

    pub(super) fn cell(self) -> usize {
        self.index() / Self::PER_CELL
    }

    pub(super) fn digit(self) -> usize {
        self.index() % Self::PER_CELL
    }

    /// The candidate's bit in its cell's set of digits.
    pub(super) fn bit(self) -> u32 {
        1 << self.digit()
    }

    /// This candidate, moved on by the cell and the digit of `step`.
    pub(super) fn plus(self, step: Self) -> Self {
        Self(self.0 + step.0)
    }

    pub(super) fn placed(self) -> Fact {
        Fact(self.0 << 1 | 1)
    }

    pub(super) fn eliminated(self) -> Fact {
        Fact(self.0 << 1)
    }
}

/// That a candidate is placed, or that it is eliminated. `!fact` is the other of the two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Fact(u16);

impl Fact {
    pub(super) const PER_CELL: usize = 2 * Candidate::PER_CELL;

    pub(super) fn index(self) -> usize {
        self.0.into()
    }

    pub(super) fn candidate(self) -> Candidate {
        Candidate(self.0 >> 1)
    }

    pub(super) fn is_placement(self) -> bool {
        self.0 & 1 == 1
    }
}

impl Not for Fact {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}
