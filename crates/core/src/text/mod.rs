//! One puzzle to and from text, of any size.
//!
//! [`str::parse`] reads a [`Grid`](crate::Grid) or a [`Puzzle`](crate::Puzzle), a [`Notation`]
//! reads the cells of a known size, also from inside prose, and a [`Writer`] writes them.

mod apps;
mod array;
mod block;
mod candidates;
mod chars;
mod counts;
mod drawing;
mod fields;
mod infer;
mod kind;
mod labels;
mod malformed;
mod notation;
mod prose;
mod read;
mod scan;
mod symbols;
mod unwrapped;
mod write;

pub use self::malformed::Malformed;
pub use self::notation::Notation;
pub use self::symbols::{OptionError, Symbols};
pub use self::write::{Blank, Writer};

/// What `ninefold-batch` needs to find the records of a file. It is not a stable interface.
#[doc(hidden)]
pub mod framing {
    pub use super::array::{arrays, flatten};
    pub use super::block::{Line, Piece, Rest};
    pub use super::chars::*;
    pub use super::counts::CellCounts;
    pub use super::drawing::{is_row, labelled_size};
    pub use super::fields::{is_numbered_record, long_fields};
    pub use super::infer::{Evidence, infer, is_overlapping, sizes};
    pub use super::prose::{Found, Look, grids_in_prose};
    pub use super::scan::{Scanner, opens_puzzle};
    pub use super::unwrapped::unwrapped;
}
