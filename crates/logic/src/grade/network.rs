//! A puzzle's units and rules, as constraints on its cells.

use std::sync::Arc;

use ninefold_core::{Cell, Puzzle, Rule, RuleKind as Kind};

use super::constraint::{Test, digits, keep};

#[derive(Clone, Debug)]
pub(super) struct Constraint {
    pub(super) cells: Vec<usize>,
    pub(super) test: Test,
}

#[derive(Clone, Debug)]
pub(super) struct Network {
    /// A puzzle with the layout and rules that this was made from.
    model: Puzzle,
    pub(super) constraints: Vec<Constraint>,
    /// For each cell, the constraints that it is in.
    pub(super) watchers: Vec<Vec<usize>>,
    /// For each cell, the cells that a unit or a rule keeps from holding the same digit.
    pub(super) peers: Vec<Vec<usize>>,
}

impl Network {
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        let layout = puzzle.layout();
        let mut network = Self {
            model: puzzle.clone(),
            constraints: Vec::new(),
            watchers: vec![Vec::new(); layout.cells().len()],
            peers: layout.cells().map(|cell| indices(layout.peers(cell))).collect(),
        };
        layout.units().iter().for_each(|unit| network.add(unit.cells(), Test::Unit));
        for rule in puzzle.rules() {
            network.add_pairs(rule, puzzle);
            network.add_groups(rule, puzzle);
            network.add_whole(rule, puzzle);
        }
        network
    }

    pub(super) fn describes(&self, puzzle: &Puzzle) -> bool {
        self.model.layout() == puzzle.layout() && self.model.rules() == puzzle.rules()
    }

    fn add(&mut self, cells: &[Cell], test: Test) {
        cells.iter().for_each(|cell| self.watchers[cell.index()].push(self.constraints.len()));
        self.constraints.push(Constraint { cells: indices(cells), test });
    }

    fn add_peers(&mut self, group: &[Cell]) {
        for cell in group {
            let peers = &mut self.peers[cell.index()];
            for other in group {
                if other != cell && !peers.contains(&other.index()) {
                    peers.push(other.index());
                }
            }
        }
    }

    fn add_sum(&mut self, cells: &[Cell], weights: &dyn Fn(usize) -> i64, total: i64) {
        self.add(cells, Test::Sum { weights: (0..cells.len()).map(weights).collect(), total });
    }

    /// Adds what the rule asks of two cells at a time.
    fn add_pairs(&mut self, rule: &Rule, puzzle: &Puzzle) {
        let (layout, all) = (puzzle.layout(), puzzle.layout().digits().bits());
        let table = |allows: &dyn Fn(usize, usize) -> bool| -> Arc<[u32]> {
            digits(all).map(|a| keep(all, |b| allows(a, b))).collect()
        };
        let allowed =
            table(&|a, b| rule.allows(a as u8 + 1, b as u8 + 1, layout.size(), puzzle.rules()));
        for pair in rule.pairs(layout, puzzle.rules()) {
            match rule.kind() {
                Kind::AntiKnight | Kind::AntiKing => self.add_peers(&pair),
                _ => self.add(&pair, Test::Pair(allowed.clone())),
            }
        }
        for (unit, place) in rule.indexed_units(layout) {
            for (digit, &target) in unit.iter().enumerate().filter(|&(digit, _)| digit != place) {
                self.add(
                    &[unit[place], target],
                    Test::Pair(table(&|a, b| a != digit || b == place)),
                );
            }
        }
    }

    /// Adds the rule's groups of different digits, and those with equal sums.
    fn add_groups(&mut self, rule: &Rule, puzzle: &Puzzle) {
        for group in rule.distinct_groups(puzzle.layout()) {
            self.add_peers(&group);
            if group.len() == puzzle.layout().size() {
                self.add(&group, Test::Unit);
            }
        }
        for pair in rule.equal_groups(puzzle.layout()).windows(2) {
            self.add_sum(&pair.concat(), &|place| if place < pair[0].len() { 1 } else { -1 }, 0);
        }
    }

    /// Adds what the rule asks of all its cells together.
    fn add_whole(&mut self, rule: &Rule, puzzle: &Puzzle) {
        let (layout, cells) = (puzzle.layout(), rule.cells());
        match *rule.kind() {
            Kind::Cage(Some(total)) if rule.distinct_groups(layout)[0].len() == cells.len() => {
                let fits = |&set: &u32| {
                    set.count_ones() as usize == cells.len()
                        && digits(set).map(|digit| digit as u32 + 1).sum::<u32>() == total
                };
                self.add(
                    cells,
                    Test::Combinations((0..=layout.digits().bits()).filter(fits).collect()),
                );
            }
            Kind::Cage(Some(total)) | Kind::LittleKiller(total) => {
                self.add_sum(cells, &|_| 1, total.into());
            }
            Kind::Sum { total, ref weights } => {
                self.add_sum(cells, &|place| weights[place].into(), total.into());
            }
            Kind::Arrow { bulb } => {
                let weight = |at| if at < bulb { -(10_i64.pow((bulb - 1 - at) as u32)) } else { 1 };
                self.add_sum(cells, &weight, 0);
            }
            Kind::Between
            | Kind::Lockout(_)
            | Kind::Odd
            | Kind::Even
            | Kind::Quadruple(_)
            | Kind::SameDigits(_)
            | Kind::Sandwich(_)
            | Kind::XSum(_)
            | Kind::Skyscraper(_) => {
                let alone = Puzzle::empty(layout.clone()).with_rules([rule.clone()]);
                self.add(cells, Test::Judged(alone.expect("the rule comes from this layout")));
            }
            _ => {}
        }
    }
}

fn indices(cells: &[Cell]) -> Vec<usize> {
    cells.iter().map(|cell| cell.index()).collect()
}
