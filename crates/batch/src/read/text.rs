//! Small facts about text that every format shares.

use std::borrow::Cow;
use std::ops::Range;

/// The text of some bytes: UTF-8 if they are that, and otherwise Latin-1.
pub(super) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    match str::from_utf8(bytes) {
        Ok(text) => text.into(),
        Err(_) => bytes.iter().map(|&byte| char::from(byte)).collect(),
    }
}

/// White space, and what is as invisible: a byte-order mark left by joining files, a zero-width
/// space, or the end-of-file mark of DOS.
pub(super) fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}')
}

pub(super) fn trim(text: &str) -> &str {
    text.trim_matches(is_space)
}

/// A character that draws the side of a cell or a box.
pub(super) fn is_bar(c: char) -> bool {
    matches!(c, '|' | '!' | '\u{2500}'..='\u{257f}')
}

/// A character that may stand between cells or fields, and is never part of one.
pub(super) fn is_separator(c: char) -> bool {
    let punctuation = matches!(c, ',' | ';' | ':' | '/' | '=' | '#' | '"' | '\'');
    let bracket = matches!(c, '[' | ']' | '(' | ')' | '{' | '}');
    !c.is_ascii_alphanumeric() && (punctuation || bracket || is_space(c) || is_bar(c))
}

/// Where the stretches between separators are.
pub(super) fn tokens(text: &str) -> impl Iterator<Item = Range<usize>> {
    text.split(is_separator).filter(|token| !token.is_empty()).map(|token| range_in(text, token))
}

/// Where `part`, which is a slice of `text`, lies in it.
pub(super) fn range_in(text: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}

/// Whether a line is a comment, or the fence of a Markdown code block.
pub(super) fn is_comment(line: &str) -> bool {
    let line = trim(line);
    line.starts_with(['#', '%']) || line.starts_with("//") || line.starts_with("```")
}

/// Whether a line is what the commands write in place of a grid. It keeps its place as a record,
/// so that answers stay beside their puzzles.
pub(super) fn is_placeholder(line: &str) -> bool {
    line.strip_prefix("-\t").is_some_and(|status| status.starts_with(char::is_lowercase))
}

/// Whether `line` repeats `title`, give or take its numbers, quotes and case.
pub(super) fn repeats(line: &str, title: &str) -> bool {
    fn gist(text: &str) -> impl Iterator<Item = char> {
        let kept = text.chars().filter(|&c| !c.is_ascii_digit() && !is_space(c) && c != '"');
        kept.map(|c| c.to_ascii_lowercase())
    }
    title.contains(char::is_alphabetic) && gist(line).eq(gist(title))
}

/// The start of `text` in quotes, safe to show on a terminal.
pub(super) fn excerpt(text: &str) -> String {
    let text = trim(text);
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{:?}...", &text[..end]),
        None => format!("{text:?}"),
    }
}
