//! One item of ISS text: a name, and arguments after tildes.

use std::fmt::Display;
use std::str::FromStr;

use ninefold_core::{Cell, Digit};

use crate::draft::Draft;
use crate::report::{ParseError, excerpt};

pub(super) struct Item<'a> {
    /// The whole item, less its dot.
    pub(super) text: &'a str,
    /// It is empty for givens.
    pub(super) name: &'a str,
    pub(super) args: Vec<&'a str>,
}

impl<'a> Item<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        let mut parts = text.split('~');
        Self { text, name: parts.next().unwrap_or_default(), args: parts.collect() }
    }

    pub(super) fn opens_group(&self) -> bool {
        matches!(self.name, "And" | "Or" | "Replicate")
    }

    pub(super) fn error(&self, cause: impl Display) -> ParseError {
        ParseError::malformed(self.text, cause)
    }

    pub(super) fn unsupported(&self) -> ParseError {
        ParseError::Unsupported(format!("the ISS rule `{}`", excerpt(self.name)))
    }

    pub(super) fn arg(&self, index: usize) -> Result<&'a str, ParseError> {
        self.args.get(index).copied().ok_or_else(|| self.error("an argument is missing"))
    }

    pub(super) fn number<T: FromStr>(&self, arg: &str) -> Result<T, ParseError> {
        arg.parse().map_err(|_| self.error(format!("`{}` is not a number in range", excerpt(arg))))
    }

    pub(super) fn digit(&self, arg: &str, draft: &Draft<'_>) -> Result<Digit, ParseError> {
        let digit = arg.parse().ok().and_then(|value| draft.digit(value));
        digit.ok_or_else(|| {
            self.error(format!("`{}` is not from 1 to {}", excerpt(arg), draft.size))
        })
    }

    /// The cell written as `R1Ca`, moved by the rows and columns of `shift`.
    pub(super) fn cell(
        &self,
        arg: &str,
        shift: (isize, isize),
        draft: &Draft<'_>,
    ) -> Result<Cell, ParseError> {
        let line = |letter: u8| Some(char::from(letter).to_digit(17)? as isize - 1);
        let cell = match *arg.as_bytes() {
            [b'R' | b'r', row, b'C' | b'c', column] => line(row)
                .zip(line(column))
                .and_then(|(row, column)| draft.cell(row + shift.0, column + shift.1)),
            _ => None,
        };
        let cause = || format!("`{}` is not a cell of a {1}×{1} grid", excerpt(arg), draft.size);
        cell.ok_or_else(|| self.error(cause()))
    }
}

/// The bits of a key in base64url, the low bit of each character first.
pub(super) fn key_bits(key: &str) -> Option<Vec<bool>> {
    const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
    let sextets: Vec<usize> = key.chars().map(|c| LETTERS.find(c)).collect::<Option<_>>()?;
    Some(sextets.iter().flat_map(|sextet| (0..6).map(move |bit| sextet >> bit & 1 == 1)).collect())
}
