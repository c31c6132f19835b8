//! The kinds of character, token and line that every format shares.

use alloc::{format, string::String};
use core::ops::Range;

pub use crate::puzzle::marks::{has_digit, is_blank_mark, is_dash};

/// White space, and what is as invisible: a byte-order mark left by joining files, a zero-width
/// space, or the end-of-file mark of DOS.
pub fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}')
}

/// `text` without the space at its ends.
pub fn trim(text: &str) -> &str {
    text.trim_matches(is_space)
}

/// A character that draws the side of a cell or a box.
pub fn is_bar(c: char) -> bool {
    matches!(c, '|' | '!' | '\u{2500}'..='\u{257f}')
}

/// A character that may stand between cells or fields, and is never part of one.
#[inline]
pub fn is_separator(c: char) -> bool {
    const ASCII: [bool; 128] = {
        let (mut table, mut rest) =
            ([false; 128], b",;:/\\=#\"'`[](){}|! \t\n\r\x0b\x0c\x1a".as_slice());
        while let [byte, others @ ..] = rest {
            (table[*byte as usize], rest) = (true, others);
        }
        table
    };
    ASCII.get(c as usize).copied().unwrap_or_else(|| is_space(c) || is_bar(c))
}

/// The stretches between separators.
pub fn tokens(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_separator).filter(|token| !token.is_empty())
}

/// Where `part`, which is a slice of `text`, lies in it.
pub fn range_in(text: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}

/// Whether a line is a comment, or the fence of a Markdown code block.
pub fn is_comment(line: &str) -> bool {
    let line = line.trim_start_matches(is_space);
    line.starts_with(['#', '%']) || line.starts_with("//") || line.starts_with("```")
}

/// Whether a line is what the commands write in place of a grid. It keeps its place as a record,
/// so that answers stay beside their puzzles.
pub fn is_placeholder(line: &str) -> bool {
    line.strip_prefix("-\t").is_some_and(|status| status.starts_with(char::is_lowercase))
}

/// The start of `text` in quotes, safe to show on a terminal.
pub fn excerpt(text: &str) -> String {
    let text = trim(text);
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{:?}...", &text[..end]),
        None => format!("{text:?}"),
    }
}
