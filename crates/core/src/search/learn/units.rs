//! What follows from the units alone: singles and locked candidates.

use core::mem;

use super::position::{Position, SETTLED, Single};
use super::trail::{DeadEnd, Reason};
use crate::puzzle::bits::bits;
use crate::puzzle::cover::Cover;

impl Position {
    /// Applies naked and hidden singles until there are none.
    ///
    /// Taking the oldest first keeps the chains of reasons short.
    pub(super) fn place_singles(&mut self, cover: &Cover) -> Result<(), DeadEnd> {
        let mut next = 0;
        while let Some(&single) = self.agenda.singles.get(next) {
            next += 1;
            let cell = match single {
                Single::Naked(cell) => cell,
                Single::Hidden(group) if self.places(group) & SETTLED != 0 => continue,
                Single::Hidden(group) => {
                    let (unit, digit) = cover.unit_and_digit(group);
                    let place = cover.members(unit, self.places(group)).next();
                    let cell = place.ok_or(DeadEnd::NoPlace(group))?;
                    let queued = self.agenda.singles.len();
                    self.restrict(cover, cell, 1 << digit, Reason::Single(group))?;
                    // That queued the cell first, if at all, and its peers are cleared at once.
                    if let Some(first) = self.agenda.singles.get_mut(queued) {
                        *first = single;
                    }
                    cell as u16
                }
            };
            self.clear_peers(cover, cell)?;
        }
        self.agenda.singles.clear();
        Ok(())
    }

    /// Takes the digit of a solved cell from the rest of its units.
    #[inline]
    fn clear_peers(&mut self, cover: &Cover, cell: u16) -> Result<(), DeadEnd> {
        let digit = self.values[usize::from(cell)].trailing_zeros() as usize;
        for seat in cover.seats(cell.into()) {
            let places = &mut self.places[usize::from(seat.group(digit))];
            let others = *places & !(seat.slot | SETTLED);
            *places |= SETTLED;
            for peer in cover.members(seat.unit.into(), others) {
                self.eliminate(cover, peer, digit, Reason::Peer(cell))?;
            }
            // A placed digit has nothing to lock.
            self.agenda.narrowed[usize::from(seat.unit)] &= !(1 << digit);
        }
        Ok(())
    }

    /// A digit whose places in one unit all lie in another leaves the rest of that other.
    pub(super) fn apply_locked_candidates(&mut self, cover: &Cover) -> Result<(), DeadEnd> {
        for unit in 0..cover.units() {
            for digit in bits(mem::take(&mut self.agenda.narrowed[unit])) {
                let group = cover.group(unit, digit);
                if self.places(group) & SETTLED != 0 {
                    continue;
                }
                for (index, overlap) in cover.overlaps_around(unit, self.places(group)) {
                    let outside = self.places(cover.group(overlap.unit, digit)) & !overlap.there;
                    for cell in cover.members(overlap.unit, outside & !SETTLED) {
                        self.eliminate(cover, cell, digit, Reason::Locked(group, index))?;
                    }
                }
            }
        }
        Ok(())
    }
}
