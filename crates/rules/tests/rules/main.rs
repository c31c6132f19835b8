//! Variant puzzles, from their text to their solutions.

mod corpus;
mod fpuzzles;
mod iss;
mod killer;
mod parser;
mod support;
