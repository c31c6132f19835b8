//! Reading a text as a user's would be: detected, then parsed.

use ninefold_core::{Count, Puzzle, Solver};
use ninefold_rules::{ParseError, Parsed, detect, parse};

#[track_caller]
pub(crate) fn read(text: &str) -> Result<Parsed, ParseError> {
    parse(text, detect(text).unwrap_or_else(|| panic!("not detected: {text}")))
}

#[track_caller]
pub(crate) fn puzzle(text: &str) -> Puzzle {
    read(text).unwrap().puzzle
}

#[track_caller]
pub(crate) fn assert_refused(text: &str, cause: &str) {
    let error = read(text).unwrap_err().to_string();
    assert!(error.contains(cause), "{error}");
}

pub(crate) fn count(puzzle: &Puzzle) -> Count {
    Solver::new().count(puzzle, 1000)
}
