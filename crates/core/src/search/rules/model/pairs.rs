//! The rules, and the parts of rules, that are about two cells at a time.

use alloc::vec::Vec;

use super::{Model, indices};
use crate::search::rules::cell_mask::CellMask;
use crate::search::rules::digit_sets::{MAX_SETS, sets_that_fit};
use crate::search::rules::pairs::transposed;
use crate::{Cell, PairTable, Rule, RuleKind as Kind};

impl Model<'_> {
    /// Adds the cells that must differ and the pairs with a table, of all the rules.
    pub(super) fn add_pairs(&mut self, rules: &[Rule]) {
        let (size, mut equal) = (self.size(), Vec::new());
        // Rules of a kind tend to come together, and most kinds have one table.
        let mut last: Option<(&Kind, PairTable)> = None;
        for rule in rules {
            for group in rule.distinct_groups(self.layout) {
                self.peers.add_group(CellMask::of(indices(&group)));
                if group.len() > size {
                    self.make_unsolvable();
                }
            }
            let pairs = rule.pairs(self.layout, rules);
            if !pairs.is_empty() {
                let table = match last {
                    Some((kind, table)) if kind == rule.kind() && *kind != Kind::Renban => table,
                    _ => PairTable::from_fn(size, |a, b| rule.allows(a, b, size, rules)),
                };
                self.add_pairs_of(rule, &pairs, &table, &mut equal);
                self.add_implied_pairs(rule, &table);
                last = Some((rule.kind(), table));
            }
        }
        self.peers.share(&equal);
        if (0..size * size).any(|cell| self.peers.sees(cell, cell)) {
            self.make_unsolvable();
        }
    }

    /// Adds one rule's pairs, and lists in `equal` those whose cells must be equal.
    fn add_pairs_of(
        &mut self,
        rule: &Rule,
        pairs: &[[Cell; 2]],
        table: &PairTable,
        equal: &mut Vec<[usize; 2]>,
    ) {
        let all = self.layout.digits().bits() as u16;
        let rows =
            || table.0[..self.size()].iter().enumerate().map(|(digit, &row)| (row, 1 << digit));
        let differ = rows().all(|(row, own)| row & own == 0);
        let only_differ = rows().all(|(row, own)| row == all ^ own);
        let are_equal = rows().all(|(row, own)| row == own);
        let is_clique =
            differ && matches!(rule.kind(), Kind::Renban | Kind::Nabner | Kind::AllPairs(_));
        let is_covered = only_differ || is_clique && self.add_clique(rule.cells(), table);
        let index = (!is_covered).then(|| self.add_table(table));
        for pair in pairs.iter().map(|pair| pair.map(Cell::index)) {
            if differ {
                self.peers.add_pair(pair[0], pair[1]);
            }
            equal.extend(are_equal.then_some(pair));
            self.pairs.extend(index.map(|index| (pair, index)));
        }
    }

    /// The index of `table`, which is shared with a recent one that is the same.
    fn add_table(&mut self, table: &PairTable) -> u32 {
        let recent =
            self.tables.iter().enumerate().rev().take(128).find(|(_, known)| *known == table);
        recent.map(|(index, _)| index).unwrap_or_else(|| {
            self.tables.push(table.clone());
            self.tables.len() - 1
        }) as u32
    }

    /// What follows for cells further apart than a line's own pairs, which fit `table`.
    fn add_implied_pairs(&mut self, rule: &Rule, table: &PairTable) {
        let period = match *rule.kind() {
            Kind::Thermo => return self.peers.add_group(CellMask::of(indices(rule.cells()))),
            Kind::Entropic => 3,
            Kind::Modular(modulus) => usize::from(modulus),
            _ => return,
        };
        // The classes of digits come round in the same order.
        let alike = self.add_table(&PairTable::from_fn(self.size(), |a, b| !table.allows(a, b)));
        let cells = indices(rule.cells());
        self.pairs.extend(cells.clone().zip(cells.skip(period)).map(|(a, b)| ([a, b], alike)));
    }

    /// Adds distinct cells, every two of which fit `table`, as a combination if it has few sets.
    fn add_clique(&mut self, cells: &[Cell], table: &PairTable) -> bool {
        if transposed(&table.0) != table.0 || cells.len() < 2 {
            return false;
        }
        let mut sets = Vec::new();
        sets_that_fit(cells.len() as u32, self.layout.digits().bits(), table, 0, &mut sets);
        (sets.len() <= MAX_SETS)
            .then(|| self.add_combination(CellMask::of(indices(cells)), &sets))
            .is_some()
    }

    /// The cell at `place` holds a digit just when the cell at that digit's place holds `place`.
    pub(super) fn add_indexer(&mut self, unit: &[Cell], place: usize) {
        let all = self.layout.digits().bits() as u16;
        for (other, target) in indices(unit).enumerate().filter(|&(other, _)| other != place) {
            let mut table = PairTable([0; 16]);
            table.0[..unit.len()].fill(all & !(1 << place));
            table.0[other] = 1 << place;
            let index = self.add_table(&table);
            self.pairs.push(([unit[place].index(), target], index));
        }
    }
}
