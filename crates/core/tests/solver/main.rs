//! The solver and `Board`, through the public API.

mod agreement;
mod board;
mod cases;
mod corpus;
mod determinism;
mod folding;
mod grid;
mod judging;
mod layouts;
mod limits;
mod reviewing;
mod support;
mod trials;
