//! Settling an input's format, size and symbols from its start.
//!
//! | The input starts with | Module | It decides |
//! |---|---|---|
//! | `<` | [`xml`] | The columns of a `game` tag |
//! | `[` or `{` | [`json`], [`by_columns`] | Which values are the records |
//! | Anything else | [`survey`], then [`text`] | Whether it is drawn grids, one puzzle ([`iss`]), a [`table`] or [`lines`] |
//!
//! Each lets the first records cast [`votes`] for a size. If none finds a puzzle, [`refusal`] says why.
//!
//! Detection stops at the first point where the text leaves no doubt, so a pipe gets its answer.
//! That point depends on the text alone, never on how much of it has arrived.

mod by_columns;
mod detected;
mod iss;
mod json;
mod lines;
mod refusal;
mod survey;
mod table;
mod text;
mod votes;
mod xml;

use ninefold_core::text::framing::{is_comment, trim};

use self::detected::{Detected, Detection};
use self::votes::Votes;
use super::cut::{Cut, Progress};
use super::format::Framing;
use super::layouts::{self, Layouts};
use super::options::{InputFormat, ReadOptions};
use super::window::{Window, utf8};
use super::{columns::Columns, error::ReadErrorKind, input, names, source::Source};

/// What the input holds, and where in the window its records begin.
pub(super) fn source(
    name: &str,
    window: &mut Window,
    options: &ReadOptions,
) -> Result<(Source, usize), ReadErrorKind> {
    let (no_votes, content) =
        (Votes::new(options, layouts::sizes(options)?), content_start(window));
    let detected = detect(window, content, &no_votes)
        .and_then(|found| found.ok_or_else(|| refusal::of(window, content, &no_votes)));
    let Detected { format, framing, mut columns, start } =
        detected.map_err(|error| match error {
            // The puzzles may be in the part that could not be read.
            ReadErrorKind::NoPuzzle(_) => window.take_failure().map_or(error, Into::into),
            _ => error,
        })?;
    if matches!(format, InputFormat::Json | InputFormat::Xml) {
        add_later_keys(window, start, &*framing, &mut columns);
    }
    if let (Some(name), None) = (&options.solution_column, columns.roles.solution) {
        names::find(&columns.carried, name)?;
    }
    let (layouts, rule_format) =
        (Layouts::new(columns.notation.size(), options)?, options.rule_format);
    Ok((Source { name: name.into(), format, rule_format, framing, columns, layouts }, start))
}

/// Chooses a module by the character at `content`.
fn detect(window: &mut Window, content: usize, no_votes: &Votes<'_>) -> Detection {
    let first_line = window.text().split(|&byte| byte == b'\n').next().unwrap_or_default();
    if let Some(kind) = input::foreign_kind(first_line) {
        return Err(ReadErrorKind::NoPuzzle(format!("this is {kind}")));
    }
    match (no_votes.options.format, window.text().get(content)) {
        (Some(InputFormat::Xml), _) | (None, Some(b'<')) => xml::detect(window, no_votes),
        (Some(InputFormat::Json), _) => json::detect(window, content, no_votes),
        // Brackets also open the rows of a drawn grid, source code and the sections of a saved game.
        (None, Some(b'[' | b'{')) => match json::detect(window, content, no_votes)? {
            None if !is_object(&window.text()[content..]) => text::detect(window, no_votes),
            found => Ok(found),
        },
        _ => text::detect(window, no_votes),
    }
}

/// Whether `text` opens an object of JSON, and not an array of C.
fn is_object(text: &[u8]) -> bool {
    text.strip_prefix(b"{").is_some_and(|inside| !inside.trim_ascii_start().starts_with(b"{"))
        && text.iter().take(256).any(|&byte| byte == b'"')
}

/// The place of the first character that is not space or in a comment.
fn content_start(window: &mut Window) -> usize {
    let mut at = 0;
    while let Some(line) = window.await_line(at) {
        let content = utf8(&window.text()[line.bytes]);
        if !trim(content).is_empty() && !is_comment(content) {
            break;
        }
        at = line.next;
    }
    at + window.text()[at..].iter().take_while(|byte| byte.is_ascii_whitespace()).count()
}

/// Gives a column to each key in the records that can be seen without waiting.
fn add_later_keys(window: &mut Window, at: usize, framing: &dyn Framing, columns: &mut Columns) {
    const MAX_RECORDS: usize = 1000;
    while window.is_file && window.fill() {}
    let (text, mut progress) = (utf8(window.text()), Progress::default());
    // Damage is reported when the records are read.
    framing.cut(&mut Cut { text, rest: window.rest(), at, progress: &mut progress }).ok();
    for span in progress.spans.into_iter().take(MAX_RECORDS) {
        framing.split(&text[span.bytes]).fields.iter().for_each(|it| columns.extend(&it.name));
    }
}
