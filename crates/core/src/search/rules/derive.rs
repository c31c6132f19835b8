//! Rules that follow from the stated ones, and that propagation would not find by itself.

use alloc::vec::Vec;

use super::cell_mask::CellMask;
use crate::{Layout, UnitName};

/// Beyond these numbers of cells, a derived sum or one side of some leftovers says too little.
const MAX_CELLS: usize = 12;
const MAX_LEFTOVERS: usize = 6;

/// The sum of some cells, less that of others, is `total`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Balance {
    pub(super) plus: CellMask,
    pub(super) minus: CellMask,
    pub(super) total: i32,
}

/// Areas made of whole units, each with their number: every unit, every run of rows or of columns,
/// and every two to four boxes that touch within a square of four.
fn areas(layout: &Layout, units: &[CellMask]) -> Vec<(CellMask, usize)> {
    let size = layout.size();
    let mut areas: Vec<(CellMask, usize)> = units.iter().map(|&unit| (unit, 1)).collect();
    for lines in units[..2 * size].chunks(size) {
        for first in 0..size {
            let mut area = lines[first];
            for (count, &line) in (2..size).zip(&lines[first + 1..]) {
                area = area | line;
                areas.push((area, count));
            }
        }
    }
    if let Some((height, width)) = layout.box_shape() {
        let boxes = &units[2 * size..3 * size];
        let (across, down) = (height, width);
        for index in 0..size {
            let right = (index % across + 1 < across).then(|| boxes[index + 1]);
            let below = (index / across + 1 < down).then(|| boxes[index + across]);
            areas.extend(
                [right, below].into_iter().flatten().map(|other| (boxes[index] | other, 2)),
            );
            if let Some((right, below)) = right.zip(below) {
                let square = boxes[index] | right | below | boxes[index + across + 1];
                areas.push((square, 4));
                areas.extend(
                    [boxes[index], right, below, boxes[index + across + 1]]
                        .map(|corner| (square - corner, 3)),
                );
            }
        }
    }
    areas
}

/// The innies and outies of killer Sudoku. An area of whole units has a known sum. Taking away cages
/// leaves the cells inside that they miss, less those outside that they cover.
pub(super) fn derive_sums(
    layout: &Layout,
    units: &[CellMask],
    cages: &[(CellMask, i32)],
) -> Vec<Balance> {
    let mut balances = Vec::new();
    if cages.is_empty() {
        return balances;
    }
    let unit_total = (layout.size() * (layout.size() + 1) / 2) as i32;
    let sizes: Vec<usize> = cages.iter().map(|cage| cage.0.len()).collect();
    for (area, count) in areas(layout, units) {
        // The cages taken are those wholly inside, those mostly inside, and all that touch it.
        let mut taken = [(CellMask::EMPTY, 0); 3];
        for (&(cage, total), &size) in cages.iter().zip(&sizes) {
            if (cage & area).is_empty() {
                continue;
            }
            let skipped = if (cage - area).is_empty() {
                0
            } else if 2 * (cage & area).len() > size {
                1
            } else {
                2
            };
            for (cells, sum) in &mut taken[skipped..] {
                if (*cells & cage).is_empty() {
                    (*cells, *sum) = (*cells | cage, *sum + total);
                }
            }
        }
        for (cells, sum) in taken.into_iter().filter(|(cells, _)| !cells.is_empty()) {
            let (plus, minus, total) =
                (area - cells, cells - area, count as i32 * unit_total - sum);
            if (plus | minus).len() <= MAX_CELLS && (total != 0 || plus != minus) {
                balances.push(if plus < minus {
                    Balance { plus: minus, minus: plus, total: -total }
                } else {
                    Balance { plus, minus, total }
                });
            }
        }
    }
    balances.sort_unstable();
    balances.dedup();
    balances.retain(|balance| {
        !(balance.minus.is_empty() && cages.contains(&(balance.plus, balance.total)))
    });
    balances
}

/// The law of leftovers of jigsaw Sudoku. Some lines hold the same digits as any equal number of
/// regions, so the cells that are only in the lines match those only in the regions.
pub(super) fn leftovers(layout: &Layout, units: &[CellMask]) -> Vec<Vec<u16>> {
    let size = layout.size();
    if layout.units().get(2 * size).is_none_or(|unit| unit.name() != UnitName::Region(0)) {
        return Vec::new();
    }
    let mut found = Vec::new();
    for lines in units[..2 * size].chunks(size) {
        let mut area = CellMask::EMPTY;
        for (count, &line) in (1..size).zip(lines) {
            area = area | line;
            let mut covered = CellMask::EMPTY;
            for _ in 0..count {
                let others = units[2 * size..3 * size]
                    .iter()
                    .filter(|&&region| (region & covered).is_empty());
                let best = others.min_by_key(|&&region| (region - area).len());
                covered = covered | best.copied().unwrap_or_default();
            }
            if (1..=MAX_LEFTOVERS).contains(&(area - covered).len()) {
                found.push(
                    (area - covered)
                        .iter()
                        .chain((covered - area).iter())
                        .map(|cell| cell as u16)
                        .collect(),
                );
            }
        }
    }
    found
}
