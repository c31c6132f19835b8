//! The `ninefold` command: arguments in, library calls, text out.
//!
//! - [`args`] holds the groups of flags that commands share.
//! - [`commands`] holds a file for each command.
//! - [`run`] does what they have in common: inputs, order, diagnostics, summary and exit code.

mod args;
mod commands;
mod run;

use std::process::ExitCode;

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

fn main() -> ExitCode {
    Cli::parse().command.run(Cli::command).unwrap_or_else(|error| Exit::from_error(&error)).into()
}
