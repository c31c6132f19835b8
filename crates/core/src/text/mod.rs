//! One puzzle to and from text.

mod grid;

pub use self::grid::GridError;
