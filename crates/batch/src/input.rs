//! An input as a user names it.

use std::io::{self, Cursor};
use std::path::{Path, PathBuf};

use crate::read::{ReadError, ReadOptions, Reader};

/// One source of puzzles, not yet opened.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Input {
    /// Standard input.
    Stdin,
    /// A file.
    File(PathBuf),
    /// The text of a puzzle, given in place of a file's name. Messages call it `<argument>`.
    Text(String),
}

impl Input {
    /// Opens it, and detects what it holds.
    ///
    /// # Errors
    ///
    /// As for [`Reader::open`].
    pub fn open(&self, options: &ReadOptions) -> Result<Reader, ReadError> {
        match self {
            Self::Stdin => Reader::new("<stdin>", io::stdin(), options),
            Self::File(path) => Reader::open(path, options),
            Self::Text(text) => Reader::new("<argument>", Cursor::new(text.clone()), options),
        }
    }
}

/// `-` is standard input. What looks like a puzzle or a link is one, unless a file has that name.
impl From<&Path> for Input {
    fn from(argument: &Path) -> Self {
        match argument.to_str() {
            Some("-") => Self::Stdin,
            Some(text) if is_puzzle_like(text) && !argument.exists() => Self::Text(text.into()),
            _ => Self::File(argument.into()),
        }
    }
}

/// Tells a puzzle, even a mistyped one, from the name of a missing file.
fn is_puzzle_like(text: &str) -> bool {
    let is_plain =
        |c: &char| c.is_ascii_digit() || c.is_whitespace() || "._-*xX|+,;[]".contains(*c);
    let is_symbol = |c: &char| matches!(c, 'A'..='P' | 'a'..='p' | '\u{2500}'..='\u{257f}');
    let length = text.chars().count();
    let plain = text.chars().filter(is_plain).count();
    let cells = plain + text.chars().filter(is_symbol).count();
    ninefold_rules::detect(text).is_some()
        || length >= 15 && plain == length
        || length >= 36 && cells * 10 >= length * 9 && !text.contains('/')
}
