//! The `ninefold` command. It is all in the library beside this, which the Python wheel holds too.

use std::env;
use std::process::ExitCode;

fn main() -> ExitCode {
    let program = env::current_exe().unwrap_or_else(|_| "ninefold".into());
    ninefold_cli::run(&program, env::args_os().skip(1).collect()).into()
}
