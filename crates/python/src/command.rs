//! The `ninefold` command, which the wheel installs.

use std::ffi::OsString;
use std::path::PathBuf;

use pyo3::prelude::*;

/// Runs the command line, and gives its exit status. `program` is how the command can be run again.
#[pyfunction]
pub(crate) fn run_command(py: Python<'_>, program: PathBuf, arguments: Vec<OsString>) -> u8 {
    py.detach(|| ninefold_cli::run(&program, arguments))
}
