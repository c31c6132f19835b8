//! Puzzles with variant rules.

mod data;
mod random;
mod samples;

use ninefold_core as library;
