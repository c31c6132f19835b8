//! Random rules of every kind, most of which a given grid obeys.
//!
//! The unit tests of `search::race` use this file too, so it takes the library from its parent.

extern crate alloc;

use alloc::{boxed::Box, vec, vec::Vec};

use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, TestRng};

use super::library::{
    Cell, Digit, DigitSet, Layout, PairTable, Puzzle, Rule, RuleKind as Kind, Solver,
};

pub(crate) const KINDS: usize = 48;

pub(crate) fn below(rng: &mut TestRng, limit: usize) -> usize {
    rng.next_u32() as usize % limit
}

pub(crate) fn rng(seed: u8) -> TestRng {
    TestRng::from_seed(RngAlgorithm::XorShift, &[seed; 16])
}

pub(crate) fn layouts(size: usize) -> Vec<Layout> {
    let jigsaw: &[u8] = match size {
        4 => b"AAABCABBCCDBCDDD",
        5 => b"AAABBAACBBDCCCBDDCEEDDEEE",
        _ => b"AAAABBAACBBBCCCDDBCCDDDFEEEDFFEEEFFF",
    };
    [Layout::standard(size), Layout::jigsaw(jigsaw), Layout::latin(size)]
        .into_iter()
        .flatten()
        .collect()
}

/// A random filling of the layout.
pub(crate) fn grid(rng: &mut TestRng, layout: &Layout) -> Puzzle {
    loop {
        let thinned = |_| DigitSet::from_bits(rng.next_u32() | rng.next_u32()) & layout.digits();
        let marks: Vec<DigitSet> = layout.cells().map(thinned).collect();
        let puzzle = Puzzle::from_candidates(layout.clone(), &marks).unwrap();
        if let Some(solution) = Solver::new().solutions(&puzzle).next() {
            return solution;
        }
    }
}

/// The puzzle with about this many in a hundred of the grid's digits given.
pub(crate) fn clues(rng: &mut TestRng, grid: &Puzzle, percent: usize) -> Puzzle {
    let all = grid.layout().digits();
    let pick = |&digit: &DigitSet| if below(rng, 100) < percent { digit } else { all };
    grid.with_candidates(&grid.candidates().iter().map(pick).collect::<Vec<_>>()).unwrap()
}

/// A walk by king's moves. Now and then it may cross itself.
fn walk(rng: &mut TestRng, layout: &Layout, length: usize) -> Vec<Cell> {
    let may_cross = below(rng, 12) == 0;
    let mut cells = vec![Cell::new(below(rng, layout.cells().len()) as u16)];
    for attempt in 0.. {
        if cells.len() == length {
            break;
        }
        let (row, column) = layout.position(cells[cells.len() - 1]);
        let [row, column] = [row, column].map(|line| (line + below(rng, 3)).wrapping_sub(1));
        let is_allowed = |cell: &Cell| may_cross || attempt > 200 || !cells.contains(cell);
        cells.extend(layout.cell(row, column).filter(is_allowed));
    }
    cells
}

/// A row or a column, in either direction.
fn line(rng: &mut TestRng, layout: &Layout) -> Vec<Cell> {
    let mut cells = layout.units()[below(rng, 2 * layout.size())].cells().to_vec();
    if below(rng, 2) == 0 {
        cells.reverse();
    }
    cells
}

