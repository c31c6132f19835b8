//! Drawing a solution of any layout and rules at random.

use ninefold_core::{Digit, DigitSet, Layout, Puzzle, Status};

use super::budget;
use crate::error::RequestError;
use crate::lists::IntoVec;
use crate::random::Random;

/// A way to draw the solutions of one layout and its rules.
#[derive(Clone, Debug)]
pub(super) enum Filler {
    /// There are rows, columns, boxes of this shape and nothing else, so no search is needed.
    Boxes { height: usize, width: usize },
    /// The empty puzzle, and one of its solutions.
    Search { empty: Puzzle, known: Puzzle },
}

impl Filler {
    pub(super) fn new(empty: &Puzzle) -> Result<Self, RequestError> {
        let (layout, size) = (empty.layout(), empty.layout().size());
        let has_same_units = |plain: Layout| {
            let (its, ours) = (plain.units(), layout.units());
            its.len() == ours.len() && (0..its.len()).all(|at| its[at].cells() == ours[at].cells())
        };
        let shapes = (2..=size).filter(|&height| size.is_multiple_of(height));
        for (height, width) in shapes.map(|height| (height, size / height)) {
            // A Latin square's columns are as boxes that are one cell wide.
            let plain = if width == 1 { Layout::latin(size) } else { Layout::boxed(height, width) };
            if !empty.has_rules() && plain.is_ok_and(has_same_units) {
                return Ok(Self::Boxes { height, width });
            }
        }
        let outcome = budget::solver(budget::AMPLE).solve(empty);
        match outcome.solution() {
            Some(known) => Ok(Self::Search { empty: empty.clone(), known: known.clone() }),
            None if outcome.status() == Status::Undecided => Err(RequestError::NoSolutionFound),
            None => Err(RequestError::NoSolution),
        }
    }

    /// The digits of a random solution, in reading order.
    pub(super) fn solution(&self, random: &mut Random) -> Option<Vec<u8>> {
        match self {
            &Self::Boxes { height, width } => Some(by_matching(height, width, random)),
            Self::Search { empty, known } => {
                let solution = by_search(empty, known.clone(), random)?;
                let digit = |digits: &DigitSet| digits.single().map_or(0, Digit::get);
                Some(solution.candidates().iter().map(digit).into_vec())
            }
        }
    }
}

/// Deals each column's digits to the bands, so that every box gets them all, and then sorts each
/// band's digits into rows. Each step is a matching in a regular bipartite graph, so none can fail.
fn by_matching(height: usize, width: usize, random: &mut Random) -> Vec<u8> {
    let size = height * width;
    let (mut digits, mut undealt) = (Vec::new(), vec![DigitSet::full(size).bits(); size]);
    for _band in 0..width {
        let mut dealt = vec![0; size];
        for left in (0..size).step_by(width) {
            let column = |place: usize| left + place / height;
            let options = (0..size).map(|place| undealt[column(place)]).into_vec();
            for (digit, place) in matching(&options, random).into_iter().enumerate() {
                undealt[column(place)] ^= 1 << digit;
                dealt[column(place)] |= 1 << digit;
            }
        }
        for _row in 0..height {
            let start = digits.len();
            digits.resize(start + size, 0);
            for (digit, column) in matching(&dealt, random).into_iter().enumerate() {
                dealt[column] ^= 1 << digit;
                digits[start + column] = digit as u8 + 1;
            }
        }
    }
    digits
}

/// Gives each place a different digit from its `options`, and returns the place of each digit. A
/// place whose digits are all taken takes one from its owner, which then chooses again.
fn matching(options: &[u32], random: &mut Random) -> Vec<usize> {
    let (mut owners, mut free) = (vec![0; options.len()], u32::MAX);
    for mut place in 0..options.len() {
        while options[place] & free == 0 {
            std::mem::swap(&mut owners[random.wide_bit(options[place])], &mut place);
        }
        let digit = random.wide_bit(options[place] & free);
        owners[digit] = place;
        free ^= 1 << digit;
    }
    owners
}

/// Gives each cell in turn the first digit, in a random order, that some solution has there. The
/// latest solution found is `known`, which spares a question, and is the result if the budget runs out.
fn by_search(empty: &Puzzle, mut known: Puzzle, random: &mut Random) -> Option<Puzzle> {
    let (layout, mut cells) = (empty.layout(), empty.candidates().to_vec());
    let mut solver = budget::solver(budget::guesses(layout.size()) / 10);
    // All is drawn first, so that what the stream gives later does not depend on the search.
    let mut choices =
        layout.cells().map(|cell| (cell, layout.digits().iter().into_vec())).into_vec();
    random.shuffle(&mut choices);
    choices.iter_mut().for_each(|(_, digits)| random.shuffle(digits));
    for (cell, digits) in choices {
        for digit in digits.into_iter().map(DigitSet::from) {
            if layout.peers(cell).iter().any(|peer| cells[peer.index()] == digit) {
                continue;
            }
            cells[cell.index()] = digit;
            if known.candidates()[cell.index()] == digit {
                break;
            }
            let outcome = solver.solve(&empty.with_candidates(&cells).ok()?);
            match (outcome.status(), outcome.solution()) {
                (Status::Unique, Some(solution)) => return Some(solution.clone()),
                (Status::Undecided, _) => return Some(known),
                (_, Some(solution)) => {
                    known = solution.clone();
                    break;
                }
                (_, None) => {}
            }
        }
    }
    Some(known)
}
