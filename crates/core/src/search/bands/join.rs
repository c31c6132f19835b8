//! Tallying each band's completions, and joining the three tallies.

use alloc::{vec, vec::Vec};
use core::array;

use fearless_simd::Level;

use super::fillings::Fillings;
use super::partition::matches;
use crate::search::simd::dispatch_by_width;
use crate::search::unroll::at_level;
use crate::{CancelToken, DigitSet};

const ROWS: usize = 0;
const COLUMNS: usize = 1;

/// The most entries in a band's tally, and in its spread-out copy. At two bytes each, the three
/// bands' take at most 48 MiB.
const LARGEST_TALLY: usize = 4 << 20;

/// The third stack's matches are taken this many at a time, a lane for each.
const BLOCK: usize = 64;
type Block = [i16; BLOCK];

/// Nanoseconds to tally one completion of a band, and to add one term of the join.
const COMPLETION_COST: f64 = 1.0;
const TERM_COST: f64 = 0.08;

/// A puzzle's boxes with their fillings, ready to be joined.
pub(crate) struct Join {
    boxes: [Fillings; 9],
    /// For each band, the row partitions that match; and for each stack, the column partitions.
    matches: [[Vec<[u16; 3]>; 3]; 2],
}

/// What a join would find, and what it would take.
pub(crate) struct Plan {
    /// About how many solutions there are, if the bands are independent.
    pub(crate) solutions: f64,
    /// About how many nanoseconds the join takes. It is infinite if the tallies are too large.
    pub(crate) cost: f64,
}

/// How many completions of a band have each three column partitions in its boxes.
struct Tally {
    sizes: [usize; 3],
    counts: Vec<u16>,
}

impl Join {
    /// Takes a classic puzzle's candidates. The fewer it has left, the quicker this is.
    pub(crate) fn new(candidates: &[DigitSet]) -> Self {
        let cell = |b: usize, place: usize| b / 3 * 27 + b % 3 * 3 + place / 3 * 9 + place % 3;
        let of_box =
            |b| Fillings::of(array::from_fn(|place| candidates[cell(b, place)].bits() as u16));
        let mut join = Self::matching(array::from_fn(of_box)).without_unmatched();
        let by_bands = join.plan().cost;
        join.transpose();
        if join.plan().cost > by_bands {
            join.transpose();
        }
        join
    }

    fn matching(boxes: [Fillings; 9]) -> Self {
        let matches = [ROWS, COLUMNS].map(|way| {
            array::from_fn(|line| matches(in_line(way, line).map(|b| &boxes[b].partitions[way])))
        });
        Self { boxes, matches }
    }

    /// Drops the fillings that fit no completion of their band, or none of their stack.
    fn without_unmatched(&self) -> Self {
        Self::matching(array::from_fn(|b| {
            let is_matched =
                [(ROWS, b / 3, b % 3), (COLUMNS, b % 3, b / 3)].map(|(way, line, nth)| {
                    let mut is_matched = vec![false; self.boxes[b].partitions[way].list.len()];
                    self.matches[way][line]
                        .iter()
                        .for_each(|it| is_matched[usize::from(it[nth])] = true);
                    is_matched
                });
            self.boxes[b]
                .filter(|filling| (0..2).all(|way| is_matched[way][usize::from(filling[way])]))
        }))
    }

    /// Makes the stacks the bands. The count is the same, but the work may not be.
    fn transpose(&mut self) {
        self.boxes.iter_mut().for_each(Fillings::transpose);
        [(1, 3), (2, 6), (5, 7)].into_iter().for_each(|(a, b)| self.boxes.swap(a, b));
        self.matches.reverse();
    }

    pub(crate) fn plan(&self) -> Plan {
        let terms: f64 = self.matches[COLUMNS].iter().map(|stack| stack.len() as f64).product();
        let mut plan = Plan { solutions: terms, cost: terms * TERM_COST };
        for band in 0..3 {
            let [first, second, third] = self.sizes(band);
            let (entries, room) = (first * second * third, first * second * third.max(BLOCK));
            let by_rows = in_line(ROWS, band).map(|b| self.columns_by_rows(b));
            let ways = |rows: &[u16; 3]| {
                (0..3).map(|i| by_rows[i][usize::from(rows[i])].len() as f64).product::<f64>()
            };
            let completions: f64 = self.matches[ROWS][band].iter().map(ways).sum();
            plan.solutions *= completions / entries.max(1) as f64;
            plan.cost +=
                if room > LARGEST_TALLY { f64::INFINITY } else { completions * COMPLETION_COST };
        }
        plan
    }

