//! Variant puzzles, from their text to their solutions.

mod corpus;
