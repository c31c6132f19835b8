//! Stuck nodes gathered into a wave of their own, so that guesses too are made a wave at a time.
//!
//! A node stays in its fork until both sides of its guess have been dealt out to lanes.
//!
//! If every open cell of a stuck node has two candidates, then each missing digit has two places in
//! each unit. So taking the other candidate everywhere turns a solution into another, its *mirror
//! image*, and the two sides of a guess have equally many. A count searches only one of them, and
//! doubles what it finds there.

use alloc::boxed::Box;
use core::hint::select_unpredictable;

use fearless_simd::prelude::*;

use crate::search::wave::choose::{Survey, slot_of};
use crate::search::wave::crew::{Crew, MIRRORED, Routes};
use crate::search::wave::node::split;
use crate::search::wave::unroll::{at_level, per_cell};
use crate::search::wave::wide::{MAX_LANES, Wave, first_lanes, lanes};

const ELIMINATING: u32 = 32;

pub(super) struct Fork<S: Simd> {
    crew: Crew<S>,
    /// The key of each node's guess.
    keys: S::u16s,
    /// The sides still to be dealt: bit `n` to assign in node `n`, and `ELIMINATING + n` to eliminate.
    sides: u64,
    /// The nodes that were not yet stuck. They are dealt once, as they are.
    unguessed: u32,
}

impl<S: Simd> Fork<S> {
    /// Boxed, because forks change places often and are large.
    #[cold]
    #[inline(never)]
    pub(super) fn new(simd: S) -> Box<Self> {
        let keys = S::u16s::splat(simd, 0);
        Box::new(Self { crew: Crew::new(simd), keys, sides: 0, unguessed: 0 })
    }

    #[inline(always)]
    pub(super) fn is_empty(&self) -> bool {
        self.sides == 0
    }

    /// Whether it can still gather these lanes.
    #[inline(always)]
    pub(super) fn has_room_for(&self, set: u32) -> bool {
        (self.sides.count_ones() + set.count_ones()) as usize <= Wave::<S>::LANES
    }

    /// Copies in the lanes of `crew` that are `stuck`, and those still `changing`.
    #[inline(never)]
    pub(super) fn gather(&mut self, crew: &Crew<S>, stuck: u32, changing: u32) {
        at_level!(crew.wave.simd(), {
            let (set, len) = (stuck | changing, self.sides.count_ones());
            self.unguessed &= self.sides as u32;
            for lane in lanes(changing) {
                self.unguessed |= 1 << (len + (set & first_lanes(lane)).count_ones());
            }
            self.sides = first_lanes((len + set.count_ones()) as usize).into();

            let mut routes = Routes::new();
            lanes(set).zip(len as usize..).for_each(|(from, to)| routes.add(from, to));
            let packed = routes.finish(crew.wave.simd());
            self.crew.tags = packed.merge(crew.tags, self.crew.tags);
            let gathered = self.crew.wave.cells.as_flattened_mut();
            for (&cell, target) in crew.wave.cells.as_flattened().iter().zip(gathered) {
                *target = packed.merge(cell, *target);
            }
        });
    }

    /// Ends the gathering, and picks a guess for every node.
    #[inline(never)]
    pub(super) fn guess(&mut self, survey: &mut Survey<S::u16s, 9>, with_mirrors: bool) {
        [self.keys, _, _] = self.crew.wave.choices(survey);
        let mut two_sided = self.sides as u32 & !self.unguessed;
        if with_mirrors {
            let simd = self.crew.wave.simd();
            at_level!(simd, {
                let mirrored = two_sided & survey.has_only_pairs();
                let doubled = S::mask16s::from_bitmask(simd, mirrored.into());
                self.crew.tags = doubled.select(self.crew.tags + MIRRORED, self.crew.tags);
                two_sided ^= mirrored;
            });
        }
        self.sides |= u64::from(two_sided) << ELIMINATING;
    }

    /// Drops the nodes whose tags are `unwanted`.
    #[inline(always)]
    pub(super) fn discard(&mut self, unwanted: impl Fn(u16) -> bool) {
        let nodes = (self.sides | self.sides >> ELIMINATING) as u32;
        let dropped = u64::from(self.crew.lanes_where(nodes, unwanted));
        self.sides &= !(dropped | dropped << ELIMINATING);
    }

    /// Deals sides to the `free` lanes of `crew`, as far as they go. Returns the lanes filled.
    #[inline(never)]
    pub(super) fn deal(&mut self, crew: &mut Crew<S>, free: u32) -> u32 {
        at_level!(crew.wave.simd(), {
            let (mut routes, mut sides, mut left) = (Routes::new(), self.sides, free);
            let mut hands = [(0, 0); MAX_LANES];
            let count = sides.count_ones().min(free.count_ones()) as usize;
            for hand in &mut hands[..count] {
                let (side, lane) = (sides.trailing_zeros(), left.trailing_zeros());
                (sides, left, *hand) = (sides & (sides - 1), left & (left - 1), (side, lane));
                routes.add((side % ELIMINATING) as usize, lane as usize);
            }
            self.sides = sides;

            let dealt = routes.finish(crew.wave.simd());
            crew.tags = dealt.merge(self.crew.tags, crew.tags);
            for b in 0..9 {
                let (from, to) = (&self.crew.wave.cells, &crew.wave.cells);
                crew.wave.set(b, per_cell!(|i| dealt.merge(from[i][b], to[i][b])));
            }

            for &(side, lane) in &hands[..count] {
                let key = self.keys.as_slice()[side as usize % Wave::<S>::LANES];
                let cell = crew.wave.cell(slot_of(key), lane as usize);
                let (assigned, eliminated) = split(*cell);
                let is_guessed = u64::from(self.unguessed) >> side & 1 == 0;
                let guessed = select_unpredictable(side < ELIMINATING, assigned, eliminated);
                *cell = select_unpredictable(is_guessed, guessed, *cell);
            }
            free ^ left
        })
    }
}
