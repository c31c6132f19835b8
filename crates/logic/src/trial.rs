//! Trial depth: how deeply trial and error must nest when singles are the only technique.
//!
//! The core's [`Trials`] does all of depth 1 in one call, trying hundreds of candidates at once.
//! Depth 2 is a loop of such calls, each under one assumption. Their order cannot change the depth,
//! but a good one needs far fewer.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use ninefold_core::{Digit, DigitSet, Grid, Trial, Trials};

use crate::geometry::units_of;

/// Each cell's candidates. A filled cell has one.
type Options = [DigitSet; 81];

/// The depth that stands for itself and anything deeper.
const DEEPEST: u8 = 3;

/// After this many assumptions have passed, the depth is probably not 2.
const PATIENCE: usize = 16;

const SOLVABLE: &str = "trials never eliminate a digit of the solution";

/// The trial depth of a position that has just this solution, unless the search is cancelled.
pub(crate) fn depth(
    trials: &mut Trials,
    start: &Options,
    solution: &Grid,
    is_cancelled: impl Fn() -> bool,
) -> Option<u8> {
    // What a lesser depth eliminates, a greater one would too, so each goes on from the last.
    let position = trials.eliminate_failures(start).expect(SOLVABLE);
    if is_solved(&position) {
        return Some(u8::from(trials.try_each::<0>(start, &[[]]) != [Trial::Solved]));
    }
    let safe = solution.digits().map(|value| Digit::new(value).map_or(DigitSet::EMPTY, Into::into));
    let mut search = Search { trials, position, safe, passed: Vec::new(), tries: [[0; 9]; 81] };
    while search.advance(&is_cancelled) {
        if is_solved(&search.position) {
            return Some(2);
        }
    }
    (!is_cancelled()).then_some(DEEPEST)
}

/// The search at depth 2.
struct Search<'a> {
    trials: &'a mut Trials,
    position: Options,
    /// The solution, whose digits cannot fail.
    safe: Options,
    /// What was left by each assumption that passed.
    passed: Vec<Options>,
    /// How often each candidate has been assumed.
    tries: [[u8; 9]; 81],
}

/// A candidate to assume. The greatest goes first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Assumption {
    tries: Reverse<u8>,
    promise: u64,
    cell: u8,
    digit: Digit,
    /// Whether eliminating it leaves a single.
    has_strong_link: bool,
}

impl Search<'_> {
    /// Assumes each candidate in turn, and eliminates those that fail at depth 1. It stops early
    /// when their order must be worked out again, and is false if every one passes.
    fn advance(&mut self, is_cancelled: impl Fn() -> bool) -> bool {
        // Whatever a passed trial placed would pass too, if all that it left is still there.
        let (mut safe, before) = (self.safe, self.position);
        for result in self.passed.iter().filter(|result| is_within(result, &before)) {
            add_placed(&mut safe, result);
        }
        let mut assumptions = self.assumptions(&safe);
        while let Some(Assumption { cell, digit, has_strong_link, .. }) = assumptions.pop() {
            let cell = usize::from(cell);
            if safe[cell].contains(digit) || is_cancelled() {
                continue;
            }
            let (mut assumed, tries) = (self.position, &mut self.tries[cell][index(digit)]);
            (assumed[cell], *tries) = (digit.into(), tries.saturating_add(1));
            if let Some(result) = self.trials.eliminate_failures(&assumed) {
                add_placed(&mut safe, &result);
                self.passed.push(result);
                if self.passed.len() == PATIENCE {
                    return true;
                }
                continue;
            }
            self.position[cell] = self.position[cell].without(digit);
            if has_strong_link {
                self.position = self.trials.eliminate_failures(&self.position).expect(SOLVABLE);
                return true;
            }
        }
        self.position != before
    }

    /// The candidates that are not `safe`, in the order in which to assume them.
    ///
    /// A candidate's *weight* is high if its cell or its units have few other options, so that its
    /// loss decides much. Its *force* is the weight of its rivals, which are lost if it is assumed.
    /// A forceful assumption tends to fail, or else to place many digits, which are then safe.
    fn assumptions(&self, safe: &Options) -> BinaryHeap<Assumption> {
        const WEIGHT_BY_SIZE: [u64; 10] = [0, 0, 16, 5, 2, 1, 1, 0, 0, 0];
        let mut candidates = Vec::with_capacity(256);
        let (mut sizes, mut totals) = ([0_u8; 324], [0; 324]);
        for (cell, digits) in self.position.iter().enumerate().filter(|(_, it)| it.len() > 1) {
            for digit in digits.iter() {
                let [a, b, c] = units_of(cell).map(|unit| 81 + 9 * unit.index() + index(digit));
                candidates.push((digit, [cell, a, b, c]));
                [cell, a, b, c].into_iter().for_each(|group| sizes[group] += 1);
            }
        }
        let weights = |groups: [usize; 4]| groups.map(|it| WEIGHT_BY_SIZE[usize::from(sizes[it])]);
        for &(_, groups) in &candidates {
            let weight: u64 = weights(groups).iter().sum();
            groups.iter().zip(weights(groups)).for_each(|(&it, own)| totals[it] += weight - own);
        }
        candidates.retain(|&(digit, [cell, ..])| !safe[cell].contains(digit));
        let assumption = |(digit, groups): (Digit, [usize; 4])| {
            let weight: u64 = weights(groups).iter().sum();
            let force = groups.iter().map(|&group| totals[group]).sum::<u64>() - 3 * weight;
            let promise = if self.passed.len() < PATIENCE { force.pow(4) * weight } else { force };
            Assumption {
                tries: Reverse(self.tries[groups[0]][index(digit)]),
                promise,
                cell: groups[0] as u8,
                digit,
                has_strong_link: groups.iter().any(|&group| sizes[group] <= 2),
            }
        };
        candidates.into_iter().map(assumption).collect()
    }
}

fn index(digit: Digit) -> usize {
    usize::from(digit.get() - 1)
}

fn is_within(part: &Options, whole: &Options) -> bool {
    part.iter().zip(whole).fold(DigitSet::EMPTY, |extra, (&a, &b)| extra | (a - b)).is_empty()
}

fn add_placed(safe: &mut Options, result: &Options) {
    for (safe, &digits) in safe.iter_mut().zip(result) {
        *safe = *safe | digits.single().map_or(DigitSet::EMPTY, Into::into);
    }
}

fn is_solved(position: &Options) -> bool {
    position.iter().all(|digits| digits.single().is_some())
}
