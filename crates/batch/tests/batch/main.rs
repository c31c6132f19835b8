//! The crate through its public interface.

mod front;
mod ordered;
mod read;
mod split;
