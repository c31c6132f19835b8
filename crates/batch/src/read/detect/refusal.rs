//! Saying what an input holds instead of puzzles.

use ninefold_core::text::framing::{Rest, excerpt, has_digit};
use ninefold_core::text::{Malformed, Notation};

use super::votes::Votes;
use crate::read::error::ReadErrorKind;
use crate::read::window::{Window, utf8};

/// `content` is the place of the first character that is not space or in a comment.
pub(super) fn of(window: &mut Window, content: usize, no_votes: &Votes<'_>) -> ReadErrorKind {
    if window.is_full() && window.await_line(content).is_none() {
        return ReadErrorKind::too_long();
    }
    let read_as = no_votes.options.format.map(|it| format!("read as {it}, ")).unwrap_or_default();
    let (is_whole, text) = (window.rest() == Rest::Nothing, utf8(window.text()));
    ReadErrorKind::NoPuzzle(
        match (near_miss(text, no_votes.presumed()), text[content..].lines().next()) {
            (Some((line, cause)), _) => format!("{read_as}in {}, {cause}", excerpt(line)),
            (_, None) if text.trim_ascii().is_empty() && is_whole => "the input is empty".into(),
            (_, None) => "there are only comments and empty lines".into(),
            (_, Some(line)) => format!(
                "{read_as}the input starts with {}; a puzzle is its cells on one line or a row to a \
             line, with . 0 _ - * or x for each blank",
                excerpt(line)
            ),
        },
    )
}

/// A line as long as a row or a puzzle, and which of its marks is not a cell. A row counts only if
/// most of a grid is like it.
fn near_miss(text: &str, notation: Notation) -> Option<(&str, Malformed)> {
    let misses = |count: usize| {
        let lines = text.lines().filter(move |it| has_digit(it) && notation.tally(it).1 == count);
        lines.filter_map(move |line| Some((line, notation.sequence(line, count).err()?)))
    };
    let is_drawn = misses(notation.size()).nth(notation.size() / 2).is_some();
    misses(if is_drawn { notation.size() } else { notation.area() }).next()
}
