//! Finding a table's delimiter, its header and the roles of its columns.

use ninefold_core::text::Notation;
use ninefold_core::text::framing::{
    Look, Rest, is_comment, is_placeholder, is_separator, range_in, trim,
};

use super::poll::{Detected, MAX_TITLES};
use crate::read::format::{csv::Table, line::is_meant_as_record};
use crate::read::options::{InputFormat, ReadOptions};
use crate::read::{
    columns::Columns, error::ReadErrorKind, field::Field, names, rules, window::line_at,
};

/// How many rows decide the roles of the columns.
const SAMPLE: usize = 32;

/// A row that is not empty, and its fields.
type Row<'a> = (&'a str, Vec<Field<'a>>);

pub(super) fn detect(
    prefix: &str,
    notation: Notation,
    options: &ReadOptions,
) -> Result<Option<Detected>, ReadErrorKind> {
    // A killer of 81 characters has commas among its arrows.
    let is_killer = |it: &str| it.len() == 81 && it.contains(',') && rules::format_of(it).is_some();
    let has_killer = prefix.split(['\n', '\r', '\t', ';']).any(is_killer);
    for &delimiter in
        b",;\t|"[usize::from(has_killer)..].iter().filter(|it| prefix.as_bytes().contains(it))
    {
        let table = Table { notation, delimiter, roles: (0, None), titles: Vec::new() };
        let row_at = |start| {
            table.row_at(prefix, line_at(prefix.as_bytes(), start, Rest::Nothing)?, Rest::Nothing)
        };
        let rows = std::iter::successors(row_at(0), |(last, _)| row_at(last.next));
        let texts =
            rows.map(|(row, _)| &prefix[row.bytes]).filter(|it| !it.chars().all(is_separator));
        let rows: Vec<Row<'_>> = texts.map(|text| (text, table.fields(text))).collect();
        let Some((header, first)) = header_and_first(&rows, notation, options) else { continue };

        let sample: Vec<_> =
            rows[first..].iter().take(SAMPLE).map(|row| filled(row).to_vec()).collect();
        let name = |field: &Field<'_>| trim(field.text.trim_start_matches("# ")).into();
        let mut names: Vec<String> =
            header.iter().flat_map(|&at| filled(&rows[at])).map(name).collect();
        let widths = sample.iter().map(Vec::len);
        let width = if header.is_some() { widths.min() } else { widths.max() };
        names.resize(names.len().max(width.unwrap_or(1)), String::new());
        let columns = Columns::of(names, &sample, notation, options)?;
        // Without a header, a row as wide as the others is a record however little it holds.
        let is_record = |row @ (text, fields): &Row<'_>| {
            let is_words =
                text.starts_with(char::is_alphabetic) && !shares_a_value(row, &rows[first]);
            fields.len() == sample[0].len() && !is_comment(text) && !is_words
        };
        let begin = header
            .map(|at| at + 1)
            .or_else(|| rows[..first].iter().position(is_record))
            .unwrap_or(first);
        let titles = rows[..begin].iter().rev().take(MAX_TITLES).map(|row| row.0.into()).collect();
        let framing = Box::new(Table {
            roles: (columns.roles.puzzle, columns.roles.solution),
            titles,
            ..table
        });
        let start = range_in(prefix, rows[begin].0).start;
        return Ok(Some(Detected { format: InputFormat::Csv, framing, columns, start }));
    }
    Ok(None)
}

/// The header, and the first row with a field that was meant as a puzzle, if these rows are a
/// table: their delimiter sets a puzzle, or a prompt that holds one, apart from other fields.
fn header_and_first(
    rows: &[Row<'_>],
    notation: Notation,
    options: &ReadOptions,
) -> Option<(Option<usize>, usize)> {
    let first_with = |test: &dyn Fn(&str) -> bool| {
        rows.iter().position(|(text, fields)| {
            let is_commented_out = is_comment(text)
                && (notation.resembles(&fields[0].text) || fields[0].text.len() > 14);
            fields.len() > 1 && !is_commented_out && fields.iter().any(|it| test(&it.cells_text()))
        })
    };
    let is_whole = |field: &str| notation.is_whole(field) || rules::format_of(field).is_some();
    let is_bare = |field: &str| notation.resembles(field) && !field.contains(is_separator);
    let bare = first_with(&|field| is_bare(field) || is_whole(field));
    let is_known =
        |row: &Row<'_>| row.1.len() > 1 && row.1.iter().any(|it| names::suggests_puzzle(&it.text));
    let first = bare.or_else(|| {
        let first = rows
            .iter()
            .any(is_known)
            .then(|| first_with(&|it| rules::look(it, notation) != Look::Other))??;
        rows[..first].iter().any(is_known).then_some(first)
    })?;
    let header = header(&rows[..first], &rows[first]);
    // Without a header, a line above that holds a puzzle some other way makes these lines.
    let is_stray = |(text, _): &Row<'_>| !is_comment(text) && is_meant_as_record(text, notation);
    let is_table = options.format == Some(InputFormat::Csv)
        || header.is_some()
        || !rows[..first].iter().any(is_stray) && first_with(&is_whole).is_some();
    is_table.then_some((header, first))
}

/// Whether two rows agree in some column, as records do and a header and a record do not.
fn shares_a_value(row: &Row<'_>, other: &Row<'_>) -> bool {
    row.1
        .iter()
        .zip(&other.1)
        .any(|(one, other)| one == other && one.text.contains(char::is_alphabetic))
}

/// The fields of a row, up to the last that is not empty.
fn filled<'a>((_, fields): &'a Row<'_>) -> &'a [Field<'a>] {
    &fields[..fields.iter().rposition(|field| !field.text.is_empty()).map_or(0, |last| last + 1)]
}

/// The row among those `above` the first puzzle that names the columns: one with a known name,
/// or else one whose fields could all be names.
fn header(above: &[Row<'_>], record: &Row<'_>) -> Option<usize> {
    let width = filled(record).len();
    let score = |(index, row @ (text, fields)): (usize, &Row<'_>)| {
        let texts = fields.iter().map(|field| &*field.text);
        let is_known = texts.clone().any(names::suggests_puzzle);
        let names = texts.clone().filter(|it| it.contains(char::is_alphabetic)).count();
        let has_numbers = texts.clone().any(|it| it.parse::<f64>().is_ok());
        // What pandas writes when the columns have no names.
        let is_numbering =
            texts.filter(|it| !it.is_empty()).zip(0u32..).all(|(it, at)| it.parse() == Ok(at));
        let fits = fields.len() >= width
            && (2 * names >= width && !has_numbers || is_numbering)
            && !(is_comment(text) || text.starts_with("sep=") || is_placeholder(text))
            && !shares_a_value(row, record);
        (fields.len() > 1 && (fits || is_known)).then_some(((is_known, names), index))
    };
    above.iter().enumerate().rev().filter_map(score).max_by_key(|(score, _)| *score).map(|it| it.1)
}
