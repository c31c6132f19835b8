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
mod cell;
mod clash;
mod digit;
mod fold;
mod grid;
mod layout;
mod learn;
mod puzzle;
#[cfg(feature = "serde")]
mod serde;
mod simd;
mod solver;
mod transform;
mod wave;

pub use board::{Board, Contradiction, Order, Rules, Search};
pub use cell::Cell;
pub use clash::Clash;
pub use digit::{Digit, DigitSet, Digits};
pub use fold::Fold;
pub use grid::{Grid, GridError};
pub use layout::{Layout, LayoutError, Unit, UnitName};
pub use puzzle::{Puzzle, PuzzleError};
pub use simd::SimdLevel;
pub use solver::{
    CancelToken, Count, End, Engine, Options, Outcome, Solutions, Solvable, Solver, Stats, Status,
};
pub use transform::Transform;
