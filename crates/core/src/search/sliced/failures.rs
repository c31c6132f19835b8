//! Eliminating every candidate whose trial by singles fails.
//!
//! Each candidate is assumed in a lane of its own, and the last lane assumes nothing. When a trial
//! fails, its candidate is struck out in every lane and the other trials simply go on, so the last
//! lane ends as the reduced position.
//!
//! All lanes start from one position, in which most of the 729 candidates are gone. So only those
//! that are left get planes, and a sweep goes through lists of them. On the hardest puzzles that
//! takes less than half the time of sweeping a whole [wave](super::wave).

use alloc::vec::Vec;

use super::plane::Plane;
use crate::DigitSet;
use crate::search::unroll::at_level;

/// The lanes in which a candidate is still possible, and those in which it is placed.
#[derive(Clone, Copy)]
struct Status<P> {
    possible: P,
    placed: P,
}

/// What a sweep noticed.
struct Report<P> {
    dead: P,
    changed: P,
}

/// The search's working memory.
pub(super) struct Failures<P: Plane> {
    level: P::Level,
    /// The cell and the digit, from 0, of each candidate of the open cells.
    candidates: Vec<(u8, u8)>,
    statuses: Vec<Status<P>>,
    /// A *group* is the candidates of a cell, or of a digit in a unit: exactly one of them is true.
    /// For each size, the members of the groups of that size, one group after another.
    groups: [Vec<u16>; 10],
}

/// The row, column and box of a cell, numbered from 0 to 26.
fn units_of(cell: usize) -> [usize; 3] {
    [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3]
}

fn digits_in(mut bits: u32) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let digit = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(digit)
    })
}

impl<P: Plane> Failures<P> {
    /// The lane that assumes nothing.
    const PLAIN: usize = P::LANES - 1;

    pub(super) fn new(level: P::Level) -> Self {
        Self { level, candidates: Vec::new(), statuses: Vec::new(), groups: Default::default() }
    }

    /// The position without its failing candidates, or `None` if that breaks the rules.
    pub(super) fn eliminate(&mut self, position: &[DigitSet; 81]) -> Option<[DigitSet; 81]> {
        let mut cells: [u32; 81] = core::array::from_fn(|cell| position[cell].bits() & 511);
        // Go round the candidates a wave at a time, until all have passed since the last failure.
        let (mut first, mut passed) = (0, 0);
        self.list(&cells)?;
        let count = self.candidates.len();
        while passed < count {
            let tried = first..count.min(first + Self::PLAIN);
            let some_failed = self.try_candidates(tried.clone())?;
            passed = tried.len() + if some_failed { 0 } else { passed };
            first = tried.end % count;
        }
        self.candidates.iter().for_each(|&(cell, _)| cells[usize::from(cell)] = 0);
        for (&(cell, digit), status) in self.candidates.iter().zip(&self.statuses) {
            cells[usize::from(cell)] |= u32::from(status.possible.has(Self::PLAIN)) << digit;
        }
        Some(core::array::from_fn(|cell| DigitSet::from_bits(cells[cell])))
    }

