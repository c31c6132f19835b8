//! The core in a program with no standard library. `scripts/test-bindings no-std` compiles it.
//!
//! It brings its own panic handler, so it fails to compile if anything beneath it links `std`.
#![no_std]

use ninefold_core::{Grid, Solver};

/// The solution of a line of 81 cells.
pub fn solve(line: &[u8; 81]) -> Option<[u8; 81]> {
    Solver::new().solve(&Grid::from_ascii(line)?).solution().map(Grid::to_ascii)
}

#[panic_handler]
fn halt(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {}
}
