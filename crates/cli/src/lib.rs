//! The `ninefold` command: arguments in, library calls, text out.
//!
//! - `args` holds the groups of flags that commands share.
//! - `commands` holds a file for each command. Its work on each record is in `ninefold-jobs`,
//!   because this crate is built without optimisation.
//! - `run` does what they have in common: inputs, order, diagnostics, summary and exit code.

mod args;
mod commands;
mod run;

use std::ffi::OsString;
use std::path::Path;

use clap::{CommandFactory, Parser};

use crate::commands::Command;
use crate::run::Exit;

/// Solve, check, rate, generate and time Sudoku puzzles, a collection at a time.
#[derive(Debug, Parser)]
#[command(name = "ninefold", version, max_term_width = 100, after_help = AFTER_HELP)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

const AFTER_HELP: &str = "\
Examples:
  ninefold solve puzzles.txt -o solutions.txt
  ninefold solve --help

Exit status:
  0  all is well
  1  a result is not the one hoped for; each command's help says which
  2  wrong usage, an I/O error, no puzzle found, or a malformed record";

/// Does what `program` does with these arguments, and gives its exit status. For help or wrong usage
/// it ends the process. It serves the binary and the Python wheel, and is not a stable interface.
#[doc(hidden)]
pub fn run(program: &Path, arguments: Vec<OsString>) -> u8 {
    let cli = Cli::parse_from([program.into()].into_iter().chain(arguments));
    cli.command.run(Cli::command, program).unwrap_or_else(|error| Exit::from_error(&error)) as u8
}
