//! The symbols that stand for the values of cells.

use alloc::format;
use alloc::string::{String, ToString};
use core::fmt;
use core::str::FromStr;

use crate::{Clash, Digit};

/// Text that names no value of an option.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected {expected}, found {found:?}")]
pub struct OptionError {
    expected: String,
    found: String,
}

impl OptionError {
    /// The error for finding `found` where `expected` belongs.
    #[doc(hidden)]
    pub fn new(expected: &str, found: &str) -> Self {
        Self { expected: expected.into(), found: found.into() }
    }

    /// The place of `text` among `names`, in any case.
    ///
    /// # Errors
    ///
    /// If it is none of them.
    #[doc(hidden)]
    pub fn position(names: &[&str], text: &str) -> Result<usize, Self> {
        let place = names.iter().position(|name| name.eq_ignore_ascii_case(text.trim()));
        place.ok_or_else(|| Self::new(&format!("one of {}", names.join(", ")), text))
    }
}

/// How the value of a cell is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symbols {
    /// `1` to `9`, then `A` to `P` in either case. `0` is a blank.
    #[default]
    Standard,
    /// `0` to `F` in either case, for 16×16. `0` is the first value.
    Hex,
    /// Decimal numbers with something between them. `0` is a blank.
    Numbers,
}

impl Symbols {
    /// The names that symbols are displayed as and parsed from.
    pub const NAMES: &[&str] = &["1-9A-P", "0-F", "numbers"];

    /// `value` as a file in these symbols has it.
    pub fn write(self, value: Digit) -> String {
        match self {
            Self::Hex if value.index() < 16 => format!("{:X}", value.index()),
            Self::Numbers => value.get().to_string(),
            _ => value.to_string(),
        }
    }

    /// `clash` in words, with its digit as a file in these symbols has it.
    pub fn describe(self, clash: Clash) -> String {
        let (standard, own) = (clash.digit(), self.write(clash.digit()));
        clash.to_string().replace(&format!("hold {standard} "), &format!("hold {own} "))
    }
}

/// Also accepts `1-9`, `1-G`, `1-9A-G`, `hex` and `0-9A-F`.
impl FromStr for Symbols {
    type Err = OptionError;

    fn from_str(text: &str) -> Result<Self, OptionError> {
        const ALL: [Symbols; 3] = [Symbols::Standard, Symbols::Hex, Symbols::Numbers];
        match text.to_ascii_lowercase().as_str() {
            "1-9" | "1-g" | "1-9a-g" => Ok(Self::Standard),
            "hex" | "0-9a-f" => Ok(Self::Hex),
            _ => OptionError::position(Self::NAMES, text).map(|place| ALL[place]),
        }
    }
}

impl fmt::Display for Symbols {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(Self::NAMES[*self as usize])
    }
}