    /// The number of solutions; or `None` if it was cancelled, or a term could overflow.
    pub(crate) fn count(&self, level: Level, cancel: Option<&CancelToken>) -> Option<u128> {
        let is_cancelled = || cancel.is_some_and(CancelToken::is_cancelled);
        let mut tallies = Vec::new();
        for band in 0..3 {
            tallies.push(self.tally(band, &is_cancelled)?);
        }
        let most: Vec<u64> =
            tallies.iter().map(|it| it.counts.iter().max().map_or(0, |&n| n.into())).collect();
        if most[0] * most[1] > i16::MAX as u64
            || most.iter().product::<u64>() * BLOCK as u64 > i32::MAX as u64
        {
            return None;
        }
        let [first, second, third] = &self.matches[COLUMNS];
        let mut total = 0;
        for block in third.chunks(BLOCK) {
            let spread: [_; 3] = array::from_fn(|band| tallies[band].spread(block, band));
            for partitions in first {
                if is_cancelled() {
                    return None;
                }
                let rows: [_; 3] = array::from_fn(|band| {
                    let width = tallies[band].sizes[1];
                    &spread[band][usize::from(partitions[band]) * width..][..width]
                });
                total += u128::from(sum_of_products(level, rows, second));
            }
        }
        Some(total)
    }

    /// How many column partitions each box of a band has.
    fn sizes(&self, band: usize) -> [usize; 3] {
        in_line(ROWS, band).map(|b| self.boxes[b].partitions[COLUMNS].list.len())
    }

    /// For each row partition of a box, the column partitions of the fillings that have it.
    fn columns_by_rows(&self, b: usize) -> Vec<Vec<u16>> {
        let mut groups = vec![Vec::new(); self.boxes[b].partitions[ROWS].list.len()];
        self.boxes[b]
            .list
            .iter()
            .for_each(|&[rows, columns]| groups[usize::from(rows)].push(columns));
        groups
    }

    fn tally(&self, band: usize, is_cancelled: &dyn Fn() -> bool) -> Option<Tally> {
        let (sizes, by_rows) =
            (self.sizes(band), in_line(ROWS, band).map(|b| self.columns_by_rows(b)));
        let mut counts = vec![0; sizes.iter().product()];
        for rows in &self.matches[ROWS][band] {
            if is_cancelled() {
                return None;
            }
            let [first, second, third] = array::from_fn(|i| &by_rows[i][usize::from(rows[i])]);
            for &i in first {
                for &j in second {
                    let start = (usize::from(i) * sizes[1] + usize::from(j)) * sizes[2];
                    let counts = &mut counts[start..][..sizes[2]];
                    // No count passes 1,728, the most ways in which rows can be made of given columns.
                    third.iter().for_each(|&k| counts[usize::from(k)] += 1);
                }
            }
        }
        Some(Tally { sizes, counts })
    }
}

impl Tally {
    /// For each partition of the band's first box and of its second: the counts that go with this
    /// `block` of the third stack's matches, side by side.
    fn spread(&self, block: &[[u16; 3]], band: usize) -> Vec<Block> {
        let side_by_side = |counts: &[u16]| {
            let mut lanes = [0; BLOCK];
            for (lane, partitions) in lanes.iter_mut().zip(block) {
                *lane = counts[usize::from(partitions[band])] as i16;
            }
            lanes
        };
        self.counts.chunks_exact(self.sizes[2]).map(side_by_side).collect()
    }
}

/// The boxes of a band, if `way` is `ROWS`, or of a stack.
fn in_line(way: usize, line: usize) -> [usize; 3] {
    array::from_fn(|i| if way == ROWS { 3 * line + i } else { 3 * i + line })
}

/// For each of the second stack's `matches`, multiplies the three bands' counts and adds them up.
fn sum_of_products(level: Level, counts: [&[Block]; 3], matches: &[[u16; 3]]) -> u64 {
    dispatch_by_width!(
        level, simd => at_level!(simd, multiply_and_add(counts, matches)),
        at_level!(simd, multiply_and_add(counts, matches))
    )
}

/// Plain loops, which the compiler turns into vector instructions. The caller rules out overflow.
#[inline(always)]
fn multiply_and_add([a, b, c]: [&[Block]; 3], matches: &[[u16; 3]]) -> u64 {
    let mut total = 0;
    for &[i, j, k] in matches {
        let (a, b, c) = (&a[usize::from(i)], &b[usize::from(j)], &c[usize::from(k)]);
        let mut sum = 0i32;
        for lane in 0..BLOCK {
            sum = sum.wrapping_add(i32::from(a[lane].wrapping_mul(b[lane])) * i32::from(c[lane]));
        }
        total += sum as u64;
    }
    total
}
