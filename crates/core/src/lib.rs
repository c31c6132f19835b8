//! Sudoku by Norvig's method: propagate what the rules force, and guess where there is least choice.
//!
//! ```
//! use ninefold_core::{Grid, Solver, Status};
//!
//! let puzzle: Grid =
//!     "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......".parse()?;
//! let outcome = Solver::new().solve(&puzzle);
//!
//! assert_eq!(outcome.status(), Status::Unique);
//! assert!(outcome.solution().unwrap().to_string().starts_with("417369825"));
//! # Ok::<(), ninefold_core::GridError>(())
//! ```
//!
//! # Features
//!
//! By default the crate solves, counts and enumerates puzzles of any layout. The rest is left out
//! until it is asked for, so that nobody waits for it to compile.
//!
//! | Feature | Adds |
//! |---|---|
//! | `text` | The module `text`: puzzles of any size, to and from the ways that people write them |
//! | `rules` | `Puzzle::with_rules`: cages, lines, dots and the other rules of variant puzzles |
//! | `shuffle` | `Puzzle::shuffled`: a random equivalent of a puzzle of any layout |
//! | `analysis` | `Grid::automorphisms`, and the search that `ninefold-logic` needs for trial depth |
//! | `serde` | `Serialize` and `Deserialize`. It brings `rules`, so that any stored puzzle opens |
//! | `std` (default), `libm` | Choosing the SIMD level at run time; or, without `std`, at build time |
#![no_std]

extern crate alloc;

mod board;
mod puzzle;
mod review;
mod search;
#[cfg(feature = "serde")]
mod serde;
mod solver;
mod sort;
mod symmetry;
#[cfg(feature = "text")]
pub mod text;

pub use board::{Board, Contradiction, Order, Rules, Search};
#[doc(hidden)]
pub use puzzle::CellSet;
#[cfg(feature = "rules")]
pub use puzzle::rule::{BrokenRule, PairTable, Rule, RuleError, RuleKind};
pub use puzzle::{
    Cell, Clash, Digit, DigitSet, Digits, Grid, GridError, Layout, LayoutError, Mistake, Puzzle,
    PuzzleError, Unit, UnitName,
};
pub use review::{Review, ReviewError};
pub use search::{CancelToken, SimdLevel, Stats};
#[cfg(feature = "analysis")]
#[doc(hidden)]
pub use search::{Trial, Trials};
pub use solver::{Count, End, Engine, Options, Outcome, Solutions, Solvable, Solver, Status};
pub use symmetry::{Fold, Transform};
