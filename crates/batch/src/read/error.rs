//! What can go wrong with a whole input.

use std::{fmt, io};

/// The most bytes of text that one record may take.
pub(super) const MAX_RECORD: usize = 1 << 20;

/// The most levels that JSON or XML may nest.
pub(super) const MAX_DEPTH: usize = 64;

/// Why an input cannot be read, or read any further. Displayed as `file:line: cause`.
#[derive(Debug)]
pub struct ReadError {
    name: String,
    line: Option<u64>,
    kind: ReadErrorKind,
}

/// The cause of a [`ReadError`].
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// Opening, reading or decompressing failed.
    #[error("{0}")]
    Io(#[from] io::Error),
    /// The input holds no puzzle. The text says what it holds instead.
    #[error("no puzzle found: {0}")]
    NoPuzzle(String),
    /// The input can be read in two ways. The text names them and the option that settles it.
    #[error("{0}")]
    Ambiguous(String),
    /// The options contradict each other or the input.
    #[error("{0}")]
    Options(String),
    /// A record is too long or too deeply nested.
    #[error("{0}")]
    Limit(String),
    /// The input is damaged so that the next record cannot be found.
    #[error("{0}")]
    Syntax(String),
}

impl ReadErrorKind {
    pub(super) fn too_long() -> Self {
        Self::Limit(format!("a record is longer than the limit of {} MiB", MAX_RECORD >> 20))
    }

    pub(super) fn too_deep() -> Self {
        Self::Limit(format!("nested deeper than the limit of {MAX_DEPTH} levels"))
    }
}

impl ReadError {
    pub(super) fn new(name: &str, line: Option<u64>, kind: ReadErrorKind) -> Self {
        Self { name: name.into(), line, kind }
    }

    /// The name of the input.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The line that reading stopped at, from 1, if the cause has a place.
    pub fn line(&self) -> Option<u64> {
        self.line
    }

    /// The cause.
    pub fn kind(&self) -> &ReadErrorKind {
        &self.kind
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "{}:{line}: {}", self.name, self.kind),
            None => write!(f, "{}: {}", self.name, self.kind),
        }
    }
}

impl std::error::Error for ReadError {}
