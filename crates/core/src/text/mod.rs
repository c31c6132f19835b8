//! One puzzle to and from text, of any size.

mod grid;
mod symbols;
mod write;

pub use self::grid::GridError;
pub use self::symbols::{OptionError, Symbols};
pub use self::write::{Blank, Writer};
