//! The values that each variable has left, and copies from before each guess.

use alloc::{vec, vec::Vec};

use crate::puzzle::cover::Cover;
use crate::search::rules::{CellMask, Holders, LANES};

/// Sixteen sets of values, which are worked on together.
pub(super) type Block = [u16; LANES];

/// The blocks whose lanes fill the bits of a `u64`.
pub(super) const BLOCKS_IN_WORD: usize = 4;

pub(super) struct Position {
    /// Each variable's values, in a whole number of words. The lanes left over have one value.
    pub(super) values: Vec<Block>,
    /// The values when their changes were last followed up.
    pub(super) known: Vec<Block>,
    /// The known digits again, [unit by unit](super::units).
    pub(super) tables: Vec<Block>,
    pub(super) holders: Holders,
    size: usize,
    /// The values and the tables from before each guess.
    saved: Vec<Block>,
    saved_holders: Vec<CellMask>,
}

impl Position {
    /// The position with these values, none of which is known yet.
    pub(super) fn new(cover: &Cover, values: &[u16], tables: Vec<Block>) -> Self {
        let count = values.len().div_ceil(LANES).next_multiple_of(BLOCKS_IN_WORD);
        let (mut blocks, mut known) = (vec![[1; LANES]; count], vec![[1; LANES]; count]);
        blocks.as_flattened_mut()[..values.len()].copy_from_slice(values);
        known.as_flattened_mut()[..values.len()].fill(0);
        Self {
            values: blocks,
            known,
            tables,
            holders: [CellMask::of(0..cover.cells()); _],
            size: cover.size(),
            saved: Vec::new(),
            saved_holders: Vec::new(),
        }
    }

    #[inline(always)]
    pub(super) fn values(&self) -> &[u16] {
        self.values.as_flattened()
    }

    #[inline(always)]
    pub(super) fn values_mut(&mut self) -> &mut [u16] {
        self.values.as_flattened_mut()
    }

    /// The values from before the last guess, if there is one.
    pub(super) fn last_saved(&self) -> Option<&[u16]> {
        let start = self.saved.len().checked_sub(self.values.len() + self.tables.len())?;
        Some(self.saved[start..][..self.values.len()].as_flattened())
    }

    /// Keeps a copy. Every change must have been followed up.
    pub(super) fn save(&mut self) {
        self.saved.extend_from_slice(&self.values);
        self.saved.extend_from_slice(&self.tables);
        self.saved_holders.extend_from_slice(&self.holders[..self.size]);
    }

    /// Goes back to the copy with this index, and drops it and all later ones.
    pub(super) fn back_to(&mut self, level: usize) {
        let length = self.values.len() + self.tables.len();
        let (values, tables) = self.saved[level * length..][..length].split_at(self.values.len());
        self.values.copy_from_slice(values);
        self.known.copy_from_slice(values);
        self.tables.copy_from_slice(tables);
        self.saved.truncate(level * length);
        let holders = &self.saved_holders[level * self.size..][..self.size];
        self.holders[..self.size].copy_from_slice(holders);
        self.saved_holders.truncate(level * self.size);
    }
}
