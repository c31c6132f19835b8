//! The crate through its public API. No test here asserts a time.

mod released;
#[cfg(unix)]
mod rivals;
mod support;