/// A rule of the kind with this index. Its totals are those of `grid`.
fn sample(rng: &mut TestRng, grid: &Puzzle, kind: usize) -> Rule {
    let (layout, size) = (grid.layout(), grid.layout().size());
    let digit = |&cell: &Cell| grid.get(cell).unwrap();
    let sum = |cells: &[Cell]| cells.iter().map(|cell| u32::from(digit(cell).get())).sum::<u32>();
    let length = 3 + below(rng, size - 1);
    let (cells, line) = (walk(rng, layout, length), line(rng, layout));
    let (small, first) = (1 + below(rng, 3), digit(&line[0]).get());
    let bits: Vec<bool> = (0..17 * 17).map(|_| below(rng, 5) > 0).collect();
    let table = |is_symmetric: bool| {
        let bit = |a: u8, b: u8| bits[17 * usize::from(a) + usize::from(b)];
        let allows =
            |a: u8, b: u8| if is_symmetric { a != b && bit(a.min(b), a.max(b)) } else { bit(a, b) };
        Box::new(PairTable::from_fn(size, allows))
    };
    let weights: Vec<i32> = cells.iter().map(|_| [1, 1, -1, -1, 2, -3, 0][below(rng, 7)]).collect();
    let total: i32 = cells.iter().zip(&weights).map(|(c, w)| i32::from(digit(c).get()) * w).sum();
    let diagonal: Vec<Cell> =
        (small - 1..size).filter_map(|i| layout.cell(i, i + 1 - small)).collect();
    let (one, two, even) = (&cells[..1], &cells[..2], &cells[..length / 2 * 2]);
    let (kind, cells): (Kind, &[Cell]) = match kind {
        0 => (Kind::AntiKnight, &[]),
        1 => (Kind::AntiKing, &[]),
        2 => (Kind::DisjointGroups, &[]),
        3 => (Kind::NonConsecutive, &[]),
        4 => (Kind::NegativeDifference, &[]),
        5 => (Kind::NegativeRatio, &[]),
        6 => (Kind::NegativeXv, &[]),
        7 => (Kind::Distinct, &cells),
        8 => (
            Kind::Diagonal,
            &Vec::from_iter((0..size).filter_map(|i| layout.cell(i, size - 1 - i))),
        ),
        9 => (Kind::Cage(None), &cells),
        10 => (Kind::Cage(Some(sum(&cells[small - 1..]))), &cells[small - 1..]),
        11 => (Kind::Sum { total, weights }, &cells),
        12 => (Kind::EqualSums(vec![1, length - 1]), &cells),
        13 => (Kind::EqualSums(vec![2, 2, 2]), &walk(rng, layout, 6)),
        14 => (Kind::Arrow { bulb: 1 }, &cells[..length.min(small + 1)]),
        15 => (Kind::Arrow { bulb: 2 }, &walk(rng, layout, 7)),
        16 => (Kind::DoubleArrow, &cells),
        17 => (Kind::Thermo, &cells[..3]),
        18 => (Kind::SlowThermo, &cells),
        19 => (Kind::Whisper(small as u8), &cells),
        20 => (Kind::Renban, &cells[small - 1..]),
        21 => (Kind::Nabner, &cells[..2 + small / 3]),
        22 => (Kind::RegionSum, &cells),
        23 => (Kind::Palindrome, &cells),
        24 => (Kind::Between, &cells),
        25 => (Kind::Lockout(small as u8 - 1), &cells),
        26 => (Kind::Entropic, &cells),
        27 => (Kind::Modular(small as u8 + 1), &cells),
        28 => (Kind::Zipper, &cells),
        29 => (Kind::Difference(small as u8), two),
        30 => (Kind::Ratio(small as u8), two),
        31 => (if small == 1 { Kind::X } else { Kind::V }, two),
        32 => (Kind::GreaterThan, two),
        33 => (if length.is_multiple_of(2) { Kind::Odd } else { Kind::Even }, one),
        34 => (Kind::Maximum, one),
        35 => (Kind::Minimum, one),
        36 => {
            (Kind::Quadruple(cells[small - 1..].iter().map(digit).collect::<Vec<Digit>>()), &cells)
        }
        37 => (Kind::Clone, even),
        38 => (Kind::SameDigits(2), even),
        39 => (Kind::SameDigits(3), &walk(rng, layout, 6)),
        40 => (Kind::LittleKiller(sum(&diagonal)), &diagonal),
        41 => {
            let is_crust = |cell: &Cell| [1, size].contains(&digit(cell).get().into());
            (Kind::Sandwich(sum(line.split(is_crust).nth(1).unwrap())), &line)
        }
        42 => (Kind::XSum(sum(&line[..first.into()])), &line),
        43 => (Kind::Skyscraper(1 + below(rng, size) as u8), &line),
        44 => ([Kind::RowIndex, Kind::ColumnIndex, Kind::BoxIndex][small - 1].clone(), two),
        45 => (Kind::Pairs(table(false)), &cells),
        46 => (Kind::AllPairs(table(small > 1)), &cells[..3]),
        _ => (Kind::LittleKiller(sum(&cells)), &cells),
    };
    Rule::new(kind, cells.iter().copied())
}

/// `puzzle` with one more rule of this kind, which `grid` obeys if a few tries can find one. It is
/// `None` if they cannot, or if the layout cannot have the kind, unless `may_break` says otherwise.
pub(crate) fn add(
    rng: &mut TestRng,
    puzzle: &Puzzle,
    grid: &Puzzle,
    kind: usize,
    may_break: bool,
) -> Option<Puzzle> {
    (0..if kind < 9 { 1 } else { 20 }).find_map(|_| {
        let rule = sample(rng, grid, kind);
        let alone = Puzzle::empty(grid.layout().clone()).with_rules([rule.clone()]).ok()?;
        (may_break || alone.judge(grid).is_ok()).then(|| puzzle.clone().with_rules([rule]).unwrap())
    })
}
