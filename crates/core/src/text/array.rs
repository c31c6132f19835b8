//! Array literals, as JSON and most programming languages write them.

use alloc::{string::String, vec::Vec};

use super::chars::{is_separator, range_in};

/// No array of cells is longer than this, however it is indented.
const MAX_BYTES: usize = 1 << 16;

/// Nor has it more items: half as many again as the cells of the largest puzzle.
const MAX_ITEMS: usize = 940;

/// What a text starts with.
pub(super) enum Literal {
    /// An array of this many bytes, with its items as rows of cells between commas.
    Array(usize, String),
    /// What may be such an array, if the text goes on.
    Unclosed,
    Other,
}

/// The cells of `text`, if all of it is an array of cells or of rows: a line for each row.
pub fn flatten(text: &str) -> Option<String> {
    match literal(text) {
        Literal::Array(length, cells) if length == text.len() => Some(cells),
        _ => None,
    }
}

/// The cells of the first `limit` arrays that open in `text`.
pub fn arrays(text: &str, limit: usize) -> Vec<String> {
    let mut arrays = Vec::new();
    for line in text.lines() {
        for at in starts(line) {
            if arrays.len() < limit
                && let Literal::Array(_, cells) = literal(&text[range_in(text, line).start + at..])
            {
                arrays.push(cells);
            }
        }
    }
    arrays
}

/// The first places in `line` where an array may open.
pub(super) fn starts(line: &str) -> impl Iterator<Item = usize> {
    line.match_indices(['[', '{', '(']).map(|(at, _)| at).take(16)
}

/// Reads the array at the start of `text`.
pub(super) fn literal(text: &str) -> Literal {
    let (mut rows, mut row, mut loose) = (Vec::new(), Vec::new(), Vec::new());
    let (mut rest, mut depth, mut items) = (text, 0, 0);
    while let Some(c) = rest.chars().next() {
        let (token, after) = rest.split_at(token_length(rest, c));
        rest = after;
        match c {
            _ if text.len() - rest.len() > MAX_BYTES || items > MAX_ITEMS => return Literal::Other,
            '[' | '{' | '(' if depth < 2 => depth += 1,
            '[' | '{' | '(' => return Literal::Other,
            _ if depth == 0 => return Literal::Other,
            ']' | '}' | ')' if depth == 1 => return finish(text.len() - rest.len(), rows, &loose),
            ']' | '}' | ')' => {
                rows.extend((!row.is_empty()).then(|| row.join(",")));
                (row, depth) = (Vec::new(), 1);
            }
            _ if is_separator(c) && !matches!(c, '"' | '\'') => {}
            _ if depth == 1 => loose.push(token),
            _ => row.push(cell(token)),
        }
        items += usize::from(!is_separator(c) || token.len() > 1);
    }
    Literal::Unclosed
}

/// The length of the string, comment, word or separator that starts with `first`.
fn token_length(text: &str, first: char) -> usize {
    let through = |skip: usize, end: char| text[skip..].find([end, '\n']).map(|at| skip + at + 1);
    let length = match first {
        '"' | '\'' => through(1, first),
        '/' if text.starts_with("/*") => through(2, '/'),
        '#' | '/' if first == '#' || text.starts_with("//") => through(1, '\n'),
        _ if is_separator(first) => Some(first.len_utf8()),
        _ => text.find(is_separator),
    };
    length.unwrap_or(text.len())
}

/// Joins the inner arrays, or else the `loose` items that are in none: rows as strings, or cells.
fn finish(length: usize, rows: Vec<String>, loose: &[&str]) -> Literal {
    // Words beside inner arrays are their types, as in `new int[] {…}`.
    let is_type = |item: &&str| item.starts_with(char::is_alphabetic);
    let cells = match loose.first() {
        _ if !rows.is_empty() && loose.iter().all(is_type) => rows.join("\n"),
        _ if !rows.is_empty() => return Literal::Other,
        Some(first) if first.starts_with(['"', '\'']) && first.len() > 5 => {
            loose.iter().map(|row| row.trim_matches(['"', '\''])).collect::<Vec<_>>().join("\n")
        }
        _ => loose.iter().map(|item| cell(item)).collect::<Vec<_>>().join(","),
    };
    Literal::Array(length, cells)
}

fn cell(item: &str) -> &str {
    match item.trim_matches(['"', '\'']) {
        "" | " " | "null" | "None" | "nil" | "nan" | "NaN" => ".",
        inside if inside.len() > 4 && inside.len() < item.len() => "?",
        // NumPy prints 5.0 as `5.`.
        inside => inside.strip_suffix('.').filter(|it| it.parse::<u8>().is_ok()).unwrap_or(inside),
    }
}