    /// Numbers the candidates that no filled cell rules out, and lists their groups.
    /// It is `None` if two filled cells clash, or a group is empty.
    fn list(&mut self, cells: &[u32; 81]) -> Option<()> {
        let is_open = |bits: u32| bits & bits.wrapping_sub(1) != 0;
        let mut missing = [511; 27];
        for (cell, &bits) in cells.iter().enumerate().filter(|&(_, &bits)| !is_open(bits)) {
            for unit in units_of(cell) {
                (missing[unit] & bits != 0).then_some(())?;
                missing[unit] &= !bits;
            }
        }
        self.candidates.clear();
        self.groups.iter_mut().for_each(Vec::clear);
        let (mut places, mut counts) = ([[0; 9]; 27 * 9], [0_u8; 27 * 9]);
        for (cell, &bits) in cells.iter().enumerate().filter(|&(_, &bits)| is_open(bits)) {
            let (units, first) = (units_of(cell), self.candidates.len());
            for digit in digits_in(units.iter().fold(bits, |bits, &unit| bits & missing[unit])) {
                for group in units.map(|unit| 9 * unit + digit) {
                    places[group][usize::from(counts[group])] = self.candidates.len() as u16;
                    counts[group] += 1;
                }
                self.candidates.push((cell as u8, digit as u8));
            }
            let own: [u16; 9] = core::array::from_fn(|offset| (first + offset) as u16);
            self.add_group(&own, self.candidates.len() - first)?;
        }
        for (unit, &digits) in missing.iter().enumerate() {
            for group in digits_in(digits).map(|digit| 9 * unit + digit) {
                self.add_group(&places[group], counts[group].into())?;
            }
        }
        let none = P::none(self.level);
        self.statuses.clear();
        self.statuses.resize(self.candidates.len(), Status { possible: !none, placed: none });
        Some(())
    }

    /// Lists the first `size` of `members`, unless there are none.
    #[inline]
    fn add_group(&mut self, members: &[u16; 9], size: usize) -> Option<()> {
        // Copying all nine and cutting back is quicker than a copy of unknown length.
        let list = &mut self.groups[size];
        let end = list.len() + size;
        list.extend_from_slice(members);
        list.truncate(end);
        (size > 0).then_some(())
    }

    /// Tries each of some candidates from where the plain lane stands, and says whether any failed.
    /// It is `None` if the plain lane breaks the rules.
    #[inline(never)]
    fn try_candidates(&mut self, tried: core::ops::Range<usize>) -> Option<bool> {
        let level = self.level;
        at_level!(level, {
            let (none, mut live, mut some_failed) = (P::none(level), P::none(level), false);
            for status in &mut self.statuses {
                status.possible = if status.possible.has(Self::PLAIN) { !none } else { none };
                status.placed = none;
            }
            for (lane, status) in self.statuses[tried.clone()].iter_mut().enumerate() {
                if status.possible.has(Self::PLAIN) {
                    status.placed.flip(lane);
                    live.flip(lane);
                }
            }
            live.flip(Self::PLAIN);
            loop {
                let report = self.sweep();
                let failed = live & report.dead;
                if failed.has(Self::PLAIN) {
                    return None;
                }
                if (failed | live & report.changed).is_none() {
                    return Some(some_failed);
                }
                (live, some_failed) = (live ^ failed, some_failed || !failed.is_none());
                let gone = Status { possible: none, placed: none };
                failed.for_each(|lane| self.statuses[tried.start + lane] = gone);
            }
        })
    }

    /// Revises every group once. The common sizes get loops of their own, which are unrolled.
    #[inline(always)]
    fn sweep(&mut self) -> Report<P> {
        let mut report = Report { dead: P::none(self.level), changed: P::none(self.level) };
        for size in [1, 9, 8, 7, 6] {
            self.revise(size, &mut report);
        }
        self.revise(5, &mut report);
        self.revise(4, &mut report);
        self.revise(3, &mut report);
        self.revise(2, &mut report);
        report
    }

    /// In each group of one size, a placed member rules out the others, and a last one is placed.
    #[inline(always)]
    fn revise(&mut self, size: usize, report: &mut Report<P>) {
        let (none, statuses) = (P::none(self.level), self.statuses.as_mut_slice());
        for members in self.groups[size].chunks_exact(size) {
            let [mut any, mut several, mut has_placed] = [none; 3];
            for &member in members {
                let Status { possible, placed } = statuses[usize::from(member)];
                (several, any) = (several | any & possible, any | possible);
                report.dead |= has_placed & placed;
                has_placed |= placed;
            }
            report.dead |= !any;
            report.changed |= !(has_placed ^ several);
            for &member in members {
                let Status { possible, placed } = &mut statuses[usize::from(member)];
                *possible &= *placed | !has_placed;
                *placed |= *possible & !several;
            }
        }
    }
}
