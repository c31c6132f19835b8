//! Judging answers from their text, with none of the solver's code.

use std::fmt::Display;

use anyhow::{Result, ensure};
use ninefold_core::{Outcome, Status};

/// Fails unless each outcome is right for a puzzle with that many solutions, counted up to 2.
pub fn outcomes<P: Display>(puzzles: &[P], outcomes: &[Outcome<P>], counts: &[u64]) -> Result<()> {
    ensure!(outcomes.len() == puzzles.len(), "there is not one outcome for each puzzle");
    for ((puzzle, outcome), &count) in puzzles.iter().zip(outcomes).zip(counts) {
        let solved =
            outcome.solution().is_some_and(|s| solves(&puzzle.to_string(), &s.to_string()));
        let right = match outcome.status() {
            Status::Unsolvable | Status::Invalid => count == 0,
            Status::Unique => count == 1 && solved,
            Status::Multiple => count == 2 && solved,
            _ => false,
        };
        ensure!(right, "wrong answer ({}) for {puzzle}", outcome.status());
    }
    Ok(())
}

/// Fails unless the counts `found` are the ones `expected`.
pub fn counts(puzzles: &[impl Display], found: &[u64], expected: &[u64]) -> Result<()> {
    ensure!(found.len() == puzzles.len(), "there is not one count for each puzzle");
    for ((puzzle, found), expected) in puzzles.iter().zip(found).zip(expected) {
        ensure!(found == expected, "counted {found} solutions, not {expected}, for {puzzle}");
    }
    Ok(())
}

/// Whether `solution` keeps the rules, and the 81 clues or 729 pencilmarks of `puzzle`.
fn solves(puzzle: &str, solution: &str) -> bool {
    let (puzzle, mut seen) = (puzzle.as_bytes(), [0u16; 27]);
    for (cell, byte) in solution.bytes().enumerate().take(81) {
        let (row, column, digit) = (cell / 9, cell % 9, usize::from(byte.wrapping_sub(b'1')));
        let allowed = digit < 9
            && match puzzle.len() {
                81 => [b'.', byte].contains(&puzzle[cell]),
                _ => puzzle[cell * 9 + digit] == byte,
            };
        for unit in [row, 9 + column, 18 + row / 3 * 3 + column / 3] {
            seen[unit] |= if allowed { 1 << digit } else { 0 };
        }
    }
    solution.len() == 81 && seen == [0x1ff; 27]
}

#[cfg(test)]
mod tests {
    use ninefold_core::{Grid, Solver};

    use super::*;

    const PUZZLE: &str =
        "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......";
    const SOLUTION: &str =
        "417369825632158947958724316825437169791586432346912758289643571573291684164875293";

    #[test]
    fn a_solution_must_keep_the_rules_and_the_clues() {
        assert!(solves(PUZZLE, SOLUTION));
        assert!(!solves(PUZZLE, PUZZLE));
        assert!(!solves(PUZZLE, &SOLUTION.replacen("417", "471", 1)));
        assert!(!solves(&PUZZLE.replacen('4', "9", 1), SOLUTION));
    }

    #[test]
    fn a_solution_must_keep_the_pencilmarks() {
        let open = "123456789".repeat(81);
        assert!(solves(&open, SOLUTION));
        assert!(!solves(&open.replacen('4', ".", 1), SOLUTION));
    }

    #[test]
    fn a_status_must_agree_with_the_count() {
        let puzzles: [Grid; 1] = [PUZZLE.parse().unwrap()];
        let found = Solver::new().solve_batch(&puzzles);
        let right = [0, 1, 2].map(|count| outcomes(&puzzles, &found, &[count]).is_ok());
        assert_eq!(right, [false, true, false]);
    }
}
