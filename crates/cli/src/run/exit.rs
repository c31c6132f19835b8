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

/// A failed write, and how the run stood before it.
#[derive(Debug, thiserror::Error)]
#[error("{error:#}")]
pub(super) struct Interrupted {
    pub(super) error: anyhow::Error,
    pub(super) after: Exit,
}

impl Exit {
    /// Reports the error that ended a command. A reader that has closed the pipe has merely seen
    /// enough, which is no error, though it does not undo one that has been reported.
    pub(crate) fn from_error(error: &anyhow::Error) -> Self {
        let (error, after) = match error.downcast_ref() {
            Some(Interrupted { error, after }) => (error, *after),
            None => (error, Self::Success),
        };
        if error.downcast_ref::<io::Error>().is_some_and(|e| e.kind() == ErrorKind::BrokenPipe) {
            return if after == Self::Error { after } else { Self::Success };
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
