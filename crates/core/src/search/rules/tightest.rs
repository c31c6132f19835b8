//! Adding up units and stated sums to get one whose total is close to the most that it can be.
//!
//! Setters spread such a sum over many rows and columns at once, where no search of runs and boxes
//! finds it. Least squares does. Let each cell hold any real number, counted from the middle digit,
//! and take the smallest numbers that meet every sum. They are a blend of the sums, some multiple of
//! each. So they are also the weights of a new sum, which pulls each cell the way that it has to go.
//! Rounding the multiples to whole numbers keeps its weights small, and it holds whatever they are.

use alloc::{vec, vec::Vec};

use super::equation::Equation;
use super::peers::Peers;
use super::sum::Sum;

/// Real numbers are counted in parts, this many to 1.
const ONE: i64 = 1 << 12;
/// The most sums to blend, units included. The work grows as the square.
const MAX_SUMS: usize = 128;
/// The largest weight in a sum that is blended, and in the result.
const MAX_WEIGHT: i64 = 8;
/// The largest weight that is aimed for, in halves. Each is tried.
const SCALES: [i64; 3] = [2, 3, 4];
/// The passes over all the sums that find the blend, and that adjust it after each rounding.
const FIRST_SWEEPS: usize = 64;
const LATER_SWEEPS: usize = 2;
/// A sum is kept if its total is within this much, for each unit of weight, of the most it can be.
const MAX_SLACK: i32 = 2;

/// The tightest blend that is found of the `stated` sums and the units, if it is tight.
pub(super) fn tightest_sum(
    mut stated: Vec<Equation>,
    peers: &Peers,
    values: &[u16],
) -> Option<Sum> {
    let is_light = |&(_, weight, _): &(usize, i32, u8)| i64::from(weight).abs() <= MAX_WEIGHT;
    stated.retain(|sum| sum.len() > 0 && sum.terms.iter().all(is_light));
    if stated.len() < 2 {
        return None;
    }
    let size = peers.size();
    let unit = |&cells| Equation::cage(cells, (size * (size + 1) / 2) as i32, size);
    let sums: Vec<Equation> = peers.units.iter().map(unit).chain(stated).take(MAX_SUMS).collect();
    let offsets: Vec<i64> = sums.iter().map(offset).collect();
    let mut tops = vec![0; values.len()];
    sums.iter().flat_map(|sum| &sum.terms).for_each(|&(variable, _, top)| tops[variable] = top);

    let (multiples, weights) = (vec![0; sums.len()], vec![0; values.len()]);
    let mut exact = Blend { sums: &sums, offsets: &offsets, tops: &tops, multiples, weights };
    exact.fit(&Vec::from_iter(0..sums.len()), ONE, FIRST_SWEEPS);
    let largest = Some(exact.largest_weight()).filter(|&largest| largest >= ONE / 4)?;
    let rounded = SCALES.iter().map(|halves| exact.rounded(ONE * ONE * halves / 2 / largest));
    let small = rounded.filter(|blend| (1..=MAX_WEIGHT * ONE).contains(&blend.largest_weight()));
    let equation = small.max_by_key(Blend::tightness)?.to_equation()?;

    let sum = Sum::new(&equation, peers);
    let weight: i32 = equation.terms.iter().map(|term| term.1.abs()).sum();
    (sum.spare(true, values) <= MAX_SLACK * weight).then_some(sum)
}

/// Twice the distance of a sum's total above the middle of its range.
fn offset(sum: &Equation) -> i64 {
    let span = sum.terms.iter().map(|&(_, weight, top)| i64::from(weight) * i64::from(top));
    2 * i64::from(sum.total) - span.sum::<i64>()
}

/// A multiple of each of some sums, and the weights that they add up to.
#[derive(Clone)]
struct Blend<'a> {
    sums: &'a [Equation],
    offsets: &'a [i64],
    /// For each variable, the position of its highest value.
    tops: &'a [u8],
    multiples: Vec<i64>,
    weights: Vec<i64>,
}

