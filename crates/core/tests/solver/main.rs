//! The solver and `Board`, through the public API.

mod agreement;
mod board;
mod cases;
mod determinism;
mod grid;
mod layouts;
mod limits;
mod support;
