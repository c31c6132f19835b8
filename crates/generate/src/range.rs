//! Ranges as they are typed: `MIN..MAX`, `MIN..`, `..MAX` or one value. Both ends count.
//!
//! This serves the command's flags, and is not part of the stable interface.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use ninefold_logic::Rating;

/// Why some text is not a range.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct RangeError(String);

/// The numbers of clues in text such as `28..32`, `28..`, `..22` or `30`, for
/// [`Request::clues`](crate::Request::clues). A range with no upper end runs to `usize::MAX`.
///
/// # Errors
///
/// If an end is not a number, or the ends are the wrong way round.
pub fn parse_clues(text: &str) -> Result<RangeInclusive<usize>, RangeError> {
    parse(text, 0..=usize::MAX, |end, _| format!("{end:?} is not a number of clues"))
        .map_err(RangeError)
}

/// The ratings in text such as `2.6..4.4` or `8..`, for [`Request::rating`](crate::Request::rating).
///
/// # Errors
///
/// If an end is not a rating, or the ends are the wrong way round.
pub fn parse_ratings(text: &str) -> Result<RangeInclusive<Rating>, RangeError> {
    parse(text, Rating::ZERO..=Rating::BEYOND, |_, error| error.to_string()).map_err(RangeError)
}

/// An end that is left out is that of `widest`.
fn parse<T: FromStr + Copy + Ord + Display>(
    text: &str,
    widest: RangeInclusive<T>,
    explain: impl Fn(&str, T::Err) -> String,
) -> Result<RangeInclusive<T>, String> {
    let value = |end: &str| {
        let hint = "write MIN..MAX, MIN.., ..MAX or one value";
        end.parse::<T>().map_err(|error| format!("{}; {hint}", explain(end, error)))
    };
    let (low, high) = match text.split_once("..") {
        None => (value(text)?, value(text)?),
        Some(("", high)) => (*widest.start(), value(high)?),
        Some((low, "")) => (value(low)?, value(low)?.max(*widest.end())),
        Some((low, high)) => (value(low)?, value(high)?),
    };
    if low <= high { Ok(low..=high) } else { Err(format!("{low} is more than {high}")) }
}
