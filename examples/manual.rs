//! Has `cargo test` run the examples in the manual's page on Rust.

#[cfg(doctest)]
#[doc = include_str!("../docs/rust.md")]
struct Manual;
