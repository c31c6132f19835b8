//! Taking clues out of puzzles for as long as their solutions stay unique.
//!
//! A puzzle's clues are tried one after another, and each test depends on those before it. So many
//! puzzles are dug in lockstep: each goes on until it meets a clue that neither [`Singles`] nor
//! [`Swaps`] can decide, and the solver then answers one question from every puzzle in a single batch.

mod singles;
mod swaps;

use std::sync::Arc;

use ninefold_core::{Cell, CellSet, Grid, Solver};

use self::singles::Singles;
use self::swaps::Swaps;
use crate::cells::{clues, grid};
use crate::lists::IntoVec;
use crate::random::Random;

/// A puzzle with one solution, and the orbits of clues that it will try to do without.
pub(crate) struct Dig {
    pub(crate) solution: Grid,
    singles: Singles,
    swaps: Swaps,
    digits: [u8; 81],
    clues: CellSet,
    /// Shared between digs, so that a thousand of them stay in the cache.
    orbits: Arc<[CellSet]>,
    /// The indices of the `orbits`, in the order in which they are tried.
    order: [u8; 81],
    /// How many of them have been begun.
    begun: usize,
    /// The cells of the latest orbit that are still to be tried. If one is needed, all of it stays.
    pending: CellSet,
}

impl Dig {
    /// Will try the `orbits`, which must be clues of `puzzle`, in a random order.
    pub(crate) fn new(
        puzzle: &Grid,
        solution: Grid,
        orbits: Arc<[CellSet]>,
        random: &mut Random,
    ) -> Self {
        let mut order = std::array::from_fn(|index| index as u8);
        random.shuffle(&mut order[..orbits.len()]);
        let clues = orbits.iter().fold(CellSet::EMPTY, |clues, &orbit| clues | orbit);
        let (mut singles, swaps) = (Singles::FULL, Swaps::new(&solution));
        (!clues).iter().for_each(|cell| singles.toggle(cell, swaps.digit(cell)));
        let (digits, pending) = (*puzzle.digits(), CellSet::EMPTY);
        Self { solution, singles, swaps, digits, clues, orbits, order, begun: 0, pending }
    }

    /// Will try each clue of `puzzle` by itself.
    pub(crate) fn clue_by_clue(puzzle: &Grid, solution: Grid, random: &mut Random) -> Self {
        Self::new(
            puzzle,
            solution,
            clues(puzzle).iter().map(CellSet::only).into_vec().into(),
            random,
        )
    }

    pub(crate) fn puzzle(&self) -> Grid {
        grid(self.digits)
    }

    pub(crate) fn clues(&self) -> usize {
        self.clues.len()
    }

    /// Puts orbits back, the last removed first, as far as they fit within `limit` clues.
    pub(crate) fn refill(&mut self, limit: usize) {
        for turn in (0..self.orbits.len()).rev() {
            if (self.clues | self.orbit(turn)).len() <= limit {
                self.put_back(self.orbit(turn));
            }
        }
    }

    /// The orbit that is tried at this turn.
    fn orbit(&self, turn: usize) -> CellSet {
        self.orbits[usize::from(self.order[turn])]
    }

    /// Digs on to the next clue that only the solver can decide, if there is one. That clue is
    /// taken out like the others, and the result is the solver's question about it.
    fn advance(&mut self) -> Option<(Grid, Cell)> {
        loop {
            if self.pending.is_empty() {
                self.pending = (self.begun < self.orbits.len()).then(|| self.orbit(self.begun))?;
                self.begun += 1;
            }
            let cell = self.pending.first()?;
            self.toggle(cell);
            self.pending &= self.clues;
            match self.is_needed(cell) {
                Some(true) => self.keep_orbit(),
                Some(false) => {}
                None => {
                    let mut digits = self.digits;
                    digits[cell] = self.solution.digits()[cell];
                    return Some((grid(digits), Cell::new(cell as u16)));
                }
            }
        }
    }

    /// Whether the clue just taken from `cell` is needed, if that is plain to see.
    fn is_needed(&self, cell: usize) -> Option<bool> {
        if self.singles.is_single(cell, self.swaps.digit(cell)) {
            return Some(false);
        }
        self.swaps.can_change(cell, &self.digits).then_some(true)
    }

    /// One clue of the latest orbit is needed, so all of it stays.
    fn keep_orbit(&mut self) {
        self.put_back(self.orbit(self.begun - 1));
        self.pending = CellSet::EMPTY;
    }

    fn put_back(&mut self, cells: CellSet) {
        (cells - self.clues).iter().for_each(|cell| self.toggle(cell));
    }

    /// Takes the clue out, or puts it back.
    #[inline(always)]
    fn toggle(&mut self, cell: usize) {
        self.digits[cell] ^= self.solution.digits()[cell];
        self.clues ^= CellSet::only(cell);
        self.singles.toggle(cell, self.swaps.digit(cell));
    }
}

/// How many puzzles are dug at a time. With a whole batch they would not stay in the cache, which
/// costs more than the solver gains.
pub(crate) const LOCKSTEP: usize = Solver::BATCH_SIZE / 8;

/// Digs each puzzle until it needs every orbit that it has left.
pub(crate) fn dig_all(digs: &mut [Dig], solver: &mut Solver) {
    let (mut waiting, mut active, mut questions) = (digs.iter_mut(), Vec::new(), Vec::new());
    loop {
        // A puzzle that is finished makes way for another, so the batches stay full.
        active.extend(waiting.by_ref().take(LOCKSTEP - active.len()));
        if active.is_empty() {
            return;
        }
        questions.clear();
        active.retain_mut(|dig| dig.advance().map(|it| questions.push(it)).is_some());
        for (dig, is_needed) in active.iter_mut().zip(solver.has_alternative_batch(&questions)) {
            if is_needed {
                dig.keep_orbit();
            }
        }
    }
}
