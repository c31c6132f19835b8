//! Exit codes.

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use super::console;

/// How a run ended, from best to worst.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Exit {
    #[default]
    Success = 0,
    /// A result is not the one hoped for, such as a puzzle that is not unique.
    Disappointed = 1,
    /// Wrong usage, an I/O error, no puzzle found, or a malformed record.
    Error = 2,
}

impl Exit {
    /// Reports the error that ended a command. A reader that has closed the pipe has merely seen
    /// enough, which is no error.
    pub(crate) fn from_error(error: &anyhow::Error) -> Self {
        if error.downcast_ref::<io::Error>().is_some_and(|e| e.kind() == ErrorKind::BrokenPipe) {
            return Self::Success;
        }
        console::say(&format!("ninefold: {}\n", console::printable(&format!("{error:#}"))));
        Self::Error
    }
}

impl From<Exit> for ExitCode {
    fn from(exit: Exit) -> Self {
        Self::from(exit as u8)
    }
}
