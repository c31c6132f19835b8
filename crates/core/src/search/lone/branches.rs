//! Stuck nodes gathered into a wave of their own, so that guesses are made a wave at a time.
//!
//! A guess has two branches: one assigns a digit, and the other eliminates it. A node stays here
//! until both have been dealt out to lanes.

use alloc::boxed::Box;
use core::hint::select_unpredictable;

use fearless_simd::prelude::*;

use super::boxes::Vector;
use super::choose::{Survey, slot_of};
use super::node::split;
use super::wave::{MAX_LANES, Wave, first_lanes, lanes};
use crate::search::unroll::{at_level, nine, optimised_once};

const ELIMINATING: u32 = MAX_LANES as u32;

pub(super) struct Branches<S, V> {
    wave: Wave<S, V>,
    /// The key of each node's guess.
    keys: V,
    /// What is still to be dealt: bit `n` to assign in node `n`, and `ELIMINATING + n` to eliminate.
    waiting: u64,
}

impl<S: Simd, V: Vector<S>> Branches<S, V> {
    /// Boxed, because they change places often and are large.
    #[cold]
    #[inline(never)]
    pub(super) fn new(simd: S) -> Box<Self> {
        Box::new(Self { wave: Wave::new(simd), keys: V::splat(simd, 0), waiting: 0 })
    }

    pub(super) fn clear(&mut self) {
        self.waiting = 0;
    }

    pub(super) fn is_empty(&self) -> bool {
        self.waiting == 0
    }

    /// Whether it can still gather these lanes.
    pub(super) fn has_room_for(&self, set: u32) -> bool {
        (self.waiting.count_ones() + set.count_ones()) as usize <= V::LEN
    }

    /// Copies in the `stuck` lanes of `wave`.
    #[inline(never)]
    pub(super) fn gather(&mut self, wave: &Wave<S, V>, stuck: u32) {
        at_level!(wave.simd(), {
            let len = self.waiting.count_ones() as usize;
            self.waiting = first_lanes(len + stuck.count_ones() as usize).into();
            let mut routes = Routes::NONE;
            lanes(stuck).zip(len..).for_each(|(from, to)| routes.add(from, to));
            let shuffle = routes.finish::<S, V>(wave.simd());
            let gathered = self.wave.cells.as_flattened_mut();
            for (&cell, target) in wave.cells.as_flattened().iter().zip(gathered) {
                *target = shuffle.merge(cell, *target);
            }
        });
    }

    /// Ends the gathering, and picks a guess for every node.
    #[inline(never)]
    pub(super) fn guess(&mut self, survey: &mut Survey<V, 9>) {
        self.keys = at_level!(self.wave.simd(), self.wave.choose(survey));
        self.waiting |= self.waiting << ELIMINATING;
    }

    /// Deals branches to the `free` lanes of `wave`, as far as they go. Returns the lanes filled.
    #[inline(never)]
    pub(super) fn deal(&mut self, wave: &mut Wave<S, V>, free: u32) -> u32 {
        at_level!(wave.simd(), {
            let (mut routes, mut waiting, mut left) = (Routes::NONE, self.waiting, free);
            let mut dealt = [(0, 0); MAX_LANES];
            let dealt = &mut dealt[..waiting.count_ones().min(free.count_ones()) as usize];
            for pair in dealt.iter_mut() {
                let (branch, lane) = (waiting.trailing_zeros(), left.trailing_zeros());
                (waiting, left, *pair) =
                    (waiting & (waiting - 1), left & (left - 1), (branch, lane));
                routes.add((branch % ELIMINATING) as usize, lane as usize);
            }
            self.waiting = waiting;

            let shuffle = routes.finish::<S, V>(wave.simd());
            for b in 0..9 {
                let (from, to) = (&self.wave.cells, &wave.cells);
                wave.set(b, nine!(|i| shuffle.merge(from[i][b], to[i][b])));
            }

            for &mut (branch, lane) in dealt {
                let cell = wave.cell(slot_of(self.keys[branch as usize % V::LEN]), lane as usize);
                let (assigned, eliminated) = split(*cell);
                *cell = select_unpredictable(branch < ELIMINATING, assigned, eliminated);
            }
            free ^ left
        })
    }
}

/// The plan of a [`Shuffle`]: for each lane, the two bytes to copy into it. Shuffles count in bytes,
/// and give zero for an index that is out of range.
struct Routes([u16; MAX_LANES]);

impl Routes {
    const NONE: Self = Self([u16::MAX; MAX_LANES]);

    #[inline(always)]
    fn add(&mut self, from: usize, to: usize) {
        self.0[to % MAX_LANES] = from as u16 * 0x0202 + 0x0100;
    }

    #[inline(always)]
    fn finish<S: Simd, V: Vector<S>>(&self, simd: S) -> Shuffle<V> {
        let sources = V::from_slice(simd, &self.0[..V::LEN]);
        Shuffle { sources, kept: (sources.cast_signed() >> 15).cast_unsigned().bitcast() }
    }
}

/// Copies some lanes of one vector to other lanes of another.
#[derive(Clone, Copy)]
struct Shuffle<V> {
    sources: V,
    /// All ones in the lanes that get nothing.
    kept: V,
}

impl<V> Shuffle<V> {
    /// `target`, with the moved lanes of `source` in it.
    #[inline(always)]
    fn merge<S: Simd>(self, source: V, target: V) -> V
    where
        V: Vector<S>,
    {
        optimised_once!(
            source,
            source.swizzle_dyn_precise(self.sources.to_bytes()) | target & self.kept
        )
    }
}
