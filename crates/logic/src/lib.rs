//! Solve a classic Sudoku as a person would: explain it step by step, give a hint, or rate it on
//! the scale of Sudoku Explainer 1.2.1.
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
//! Rating and explaining climb the same ladder of techniques, so a puzzle's rating is always that
//! of the hardest step in its explanation. The crate reads no clock and does no I/O.

mod analysis;
mod bits;
mod candidate;
mod chains;
mod changes;
mod finding;
mod geometry;
mod ladder;
mod marks;
mod patterns;
mod position;
mod rater;
mod rating;
mod step;
mod technique;
mod trial;
mod words;

pub use analysis::{Analysis, Analyzer};
pub use candidate::{Candidate, cell_name};
pub use position::{Explanation, Position};
pub use rater::{Hardest, NotUnique, Rater, Verdict};
pub use rating::{Difficulty, Rating, RatingError};
pub use step::{Chain, Inference, Step};
pub use technique::{Technique, Techniques, UnknownTechnique};
