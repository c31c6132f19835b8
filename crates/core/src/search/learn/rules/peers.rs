//! Cells that must differ, whether by a unit or by a rule. Such cells *see* each other.

use alloc::{vec, vec::Vec};
use core::mem;

use super::cell_mask::CellMask;
use crate::puzzle::bits::{at_most_two, bits, without_first};
use crate::puzzle::cover::Cover;
use crate::puzzle::rule::MAX_SIZE;
use crate::search::learn::position::{Position, SETTLED};
use crate::search::learn::trail::{DeadEnd, Reason};

pub(in crate::search::learn) struct Peers {
    /// For each cell, all that it sees. One more entry has every cell.
    seen: Vec<CellMask>,
    /// For each cell, those that it sees but shares no unit with.
    far: Vec<CellMask>,
    /// The cells of each unit.
    pub(super) units: Vec<CellMask>,
    /// For each digit, the cells that may still have it: all but those that [`Self::eliminate`] has
    /// been through. It saves going through them again.
    holders: [CellMask; MAX_SIZE],
    /// A copy of `holders` from before each guess.
    saved: Vec<[CellMask; MAX_SIZE]>,
}

impl Peers {
    pub(super) fn new(cover: &Cover) -> Self {
        let units: Vec<CellMask> = (0..cover.units())
            .map(|unit| CellMask::of(cover.members(unit, cover.all_slots())))
            .collect();
        let near = |cell| {
            cover
                .seats(cell)
                .iter()
                .fold(CellMask::EMPTY, |near, seat| near | units[usize::from(seat.unit)])
        };
        let far: Vec<CellMask> =
            (0..cover.cells()).map(|cell| near(cell) - CellMask::of([cell])).collect();
        let all = CellMask::of(0..cover.cells());
        Self {
            seen: [&far[..], &[all]].concat(),
            far,
            units,
            holders: [all; MAX_SIZE],
            saved: Vec::new(),
        }
    }

    /// Ends the adding of peers. Until now, `far` has held those that the units give.
    pub(super) fn finish(&mut self) {
        self.far.iter_mut().zip(&self.seen).for_each(|(far, &seen)| *far = seen - *far);
    }

    pub(super) fn open_level(&mut self) {
        self.saved.push(self.holders);
    }

    pub(super) fn back_to(&mut self, level: usize) {
        self.holders = self.saved[level];
        self.saved.truncate(level);
    }

    pub(super) fn add_pair(&mut self, a: usize, b: usize) {
        self.seen[a].insert(b);
        self.seen[b].insert(a);
    }

    pub(super) fn add_group(&mut self, cells: CellMask) {
        for cell in cells.iter() {
            self.seen[cell] = self.seen[cell] | (cells - CellMask::of([cell]));
        }
    }

    /// Cells that must be equal see all that any of them sees.
    pub(super) fn share(&mut self, equal: &[[usize; 2]]) {
        let mut classes: Vec<CellMask> = vec![];
        for &pair in equal {
            let own = CellMask::of(pair);
            let class = classes
                .extract_if(.., |other| !(*other & own).is_empty())
                .fold(own, |all, other| all | other);
            classes.push(class);
        }
        for &class in &classes {
            let seen = class.iter().fold(CellMask::EMPTY, |seen, cell| seen | self.seen[cell]);
            class.iter().for_each(|cell| self.seen[cell] = seen);
            seen.iter().for_each(|cell| self.seen[cell] = self.seen[cell] | class);
        }
    }

    pub(super) fn is_cell(&self, variable: usize) -> bool {
        variable < self.far.len()
    }

    /// Divides `cells` into groups that all see each other, the larger the better.
    pub(super) fn cliques(&self, cells: CellMask) -> Vec<CellMask> {
        let mut best = self.cliques_from(cells, &[]);
        if cells.len() >= 8 {
            // Starting from the rows, the columns or the boxes often does better.
            let size = self.seen.len().isqrt();
            let others =
                self.units.chunks(size).take(8).map(|units| self.cliques_from(cells, units));
            let merit = |cliques: &[CellMask]| {
                cliques.iter().map(|clique| clique.len().pow(2)).sum::<usize>()
            };
            best = others
                .fold(best, |best, other| if merit(&other) > merit(&best) { other } else { best });
        }
        best
    }

