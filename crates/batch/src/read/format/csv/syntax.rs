//! Quoting. Cutting and splitting share it, so they cannot disagree on where a field ends.

use std::borrow::Cow;

use memchr::{memchr, memchr2};

use crate::read::{Field, text};

/// The place of the quote that opens the field at `start`, if it is quoted.
fn opening_quote(bytes: &[u8], start: usize) -> Option<usize> {
    let padding = bytes[start..].iter().take_while(|&&byte| byte == b' ').count();
    (bytes.get(start + padding) == Some(&b'"')).then_some(start + padding)
}

/// The place of the quote that closes the one at `open`. Two in a row stand for one.
fn closing_quote(bytes: &[u8], open: usize) -> Option<usize> {
    let mut at = open + 1;
    loop {
        at += memchr(b'"', &bytes[at..])?;
        if bytes.get(at + 1) != Some(&b'"') {
            return Some(at);
        }
        at += 2;
    }
}

/// How a row ends.
pub(super) enum RowEnd {
    /// Its last field starts or goes on at this place, and runs to the end of that line.
    LastField(usize),
    /// A quote is still open at the end of the text.
    Unclosed,
    /// A quote opened on one line is closed on another, but not at the end of a field.
    Stray,
}

pub(super) fn row_end(bytes: &[u8], mut at: usize, delimiter: u8) -> RowEnd {
    loop {
        if let Some(open) = opening_quote(bytes, at) {
            let Some(close) = closing_quote(bytes, open) else { return RowEnd::Unclosed };
            let ends_field =
                bytes.get(close + 1).is_none_or(|next| [delimiter, b'\r', b'\n'].contains(next));
            if !ends_field && bytes[open..close].contains(&b'\n') {
                return RowEnd::Stray;
            }
            at = close;
        }
        match memchr2(delimiter, b'\n', &bytes[at..]) {
            Some(length) if bytes[at + length] == delimiter => at += length + 1,
            _ => return RowEnd::LastField(at),
        }
    }
}

/// The fields of a row, unquoted and as yet unnamed.
pub(in crate::read) fn split(row: &str, delimiter: u8) -> Vec<Field<'_>> {
    let row = row.trim_start_matches('\u{feff}');
    let (bytes, mut fields, mut start) = (row.as_bytes(), Vec::new(), 0);
    while start <= row.len() {
        let quotes =
            opening_quote(bytes, start).and_then(|open| Some((open, closing_quote(bytes, open)?)));
        let from = quotes.map_or(start, |(_, close)| close);
        let end = memchr(delimiter, &bytes[from..]).map_or(row.len(), |length| from + length);
        let text = match quotes {
            Some((open, close)) if text::trim(&row[close + 1..end]).is_empty() => {
                unquote(&row[open + 1..close])
            }
            _ => text::trim(&row[start..end]).into(),
        };
        fields.push(Field::new("", unguard(text)));
        start = end + 1;
    }
    fields
}

fn unquote(inside: &str) -> Cow<'_, str> {
    if inside.contains('"') { inside.replace("\"\"", "\"").into() } else { inside.into() }
}

/// Drops the apostrophe that keeps a spreadsheet from running text as a formula.
fn unguard(text: Cow<'_, str>) -> Cow<'_, str> {
    match text.strip_prefix('\'') {
        Some(rest)
            if rest.starts_with(['\t', '\r'])
                || rest.trim_start().starts_with(['=', '+', '-', '@']) =>
        {
            rest.to_owned().into()
        }
        _ => text,
    }
}
