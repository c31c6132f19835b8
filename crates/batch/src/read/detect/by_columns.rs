//! A JSON table that is stored column by column, as pandas writes one. Its last column completes
//! its first row, so it is held whole and turned into JSON Lines.

use std::io::Cursor;

use ninefold_core::text::Notation;
use ninefold_core::text::framing::{Look, Rest};

use crate::read::error::ReadErrorKind;
use crate::read::json::{
    Member, cells_text, is_ended, is_one_text, members, skip_filler, value_end,
};
use crate::read::names::{PUZZLE, SOLUTION, is_among, suggests_puzzle};
use crate::read::rules;
use crate::read::window::{Window, utf8};

/// The most text that is held.
const MAX_BYTES: usize = 1 << 31;

/// Replaces the window's text by the table's rows, if the value at `start` is such a table and is
/// all of the input. It says whether it did.
pub(super) fn transpose(
    window: &mut Window,
    start: usize,
    notation: Notation,
) -> Result<bool, ReadErrorKind> {
    let text = &utf8(window.text())[start..];
    match value_end(text.as_bytes(), 0) {
        Ok(length) if is_table(&text[..length], notation) => {
            let is_last = |window: &Window| {
                skip_filler(utf8(window.text()), start + length) == window.text().len()
            };
            while is_last(window) && window.fill() {}
            if !is_last(window) {
                return Ok(false);
            }
        }
        Err(_) if window.is_full() && may_start_table(text) => {}
        _ => return Ok(false),
    }
    let mut whole = String::new();
    while !window.text().is_empty() || window.fill() {
        whole += utf8(window.text());
        window.consume(window.text().len());
        if whole.len() > MAX_BYTES {
            return Err(ReadErrorKind::Limit(
                "JSON by columns is longer than the limit of 2 GiB".into(),
            ));
        }
    }
    if window.rest() != Rest::Nothing {
        return Err(window.take_failure().map_or_else(ReadErrorKind::too_long, Into::into));
    }
    let value = whole[start..].trim_end();
    let rows = (value_end(value.as_bytes(), 0) == Ok(value.len()) && is_table(value, notation))
        .then(|| rows(value));
    let is_transposed = rows.is_some();
    *window = Window::new(Box::new(Cursor::new(rows.unwrap_or(whole))), true);
    while window.fill() {}
    Ok(is_transposed)
}

/// Whether a value too long for the view starts with a column, rather than a list of puzzles or records.
fn may_start_table(value: &str) -> bool {
    members(value).next().is_some_and(|Member { key, value: column }| {
        let is_list = column.starts_with('[') && key.ends_with('s') && is_among(&key, PUZZLE);
        let has_cells = members(column).next().is_some_and(|first| !first.value.starts_with('{'));
        value.starts_with('{') && has_cells && !is_list
    })
}

/// Whether the members of `value` are columns with the same rows, one of which has the puzzles.
fn is_table(value: &str, notation: Notation) -> bool {
    let columns: Vec<Member<'_>> = members(value).collect();
    let [first, others @ ..] = &columns[..] else { return false };
    fn keys(column: &str) -> impl Iterator<Item = std::borrow::Cow<'_, str>> {
        members(column).map(|row| row.key)
    }
    let is_alike = |other: &Member<'_>| {
        other.value[..1] == first.value[..1] && keys(other.value).eq(keys(first.value))
    };
    let is_record =
        keys(first.value).take(32).any(|key| suggests_puzzle(&key) || is_among(&key, SOLUTION));
    let is_container = |it: &Member<'_>| it.value.starts_with(['[', '{']) && is_ended(it.value);
    if !value.starts_with('{')
        || others.is_empty()
        || !columns.iter().all(is_container)
        || is_record
        || !others.iter().all(is_alike)
    {
        return false;
    }
    // Several columns of puzzles, such as `easy` and `hard`, are lists unless one is named as the puzzle.
    let look = |column: &Member<'_>| {
        let is_cell = |it: &Member<'_>| {
            !it.value.starts_with('[')
                || is_one_text(it.value)
                || notation.is_whole(&cells_text(it.value))
        };
        members(column.value)
            .take(32)
            .filter(is_cell)
            .map(|it| rules::look(&cells_text(it.value), notation))
            .max()
    };
    let looks: Vec<_> = columns.iter().map(|it| (look(it), suggests_puzzle(&it.key))).collect();
    looks.iter().any(|&(look, is_named)| is_named && look >= Some(Look::Full))
        || looks.iter().filter(|(look, _)| *look >= Some(Look::OpenInProse)).count() == 1
}

/// An object for each row, on a line of its own.
fn rows(table: &str) -> String {
    let name = |key: &str| serde_json::Value::from(key).to_string();
    let mut columns: Vec<_> = members(table).map(|it| (name(&it.key), members(it.value))).collect();
    let row = || {
        let fields =
            columns.iter_mut().map(|(name, rows)| Some(format!("{name}:{}", rows.next()?.value)));
        Some(format!("{{{}}}\n", fields.collect::<Option<Vec<_>>>()?.join(",").replace('\n', " ")))
    };
    std::iter::from_fn(row).collect()
}