    /// Grows each clique from the most cells that one of `units` has left, or else from one cell.
    fn cliques_from(&self, mut cells: CellMask, units: &[CellMask]) -> Vec<CellMask> {
        let mut cliques = Vec::new();
        while !cells.is_empty() {
            let mut clique = units
                .iter()
                .map(|&unit| unit & cells)
                .max_by_key(|part| part.len())
                .unwrap_or_default();
            let mut options =
                clique.iter().fold(cells - clique, |options, cell| options & self.seen[cell]);
            while let Some(cell) = self.best_connected(options) {
                clique.insert(cell);
                options = (options & self.seen[cell]) - clique;
            }
            cliques.push(clique);
            cells = cells - clique;
        }
        cliques
    }

    /// The one of `cells` that sees the most of the others.
    fn best_connected(&self, cells: CellMask) -> Option<usize> {
        cells.iter().max_by_key(|&cell| (cells & self.seen[cell]).len())
    }

    /// Whether two variables are cells that must differ.
    #[inline]
    pub(in crate::search::learn) fn sees(&self, a: usize, b: usize) -> bool {
        self.is_cell(a) && self.seen[a].contains(b)
    }

    /// The cells that `cell` sees if `condition` holds, and otherwise all, with no branch.
    #[inline]
    pub(super) fn seen_if(&self, condition: bool, cell: usize) -> CellMask {
        self.seen[core::hint::select_unpredictable(condition, cell, self.far.len())]
    }

    #[inline]
    pub(super) fn holders(&self, digit: usize) -> CellMask {
        self.holders[digit]
    }

    /// Takes `digit` from those of `cells` that have it.
    #[inline]
    pub(super) fn eliminate(
        &mut self,
        cover: &Cover,
        position: &mut Position,
        cells: CellMask,
        digit: usize,
        reason: Reason,
    ) -> Result<(), DeadEnd> {
        if cells.is_empty() {
            Ok(())
        } else {
            self.eliminate_some(cover, position, cells, digit, reason)
        }
    }

    fn eliminate_some(
        &mut self,
        cover: &Cover,
        position: &mut Position,
        cells: CellMask,
        digit: usize,
        reason: Reason,
    ) -> Result<(), DeadEnd> {
        self.holders[digit] = self.holders[digit] - cells;
        for cell in cells.iter() {
            if position.values[cell] >> digit & 1 == 1 {
                position.eliminate(cover, cell, digit, reason)?;
            }
        }
        Ok(())
    }

    /// Takes the digit of a solved cell from the peers that share no unit with it.
    #[inline]
    pub(super) fn clear_far_peers(
        &mut self,
        cover: &Cover,
        position: &mut Position,
        cell: usize,
    ) -> Result<(), DeadEnd> {
        let digit = position.values[cell].trailing_zeros() as usize;
        let targets = self.far[cell] & self.holders[digit];
        self.holders[digit] = self.holders[digit] - self.seen[cell];
        self.eliminate(cover, position, targets, digit, Reason::Peer(cell as u16))
    }

    /// A digit with two or three places in a unit leaves the cells that see them all.
    pub(in crate::search::learn) fn apply_pointing(
        &mut self,
        cover: &Cover,
        position: &mut Position,
    ) -> Result<(), DeadEnd> {
        for unit in 0..cover.units() {
            for digit in bits(mem::take(&mut position.agenda.narrowed[unit])) {
                let group = cover.group(unit, digit);
                let places = position.places(group);
                if (places & SETTLED == 0) & (places != 0) & at_most_two(without_first(places)) {
                    let others = self.holders[digit] - self.units[unit];
                    let targets =
                        cover.members(unit, places).fold(others, |all, cell| all & self.seen[cell]);
                    self.eliminate(cover, position, targets, digit, Reason::Pointing(group))?;
                }
            }
        }
        Ok(())
    }
}
