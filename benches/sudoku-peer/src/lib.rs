//! The `sudoku` crate behind a C interface. A grid is 81 values from 0 to 9, 0 being a blank.

use sudoku::{Sudoku, Symmetry};

/// Counts the puzzle's solutions, up to `limit`.
#[unsafe(no_mangle)]
pub extern "C" fn count(puzzle: &[u8; 81], limit: usize) -> usize {
    Sudoku::from_bytes(*puzzle).map_or(0, |puzzle| puzzle.solutions_count_up_to(limit))
}

/// Writes a new minimal puzzle with no symmetry.
#[unsafe(no_mangle)]
pub extern "C" fn generate(puzzle: &mut [u8; 81]) {
    *puzzle = Sudoku::generate_with_symmetry(Symmetry::None).to_bytes();
}

/// Writes the puzzle's canonical form, or an empty grid if the puzzle is not unique.
#[unsafe(no_mangle)]
pub extern "C" fn canon(puzzle: &[u8; 81], form: &mut [u8; 81]) {
    let found = Sudoku::from_bytes(*puzzle).ok().and_then(|puzzle| puzzle.canonicalized());
    *form = found.map_or([0; 81], |(form, _)| form.to_bytes());
}
