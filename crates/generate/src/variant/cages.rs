//! Drawing a killer's cages around a solution.

use ninefold_core::{Cell, Rule, RuleKind};

use crate::cells::adjacent;
use crate::lists::IntoVec;
use crate::random::Random;
use crate::symmetry::Symmetry;

/// The most cells in a cage.
const LARGEST: usize = 5;

/// A cage of one cell is a given by another name, so those around it are drawn again, this many times
/// at most.
const MOST_MENDS: usize = 100;

/// Connected cages of different digits that cover the grid, and have a symmetry.
#[derive(Clone)]
pub(super) struct Cages<'a> {
    digits: &'a [u8],
    size: usize,
    symmetry: Symmetry,
    /// For each cell, the first cell of its cage.
    firsts: Vec<usize>,
}

impl<'a> Cages<'a> {
    pub(super) fn draw(digits: &'a [u8], symmetry: Symmetry, random: &mut Random) -> Self {
        let (size, firsts) = (digits.len().isqrt(), (0..digits.len()).into_vec());
        Self { digits, size, symmetry, firsts }.completed(random)
    }

    /// The same cages, but for new ones at `cell` and beside it.
    pub(super) fn redrawn_around(&self, cell: usize, random: &mut Random) -> Self {
        let mut cages = self.clone();
        cages.dissolve_around(cell);
        cages.completed(random)
    }

    pub(super) fn rules(&self) -> Vec<Rule> {
        let mut rules = Vec::new();
        for first in (0..self.digits.len()).filter(|&cell| self.firsts[cell] == cell) {
            let (mut total, mut cells) = (0, Vec::new());
            for cell in self.cage(first) {
                total += u32::from(self.digits[cell]);
                cells.push(Cell::new(cell as u16));
            }
            rules.push(Rule::new(RuleKind::Cage(Some(total)), cells));
        }
        rules
    }

    fn completed(mut self, random: &mut Random) -> Self {
        self.join_lone_cells(random);
        for _ in 0..MOST_MENDS {
            let Some(lone) = (0..self.digits.len()).find(|&cell| self.is_alone(cell)) else {
                break;
            };
            self.dissolve_around(lone);
            self.join_lone_cells(random);
        }
        self
    }

    /// Lets each cell that is alone join the cage of a random neighbour, if one can take it.
    fn join_lone_cells(&mut self, random: &mut Random) {
        let mut sides = Vec::new();
        for cell in 0..self.digits.len() {
            if self.is_alone(cell) {
                adjacent(cell, self.size).for_each(|other| sides.push([cell, other]));
            }
        }
        random.shuffle(&mut sides);
        for [cell, other] in sides {
            if self.is_alone(cell) {
                let before = self.firsts.clone();
                let (a, b) = (self.images(cell), self.images(other));
                if !(0..4).all(|step| self.join(a[step], b[step])) {
                    self.firsts = before;
                }
            }
        }
    }

    /// Joins the cages of two cells, and tells whether the result is small and repeats no digit.
    fn join(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.firsts[a], self.firsts[b]);
        self.firsts.iter_mut().filter(|it| **it == a.max(b)).for_each(|it| *it = a.min(b));
        let digits = self.cage(a).fold(0_u32, |all, cell| all | 1 << self.digits[cell]);
        let cells = self.cage(a).count();
        cells <= LARGEST && digits.count_ones() as usize == cells
    }

    fn dissolve_around(&mut self, cell: usize) {
        let mut near = adjacent(cell, self.size).into_vec();
        near.push(cell);
        let before = self.clone();
        for cell in near {
            for image in before.images(cell) {
                before.cage(image).for_each(|member| self.firsts[member] = member);
            }
        }
    }

    /// The cell, and where the symmetry takes it in one, two and three steps.
    fn images(&self, cell: usize) -> [usize; 4] {
        let next = |cell| self.symmetry.image(cell, self.size);
        [cell, next(cell), next(next(cell)), next(next(next(cell)))]
    }

    /// The cells of the cage that `cell` is in.
    fn cage(&self, cell: usize) -> impl Iterator<Item = usize> {
        let first = self.firsts[cell];
        (first..self.digits.len()).filter(move |&other| self.firsts[other] == first)
    }

    fn is_alone(&self, cell: usize) -> bool {
        adjacent(cell, self.size).all(|other| self.firsts[other] != self.firsts[cell])
    }
}
