//! Reads killer and other variant Sudoku: ISS text, f-puzzles and killer strings.
//!
//! A text is read with all its rules or refused, and nothing is fetched from the network. A
//! [`Parser`] reads those and plain cells of any size and [`Variant`] alike.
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

mod detect;
mod draft;
mod format;
mod fpuzzles;
mod groups;
mod iss;
mod killer;
mod link;
mod parser;
mod reading;
mod report;
mod variant;

pub use self::detect::{detect_surely, may_have_rules};
pub use self::format::{RuleFormat, detect, parse};
pub use self::parser::Parser;
pub use self::reading::Reading;
pub use self::report::{MAX_LENGTH, ParseError, ParseWarning, Parsed};
pub use self::variant::{BoxShape, Variant};
