//! Makes and minimizes puzzles of any size and variant, repeatably. It also tells classic 9×9
//! puzzles apart, and searches near them.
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
mod classic;
mod dedupe;
mod dig;
mod error;
mod fill;
mod generated;
mod generator;
mod kind;
mod lists;
mod mine;
mod minimize;
mod neighbors;
mod pattern;
mod random;
mod range;
mod request;
mod symmetry;
mod variant;

pub use attempts::Attempts;
pub use class::{Class, Equivalence};
pub use dedupe::{Deduplicator, Novelty};
pub use error::RequestError;
pub use generated::Generated;
pub use generator::Generator;
pub use kind::Kind;
pub use mine::{Find, Miner};
pub use minimize::{Minimized, Minimizer};
pub use neighbors::{NeighborBatch, Neighborhood};
pub use pattern::{Pattern, PatternError};
#[doc(hidden)]
pub use range::{RangeError, parse_clues, parse_ratings};
pub use request::Request;
pub use symmetry::Symmetry;
