//! Moving nodes into the free lanes of another wave, so that waves stay full.
//!
//! A node is one bit of each of 745 planes, so nodes cannot be moved one by one. Instead the whole
//! source is shifted sideways, and every node that then lies over a free lane drops into it. A few
//! such shifts, planned once and applied to each plane, place nearly all:
//!
//! ```text
//! source    · a · b c · · ·      not shifted     a drops in
//! target    x · x x x · · x      shifted by 2    b and c drop in
//! ```
//!
//! This needs only shifts and logic, so it runs alike on every processor.

use alloc::boxed::Box;
use core::mem;

use super::plane::Plane;
use super::wave::{Spares, Wave};
use crate::search::unroll::at_level;

/// The most shifts in one move. They go left and right by turns. Six leave waves about 92% full.
const MOST_SHIFTS: usize = 6;

/// The distances that are tried for each shift, every other one from 1 or 2.
const DISTANCES: u32 = 16;

/// A wave with no more than one lane in this many free counts as full.
const FREE_SHARE: usize = 8;

/// One shift of the source, and the lanes of the target that it fills.
#[derive(Clone, Copy)]
struct Shift<P> {
    /// The distance for each word of a plane. Bits do not cross from one word to another.
    by: P,
    fills: P,
}

impl<P: Plane> Wave<P> {
    /// Copies as many of the `wanted` nodes of `source` as it can into free lanes. Returns the lanes
    /// of those that it did not.
    #[inline(never)]
    pub(super) fn fill_from(&mut self, source: &Self, wanted: P) -> P {
        at_level!(self.level(), {
            let (none, unshifted) = (P::none(self.level()), wanted & !self.used);
            let (mut waiting, mut free) = (wanted ^ unshifted, !self.used ^ unshifted);
            let (mut shifts, mut needed) = ([Shift { by: none, fills: none }; MOST_SHIFTS], 0);
            while needed < MOST_SHIFTS && !waiting.is_none() {
                shifts[needed] = best_shift(needed, &mut waiting, &mut free);
                needed += 1;
            }
            match needed {
                0 => self.copy_lanes(source, unshifted),
                1..=2 => self.shift_in(source, unshifted, &shifts[..2]),
                3..=4 => self.shift_in(source, unshifted, &shifts[..4]),
                _ => self.shift_in(source, unshifted, &shifts),
            }
            self.used = !free;
            waiting
        })
    }

    #[inline(always)]
    fn shift_in(&mut self, source: &Self, unshifted: P, shifts: &[Shift<P>]) {
        let kept = self.used;
        self.merge_planes(
            source,
            #[inline(always)]
            |target, source| {
                let mut target = target & kept | source & unshifted;
                for (turn, &Shift { by, fills }) in shifts.iter().enumerate() {
                    target |= fills & if turn % 2 == 0 { source << by } else { source >> by };
                }
                target
            },
        );
    }

    /// Copies `lanes` of `source` to the same lanes here.
    #[inline(never)]
    pub(super) fn copy_lanes(&mut self, source: &Self, lanes: P) {
        at_level!(self.level(), {
            self.merge_planes(
                source,
                #[inline(always)]
                |target, source| lanes.choose(source, target),
            );
        });
    }

    /// Moves every node on by one word of 64 lanes. Shifts keep a node in its word, so without this
    /// one puzzle could never spread over a whole wave.
    #[inline(never)]
    pub(super) fn rotate_words(&mut self) {
        at_level!(self.level(), {
            let cells = self.boxes.as_flattened_mut().as_flattened_mut();
            for planes in [cells, &mut self.tags, core::slice::from_mut(&mut self.used)] {
                planes.iter_mut().for_each(|plane| *plane = plane.slide::<1>(*plane));
            }
        });
    }
}

/// The shift that places the most `waiting` nodes in `free` lanes. It takes them out of both sets.
#[inline(always)]
fn best_shift<P: Plane>(turn: usize, waiting: &mut P, free: &mut P) -> Shift<P> {
    // A shift to the right pairs the same lanes as a shift of the free lanes to the left.
    let is_left = turn.is_multiple_of(2);
    let (low, high) = if is_left { (*waiting, *free) } else { (*free, *waiting) };
    // The number placed goes above the six bits of the distance, so the maximum gives both.
    let mut best = P::none(low.token());
    for distance in (0..DISTANCES).map(|step| 1 + 2 * step + turn as u32 / 2 % 2) {
        best = best.max((low << distance & high).count_ones() << 6 | u64::from(distance));
    }
    let by = best & 63;
    let high_ends = low << by & high;
    let (moved, fills) =
        if is_left { (high_ends >> by, high_ends) } else { (high_ends, high_ends >> by) };
    (*waiting, *free) = (*waiting ^ moved, *free ^ fills);
    Shift { by, fills }
}

/// Collects nodes from many waves into one.
pub(super) struct Gatherer<P> {
    wave: Box<Wave<P>>,
}

impl<P: Plane> Gatherer<P> {
    pub(super) fn new(spares: &mut Spares<P>) -> Self {
        Self { wave: spares.take() }
    }

    /// Takes over the nodes of `source`. Returns a wave that is full, if it now has one.
    #[inline(always)]
    pub(super) fn add(
        &mut self,
        mut source: Box<Wave<P>>,
        spares: &mut Spares<P>,
    ) -> Option<Box<Wave<P>>> {
        if is_full(&source) {
            return Some(source);
        }
        // The fewer nodes have to move, the fewer shifts it takes.
        if source.used.count() > self.wave.used.count() {
            mem::swap(&mut source, &mut self.wave);
        }
        if !source.used.is_none() {
            source.used = self.wave.fill_from(&source, source.used);
        }
        if source.used.is_none() && !is_full(&self.wave) {
            spares.give(source);
            return None;
        }
        Some(mem::replace(&mut self.wave, source))
    }

    /// The same for the `wanted` nodes of a wave that is still in use.
    #[inline(always)]
    pub(super) fn add_copies(
        &mut self,
        source: &Wave<P>,
        wanted: P,
        spares: &mut Spares<P>,
    ) -> Option<Box<Wave<P>>> {
        let left = if wanted.is_none() { wanted } else { self.wave.fill_from(source, wanted) };
        if left.is_none() {
            return None;
        }
        let full = self.take(spares);
        self.wave.fill_from(source, left);
        full
    }

    /// The nodes so far, if there are any.
    pub(super) fn take(&mut self, spares: &mut Spares<P>) -> Option<Box<Wave<P>>> {
        (!self.wave.used.is_none()).then(|| mem::replace(&mut self.wave, spares.take()))
    }

    pub(super) fn finish(self, spares: &mut Spares<P>) {
        spares.give(self.wave);
    }
}

#[inline(always)]
fn is_full<P: Plane>(wave: &Wave<P>) -> bool {
    FREE_SHARE * (!wave.used).count() <= P::LANES
}
