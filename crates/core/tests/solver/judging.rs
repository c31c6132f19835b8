//! Judging answers.

use ninefold_core::{Digit, DigitSet, Grid, Layout, Mistake, Puzzle};

const SOLUTION: &str =
    "417369825632158947958724316825437169791586432346912758289643571573291684164875293";

fn grid(start: &str) -> Grid {
    format!("{start:.<81}").parse().unwrap()
}

/// The verdict, which must be the same for both types of puzzle.
fn judge(puzzle: &str, answer: &str) -> Result<(), String> {
    let (puzzle, answer) = (grid(puzzle), grid(answer));
    let verdict = puzzle.judge(&answer);
    assert_eq!(Puzzle::from(puzzle).judge(&answer.into()), verdict);
    verdict.map_err(|mistake| mistake.to_string())
}

#[test]
fn an_answer_must_be_full_and_keep_the_givens_and_the_rules() {
    assert_eq!(judge("4", SOLUTION), Ok(()));
    assert_eq!(judge("5", SOLUTION).unwrap_err(), "r1c1 is 4, but the given is 5");
    assert_eq!(judge("4", &SOLUTION[..80]).unwrap_err(), "r9c9 is not filled in");
    let swapped = SOLUTION.replacen("417", "471", 1);
    assert_eq!(judge("4", &swapped).unwrap_err(), "r1c2 and r8c2 both hold 7 in column 2");
}

#[test]
fn an_answer_must_keep_to_the_pencilmarks_and_the_size() {
    let mut marks = [DigitSet::full(9); 81];
    marks[1] = marks[1].without(Digit::new(1).unwrap());
    let puzzle = Puzzle::from_candidates(Layout::classic(), &marks).unwrap();
    let mistake = puzzle.judge(&grid(SOLUTION).into()).unwrap_err();
    assert_eq!(mistake.to_string(), "r1c2 is 1, which is not among its candidates");
    let from_zero = mistake.describe(Digit::index).to_string();
    assert_eq!(from_zero, "r1c2 is 0, which is not among its candidates");

    let small = Puzzle::empty(Layout::standard(4).unwrap());
    assert_eq!(puzzle.judge(&small), Err(Mistake::Length { expected: 81, found: 16 }));
}
