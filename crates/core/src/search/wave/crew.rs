//! A wave whose lanes know their puzzles, and the shuffle that moves nodes between waves.

use fearless_simd::prelude::*;

use super::JOB_SIZE;
use super::node::Node;
use super::wide::{MAX_LANES, Wave, lanes};

/// A node's tag is the number of its puzzle, plus this for each mirror image that it stands for.
pub(super) const MIRRORED: u16 = JOB_SIZE as u16;

/// The number of the puzzle that a node belongs to.
#[inline(always)]
pub(super) fn owner(tag: u16) -> usize {
    usize::from(tag % MIRRORED)
}

/// How many solutions of its puzzle each solution of a node stands for.
#[inline(always)]
pub(super) fn weight(tag: u16) -> u64 {
    1 << (tag / MIRRORED)
}

/// Nodes side by side, with a tag for each.
pub(super) struct Crew<S: Simd> {
    pub(super) wave: Wave<S>,
    pub(super) tags: S::u16s,
}

impl<S: Simd> Crew<S> {
    #[inline(always)]
    pub(super) fn new(simd: S) -> Self {
        Self { wave: Wave::new(simd), tags: S::u16s::splat(simd, 0) }
    }

    #[inline(always)]
    pub(super) fn tag(&self, lane: usize) -> u16 {
        self.tags.as_slice()[lane % Wave::<S>::LANES]
    }

    /// As [`Wave::put`], for a node of this puzzle.
    #[inline(always)]
    pub(super) fn put(&mut self, lane: usize, puzzle: usize, node: &Node) {
        self.wave.put(lane, node);
        self.tags.as_mut_slice()[lane] = puzzle as u16;
    }

    /// The lanes of `set` whose tags pass `test`.
    #[inline(always)]
    pub(super) fn lanes_where(&self, set: u32, test: impl Fn(u16) -> bool) -> u32 {
        lanes(set).fold(0, |found, lane| found | u32::from(test(self.tag(lane))) << lane)
    }
}

/// The plan of a [`Move`]: for each lane, the two bytes to copy into it. Shuffles count in bytes, and
/// give zero for an index that is out of range.
pub(super) struct Routes([u16; MAX_LANES]);

impl Routes {
    #[inline(always)]
    pub(super) fn new() -> Self {
        Self([u16::MAX; MAX_LANES])
    }

    #[inline(always)]
    pub(super) fn add(&mut self, from: usize, to: usize) {
        self.0[to % MAX_LANES] = from as u16 * 0x0202 + 0x0100;
    }

    #[inline(always)]
    pub(super) fn finish<S: Simd>(&self, simd: S) -> Move<S> {
        let sources = S::u16s::from_slice(simd, &self.0[..Wave::<S>::LANES]);
        Move { sources: sources.to_bytes(), kept: (sources.bitcast::<S::i16s>() >> 15).bitcast() }
    }
}

/// Copies some lanes of one vector to other lanes of another.
#[derive(Clone, Copy)]
pub(super) struct Move<S: Simd> {
    sources: S::u8s,
    /// All ones in the lanes that get nothing.
    kept: S::u16s,
}

impl<S: Simd> Move<S> {
    /// `target`, with the moved lanes of `source` in it.
    #[inline(always)]
    pub(super) fn merge(self, source: S::u16s, target: S::u16s) -> S::u16s {
        let moved: S::u16s = source.to_bytes().swizzle_dyn_precise(self.sources).bitcast();
        moved | target & self.kept
    }
}
