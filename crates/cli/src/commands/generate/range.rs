//! Ranges as they are typed: `MIN..MAX`, `MIN..`, `..MAX` or one value. Both ends count.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use ninefold_logic::Rating;

pub(super) fn clues(text: &str) -> Result<RangeInclusive<usize>, String> {
    parse(text, 0..=81, |end, _| format!("{end:?} is not a number of clues"))
}

pub(super) fn ratings(text: &str) -> Result<RangeInclusive<Rating>, String> {
    parse(text, Rating::ZERO..=Rating::BEYOND, |_, error| error.to_string())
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
