//! The techniques on the scale, and sets of them.

mod set;
mod table;

pub use self::set::{Techniques, UnknownTechnique};
pub use self::table::Technique;
