//! The C interface. `include/ninefold.h` is generated from these items and their comments.
#![allow(non_camel_case_types, reason = "the names are C's")]
#![allow(clippy::missing_safety_doc, reason = "one rule on pointers opens the header")]

mod any;
mod calls;
mod game;
mod pointers;
mod solver;
mod status;

use std::ffi::c_char;

pub use any::{ninefold_count_any, ninefold_solve_any};
pub use calls::{ninefold_count, ninefold_solve, ninefold_solve_batch};
pub use game::{ninefold_hint, ninefold_hint_result, ninefold_hint_status};
pub use solver::{
    ninefold_solver, ninefold_solver_free, ninefold_solver_message, ninefold_solver_new,
    ninefold_solver_set_first, ninefold_solver_set_max_guesses,
};
pub use status::{ninefold_status, ninefold_status_name};

/// The library's version, such as "0.1.0". Do not free it.
#[unsafe(no_mangle)]
pub extern "C" fn ninefold_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}
