//! Puzzles into a wave, and solutions out of one.

use super::plane::Plane;
use super::transpose::Numbers;
use super::wave::{TAG_BITS, Wave};
use crate::search::job::{Puzzles, forbidden_cell};
use crate::search::unroll::{at_level, nine, optimised_once, unroll};
use crate::{Grid, Puzzle};

/// The lanes of the widest planes.
const MOST_LANES: usize = 512;

/// Room to transpose a wave's grids in.
///
/// A digit takes four bits, so a number of 64 bits holds 16 cells: the first eight in the low halves
/// of its bytes, and the next eight in the high halves. The 81st cell goes with the tag.
pub(super) struct Converter<P> {
    sixteens: [Numbers<P, 64>; 5],
    /// Each lane's tag, with its 81st cell above that.
    rest: [u32; MOST_LANES],
}

/// The first of the four bits that hold cell `i` of 16.
const fn first_bit(i: usize) -> usize {
    i % 8 * 8 + i / 8 * 4
}

impl<P: Plane> Converter<P> {
    pub(super) fn new(level: P::Level) -> Self {
        let sixteens = core::array::from_fn(|_| Numbers::zeros(level));
        Self { sixteens, rest: [0; MOST_LANES] }
    }

    /// Fills the first lanes of `wave` with the `chosen` puzzles, each tagged with its number.
    #[inline(never)]
    pub(super) fn load(&mut self, wave: &mut Wave<P>, puzzles: Puzzles<'_>, chosen: &[u16]) {
        wave.used = P::first(wave.level(), chosen.len());
        let lanes = chosen.iter().copied().enumerate();
        match puzzles {
            Puzzles::Grids(grids) => {
                for (lane, tag) in lanes {
                    self.set_grid(lane, tag, &grids[usize::from(tag)]);
                }
                self.load_grids(wave);
            }
            Puzzles::Alternatives(tests) => {
                for (lane, tag) in lanes.clone() {
                    self.set_grid(lane, tag, &tests[usize::from(tag)].0);
                }
                self.load_grids(wave);
                for (lane, tag) in lanes {
                    let cell = wave.cell_mut(forbidden_cell(tests[usize::from(tag)].1));
                    cell.iter_mut().for_each(|plane| plane.flip(lane));
                }
            }
            Puzzles::Pencilmarks(puzzles) => {
                lanes.for_each(|(lane, tag)| self.set_grid(lane, tag, &Grid::EMPTY));
                self.load_grids(wave);
                self.load_pencilmarks(wave, puzzles, chosen);
            }
        }
    }

    #[inline(always)]
    fn set_grid(&mut self, lane: usize, tag: u16, grid: &Grid) {
        let (eights, _) = grid.digits().as_chunks::<8>();
        let eight = |i: usize| u64::from_le_bytes(eights[i]);
        // All the loads come first, so that none waits for a store.
        let numbers = unroll!(i in 0 1 2 3 4 => eight(2 * i) | eight(2 * i + 1) << 4);
        let last = grid.digits()[80];
        for (sixteen, number) in self.sixteens.iter_mut().zip(numbers) {
            sixteen.set(lane, number);
        }
        self.rest[lane % MOST_LANES] = u32::from(tag) | u32::from(last) << TAG_BITS;
    }

    #[inline(never)]
    fn load_grids(&mut self, wave: &mut Wave<P>) {
        at_level!(wave.level(), {
            for (part, sixteen) in self.sixteens.iter_mut().enumerate() {
                let (values, _) = sixteen.take_planes().as_chunks::<4>();
                for i in 0..16 {
                    *wave.cell_mut(16 * part + i) = candidates(&values[first_bit(i) / 4]);
                }
            }
            let rest = Numbers::<P, 32>::planes_of(wave.level(), |lane| self.rest[lane].into());
            wave.tags.copy_from_slice(&rest[..TAG_BITS]);
            *wave.cell_mut(80) = candidates(&rest.as_chunks().0[TAG_BITS / 4]);
        });
    }

    /// Here a cell takes nine bits, so a number holds seven cells.
    #[inline(never)]
    fn load_pencilmarks(&mut self, wave: &mut Wave<P>, puzzles: &[Puzzle], chosen: &[u16]) {
        let numbers = &mut self.sixteens[0];
        for first in (0..81).step_by(7) {
            let cells = first..81.min(first + 7);
            for (lane, &puzzle) in chosen.iter().enumerate() {
                let sets = puzzles[usize::from(puzzle)].candidates()[cells.clone()].iter();
                numbers.set(lane, sets.rfold(0, |bits, set| bits << 9 | u64::from(set.bits())));
            }
            let (sets, _) = numbers.take_planes().as_chunks::<9>();
            cells.zip(sets).for_each(|(cell, set)| *wave.cell_mut(cell) = *set);
        }
    }

    /// Writes the solution in each of the `solved` lanes to the place that its tag names.
    #[inline(never)]
    pub(super) fn store(&mut self, wave: &Wave<P>, solved: P, solutions: &mut [Grid]) {
        at_level!(wave.level(), {
            for (part, sixteen) in self.sixteens.iter_mut().enumerate() {
                sixteen.set_planes(
                    #[inline(always)]
                    |planes| {
                        for i in 0..16 {
                            planes[first_bit(i)..][..4]
                                .copy_from_slice(&value(wave.cell(16 * part + i)));
                        }
                    },
                );
            }
            let mut rest = Numbers::<P, 32>::zeros(wave.level());
            rest.set_planes(
                #[inline(always)]
                |planes| {
                    planes[..TAG_BITS].copy_from_slice(&wave.tags);
                    planes[TAG_BITS..][..4].copy_from_slice(&value(wave.cell(80)));
                },
            );
            solved.for_each(
                #[inline(always)]
                |lane| {
                    let (tag, last_cell) = (rest.get(lane) as u16, rest.get(lane) >> TAG_BITS);
                    self.get_grid(lane, last_cell as u8, &mut solutions[usize::from(tag)]);
                },
            );
        });
    }

    #[inline(always)]
    fn get_grid(&self, lane: usize, last_cell: u8, grid: &mut Grid) {
        let sixteens = unroll!(i in 0 1 2 3 4 => self.sixteens[i].get(lane));
        let (eights, last) = grid.0.as_chunks_mut::<8>();
        for (i, eight) in eights.iter_mut().enumerate() {
            *eight = (sixteens[i / 2] >> (i % 2 * 4) & 0x0f0f_0f0f_0f0f_0f0f).to_le_bytes();
        }
        last[0] = last_cell;
    }
}

/// The candidates of a cell that holds this value: every digit for 0, and otherwise that digit.
#[inline(always)]
fn candidates<P: Plane>(value: &[P; 4]) -> [P; 9] {
    // Whether the lower two bits, and the upper two, make 0, 1, 2 or 3.
    let [low, high] = [two_bits(value[0], value[1]), two_bits(value[2], value[3])];
    let blank = low[0] & high[0];
    nine!(|d| blank | low[(d + 1) % 4] & high[(d + 1) / 4])
}

#[inline(always)]
fn two_bits<P: Plane>(one: P, two: P) -> [P; 4] {
    optimised_once!(one, [!(one | two), one & !two, two & !one, one & two])
}

/// The value of a cell that has one candidate.
#[inline(always)]
fn value<P: Plane>(&[d1, d2, d3, d4, d5, d6, d7, d8, d9]: &[P; 9]) -> [P; 4] {
    optimised_once!(d1, [d1 | d3 | d5 | d7 | d9, d2 | d3 | d6 | d7, d4 | d5 | d6 | d7, d8 | d9])
}
