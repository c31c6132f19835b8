//! Trial depth: how deeply trial and error must nest when singles are the only technique.
//!
//! The core's [`Trials`] does all of depth 1 in one call, trying hundreds of candidates at once.
//! Depth 2 is a loop of such calls, each under one assumption. Their order cannot change the depth,
//! but a good one needs far fewer, and [`ranking`] gives it.

mod ranking;

use std::cmp::Reverse;

use ninefold_core::{Digit, DigitSet, Grid, Trial, Trials};

use self::ranking::{Contender, Queue, Ranking};

/// Each cell's candidates. A filled cell has one.
type Pencilmarks = [DigitSet; 81];

/// The depth that stands for itself and anything deeper.
const DEEPEST: u8 = 3;

/// After this many assumptions have passed, the depth is probably not 2.
const MOST_PASSES: usize = 6;

const SOLVABLE: &str = "trials never eliminate a digit of the solution";

/// The trial depth of a position that has just this solution, unless the search is cancelled.
pub(crate) fn depth(
    trials: &mut Trials,
    start: &Pencilmarks,
    solution: &Grid,
    is_cancelled: &dyn Fn() -> bool,
) -> Option<u8> {
    // What a lesser depth eliminates, a greater one would too, so each goes on from the last.
    let position = trials.eliminate_failures(start).expect(SOLVABLE);
    if is_solved(&position) {
        return Some(u8::from(trials.try_each::<0>(start, &[[]]) != [Trial::Solved]));
    }
    let solution =
        solution.digits().map(|value| Digit::new(value).map_or(DigitSet::EMPTY, Into::into));
    let mut search = Search { trials, position, solution, passed: Vec::new(), tries: [[0; 9]; 81] };
    while !is_cancelled() {
        if !(search.settle_a_group() || search.try_all(is_cancelled)) {
            return (!is_cancelled()).then_some(DEEPEST);
        }
        if is_solved(&search.position) {
            return Some(2);
        }
    }
    None
}

/// The search at depth 2.
struct Search<'a> {
    trials: &'a mut Trials,
    position: Pencilmarks,
    solution: Pencilmarks,
    /// What was left by each assumption that passed.
    passed: Vec<Pencilmarks>,
    /// How often each candidate has been assumed.
    tries: [[u8; 9]; 81],
}

impl Search<'_> {
    /// Tries to place one digit, by eliminating all its rivals in a cell or a unit. One or two such
    /// digits usually leave a puzzle of depth 1. It is false if no group was settled before
    /// [`MOST_PASSES`] assumptions had passed.
    fn settle_a_group(&mut self) -> bool {
        if self.passed.len() >= MOST_PASSES {
            return false;
        }
        let (ranking, mut safe) = (Ranking::of(&self.position), self.safe());
        for mut rivals in ranking.groups() {
            rivals.retain(|it| holds(&self.position, it) && !holds(&self.solution, it));
            let may_fail = !rivals.iter().any(|it| holds(&safe, it));
            if may_fail && rivals.iter().all(|it| self.eliminate_if_failing(it, &mut safe)) {
                self.reduce();
                return true;
            }
            if self.passed.len() >= MOST_PASSES {
                break;
            }
        }
        false
    }

    /// Assumes each candidate in turn: the least often tried first, and of those the most forceful.
    /// It stops early when that order must be worked out again, and is false if every one passes.
    fn try_all(&mut self, is_cancelled: &dyn Fn() -> bool) -> bool {
        let (ranking, mut safe) = (Ranking::of(&self.position), self.safe());
        let mut queue = Queue::new();
        for (number, it) in ranking.contenders.iter().enumerate() {
            let tries = u64::from(self.tries[it.cell][it.digit.index()]);
            queue.push(Reverse((tries << 32 | u64::from(u32::MAX - it.force), number)));
        }
        let mut some_failed = false;
        while let Some(Reverse((_, number))) = queue.pop().filter(|_| !is_cancelled()) {
            let contender = &ranking.contenders[number];
            if !holds(&safe, contender) && self.eliminate_if_failing(contender, &mut safe) {
                some_failed = true;
                if ranking.has_strong_link(contender) {
                    break;
                }
            }
        }
        if some_failed {
            self.reduce();
        }
        some_failed
    }

    /// Eliminates a candidate if assuming it fails at depth 1, and says whether it did.
    fn eliminate_if_failing(&mut self, contender: &Contender, safe: &mut Pencilmarks) -> bool {
        let Contender { cell, digit, .. } = *contender;
        let (mut assumed, tries) = (self.position, &mut self.tries[cell][digit.index()]);
        (assumed[cell], *tries) = (digit.into(), tries.saturating_add(1));
        let Some(result) = self.trials.eliminate_failures(&assumed) else {
            self.position[cell] = self.position[cell].without(digit);
            return true;
        };
        add_placed(safe, &result);
        self.passed.push(result);
        false
    }

    /// Does all that depth 1 can.
    fn reduce(&mut self) {
        self.position = self.trials.eliminate_failures(&self.position).expect(SOLVABLE);
    }

    /// The candidates that cannot fail: those of the solution, and whatever a passed assumption
    /// placed, if all that it left is still there.
    fn safe(&self) -> Pencilmarks {
        let mut safe = self.solution;
        for result in self.passed.iter().filter(|result| is_within(result, &self.position)) {
            add_placed(&mut safe, result);
        }
        safe
    }
}

fn holds(pencilmarks: &Pencilmarks, contender: &Contender) -> bool {
    pencilmarks[contender.cell].contains(contender.digit)
}

fn is_within(part: &Pencilmarks, whole: &Pencilmarks) -> bool {
    part.iter().zip(whole).fold(DigitSet::EMPTY, |extra, (&a, &b)| extra | (a - b)).is_empty()
}

fn add_placed(safe: &mut Pencilmarks, result: &Pencilmarks) {
    for (safe, &digits) in safe.iter_mut().zip(result) {
        *safe = *safe | digits.single().map_or(DigitSet::EMPTY, Into::into);
    }
}

fn is_solved(position: &Pencilmarks) -> bool {
    position.iter().all(|digits| digits.single().is_some())
}
