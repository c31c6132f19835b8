//! Saying what an input holds instead of puzzles.

use ninefold_core::text::framing::{Rest, excerpt, has_digit};
use ninefold_core::text::{Malformed, Notation};

use super::allowed::Allowed;
use crate::read::error::ReadErrorKind;
use crate::read::window::{Window, utf8};

/// `content` is the place of the first character that is not space or in a comment.
pub(super) fn of(window: &mut Window, content: usize, allowed: &Allowed<'_>) -> ReadErrorKind {
    if window.is_full() && window.await_line(content).is_none() {
        return ReadErrorKind::too_long();
    }
    let text = utf8(window.text());
    let read_as = allowed.options.format.map(|it| format!("read as {it}, ")).unwrap_or_default();
    let cause = if let Some((line, cause)) = near_miss(text, allowed.presumed()) {
        format!("{read_as}in {}, {cause}", excerpt(line))
    } else if let Some(line) = text[content..].lines().next() {
        format!(
            "{read_as}the input starts with {}; a puzzle is its cells on one line or a row to a \
             line, with . 0 _ - * or x for each blank",
            excerpt(line)
        )
    } else if text.trim_ascii().is_empty() && window.rest() == Rest::Nothing {
        "the input is empty".into()
    } else {
        "there are only comments and empty lines".into()
    };
    ReadErrorKind::NoPuzzle(cause)
}

/// A line as long as a row or a puzzle, and which of its marks is not a cell. A row counts only if
/// most of a grid is like it.
fn near_miss(text: &str, notation: Notation) -> Option<(&str, Malformed)> {
    let size = notation.size();
    let are_rows = misses(text, notation, size).nth(size / 2).is_some();
    misses(text, notation, if are_rows { size } else { notation.area() }).next()
}

/// The lines that have `count` marks but are not as many cells, each with its fault.
fn misses(text: &str, notation: Notation, count: usize) -> impl Iterator<Item = (&str, Malformed)> {
    text.lines().filter_map(move |line| {
        let is_near = has_digit(line) && notation.tally(line).1 == count;
        Some((line, is_near.then(|| notation.sequence(line, count))?.err()?))
    })
}
