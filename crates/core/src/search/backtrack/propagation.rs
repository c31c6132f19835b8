//! Drawing conclusions until there are no more, the cheapest kind first.

use alloc::vec::Vec;

use fearless_simd::{mask16x16, prelude::*, u16x16};

use super::position::{BLOCKS_IN_WORD, Block, Position};
use super::units::Units;
use crate::puzzle::cover::Cover;
use crate::search::rules::{Broken, LANES, Propagators, vectorize};
use crate::search::simd::baseline;

/// How many constraints may narrow the position before singles get another turn.
const BATCH: usize = 8;

/// What was at work just before a dead end.
pub(super) struct Suspects<'a> {
    /// The digit of a cell that was solved last, as a bit, or 0.
    pub(super) digit: u16,
    /// The variables of the constraint that failed, or that set off the singles that did.
    pub(super) variables: &'a [u16],
}

pub(super) struct Propagation {
    pub(super) propagators: Propagators,
    pub(super) units: Units,
    cells: usize,
    /// For each cell in turn, blocks that are all ones in the lanes of the cells that it sees.
    peer_lanes: Vec<Block>,
    /// For each variable, whether it is in a pair with a table.
    is_paired: Vec<bool>,
    /// Of the cells that have just changed: those that are solved, and those that are paired.
    solved: CellList,
    paired: CellList,
    last_digit: u16,
    last_constraint: Option<usize>,
}

/// Room for every cell, and for one more write that is not counted.
type CellList = [u16; 257];

impl Propagation {
    pub(super) fn new(cover: &Cover, propagators: Propagators) -> Self {
        let (cells, variables) = (cover.cells(), propagators.watchers.len());
        let simd = baseline::token();
        let mut peer_lanes = Vec::with_capacity(cells * cells.div_ceil(LANES));
        for seen in (0..cells).map(|cell| propagators.peers.seen_by(cell)) {
            peer_lanes.extend((0..cells.div_ceil(LANES)).map(|block| {
                let lanes = mask16x16::from_bitmask(simd, seen.block(block).into());
                Block::from(lanes.select(u16x16::splat(simd, !0), u16x16::splat(simd, 0)))
            }));
        }
        Self {
            units: Units::new(cover, variables),
            cells,
            peer_lanes,
            is_paired: (0..variables)
                .map(|variable| propagators.pairs.count(variable) > 0)
                .collect(),
            propagators,
            solved: [0; _],
            paired: [0; _],
            last_digit: 0,
            last_constraint: None,
        }
    }

