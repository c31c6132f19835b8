//! What stands in for the module `rules` when that feature is off.
//!
//! No [`Rules`] can be made, so the search needs no `cfg` of its own, and none of this ever runs.

use alloc::vec::Vec;

use super::position::Position;
use super::trail::{DeadEnd, Fact, Reason};
use crate::puzzle::cover::Cover;
use crate::{Layout, Puzzle};

pub(super) fn with_whole_units(puzzle: &Puzzle) -> Layout {
    puzzle.layout().clone()
}

pub(super) enum Rules {}

impl Rules {
    pub(super) fn of(_: &Puzzle, _: &Cover, _: &mut Vec<u32>) -> Option<Self> {
        None
    }

    pub(super) fn add_late_sums(&mut self) {}

    pub(super) fn priorities(&self) -> Vec<u32> {
        match *self {}
    }

    pub(super) fn rewind(&mut self, _: &Position) {}

    pub(super) fn open_level(&mut self) {}

    pub(super) fn apply(&mut self, _: &Cover, _: &mut Position) -> Result<(), DeadEnd> {
        match *self {}
    }

    pub(super) fn apply_pointing(&mut self, _: &Cover, _: &mut Position) -> Result<(), DeadEnd> {
        match *self {}
    }

    pub(super) fn explain_broken(&self, _: u32, _: &Position, _: &mut Vec<Fact>) {}

    pub(super) fn explain(
        &self,
        _: &Cover,
        _: &Position,
        _: Reason,
        _: Fact,
        _: usize,
        _: &mut Vec<Fact>,
    ) {
    }
}
