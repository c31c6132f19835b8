//! The solver and `Board`, through the public API.

mod agreement;
mod board;
mod cases;
mod corpus;
mod determinism;
mod folding;
mod grid;
mod judging;
mod large_counts;
mod layouts;
mod leftmost;
mod limits;
mod reviewing;
mod rules;
mod support;
mod trials;
