//! From each kind of rule to the propagators that enforce it.

mod pairs;
mod sums;

use alloc::{boxed::Box, vec::Vec};

use super::cell_mask::CellMask;
use super::constraint::Constraint;
use super::derive::{derive_sums, leftovers};
use super::equation::Equation;
use super::line_ends::LineEnds;
use super::peers::Peers;
use super::required::Required;
use super::same_digits::SameDigits;
use super::segment::Segment;
use super::skyscraper::Skyscraper;
use crate::puzzle::cover::Cover;
use crate::{Cell, Layout, PairTable, Puzzle, Rule, RuleKind as Kind};

/// The puzzle's layout, with a unit for each rule that makes as many cells differ as there are digits.
pub(in crate::search) fn with_whole_units(puzzle: &Puzzle) -> Layout {
    let layout = puzzle.layout();
    let large =
        puzzle.rules().iter().filter(|rule| !(1..layout.size()).contains(&rule.cells().len()));
    let groups = large.flat_map(|rule| rule.distinct_groups(layout));
    let units: Vec<Vec<Cell>> = groups.filter(|group| group.len() == layout.size()).collect();
    let extended = (!units.is_empty()).then(|| layout.with_units(units).ok());
    extended.flatten().unwrap_or_else(|| layout.clone())
}

pub(super) struct Model<'a> {
    layout: &'a Layout,
    /// The cells' candidates, and then the values of each variable added.
    pub(super) values: Vec<u16>,
    pub(super) peers: Peers,
    pub(super) tables: Vec<PairTable>,
    /// Two cells, and the index of their table.
    pub(super) pairs: Vec<([usize; 2], u32)>,
    pub(super) constraints: Vec<Box<dyn Constraint>>,
    /// The stated sums that are not combinations.
    pub(super) equations: Vec<Equation>,
    /// Cells with a known sum.
    pub(super) cages: Vec<(CellMask, i32)>,
}

fn indices(cells: &[Cell]) -> impl Iterator<Item = usize> + Clone {
    cells.iter().map(|cell| cell.index())
}

fn variables(cells: &[Cell]) -> Vec<u16> {
    indices(cells).map(|cell| cell as u16).collect()
}

fn weighted(cells: &[Cell], weight: i32) -> impl Iterator<Item = (usize, i32)> {
    indices(cells).map(move |cell| (cell, weight))
}

impl<'a> Model<'a> {
    pub(super) fn new(puzzle: &'a Puzzle, cover: &Cover) -> Self {
        let mut model = Self {
            layout: puzzle.layout(),
            values: puzzle.candidates().iter().map(|digits| digits.bits() as u16).collect(),
            peers: Peers::new(cover),
            tables: Vec::new(),
            pairs: Vec::new(),
            constraints: Vec::new(),
            cages: Vec::new(),
            equations: Vec::new(),
        };
        // Who sees whom comes first, because everything else is stronger for knowing it.
        model.add_pairs(puzzle.rules());
        puzzle.rules().iter().for_each(|rule| model.add_rule(rule));
        if model.values.contains(&0) {
            return model;
        }
        for balance in derive_sums(model.layout, &model.peers.units, &model.cages) {
            model.add_derived(&balance);
        }
        for cells in leftovers(model.layout, &model.peers.units) {
            model.constraints.push(Box::new(SameDigits { cells }));
        }
        model
    }

    fn size(&self) -> usize {
        self.layout.size()
    }

    fn make_unsolvable(&mut self) {
        self.values[0] = 0;
    }

    /// Adds what a rule asks beyond its pairs.
    fn add_rule(&mut self, rule: &Rule) {
        let cells = rule.cells();
        match *rule.kind() {
            Kind::Cage(Some(total)) | Kind::LittleKiller(total) => {
                self.add_sum(&mut weighted(cells, 1), total as i32);
            }
            Kind::X if cells[0] != cells[1] => self.cages.push((CellMask::of(indices(cells)), 10)),
            Kind::V if cells[0] != cells[1] => self.cages.push((CellMask::of(indices(cells)), 5)),
            Kind::Sum { total, ref weights } => {
                self.add_sum(&mut indices(cells).zip(weights.iter().copied()), total);
            }
            Kind::Arrow { bulb } => {
                let number =
                    indices(&cells[..bulb]).zip([-100, -10, -1].into_iter().skip(3 - bulb));
                indices(&cells[1..bulb]).for_each(|cell| self.values[cell] &= 0x1ff);
                self.add_sum(&mut number.chain(weighted(&cells[bulb..], 1)), 0);
            }
            Kind::EqualSums(_) | Kind::DoubleArrow | Kind::RegionSum | Kind::Zipper => {
                self.add_equal_sums(rule.equal_groups(self.layout));
            }
            Kind::Between if cells.len() > 2 => self.add_line_ends(cells, true, 0),
            Kind::Lockout(gap) if cells.len() > 2 => self.add_line_ends(cells, false, gap),
            Kind::Odd => self.values[cells[0].index()] &= 0x5555,
            Kind::Even => self.values[cells[0].index()] &= 0xaaaa,
            Kind::Quadruple(ref digits) => {
                self.constraints.push(Box::new(Required::new(variables(cells), digits)));
            }
            Kind::SameDigits(groups) => {
                let (first, others) = cells.split_at(cells.len() / groups);
                for other in others.chunks(first.len()) {
                    self.constraints
                        .push(Box::new(SameDigits { cells: variables(&[first, other].concat()) }));
                }
            }
            Kind::Sandwich(total) => {
                self.constraints.push(Box::new(Segment::sandwich(variables(cells), total)));
            }
            Kind::XSum(total) => {
                self.constraints.push(Box::new(Segment::x_sum(variables(cells), total)));
            }
            Kind::Skyscraper(seen) if !(1..=cells.len()).contains(&seen.into()) => {
                self.make_unsolvable();
            }
            Kind::Skyscraper(seen) => self
                .constraints
                .push(Box::new(Skyscraper { line: variables(cells), seen: seen.into() })),
            Kind::RowIndex | Kind::ColumnIndex | Kind::BoxIndex => {
                for (unit, place) in rule.indexed_units(self.layout) {
                    self.add_indexer(unit, place);
                }
            }
            _ => {}
        }
    }

    fn add_line_ends(&mut self, line: &[Cell], is_between: bool, gap: u8) {
        let middle = indices(&line[1..line.len() - 1]);
        let clique = |start| {
            middle.clone().skip(start).fold(CellMask::EMPTY, |clique, cell| {
                if clique.iter().all(|other| self.peers.sees(cell, other)) {
                    clique | CellMask::of([cell])
                } else {
                    clique
                }
            })
        };
        let distinct =
            (0..line.len().min(16)).map(|start| clique(start).len()).max().unwrap_or(0).min(16)
                as u32;
        let size = self.size() as u32;
        self.constraints.push(Box::new(LineEnds {
            cells: variables(line),
            is_between,
            gap: gap.into(),
            distinct,
            size,
        }));
    }
}
