//! The formats that state a puzzle's rules: telling which a text is in, and reading it.

use crate::report::{MAX_LENGTH, ParseError, Parsed};
use crate::{fpuzzles, iss, killer};

/// A way to write a puzzle with its rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RuleFormat {
    /// The text of the Interactive Sudoku Solver, such as `.Cage~3~R1C1~R1C2`, or a link to it.
    Iss,
    /// The JSON of f-puzzles, plain or packed, alone or in a link to f-puzzles or SudokuPad.
    FPuzzles,
    /// A SumoCue string, or a killer of 81 characters.
    Killer,
}

/// The format that `text` looks like, if any. It is quick to say no to a plain grid.
///
/// A text in a related format that cannot be read, such as a short link, gets the nearest format,
/// so that [`parse`] can refuse it by name.
pub fn detect(text: &str) -> Option<RuleFormat> {
    let text = trim(text);
    if iss::is_likely(text) {
        Some(RuleFormat::Iss)
    } else if fpuzzles::is_likely(text) {
        Some(RuleFormat::FPuzzles)
    } else {
        killer::is_likely(text).then_some(RuleFormat::Killer)
    }
}

/// Reads the one puzzle in `text`.
///
/// # Errors
///
/// If the text is not in that format, is above [`MAX_LENGTH`], or has a rule that Ninefold lacks.
pub fn parse(text: &str, format: RuleFormat) -> Result<Parsed, ParseError> {
    if text.len() > MAX_LENGTH {
        return Err(ParseError::TooLong);
    }
    match format {
        RuleFormat::Iss => iss::parse(trim(text)),
        RuleFormat::FPuzzles => fpuzzles::parse(trim(text)),
        RuleFormat::Killer => killer::parse(trim(text)),
    }
}

fn trim(text: &str) -> &str {
    text.trim_start_matches('\u{feff}').trim()
}
