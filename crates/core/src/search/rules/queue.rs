//! Which constraints have to run again.

/// A set of the queue's *slots*. Constraints take the slots in turn, so they share them only if
/// there are more than [`SLOTS`].
pub(in crate::search) type Slots = u128;
const SLOTS: usize = Slots::BITS as usize;

/// The slot of the constraint with this index.
#[inline(always)]
pub(super) fn slot_of(index: usize) -> Slots {
    1 << (index % SLOTS)
}

/// Whether the constraint with this index is the only one of `count` in its slot.
#[inline(always)]
pub(super) fn is_alone(index: usize, count: usize) -> bool {
    index % SLOTS + SLOTS >= count
}

#[derive(Default)]
pub(in crate::search) struct Queue {
    /// The slots whose constraints have a variable that has changed since they ran.
    waiting: Slots,
    /// The slots that the current round has yet to reach.
    round: Slots,
    /// The next constraint in the slot that was taken last, if it has another.
    sharer: Option<usize>,
}

impl Queue {
    #[inline(always)]
    pub(in crate::search) fn wake(&mut self, slots: Slots) {
        self.waiting |= slots;
    }

    pub(in crate::search) fn clear(&mut self) {
        (self.waiting, self.sharer) = (0, None);
    }

    /// Takes the next waiting one of `count` constraints. Going round them all needs fewer runs than
    /// taking the cheapest first.
    #[inline(always)]
    pub(super) fn take(&mut self, count: usize) -> Option<usize> {
        let index = match self.sharer {
            Some(index) => index,
            None if self.waiting == 0 => return None,
            None => {
                let later = self.waiting & self.round;
                let slot = if later != 0 { later } else { self.waiting }.trailing_zeros() as usize;
                self.round = !1 << (slot % SLOTS);
                self.waiting &= !slot_of(slot);
                slot
            }
        };
        self.sharer = Some(index + SLOTS).filter(|&next| next < count);
        Some(index)
    }
}
