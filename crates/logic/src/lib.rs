//! Solve a classic Sudoku as a person would: explain it step by step, give a hint, or rate it on
//! the scale of Sudoku Explainer 1.2.1. A puzzle of any other size or variant gets a [`Grade`], and
//! a game of any kind a [`Hint`].
//!
//! ```
//! use ninefold_core::Grid;
//! use ninefold_logic::{Difficulty, Position, Rater, Techniques};
//!
//! let puzzle: Grid =
//!     "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......".parse()?;
//!
//! let verdict = Rater::new().rate(&puzzle)?;
//! assert_eq!(verdict.rating().to_string(), "2.6");
//! assert_eq!(verdict.hardest().to_string(), "pointing");
//! assert_eq!(verdict.rating().difficulty(), Difficulty::Hard);
//!
//! let mut explanation = Position::new(&puzzle)?.explain(Techniques::ALL);
//! for step in &mut explanation {
//!     println!("{step}");
//! }
//! assert!(explanation.position().is_solved());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Rating and explaining try the same techniques in the same order, so a puzzle's rating is
//! always that of the hardest step in its explanation. The crate reads no clock and does no I/O.
//! With the feature `serde`, steps, positions and verdicts can be serialised.

mod analysis;
mod bits;
mod candidate;
mod candidate_grid;
mod chain;
mod chains;
mod changes;
mod error;
mod finder;
mod finding;
mod geometry;
mod grade;
mod group;
mod hint;
mod histogram;
mod marks;
mod patterns;
mod position;
mod rater;
mod rating;
mod reason;
#[cfg(feature = "serde")]
mod serde;
mod sorted;
mod step;
mod technique;
mod trial;
mod verdict;
mod words;

pub use analysis::{Analysis, Analyzer};
pub use candidate::{Candidate, cell_name};
pub use candidate_grid::CandidateGrid;
pub use chain::{Chain, Inference};
pub use error::{NotRatable, NotUnique};
pub use grade::{Grade, Grader};
pub use hint::{Hint, HintStatus};
#[doc(hidden)]
pub use histogram::Histogram;
pub use position::{Explanation, Position};
pub use rater::{Rater, RatingProgress};
pub use rating::{Difficulty, Rating, RatingError};
pub use step::Step;
pub use technique::{Technique, Techniques, UnknownTechnique};
pub use verdict::{FullVerdict, Hardest, Verdict};

// One unit test uses the integration tests' checker, which knows this crate by its name.
#[cfg(test)]
extern crate self as ninefold_logic;
#[cfg(test)]
#[allow(dead_code, reason = "the integration tests use the rest")]
#[path = "../tests/logic/checker.rs"]
mod checker;
