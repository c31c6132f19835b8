//! Puzzles with variant rules.

mod data;
mod random;
mod samples;