impl Blend<'_> {
    fn add(&mut self, index: usize, multiple: i64) {
        self.multiples[index] += multiple;
        for &(variable, weight, _) in &self.sums[index].terms {
            self.weights[variable] += multiple * i64::from(weight);
        }
    }

    fn largest_weight(&self) -> i64 {
        self.weights.iter().map(|weight| weight.abs()).max().unwrap_or(0)
    }

    /// Kaczmarz's method: adjusts the multiple of each `free` sum in turn, so that the weights, read
    /// as the cells' numbers, add up to `scale` times its offset.
    fn fit(&mut self, free: &[usize], scale: i64, sweeps: usize) {
        for &index in free.iter().cycle().take(sweeps * free.len()) {
            let (mut missing, mut norm) = (self.offsets[index] * scale, 0);
            for &(variable, weight, _) in &self.sums[index].terms {
                missing -= i64::from(weight) * self.weights[variable];
                norm += i64::from(weight).pow(2);
            }
            self.add(index, missing / norm);
        }
    }

    /// This blend times `scale`, with whole multiples. The one nearest to a whole number is rounded
    /// first, and the others then make up for the error.
    fn rounded(&self, scale: i64) -> Self {
        let mut blend = self.clone();
        for (index, &multiple) in self.multiples.iter().enumerate() {
            blend.add(index, multiple * scale / ONE - multiple);
        }
        let mut free: Vec<usize> = (0..self.sums.len()).collect();
        let error = |multiple: i64| (multiple + ONE / 2).div_euclid(ONE) * ONE - multiple;
        while let Some(at) =
            (0..free.len()).min_by_key(|&at| error(blend.multiples[free[at]]).abs())
        {
            let index = free.remove(at);
            blend.add(index, error(blend.multiples[index]));
            blend.fit(&free, scale, LATER_SWEEPS);
        }
        blend.polish();
        blend
    }

    /// Adds or takes away one sum at a time, wherever that makes the blend tighter.
    fn polish(&mut self) {
        let mut best = self.tightness();
        for index in (0..self.sums.len()).cycle().take(2 * self.sums.len()) {
            for step in [ONE, -ONE] {
                self.add(index, step);
                match self.tightness() {
                    tightness if tightness > best => best = tightness,
                    _ => self.add(index, -step),
                }
            }
        }
    }

    /// How far the total lies from the middle of its range towards the top, in thousandths.
    fn tightness(&self) -> i64 {
        let offset: i64 = self.multiples.iter().zip(self.offsets).map(|(a, b)| a * b).sum();
        let spans = self.weights.iter().zip(self.tops).map(|(a, &top)| a.abs() * i64::from(top));
        (1000 * offset).checked_div(spans.sum()).unwrap_or(0)
    }

    /// The sum that this blend is. Its multiples must be whole.
    fn to_equation(&self) -> Option<Equation> {
        let totals =
            self.multiples.iter().zip(self.sums).map(|(a, b)| a / ONE * i64::from(b.total));
        let total: i16 = totals.sum::<i64>().try_into().ok()?;
        let terms = self.weights.iter().zip(self.tops).enumerate();
        let terms = terms.map(|(variable, (weight, &top))| (variable, (weight / ONE) as i32, top));
        Some(Equation::new(terms.collect(), total.into()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Layout;
    use crate::search::rules::CellMask;

    /// Phistomefel's theorem: the four corners of 2×2 cells hold the same digits as the ring round
    /// the middle box. These totals leave 6 for the ring's own corners, the least that they can hold.
    #[test]
    fn it_finds_a_sum_that_takes_eight_lines_and_four_boxes() {
        let cage = |cells: &[usize], total| Equation::cage(CellMask::of(cells.to_vec()), total, 9);
        let corners = [(0, 13), (7, 14), (63, 14), (70, 13)]
            .map(|(first, total)| cage(&[first, first + 1, first + 9, first + 10], total));
        let sides = [[21, 22, 23], [29, 38, 47], [33, 42, 51], [57, 58, 59]];
        let stated = corners.into_iter().chain(sides.map(|side| cage(&side, 12))).collect();
        let (peers, values) = (Peers::new(Layout::classic().cover()), [0x1ff; 81]);

        let sum = tightest_sum(stated, &peers, &values).unwrap();
        assert_eq!(sum.spare(true, &values), 0);
    }
}
