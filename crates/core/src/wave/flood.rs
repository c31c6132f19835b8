//! The last stage: hard puzzles spread their subtrees over every lane, in no fixed order.
//!
//! After each round a stuck lane keeps one side of its guess, and the other side moves into a lane
//! that has come free. That is one shuffle per cell, however many lanes move:
//!
//! ```text
//! after the round   A stuck   B dead   C changing   D stuck   E solved   F dead
//! the next wave     A assign  A elim.  C            D assign  D elim.    from the stack
//! ```
//!
//! When there are more guesses than free lanes, the rest go on a stack. When there are fewer, the
//! stack makes up the difference, and once it is empty, new nodes do.

use alloc::vec::Vec;

use fearless_simd::prelude::*;

use super::boxes::byte_indices;
use super::choose::{Survey, slot_of};
use super::job::{Goal, Queue, Tally};
use super::node::split;
use super::unroll::at_level;
use super::wide::{Wave, first_lanes, lanes};

const SWEEPS: u32 = 4;

/// After this many guesses with no new node or solution, the counting rules are worth their cost.
const STUBBORN: u32 = 1000;

/// Nodes that wait for a lane, stored cell by cell like a very long wave: 81 rows of candidates, a
/// row of owners, and a row that names the cell whose lowest candidate is still to be eliminated.
#[derive(Clone, Debug, Default)]
pub(super) struct Stack {
    rows: Vec<u16>,
    capacity: usize,
    len: usize,
}

const OWNERS: usize = 81;
const CHOICES: usize = 82;
const ROWS: usize = 83;

impl Stack {
    /// The lanes' worth of each row from node `at` on.
    #[inline(always)]
    fn row(&mut self, row: usize, at: usize, lanes: usize) -> &mut [u16] {
        &mut self.rows[row * self.capacity + at..][..lanes]
    }

    /// Makes room for a whole vector above the top. An odd number of cache lines per row keeps the
    /// rows from competing for the same cache sets.
    #[cold]
    fn grow(&mut self) {
        let capacity = 2 * self.capacity + 96;
        let mut rows = alloc::vec![0; ROWS * capacity];
        for (row, new) in rows.chunks_exact_mut(capacity).enumerate() {
            new[..self.len].copy_from_slice(self.row(row, 0, self.len));
        }
        (self.rows, self.capacity) = (rows, capacity);
    }
}

/// A wave, and for each lane its puzzle and the cell it guesses in.
struct Flood<S: Simd> {
    wave: Wave<S>,
    owners: S::u16s,
    choices: S::u16s,
}

/// Searches the subtrees under `hard` to the end, or to the goal's limit.
#[inline(always)]
pub(super) fn flood<S: Simd>(
    simd: S,
    hard: &Queue,
    stack: &mut Stack,
    goal: &Goal<'_>,
    tally: &mut Tally,
) {
    let zero = S::u16s::splat(simd, 0);
    let mut flood = Flood { wave: Wave::new(simd), owners: zero, choices: zero };
    let mut survey = Survey::new(zero);
    let every = first_lanes(Wave::<S>::LANES);
    let (mut waiting, mut live, mut fruitless, mut some_done) = (hard.iter(), 0, 0, false);
    stack.len = 0;
    loop {
        let was_live = live;
        let mut wanted = waiting.by_ref().filter(|&(puzzle, _)| tally.found[puzzle] < goal.limit);
        for (lane, (puzzle, node)) in lanes(every & !live).zip(&mut wanted) {
            flood.wave.put(lane, node);
            flood.owners.as_mut_slice()[lane] = puzzle as u16;
            live |= 1 << lane;
        }
        if live != was_live {
            flood.wave.refresh();
            fruitless = 0;
        }
        if live == 0 {
            return;
        }
        if goal.is_cancelled() {
            return hard.iter().for_each(|(puzzle, _)| tally.cancelled[puzzle] = true);
        }

        let fates = flood.wave.round(SWEEPS, fruitless > STUBBORN, live);
        live &= !(fates.dead | fates.solved);
        for lane in lanes(fates.solved) {
            let puzzle = usize::from(flood.owners.as_slice()[lane]);
            some_done |= tally.record(puzzle, goal, || flood.wave.solution(lane));
            fruitless = 0;
        }
        if some_done {
            let done = |owner: u16| tally.found[usize::from(owner)] >= goal.limit;
            for (lane, &owner) in flood.owners.as_slice().iter().enumerate() {
                live &= !(u32::from(done(owner)) << lane);
            }
            while stack.len > 0 && done(stack.row(OWNERS, stack.len - 1, 1)[0]) {
                stack.len -= 1;
            }
        }

        let stuck = fates.stuck & live;
        tally.stats.guesses += u64::from(stuck.count_ones());
        tally.stats.dead_ends += u64::from(fates.dead.count_ones());
        fruitless = fruitless.saturating_add(stuck.count_ones());
        flood.choices = flood.wave.choices(&mut survey).key;
        let filled = at_level!(simd, flood.spread(stuck, every & !live, stack));
        flood.guess(stuck, filled);
        live |= filled;
    }
}

