//! Stuck nodes gathered into a wave of their own, so that guesses too are made a wave at a time.
//!
//! A node stays in its fork until both sides of its guess have been dealt out to lanes.
//!
//! If every open cell of a stuck node has two candidates, then each missing digit has two places in
//! each unit. So taking the other candidate everywhere turns a solution into another, its *mirror
//! image*, and the two sides of a guess have equally many. A count searches only one of them, and
//! doubles what it finds there.

use alloc::boxed::Box;

use fearless_simd::prelude::*;

use crate::wave::choose::{Survey, slot_of};
use crate::wave::crew::{Crew, MIRRORED, Move};
use crate::wave::node::split;
use crate::wave::unroll::{at_level, per_cell};
use crate::wave::wide::{Wave, first_lanes, lanes};

pub(super) struct Fork<S: Simd> {
    crew: Crew<S>,
    /// The key of each node's guess.
    keys: S::u16s,
    /// The nodes whose assigning side is still to be dealt, and those whose eliminating side is.
    assigning: u32,
    eliminating: u32,
    /// The nodes that were not yet stuck. They are dealt once, as they are.
    unguessed: u32,
}

impl<S: Simd> Fork<S> {
    /// Boxed, because forks change places often and are large.
    #[cold]
    #[inline(never)]
    pub(super) fn new(simd: S) -> Box<Self> {
        let keys = S::u16s::splat(simd, 0);
        Box::new(Self { crew: Crew::new(simd), keys, assigning: 0, eliminating: 0, unguessed: 0 })
    }

    #[inline(always)]
    pub(super) fn is_empty(&self) -> bool {
        self.assigning | self.eliminating == 0
    }

    /// Whether it can still gather these lanes.
    #[inline(always)]
    pub(super) fn has_room_for(&self, set: u32) -> bool {
        (self.assigning.count_ones() + set.count_ones()) as usize <= Wave::<S>::LANES
    }

    /// Copies in the lanes of `crew` that are `stuck`, and those still `changing`.
    #[inline(never)]
    pub(super) fn gather(&mut self, crew: &Crew<S>, stuck: u32, changing: u32) {
        at_level!(crew.wave.simd(), {
            let (set, len) = (stuck | changing, self.assigning.count_ones());
            self.unguessed &= self.assigning;
            for lane in lanes(changing) {
                self.unguessed |= 1 << (len + (set & first_lanes(lane)).count_ones());
            }
            self.assigning = first_lanes((len + set.count_ones()) as usize);

            let packed = Move::new(crew.wave.simd(), lanes(set).zip(len as usize..));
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
        self.keys = self.crew.wave.choices(survey);
        self.eliminating = self.assigning & !self.unguessed;
        if with_mirrors {
            let simd = self.crew.wave.simd();
            at_level!(simd, {
                let mirrored = self.eliminating & survey.has_only_pairs();
                let doubled = S::mask16s::from_bitmask(simd, mirrored.into());
                self.crew.tags = doubled.select(self.crew.tags + MIRRORED, self.crew.tags);
                self.eliminating ^= mirrored;
            });
        }
    }

    /// Drops the nodes whose tags are `unwanted`.
    #[inline(always)]
    pub(super) fn discard(&mut self, unwanted: impl Fn(u16) -> bool) {
        let dropped = self.crew.lanes_where(self.assigning | self.eliminating, unwanted);
        self.assigning &= !dropped;
        self.eliminating &= !dropped;
    }

    /// Deals sides to the `free` lanes of `crew`, as far as they go. Returns the lanes filled.
    #[inline(never)]
    pub(super) fn deal(&mut self, crew: &mut Crew<S>, free: u32) -> u32 {
        at_level!(crew.wave.simd(), {
            let (assigning, assigned) = pair_off(&mut self.assigning, free);
            let (eliminating, eliminated) = pair_off(&mut self.eliminating, free ^ assigned);
            let sides = [(assigning, assigned), (eliminating, eliminated)];
            let routes = |(from, to): (u32, u32)| lanes(from).zip(lanes(to));

            let dealt = Move::new(crew.wave.simd(), routes(sides[0]).chain(routes(sides[1])));
            crew.tags = dealt.merge(self.crew.tags, crew.tags);
            for b in 0..9 {
                let (from, to) = (&self.crew.wave.cells, &crew.wave.cells);
                crew.wave.set(b, per_cell!(|i| dealt.merge(from[i][b], to[i][b])));
            }

            let slot = |node: usize| slot_of(self.keys.as_slice()[node % Wave::<S>::LANES]);
            for (node, lane) in routes(sides[0]).filter(|(node, _)| self.unguessed >> node & 1 == 0)
            {
                let cell = crew.wave.cell(slot(node), lane);
                *cell = split(*cell).0;
            }
            for (node, lane) in routes(sides[1]) {
                let cell = crew.wave.cell(slot(node), lane);
                *cell = split(*cell).1;
            }
            assigned | eliminated
        })
    }
}

/// Takes the lowest of `nodes`, one for each of the lowest `free` lanes. Returns both sets.
#[inline(always)]
fn pair_off(nodes: &mut u32, free: u32) -> (u32, u32) {
    let (before, mut left) = (*nodes, free);
    while *nodes != 0 && left != 0 {
        (*nodes, left) = (*nodes & (*nodes - 1), left & (left - 1));
    }
    (before ^ *nodes, free ^ left)
}
