//! Cells that must differ, whether by a unit or by a rule. Such cells *see* each other.

use alloc::{vec, vec::Vec};

use super::cell_mask::CellMask;
use crate::puzzle::cover::Cover;

pub(in crate::search) struct Peers {
    /// For each cell, all that it sees. One more entry has every cell.
    seen: Vec<CellMask>,
    /// The cells of each unit.
    pub(in crate::search) units: Vec<CellMask>,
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
        let seen = (0..cover.cells()).map(|cell| near(cell) - CellMask::of([cell]));
        Self { seen: seen.chain([CellMask::of(0..cover.cells())]).collect(), units }
    }

    #[inline]
    fn cells(&self) -> usize {
        self.seen.len() - 1
    }

    pub(super) fn size(&self) -> usize {
        self.cells().isqrt()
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
        variable < self.cells()
    }

    /// Divides `cells` into groups that all see each other, the larger the better.
    pub(super) fn cliques(&self, cells: CellMask) -> Vec<CellMask> {
        let mut best = self.cliques_from(cells, &[]);
        if cells.len() >= 8 {
            // Starting from the rows, the columns or the boxes often does better.
            let others =
                self.units.chunks(self.size()).take(8).map(|units| self.cliques_from(cells, units));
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
    pub(in crate::search) fn sees(&self, a: usize, b: usize) -> bool {
        self.is_cell(a) && self.seen[a].contains(b)
    }

    /// The cells that `cell` sees if `condition` holds, and otherwise all, with no branch.
    #[inline]
    pub(super) fn seen_if(&self, condition: bool, cell: usize) -> CellMask {
        self.seen[core::hint::select_unpredictable(condition, cell, self.cells())]
    }

    #[inline]
    pub(in crate::search) fn seen_by(&self, cell: usize) -> CellMask {
        self.seen[cell]
    }
}
