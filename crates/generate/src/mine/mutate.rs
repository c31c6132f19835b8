//! Changing a few of a puzzle's clues so that it still has one solution.

use ninefold_core::{Cell, CellSet, Count, DigitSet, Grid, Solver};

use crate::cells::{clues, with_clue};
use crate::random::Random;

/// How many clues may be added in the place of the one dropped. Minimizing then drops more.
const MOST_ADDED: usize = 3;

/// How many clues are tried for each that is added.
const TRIES: usize = 8;

/// Distinct unique puzzles that differ from one of the `parents` by a clue dropped and a few added.
pub(super) fn children(parents: &[Grid], solver: &mut Solver, random: &mut Random) -> Vec<Grid> {
    let drop_one = |parent| with_clue(parent, any(clues(parent), random), 0);
    let mut ambiguous: Vec<Grid> = parents.iter().map(drop_one).collect();
    let mut children = Vec::new();
    for _ in 0..MOST_ADDED {
        let copies = ambiguous.iter().flat_map(|puzzle| [puzzle; TRIES]);
        let tries: Vec<Grid> = copies.map(|puzzle| with_any_clue(puzzle, random)).collect();
        let counted: Vec<_> = tries.iter().zip(solver.count_batch(&tries, 2)).collect();
        ambiguous.clear();
        for family in counted.chunks(TRIES) {
            let having = |wanted| family.iter().filter(move |it| it.1 == wanted).map(|it| *it.0);
            children.extend(having(Count::Exactly(1)));
            ambiguous.extend(having(Count::AtLeast(2)).take(1));
        }
    }
    children.sort_unstable();
    children.dedup();
    children
}

/// The digits that clash with no clue in `cell`.
pub(super) fn candidates(puzzle: &Grid, cell: usize) -> DigitSet {
    let seen = CellSet::peers(cell).iter().filter_map(|peer| puzzle.get(Cell::new(peer as u16)));
    DigitSet::full(9) - seen.collect()
}

/// The puzzle with one more clue, which clashes with none. It must have a solution and a blank.
fn with_any_clue(puzzle: &Grid, random: &mut Random) -> Grid {
    let cell = any(!clues(puzzle), random);
    with_clue(puzzle, cell, random.bit(candidates(puzzle, cell).bits() as u16) as u8 + 1)
}

fn any(cells: CellSet, random: &mut Random) -> usize {
    cells.iter().nth(random.below(cells.len())).unwrap_or(0)
}
