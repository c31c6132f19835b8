//! Exit codes.

use std::io::{self, ErrorKind};

use ninefold_batch::printable;
use ninefold_jobs::Report;

use super::console::say;

/// How a run ended, from best to worst.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Exit {
    #[default]
    Success = 0,
    /// A result is not the one hoped for, such as a puzzle that is not unique.
    Failure = 1,
    /// Wrong usage, an I/O error, no puzzle found, or a malformed record.
    Error = 2,
}

#[derive(Debug, thiserror::Error)]
#[error("the pipe was closed after an error")]
struct ClosedAfterError;

impl Exit {
    pub(super) fn of(report: &Report) -> Self {
        match report.diagnostics.iter().any(|diagnostic| diagnostic.is_error) {
            true => Self::Error,
            false if report.has_failure => Self::Failure,
            false => Self::Success,
        }
    }

    /// Marks a failed write with how the run stood before it, for [`Exit::from_error`].
    pub(super) fn attach(self, error: io::Error) -> io::Error {
        match (self, error.kind()) {
            (Self::Error, kind @ ErrorKind::BrokenPipe) => io::Error::new(kind, ClosedAfterError),
            _ => error,
        }
    }

    /// Reports the error that ended a command. A reader that has closed the pipe has merely seen
    /// enough, which is no error, though it does not undo one that has been reported.
    pub(crate) fn from_error(error: &anyhow::Error) -> Self {
        match error.downcast_ref::<io::Error>().filter(|it| it.kind() == ErrorKind::BrokenPipe) {
            Some(closed) if closed.get_ref().is_some_and(|it| it.is::<ClosedAfterError>()) => {}
            Some(_) => return Self::Success,
            None => say(&format!("ninefold: {}\n", printable(&format!("{error:#}")))),
        }
        Self::Error
    }
}
