//! Reads killer and other variant Sudoku: ISS text, f-puzzles and killer strings.
//!
//! A text is read with all its rules or refused, and nothing is fetched from the network.
//!
//! ```
//! use ninefold_core::{Solver, Status};
//! use ninefold_rules::{RuleFormat, detect, parse};
//!
//! let text = ".Shape~4x4.Thermo~R1C1~R1C2~R1C3~R1C4.Cage~4~R2C1~R2C3.~R3C1_2~R3C2_3";
//! assert_eq!(detect(text), Some(RuleFormat::Iss));
//!
//! let puzzle = parse(text, RuleFormat::Iss)?.puzzle;
//! assert_eq!(puzzle.rules().len(), 2);
//! assert_eq!(Solver::new().solve(&puzzle).status(), Status::Unique);
//! # Ok::<(), ninefold_rules::ParseError>(())
//! ```

mod draft;
mod fpuzzles;
mod iss;
mod killer;
mod link;
mod report;

pub use self::report::{MAX_LENGTH, ParseError, Parsed, Warning};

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
