//! What follows from the places that a digit has left in a unit: hidden singles and pointing.
//!
//! Sixteen units share a *table*, with a lane each. It has a row for each slot, with a copy of the
//! digits of the cell there, so one pass down the rows counts every digit's places in all sixteen.
//!
//! ```text
//!                                  lane 0   lane 1        lane 9
//!                                  row 1    row 2    ...  column 1  ...
//! the digits not yet placed
//! those with 2, 3 and 4 places     (three rows, as of the last pointing)
//! slot 0                           r1c1     r2c1          r1c1
//! slot 1                           r1c2     r2c2          r2c1
//! ...
//! ```

use alloc::{vec, vec::Vec};
use core::hint::select_unpredictable;

use fearless_simd::{prelude::*, u16x16};

use super::position::{Block, Position};
use crate::puzzle::bits::{bits, without_first};
use crate::puzzle::cover::{Cover, for_each_seat};
use crate::search::rules::{Broken, LANES, Propagators, nonzero_lanes};

/// The rows of a table: the digits not yet placed, those with two places, and the first slot.
const MISSING: usize = 0;
const FEW: usize = 1;
const SLOTS: usize = 4;

/// Where a cell is in one unit's lane, with the tables read as one array of sets.
#[derive(Clone, Copy)]
struct Seat {
    /// The top of the lane.
    unit: u16,
    /// The cell's own row there.
    slot: u16,
}

pub(super) struct Units {
    size: usize,
    /// For each unit, the cell in each slot.
    members: Vec<[u16; 16]>,
    /// The seats of each variable in turn. All have the same number, so that loops over them are
    /// predictable. Those that are not needed are in spare rows after the last table.
    seats: Vec<Seat>,
    seats_each: usize,
}

impl Units {
    pub(super) fn new(cover: &Cover, variables: usize) -> Self {
        let (size, cells) = (cover.size(), cover.cells());
        let seats_each = (0..cells).map(|cell| cover.seats(cell).len()).max().unwrap_or(0);
        let top = |unit: usize| unit / LANES * (SLOTS + size) * LANES + unit % LANES;
        let spare = top(cover.units().next_multiple_of(LANES)) as u16;
        let mut seats = vec![Seat { unit: spare, slot: spare + 1 }; seats_each * variables];
        let mut members = vec![[0; 16]; cover.units()];
        for cell in 0..cells {
            for (own, seat) in seats[cell * seats_each..].iter_mut().zip(cover.seats(cell)) {
                let (unit, slot) = (usize::from(seat.unit), seat.slot.trailing_zeros() as usize);
                let row = top(unit) + (SLOTS + slot) * LANES;
                *own = Seat { unit: top(unit) as u16, slot: row as u16 };
                members[unit][slot] = cell as u16;
            }
        }
        Self { size, members, seats, seats_each }
    }

    /// The tables before any digit is known.
    pub(super) fn first_tables(&self) -> Vec<Block> {
        let rows = SLOTS + self.size;
        let mut tables = vec![[0; LANES]; self.members.len().div_ceil(LANES) * rows + SLOTS];
        for unit in 0..self.members.len() {
            tables[unit / LANES * rows + MISSING][unit % LANES] = u16::MAX >> (16 - self.size);
        }
        tables
    }

    #[inline(always)]
    fn seats(&self, variable: usize) -> &[Seat] {
        &self.seats[variable * self.seats_each..][..self.seats_each]
    }

    /// Copies a variable's values into the tables.
    #[inline(always)]
    pub(super) fn copy(&self, tables: &mut [u16], variable: usize, values: u16) {
        for_each_seat(self.seats(variable), |seat| tables[usize::from(seat.slot)] = values);
    }

    /// Notes that `cell` holds `digit`, which is given as a bit.
    #[inline(always)]
    pub(super) fn place(&self, tables: &mut [u16], cell: usize, digit: u16) {
        for_each_seat(self.seats(cell), |seat| tables[usize::from(seat.unit)] &= !digit);
    }

