//! Settling an input's format, size and symbols from its start.
//!
//! | The input starts with | Module | It decides |
//! |---|---|---|
//! | `<` | [`xml`] | The columns of a `game` tag |
//! | `[` or `{` | [`json`], [`by_columns`], [`trail`] | Which values are the records |
//! | Anything else | [`survey`], then [`text`] | Whether it is drawn grids, one puzzle ([`iss`]), a [`table`] or [`lines`] |
//!
//! Each lets the first records cast [`votes`] for one of the sizes that are [`allowed`]. If none
//! finds a puzzle, [`refusal`] says why.
//!
//! Detection stops at the first point where the text leaves no doubt, so a pipe gets its answer.
//! That point depends on the text alone, never on how much of it has arrived.

mod allowed;
mod by_columns;
mod detected;
mod iss;
mod json;
mod lines;
mod refusal;
mod survey;
mod table;
mod text;
mod trail;
mod votes;
mod xml;

use ninefold_core::text::framing::{is_comment, trim};

use self::allowed::Allowed;
use self::detected::{Detected, Detection};
use super::cut::{Cut, Progress};
use super::format::Framing;
use super::layouts::Layouts;
use super::options::{InputFormat, ReadOptions};
use super::window::{Window, utf8};
use super::{columns::Columns, decode, error::ReadErrorKind, names, source::Source};

/// What the input holds, and where in the window its records begin.
pub(super) fn source(
    name: &str,
    window: &mut Window,
    options: &ReadOptions,
) -> Result<(Source, usize), ReadErrorKind> {
    let allowed = Allowed::by(options)?;
    let content = content_start(window);
    let detected = detect(window, content, &allowed)
        .and_then(|found| found.ok_or_else(|| refusal::of(window, content, &allowed)));
    let Detected { format, framing, mut columns, start } = match detected {
        // The puzzles may be in the part that could not be read.
        Err(error @ ReadErrorKind::NoPuzzle(_)) => {
            return Err(window.take_failure().map_or(error, Into::into));
        }
        detected => detected?,
    };
    if matches!(format, InputFormat::Json | InputFormat::Xml) {
        add_later_keys(window, start, &*framing, &mut columns);
    }
    if let (Some(name), None) = (&options.solution_column, columns.roles.solution) {
        names::find(&columns.carried, name)?;
    }
    let layouts = Layouts::new(columns.notation.size(), options)?;
    let &ReadOptions { rule_format, flags, .. } = options;
    Ok((Source { name: name.into(), format, rule_format, flags, framing, columns, layouts }, start))
}

/// Chooses a module by the character at `content`.
fn detect(window: &mut Window, content: usize, allowed: &Allowed<'_>) -> Detection {
    let first_line = window.text().split(|&byte| byte == b'\n').next().unwrap_or_default();
    if let Some(kind) = decode::foreign_kind(first_line) {
        return Err(ReadErrorKind::NoPuzzle(format!("this is {kind}")));
    }
    match (allowed.options.format, window.text().get(content)) {
        (Some(InputFormat::Xml), _) | (None, Some(b'<')) => xml::detect(window, allowed),
        (Some(InputFormat::Json), _) => json::detect(window, content, allowed),
        // Brackets also open the rows of a drawn grid, source code and the sections of a saved game.
        (None, Some(b'[' | b'{')) => match json::detect(window, content, allowed)? {
            None if !is_object(&window.text()[content..]) => text::detect(window, allowed),
            found => Ok(found),
        },
        _ => text::detect(window, allowed),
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
    for span in progress.spans.iter().take(MAX_RECORDS) {
        for field in &framing.split(&text[span.bytes.clone()]).fields {
            columns.extend(&field.name);
        }
    }
}
