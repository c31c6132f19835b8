//! What a propagator over several variables must do, and what it is given to do it with.

use fearless_simd::Level;

use super::cell_mask::CellMask;
use super::peers::Peers;
use super::queue::Slots;
use crate::puzzle::rule::MAX_SIZE;
use crate::search::fact::Fact;

pub(super) trait Constraint: Send + Sync {
    /// The variables whose changes may let it conclude more.
    fn variables(&self) -> &[u16];

    /// Eliminates values that cannot meet the constraint, and says whether it can go without another
    /// run on its own results. It need not find them all, but it must fail when every variable has
    /// one value and they break it.
    fn propagate(&self, scope: &mut Scope<'_>) -> Result<bool, Broken>;

    /// Gives facts that held when it made `lost` hold, or when it failed, and that suffice for that.
    /// The fewer they are, the more is learned. All that was known of its variables always suffices.
    fn explain(&self, _lost: Option<Fact>, _peers: &Peers, causes: &mut dyn Causes) {
        causes.add_all(self.variables(), !0);
    }
}

/// That the rules cannot be met with the values that are left.
#[derive(Clone, Copy, Debug)]
pub(in crate::search) struct Broken;

/// For each digit, the cells that may still have it. Some of them may have lost it already.
pub(in crate::search) type Holders = [CellMask; MAX_SIZE];

/// The position, as a constraint reads and narrows it.
pub(in crate::search) struct Scope<'a> {
    pub(super) peers: &'a Peers,
    values: &'a mut [u16],
    holders: &'a mut Holders,
    watchers: &'a [Slots],
    /// The slots of the constraints on the variables that have been narrowed.
    pub(in crate::search) woken: Slots,
    pub(in crate::search) has_narrowed: bool,
    pub(super) level: Level,
}

impl<'a> Scope<'a> {
    #[inline(always)]
    pub(super) fn new(
        level: Level,
        peers: &'a Peers,
        watchers: &'a [Slots],
        values: &'a mut [u16],
        holders: &'a mut Holders,
    ) -> Self {
        Self { peers, values, holders, watchers, woken: 0, has_narrowed: false, level }
    }

    #[inline(always)]
    pub(super) fn values(&self, variable: u16) -> u32 {
        self.values[usize::from(variable)].into()
    }

    /// Leaves `variable` only those of its values that are in `kept`, and fails if that is none.
    #[inline(always)]
    pub(super) fn keep(&mut self, variable: u16, kept: u32) -> Result<(), Broken> {
        let values = &mut self.values[usize::from(variable)];
        let removed = *values & !kept as u16;
        if removed == 0 {
            return Ok(());
        }
        *values ^= removed;
        self.has_narrowed = true;
        self.woken |= self.watchers[usize::from(variable)];
        if *values == 0 { Err(Broken) } else { Ok(()) }
    }

    /// Takes a digit that one of `cells` must hold from the cells that see all its places there.
    #[inline(always)]
    pub(super) fn point(&mut self, cells: &[u16], digit: usize) -> Result<(), Broken> {
        let mut targets = self.holders[digit];
        for &cell in cells {
            targets =
                targets & self.peers.seen_if(self.values(cell) >> digit & 1 == 1, cell.into());
        }
        self.eliminate(targets, digit)
    }

    /// Takes `digit` from `cells`.
    #[inline(always)]
    pub(in crate::search) fn eliminate(
        &mut self,
        cells: CellMask,
        digit: usize,
    ) -> Result<(), Broken> {
        let cells = cells & self.holders[digit];
        if cells.is_empty() {
            return Ok(());
        }
        self.holders[digit] = self.holders[digit] - cells;
        self.eliminate_each(cells, digit)
    }

    #[inline(never)]
    fn eliminate_each(&mut self, cells: CellMask, digit: usize) -> Result<(), Broken> {
        cells.iter().try_for_each(|cell| self.keep(cell as u16, !(1 << digit)))
    }

    /// `needed` of the `cells` whose values pass `is_able` must hold one of `digits`. It fails if
    /// there are fewer such cells, and narrows them all if there are just that many.
    pub(super) fn fill(
        &mut self,
        cells: &[u16],
        needed: usize,
        digits: u32,
        is_able: &dyn Fn(u32) -> bool,
    ) -> Result<(), Broken> {
        let able = cells.iter().filter(|&&cell| is_able(self.values(cell))).count();
        if able < needed {
            return Err(Broken);
        }
        for &cell in cells.iter().filter(|_| able == needed) {
            if is_able(self.values(cell)) {
                self.keep(cell, digits)?;
            }
        }
        Ok(())
    }
}

/// The position as it was before some step of the learning search, and that step's causes.
pub(in crate::search) trait Causes {
    fn values(&self, variable: u16) -> u32;

    /// The values that `variable` had before any guess.
    fn first_values(&self, variable: u16) -> u32;

    /// Adds the cause that `variable` had lost these values, as it must have.
    fn add(&mut self, variable: u16, values: u32);

    /// Adds as causes whichever of these values each variable had lost.
    fn add_all(&mut self, variables: &[u16], values: u32) {
        for &variable in variables {
            self.add(variable, values & !self.values(variable));
        }
    }
}