    /// The digits with two places in some unit of `cell`, those with three, and those with four.
    #[inline(always)]
    pub(super) fn digits_with_few_places(&self, tables: &[u16], cell: usize) -> [u16; 3] {
        let mut few = [0; 3];
        for seat in self.seats(cell) {
            for (row, few) in (FEW..).zip(&mut few) {
                *few |= tables[usize::from(seat.unit) + row * LANES];
            }
        }
        few
    }

    /// Puts each digit that has one place in a unit there, and says whether there was any.
    #[inline(always)]
    pub(super) fn place_hidden_singles<S: Simd>(
        &self,
        simd: S,
        position: &mut Position,
    ) -> Result<bool, Broken> {
        let (rows, values) = (SLOTS + self.size, position.values.as_flattened_mut());
        let mut has_found = false;
        for (index, members) in self.members.chunks(LANES).enumerate() {
            let table = &position.tables[index * rows..][..rows];
            let [once, twice] = count_places(simd, &table[SLOTS..]);
            let missing = u16x16::from_slice(simd, &table[MISSING]);
            if nonzero_lanes(missing & !once) != 0 {
                return Err(Broken);
            }
            let hidden = missing & !twice;
            for lane in bits(nonzero_lanes(hidden)) {
                has_found = true;
                for &cell in &members[lane][..self.size] {
                    // A cell that has two of them takes one, which leaves the other with no place.
                    let digits = &mut values[usize::from(cell)];
                    let own = *digits & hidden.as_slice()[lane];
                    *digits = select_unpredictable(own != 0, own & own.wrapping_neg(), *digits);
                }
            }
        }
        Ok(has_found)
    }

    /// Takes a digit with two or three places in a unit from the cells that see them all, and says
    /// whether any had it. Places are only ever lost, so each count is looked at once.
    #[inline(always)]
    pub(super) fn point<S: Simd>(
        &self,
        simd: S,
        position: &mut Position,
        propagators: &mut Propagators,
    ) -> Result<bool, Broken> {
        let (rows, peers) = (SLOTS + self.size, &propagators.peers);
        let mut scope =
            propagators.scope(position.values.as_flattened_mut(), &mut position.holders);
        for (index, members) in self.members.chunks(LANES).enumerate() {
            let (notes, slots) = position.tables[index * rows..][..rows].split_at_mut(SLOTS);
            let [_, two, three, four, five] = count_places(simd, slots);
            let few = [two & !three, three & !four, four & !five];
            let new = few[0] & !u16x16::from_slice(simd, &notes[FEW])
                | few[1] & !u16x16::from_slice(simd, &notes[FEW + 1]);
            for (few, note) in few.iter().zip(&mut notes[FEW..]) {
                few.store_slice(note);
            }
            for lane in bits(nonzero_lanes(new)) {
                let (unit, members) = (peers.units[index * LANES + lane], &members[lane]);
                let seen = |slot: u32| peers.seen_by(members[slot as usize % 16].into());
                for digit in bits(new.as_slice()[lane].into()) {
                    let mut places = 0;
                    for slot in slots.iter().rev() {
                        places = 2 * places + u32::from(slot[lane % LANES] >> digit & 1);
                    }
                    let (first, second) =
                        (places.trailing_zeros(), without_first(places).trailing_zeros());
                    let targets = seen(first) & seen(second) & seen((places | 1).ilog2());
                    scope.eliminate(targets - unit, digit)?;
                }
            }
        }
        let (woken, has_narrowed) = (scope.woken, scope.has_narrowed);
        propagators.queue.wake(woken);
        Ok(has_narrowed)
    }
}

/// The digits that are in at least one of the `slots`, those in at least two, and so on.
#[inline(always)]
fn count_places<S: Simd, const N: usize>(simd: S, slots: &[Block]) -> [u16x16<S>; N] {
    let mut at_least = [u16x16::splat(simd, 0); N];
    for slot in slots {
        let digits = u16x16::from_slice(simd, slot);
        for count in (1..N).rev() {
            at_least[count] |= at_least[count - 1] & digits;
        }
        at_least[0] |= digits;
    }
    at_least
}
