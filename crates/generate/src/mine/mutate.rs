//! Changing a few of a puzzle's clues so that it still has one solution.

use ninefold_core::{Cell, CellSet, Count, DigitSet, Grid, Solver};

use crate::cells::{clues, with_clue};
use crate::lists::{IntoVec, sorted_by_key};
use crate::random::Random;

/// How many clues may be added in the place of the one dropped. Minimizing then drops more.
const MOST_ADDED: usize = 3;

/// How many clues are tried for each that is added.
const TRIES: usize = 8;

/// Distinct unique puzzles that differ from one of the `parents` by a clue dropped and a few added.
pub(super) fn children(parents: &[Grid], solver: &mut Solver, random: &mut Random) -> Vec<Grid> {
    let drop_one = |parent| with_clue(parent, any(clues(parent), random), 0);
    let mut ambiguous = parents.iter().map(drop_one).into_vec();
    let mut children = Vec::new();
    for _ in 0..MOST_ADDED {
        let mut tries = Vec::new();
        for index in 0..ambiguous.len() * TRIES {
            tries.push(with_any_clue(&ambiguous[index / TRIES], random));
        }
        ambiguous.clear();
        // Of the tries on one puzzle, only the first that is still ambiguous gets another clue.
        let mut continued = None;
        for (index, count) in solver.count_batch(&tries, 2).into_iter().enumerate() {
            if count == Count::Exactly(1) {
                children.push(tries[index]);
            } else if count == Count::AtLeast(2) && continued != Some(index / TRIES) {
                continued = Some(index / TRIES);
                ambiguous.push(tries[index]);
            }
        }
    }
    let mut children = sorted_by_key(&children, |&child| child);
    children.dedup();
    children
}

/// The digits that clash with no clue in `cell`.
pub(super) fn candidates(puzzle: &Grid, cell: usize) -> DigitSet {
    let seen = CellSet::peers(cell).iter().filter_map(|peer| puzzle.get(Cell::new(peer as u16)));
    seen.fold(DigitSet::full(9), DigitSet::without)
}

/// The puzzle with one more clue, which clashes with none. It must have a solution and a blank.
fn with_any_clue(puzzle: &Grid, random: &mut Random) -> Grid {
    let cell = any(!clues(puzzle), random);
    with_clue(puzzle, cell, random.bit(candidates(puzzle, cell).bits() as u16) as u8 + 1)
}

fn any(cells: CellSet, random: &mut Random) -> usize {
    cells.iter().nth(random.below(cells.len())).unwrap_or(0)
}
