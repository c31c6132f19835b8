//! What reading a text gives: a puzzle with warnings, or an error.

use std::fmt;

use ninefold_core::Puzzle;
use ninefold_core::text::Malformed;

/// The most bytes in a text, and the most characters that a link may unpack to.
pub const MAX_LENGTH: usize = 1 << 20;

/// What [`parse`](crate::parse) has read: a puzzle with rules, and what its text says about it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Parsed {
    /// The puzzle, with all the rules that the text has as data.
    pub puzzle: Puzzle,
    /// Signs that its setter may have meant more.
    pub warnings: Vec<ParseWarning>,
    /// Its title. Only f-puzzles has this and the next two.
    pub title: Option<String>,
    /// Who set it.
    pub author: Option<String>,
    /// Its rules in the setter's words. They may say more than its data does.
    pub ruleset: Option<String>,
}

/// A sign that a puzzle may not be all that its setter meant.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ParseWarning {
    /// Drawings of this kind, such as `line`, that no rule explains.
    Drawing(&'static str),
    /// A clue of this kind, such as `sandwichsum`, with no value, and which so asks nothing.
    BlankClue(&'static str),
}

impl fmt::Display for ParseWarning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Drawing(kind) => write!(
                f,
                "the puzzle has drawings ({kind}) that no rule explains, so a rule may be missing"
            ),
            Self::BlankClue(kind) => write!(f, "a clue ({kind}) is blank, and so asks nothing"),
        }
    }
}

/// Why a text could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseError {
    /// A rule or a format that Ninefold does not take. The text names it.
    #[error("{0} is not supported")]
    Unsupported(String),
    /// A short link, which only names a puzzle that is kept on a server.
    #[error(
        "a short link is not supported, because its puzzle is on a server; \
         use the long link, which holds the puzzle itself"
    )]
    ShortLink,
    /// A text that breaks its format.
    #[error("{place}: {cause}")]
    Malformed {
        /// The part of the text at fault.
        place: String,
        /// What is wrong with it.
        cause: String,
    },
    /// A text, or what a link unpacks to, above [`MAX_LENGTH`].
    #[error("the puzzle's text is above the limit of 1 MiB, packed or unpacked")]
    TooLong,
}

impl ParseError {
    pub(crate) fn malformed(place: &str, cause: impl fmt::Display) -> Self {
        fn new(place: &str, cause: &dyn fmt::Display) -> ParseError {
            ParseError::Malformed { place: excerpt(place), cause: cause.to_string() }
        }
        new(place, &cause)
    }
}

impl From<ParseError> for Malformed {
    fn from(error: ParseError) -> Self {
        match error {
            ParseError::Unsupported(_) | ParseError::ShortLink => Self::unsupported(error),
            _ => Self::new(error),
        }
    }
}

/// The start of a user's text, fit to be shown in a message.
pub(crate) fn excerpt(text: &str) -> String {
    const LENGTH: usize = 40;
    let shown = text.chars().take(LENGTH).map(|c| if c.is_control() { ' ' } else { c });
    shown.chain(text.chars().nth(LENGTH).map(|_| '…')).collect()
}
