//! Settling an input's format, size and symbols from its start.
//!
//! Detection stops at the first point where the text leaves no doubt, so a pipe gets its answer.
//! That point depends on the text alone, never on how much of it has arrived.

mod json;
mod plain;
mod poll;
mod survey;
mod table;
mod xml;

use self::poll::Poll;
use super::cells::Notation;
use super::cut::Line;
use super::format::Dialect;
use super::input::{self, Rest, Window};
use super::rules::{self, Rules};
use super::{InputFormat, ReadErrorKind, ReadOptions, Source, text};

struct Detected {
    dialect: Box<dyn Dialect>,
    notation: Notation,
    /// Where cutting begins.
    start: usize,
}

/// What the input holds, and where in the window its records begin.
pub(super) fn source(
    name: &str,
    window: &mut Window,
    options: &ReadOptions,
) -> Result<(Source, usize), ReadErrorKind> {
    let poll = Poll::new(options, rules::sizes(options)?);
    let detected =
        detect(window, poll).and_then(|found| found.ok_or_else(|| no_puzzle(window, options)));
    let Detected { dialect, notation, start } = detected.map_err(|error| match error {
        ReadErrorKind::NoPuzzle(_) => window.take_failure().map_or(error, Into::into),
        _ => error,
    })?;
    let rules = Rules::new(notation.size, options)?;
    Ok((Source { name: name.into(), dialect, notation, rules }, start))
}

fn detect(window: &mut Window, poll: Poll<'_>) -> Result<Option<Detected>, ReadErrorKind> {
    let start = content_start(window);
    let first_line = window.text().split(|&byte| byte == b'\n').next().unwrap_or_default();
    if let Some(kind) = input::binary_kind(first_line) {
        return Err(ReadErrorKind::NoPuzzle(format!("this is {kind}")));
    }
    match (poll.options.format, window.text().get(start)) {
        (Some(InputFormat::Xml), _) | (None, Some(b'<')) => xml::detect(window, poll),
        (Some(InputFormat::Json), _) | (None, Some(b'{')) => json::detect(window, start, poll),
        // Brackets also open the rows of a drawn grid and the sections of a saved game.
        (None, Some(b'[')) => match json::detect(window, start, poll.clone())? {
            None => plain::detect(window, poll),
            found => Ok(found),
        },
        _ => plain::detect(window, poll),
    }
}

/// The place of the first character that is not space or in a comment.
fn content_start(window: &mut Window) -> usize {
    let mut at = 0;
    while let Some(line) = line_at(window, at) {
        let content = text::decode(&window.text()[line.bytes]);
        if !text::trim(&content).is_empty() && !text::is_comment(&content) {
            break;
        }
        at = line.next;
    }
    at + window.text()[at..].iter().take_while(|byte| byte.is_ascii_whitespace()).count()
}

/// The line at `start`, read for as long as it takes; `None` if there is none or it is too long.
fn line_at(window: &mut Window, start: usize) -> Option<Line> {
    let mut searched = start;
    while !window.text()[searched..].contains(&b'\n') {
        searched = window.text().len();
        if !window.fill() {
            break;
        }
    }
    Line::at(window.text(), start, window.rest())
}

/// Says what the input holds instead of puzzles.
fn no_puzzle(window: &mut Window, options: &ReadOptions) -> ReadErrorKind {
    let start = content_start(window);
    if window.is_full() && line_at(window, start).is_none() && !window.text().starts_with(b"<") {
        return ReadErrorKind::too_long();
    }
    let read_as = options.format.map(|format| format!("read as {format}, ")).unwrap_or_default();
    let is_whole = window.rest() == Rest::Nothing;
    let content = text::decode(&window.text()[start..]);
    ReadErrorKind::NoPuzzle(match content.lines().next() {
        None if window.text().trim_ascii().is_empty() && is_whole => "the input is empty".into(),
        None => "there are only comments and empty lines".into(),
        Some(line) => format!(
            "{read_as}the input starts with {}; a puzzle is its cells on one line or a row to a \
             line, with . 0 _ - * or x for each blank, and no row or column labels",
            text::excerpt(line)
        ),
    })
}
