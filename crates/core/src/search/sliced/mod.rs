//! The bit-sliced search: one bit of each vector is one search node.

mod plane;
mod singles;
mod trials;
mod wave;

pub use self::trials::{Trial, Trials};