impl<S: Simd> Flood<S> {
    /// Copies the `stuck` lanes into the `free` ones, and settles the difference with the stack.
    /// Returns the lanes filled.
    #[inline(always)]
    fn spread(&mut self, stuck: u32, free: u32, stack: &mut Stack) -> u32 {
        let (simd, width) = (self.wave.simd(), Wave::<S>::LANES);
        let (copies, room) = (stuck.count_ones() as usize, free.count_ones() as usize);
        let number = S::u16s::from_fn(simd, |lane| lane as u16);
        let stuck_first = number.compress(mask(simd, stuck));
        if stack.len + width > stack.capacity {
            stack.grow();
        }

        if copies >= room || stack.len == 0 {
            let (filled, top) = (lowest(free, copies), stack.len);
            let moves = byte_indices(stuck_first.expand_merge(mask(simd, filled), number));
            if copies <= room {
                self.move_lanes(
                    #[inline(always)]
                    |_, x| x.swizzle_dyn(moves),
                );
                return filled;
            }
            let spare = byte_indices(
                stuck_first.swizzle_dyn(byte_indices((number + room as u16) & (width as u16 - 1))),
            );
            stack.len += copies - room;
            self.move_lanes(
                #[inline(always)]
                |row, x| {
                    x.swizzle_dyn(spare).store_slice(stack.row(row, top, width));
                    x.swizzle_dyn(moves)
                },
            );
            return filled;
        }

        let taken = stack.len.min(room - copies);
        stack.len -= taken;
        let (filled, top) = (lowest(free, copies + taken), stack.len);
        let sources =
            number.simd_lt(copies as u16).select(stuck_first, number + (width - copies) as u16);
        let moves = byte_indices(sources.expand_merge(mask(simd, filled), number));
        self.move_lanes(
            #[inline(always)]
            |row, x| {
                x.concat_swizzle_dyn(S::u16s::from_slice(simd, stack.row(row, top, width)), moves)
            },
        );
        filled
    }

    /// Passes every row through `change`, which is told its number on the stack.
    #[inline(always)]
    fn move_lanes(&mut self, mut change: impl FnMut(usize, S::u16s) -> S::u16s) {
        for b in 0..9 {
            let mut x = self.wave.get(b);
            for (place, cell) in x.iter_mut().enumerate() {
                *cell = change(9 * place + b, *cell);
            }
            self.wave.set(b, x);
        }
        self.owners = change(OWNERS, self.owners);
        self.choices = change(CHOICES, self.choices);
    }

    /// Makes the two sides of each guess differ.
    #[inline(always)]
    fn guess(&mut self, assigning: u32, eliminating: u32) {
        for lane in lanes(assigning | eliminating) {
            let cell = self.wave.cell(slot_of(self.choices.as_slice()[lane]), lane);
            let (assigned, eliminated) = split(*cell);
            *cell = if assigning >> lane & 1 == 1 { assigned } else { eliminated };
        }
    }
}

/// The lowest `count` lanes of a set, or all of them.
#[inline(always)]
fn lowest(set: u32, count: usize) -> u32 {
    let mut rest = set;
    for _ in 0..count {
        rest &= rest.wrapping_sub(1);
    }
    set ^ rest
}

#[inline(always)]
fn mask<S: Simd>(simd: S, lanes: u32) -> S::mask16s {
    S::mask16s::from_bitmask(simd, lanes.into())
}
