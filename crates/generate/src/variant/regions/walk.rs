//! A random walk over connected regions and digits that solve them. It has two kinds of step:
//!
//! - Some regions pass on their cells that hold one digit, each to the next, in a ring.
//! - Two digits trade places in some of their cells, which opens the way for other rings.

use ninefold_core::{Cell, Puzzle, UnitName};

use crate::cells::adjacent;
use crate::lists::IntoVec;
use crate::random::Random;

/// What stays the same during a walk.
#[derive(Clone, Debug)]
pub(super) struct Geometry {
    /// A puzzle with the units and rules that the digits must keep.
    pub(super) empty: Puzzle,
    /// For each cell, the cells that share with it a unit that is not a region.
    peers: Vec<Vec<usize>>,
    /// For each cell, the cells that share a side with it.
    adjacent: Vec<Vec<usize>>,
}

impl Geometry {
    pub(super) fn new(empty: Puzzle) -> Self {
        let layout = empty.layout();
        let peers_of = |cell: Cell| {
            let mut peers = Vec::new();
            for unit in layout.units_of(cell) {
                if !matches!(unit.name(), UnitName::Region(_)) {
                    let others = unit.cells().iter().filter(|&&other| other != cell);
                    others.for_each(|other| peers.push(other.index()));
                }
            }
            peers
        };
        let adjacent = layout.cells().map(|cell| adjacent(cell.index(), layout.size()).into_vec());
        Self {
            peers: layout.cells().map(peers_of).into_vec(),
            adjacent: adjacent.into_vec(),
            empty,
        }
    }
}

/// Connected regions, and digits that solve them.
pub(super) struct Walk<'a> {
    geometry: &'a Geometry,
    digits: &'a mut [u8],
    pub(super) regions: Vec<u8>,
    /// For each region, the cell of each digit.
    holders: Vec<Vec<usize>>,
}

impl<'a> Walk<'a> {
    pub(super) fn new(geometry: &'a Geometry, regions: Vec<u8>, digits: &'a mut [u8]) -> Self {
        let size = geometry.empty.layout().size();
        let mut walk = Self { geometry, digits, regions, holders: vec![vec![0; size]; size] };
        (0..size * size).for_each(|cell| walk.note(cell));
        walk
    }

    /// Tries about a dozen trades for each cell.
    pub(super) fn stage(&mut self, random: &mut Random) {
        let size = self.holders.len();
        for _ in 0..4 * size {
            (0..3 * size).for_each(|_| self.trade_cells(random));
            self.trade_digits(random.below(size * size), random.below(size) as u8 + 1);
        }
    }

    pub(super) fn has_rectangle(&self) -> bool {
        self.holders.iter().any(|cells| extent(cells).iter().product::<usize>() == cells.len())
    }

    fn note(&mut self, cell: usize) {
        self.holders[usize::from(self.regions[cell])][usize::from(self.digits[cell] - 1)] = cell;
    }

    /// The cell that holds `digit` in the region of `cell`.
    fn holder(&self, cell: usize, digit: u8) -> usize {
        self.holders[usize::from(self.regions[cell])][usize::from(digit - 1)]
    }

    /// Moves a cell to the region of a neighbour, then the cell there with the same digit, and so
    /// on. That stands if it comes back to the first region, and all those changed keep a good shape.
    fn trade_cells(&mut self, random: &mut Random) {
        let mut ring = vec![random.below(self.digits.len())];
        loop {
            let cell = ring[ring.len() - 1];
            let neighbours = self.geometry.adjacent[cell].iter();
            let mut abroad = neighbours.filter(|&&it| self.regions[it] != self.regions[cell]);
            let Some(&neighbour) = abroad.nth(random.below(abroad.clone().count().max(1))) else {
                return;
            };
            let next = self.holder(neighbour, self.digits[cell]);
            if let Some(start) = ring.iter().position(|&it| it == next) {
                ring.drain(..start);
                break;
            }
            ring.push(next);
        }
        self.pass_on(&ring);
        if !ring.iter().all(|&cell| self.is_connected(cell) && self.is_compact(cell)) {
            ring.reverse();
            self.pass_on(&ring);
        }
    }

    /// Puts each cell in the region of the next, and the last in that of the first.
    fn pass_on(&mut self, ring: &[usize]) {
        ring.windows(2).for_each(|pair| self.regions.swap(pair[0], pair[1]));
        ring.iter().for_each(|&cell| self.note(cell));
    }

    /// Whether the region of `cell` spans at most about two thirds of the grid. Regions that lie
    /// along rows or columns have the most solutions, so a free walk would drift towards stripes.
    fn is_compact(&self, cell: usize) -> bool {
        let cells = &self.holders[usize::from(self.regions[cell])];
        extent(cells).iter().all(|&lines| 3 * lines <= 2 * cells.len() + 2)
    }

    /// Whether all the region of `cell` can be reached from it.
    fn is_connected(&self, cell: usize) -> bool {
        // A region has each digit once, so a set of digits is a set of its cells.
        let (mut reached, mut visited) = (1_u32 << self.digits[cell], 0);
        while reached != visited {
            let digit = (reached ^ visited).trailing_zeros();
            visited |= 1 << digit;
            for &to in &self.geometry.adjacent[self.holder(cell, digit as u8)] {
                reached |= u32::from(self.regions[to] == self.regions[cell]) << self.digits[to];
            }
        }
        reached.count_ones() as usize == self.holders.len()
    }

    /// Puts `digit` in `cell`, and exchanges the two digits wherever a unit then needs it.
    fn trade_digits(&mut self, cell: usize, digit: u8) {
        let (both, mut chain, mut done) = (self.digits[cell] ^ digit, vec![cell], 0);
        while let Some(&from) = chain.get(done) {
            let wanted = self.digits[from] ^ both;
            let mut add = |to: usize| {
                if self.digits[to] == wanted && !chain.contains(&to) {
                    chain.push(to);
                }
            };
            self.geometry.peers[from].iter().for_each(|&peer| add(peer));
            add(self.holder(from, wanted));
            done += 1;
        }
        chain.iter().for_each(|&cell| self.digits[cell] ^= both);
        if !keeps_rules(&self.geometry.empty, self.digits) {
            chain.iter().for_each(|&cell| self.digits[cell] ^= both);
        }
        chain.iter().for_each(|&cell| self.note(cell));
    }
}

/// How many rows and how many columns a region spans.
fn extent(region: &[usize]) -> [usize; 2] {
    let size = region.len();
    let (rows, columns) = region.iter().fold((0_u32, 0_u32), |(rows, columns), cell| {
        (rows | 1 << (cell / size), columns | 1 << (cell % size))
    });
    [rows.count_ones() as usize, columns.count_ones() as usize]
}

pub(super) fn keeps_rules(empty: &Puzzle, digits: &[u8]) -> bool {
    let keeps = |grid: Puzzle| empty.broken_rule(grid.candidates()).is_none();
    !empty.has_rules() || Puzzle::from_digits(empty.layout().clone(), digits).is_ok_and(keeps)
}
