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
#![no_std]

extern crate alloc;

mod board;
mod puzzle;
mod review;
mod search;
#[cfg(feature = "serde")]
mod serde;
mod solver;
mod symmetry;
pub mod text;

pub use board::{Board, Contradiction, Order, Rules, Search};
pub use puzzle::{
    BrokenRule, Cell, CellSet, Clash, Digit, DigitSet, Digits, Grid, GridError, Layout,
    LayoutError, Mistake, PairTable, Puzzle, PuzzleError, Rule, RuleError, RuleKind, Unit,
    UnitName,
};
pub use review::{Review, ReviewError};
pub use search::{CancelToken, SimdLevel, Stats, Trial, Trials};
pub use solver::{Count, End, Engine, Options, Outcome, Solutions, Solvable, Solver, Status};
pub use symmetry::{Fold, Transform};
