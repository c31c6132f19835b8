//! A JSON table that is stored column by column, as pandas writes one. Its last column completes
//! its first row, so it is held whole and turned into JSON Lines.

use ninefold_core::text::Notation;
use ninefold_core::text::framing::{Look, Rest};

use crate::read::bytes::Bytes;
use crate::read::error::ReadErrorKind;
use crate::read::json::{
    Member, cells_text, is_ended, is_one_text, members, skip_filler, value_end,
};
use crate::read::names::{PUZZLE, SOLUTION, is_among, suggests_answer, suggests_puzzle};
use crate::read::rules;
use crate::read::window::{Window, utf8};

/// The most text that is held.
const MAX_BYTES: usize = 1 << 31;

/// How many rows of a column are looked at.
const SAMPLE: usize = 32;

/// Replaces the window's text by the table's rows, if the value at `start` is such a table and is
/// all of the input. It says whether it did.
pub(super) fn transpose(
    window: &mut Window,
    start: usize,
    notation: Notation,
) -> Result<bool, ReadErrorKind> {
    if !may_be_whole_input(window, start, notation) {
        return Ok(false);
    }
    let whole = read_to_end(window)?;
    let value = whole[start..].trim_end();
    let is_transposed =
        value_end(value.as_bytes(), 0) == Ok(value.len()) && is_table(value, notation);
    let text = if is_transposed { rows(value) } else { whole };
    *window = Window::new(Bytes::of_text(text), true);
    while window.fill() {}
    Ok(is_transposed)
}

/// Whether the value at `start` is a table that nothing follows, as far as the window can show.
fn may_be_whole_input(window: &mut Window, start: usize, notation: Notation) -> bool {
    let text = &utf8(window.text())[start..];
    let Ok(length) = value_end(text.as_bytes(), 0) else {
        return window.is_full() && may_start_table(text);
    };
    if !is_table(&text[..length], notation) {
        return false;
    }
    let is_last =
        |window: &Window| skip_filler(utf8(window.text()), start + length) == window.text().len();
    while is_last(window) && window.fill() {}
    is_last(window)
}

fn read_to_end(window: &mut Window) -> Result<String, ReadErrorKind> {
    let mut whole = String::new();
    while !window.text().is_empty() || window.fill() {
        whole += utf8(window.text());
        window.consume(window.text().len());
        if whole.len() > MAX_BYTES {
            let cause = "JSON by columns is longer than the limit of 2 GiB";
            return Err(ReadErrorKind::Limit(cause.into()));
        }
    }
    match window.rest() {
        Rest::Nothing => Ok(whole),
        _ => Err(window.take_failure().map_or_else(ReadErrorKind::too_long, Into::into)),
    }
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
    let is_object = value.starts_with('{') && columns.len() > 1;
    is_object && have_the_same_rows(&columns) && one_has_the_puzzles(&columns, notation)
}

/// Members whose own keys are `puzzle` and the like are records, however alike they are.
fn have_the_same_rows(columns: &[Member<'_>]) -> bool {
    let keys = |at: usize| members(columns[at].value).map(|row| row.key);
    let is_like_first = |at: usize| {
        let (column, first) = (columns[at].value, columns[0].value);
        column.starts_with(['[', '{'])
            && first.starts_with(&column[..1])
            && is_ended(column)
            && keys(at).eq(keys(0))
    };
    let are_records =
        keys(0).take(SAMPLE).any(|key| suggests_puzzle(&key) || is_among(&key, SOLUTION));
    !are_records && (0..columns.len()).all(is_like_first)
}

/// Several columns of puzzles, such as `easy` and `hard`, are lists unless one is named as the puzzle.
fn one_has_the_puzzles(columns: &[Member<'_>], notation: Notation) -> bool {
    let is_one_field = |row: &&str| {
        !row.starts_with('[') || is_one_text(row) || notation.is_whole(&cells_text(row))
    };
    let look = |column: &Member<'_>| {
        let fields = members(column.value).take(SAMPLE).map(|row| row.value).filter(is_one_field);
        fields.map(|field| rules::look(&cells_text(field), notation)).max()
    };
    let has_grids = |is_named: fn(&str) -> bool| {
        columns.iter().any(|it| is_named(&it.key) && look(it) >= Some(Look::Full))
    };
    has_grids(suggests_puzzle)
        || match columns.iter().filter(|it| look(it) >= Some(Look::OpenInProse)).count() {
            // The prompts beside these answers cannot be read.
            0 => has_grids(suggests_answer),
            open => open == 1,
        }
}

/// An object for each row, on a line of its own. The table has at least one column.
fn rows(table: &str) -> String {
    let mut columns = Vec::new();
    for Member { key, value } in members(table) {
        columns.push((serde_json::Value::from(&*key).to_string(), members(value)));
    }
    let mut rows = String::new();
    loop {
        let start = rows.len();
        for (name, cells) in &mut columns {
            let Some(cell) = cells.next() else {
                rows.truncate(start);
                return rows;
            };
            rows.push(if rows.len() == start { '{' } else { ',' });
            rows += &format!("{name}:{}", cell.value.replace('\n', " "));
        }
        rows += "}\n";
    }
}
