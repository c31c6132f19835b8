//! Makes, minimizes and tells apart classic 9×9 puzzles, and searches near them, repeatably.
//!
//! ```
//! use ninefold_core::{Solver, Status};
//! use ninefold_generate::{Generator, Request, Symmetry};
//!
//! let request = Request::default().symmetry(Symmetry::Rotate180).clues(28..=32);
//! for made in Generator::new(42, request)?.take(10) {
//!     let outcome = Solver::new().solve(&made.puzzle);
//!     assert_eq!(outcome.status(), Status::Unique);
//!     assert_eq!(outcome.solution(), Some(&made.solution));
//! }
//! # Ok::<(), ninefold_generate::RequestError>(())
//! ```
//!
//! A seed gives the same puzzles on every machine. The crate starts no thread, reads no clock and
//! needs no entropy: the caller brings the seed, and can share the work out.

mod attempts;
mod cells;
mod class;
mod dig;
mod fill;
mod generator;
mod mine;
mod minimize;
mod neighbors;
mod random;
mod range;
mod request;
mod symmetry;

pub use attempts::Attempts;
pub use class::{Class, Equivalence};
pub use generator::{Generated, Generator};
pub use mine::{Find, Miner};
pub use minimize::Minimizer;
pub use neighbors::{NeighborBatch, Neighborhood};
pub use range::{RangeError, parse_clues, parse_ratings};
pub use request::{Request, RequestError};
pub use symmetry::Symmetry;