    /// After a run that failed, what may be to blame.
    pub(super) fn suspects(&self) -> Suspects<'_> {
        let variables = self.last_constraint.map(|index| self.propagators.variables(index));
        Suspects { digit: self.last_digit, variables: variables.unwrap_or_default() }
    }

    pub(super) fn run(&mut self, position: &mut Position) -> Result<(), Broken> {
        (self.last_digit, self.last_constraint) = (0, None);
        vectorize!(self.propagators.level, simd => self.run_with(simd, position))
    }

    #[inline(always)]
    fn run_with<S: Simd>(&mut self, simd: S, position: &mut Position) -> Result<(), Broken> {
        // Constraints and pointing wake the constraints that their changes concern.
        let mut must_wake = true;
        loop {
            let (solved, paired) = self.list_changes(simd, position, must_wake)?;
            self.clear_peers(simd, position, solved);
            must_wake = self.apply_pairs(position, paired)
                || solved > 0
                || self.units.place_hidden_singles(simd, position)?;
            if !must_wake
                && !self.run_constraints(position)?
                && !self.units.point(simd, position, &mut self.propagators)?
            {
                return Ok(());
            }
        }
    }

    /// Brings the known values and the units' tables up to date. It lists the cells that are newly
    /// solved and the paired ones that have changed, and gives their numbers.
    #[inline(always)]
    fn list_changes<S: Simd>(
        &mut self,
        simd: S,
        position: &mut Position,
        must_wake: bool,
    ) -> Result<(usize, usize), Broken> {
        let (tables, is_paired) = (position.tables.as_flattened_mut(), &self.is_paired[..]);
        let watchers = &self.propagators.watchers[..is_paired.len()];
        let words = position.values.as_chunks::<BLOCKS_IN_WORD>().0.iter();
        let words = words.zip(position.known.as_chunks_mut::<BLOCKS_IN_WORD>().0);
        let (mut solved, mut paired, mut woken) = (0, 0, 0);
        for (word, (values, known)) in words.enumerate() {
            let mut changed = u64::MAX;
            for (block, (values, known)) in values.iter().zip(known).enumerate() {
                let same =
                    u16x16::from_slice(simd, values).simd_eq(u16x16::from_slice(simd, known));
                changed ^= same.to_bitmask() << (LANES * block);
                *known = *values;
            }
            while changed != 0 {
                let lane = changed.trailing_zeros() as usize;
                let (variable, left) = (64 * word + lane, values.as_flattened()[lane]);
                changed &= changed - 1;
                if left == 0 {
                    return Err(Broken);
                }
                woken |= watchers[variable];
                self.units.copy(tables, variable, left);
                // Writing it always, and counting it or not, leaves no branch to mispredict.
                (self.solved[solved], self.paired[paired]) = (variable as u16, variable as u16);
                solved += usize::from((left & (left - 1) == 0) & (variable < self.cells));
                paired += usize::from(is_paired[variable]);
            }
        }
        self.propagators.queue.wake(if must_wake { woken } else { 0 });
        Ok((solved, paired))
    }

    /// Takes the digit of each of the first `count` solved cells from all that it sees.
    #[inline(always)]
    fn clear_peers<S: Simd>(&mut self, simd: S, position: &mut Position, count: usize) {
        let blocks = self.cells.div_ceil(LANES);
        for &cell in self.solved[..count].iter().rev() {
            let cell = usize::from(cell);
            let digit = position.known.as_flattened()[cell];
            let lanes = &self.peer_lanes[cell * blocks..][..blocks];
            for (values, lanes) in position.values.iter_mut().zip(lanes) {
                let lost = u16x16::from_slice(simd, lanes) & digit;
                (u16x16::from_slice(simd, values) & !lost).store_slice(values);
            }
            let holders = &mut position.holders[digit.trailing_zeros() as usize % 16];
            *holders = *holders - self.propagators.peers.seen_by(cell);
            self.units.place(position.tables.as_flattened_mut(), cell, digit);
            self.last_digit = digit;
        }
    }

    /// Narrows the partners of the first `count` paired cells, and says whether any lost a digit.
    #[inline(always)]
    fn apply_pairs(&self, position: &mut Position, count: usize) -> bool {
        let (values, pairs, mut lost) = (position.values_mut(), &self.propagators.pairs, 0);
        for &cell in &self.paired[..count] {
            let digits = values[usize::from(cell)].into();
            for arc in pairs.arcs(cell.into()) {
                let kept = pairs.partners(arc.lookup, digits) as u16;
                lost |= values[usize::from(arc.to)] & !kept;
                values[usize::from(arc.to)] &= kept;
            }
        }
        lost != 0
    }

    /// Runs waiting constraints until a few have narrowed the position, and says whether any has.
    #[inline(always)]
    fn run_constraints(&mut self, position: &mut Position) -> Result<bool, Broken> {
        let (values, holders) = (position.values.as_flattened_mut(), &mut position.holders);
        let mut found = 0;
        self.last_constraint = None;
        while found < BATCH
            && let Some(run) = self.propagators.run_next(values, holders)
        {
            if run.has_narrowed || run.result.is_err() {
                (self.last_constraint, found) = (Some(run.index), found + 1);
            }
            run.result?;
        }
        Ok(found > 0)
    }
}
