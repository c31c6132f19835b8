//! Why a text could not be read.

use alloc::{boxed::Box, string::ToString};
use core::fmt::Display;

/// Why some text holds no puzzle. Any of the text that it quotes has its control characters escaped.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct Malformed {
    cause: Box<str>,
    class: Class,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Class {
    Damaged,
    Unsupported,
    NeedsSymbols,
}

impl Malformed {
    /// The error with this message.
    #[doc(hidden)]
    pub fn new(cause: impl Display) -> Self {
        Self::of_class(&cause, Class::Damaged)
    }

    /// The error for a puzzle that is not damaged, but has a rule or a format that is not read.
    #[doc(hidden)]
    pub fn unsupported(cause: impl Display) -> Self {
        Self::of_class(&cause, Class::Unsupported)
    }

    /// The error for cells that could be read if their symbols were given.
    pub(super) fn unclear_symbols(cause: &str) -> Self {
        Self::of_class(&cause, Class::NeedsSymbols)
    }

    #[cold]
    fn of_class(cause: &dyn Display, class: Class) -> Self {
        Self { cause: cause.to_string().into(), class }
    }

    /// Whether the text is not damaged, but has a rule or a format that is not read.
    pub fn is_unsupported(&self) -> bool {
        self.class == Class::Unsupported
    }

    /// Whether the message asks for the symbols, so that a caller may add how to give them.
    #[doc(hidden)]
    pub fn needs_symbols(&self) -> bool {
        self.class == Class::NeedsSymbols
    }
}
