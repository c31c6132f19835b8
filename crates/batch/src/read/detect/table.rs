//! Finding a table's delimiter, its header and its first record.

use ninefold_core::text::Notation;
use ninefold_core::text::framing::{
    Look, Rest, is_comment, is_placeholder, is_separator, range_in, trim,
};

use super::detected::{Detection, MAX_TITLES, found};
use crate::read::format::{csv::Table, line::is_meant_as_record};
use crate::read::options::{InputFormat, ReadOptions};
use crate::read::{columns::Columns, field::Field, names, rules, window::line_at};

/// How many rows decide the roles of the columns.
const SAMPLE: usize = 32;

/// Tries each delimiter. The right one sets a puzzle, or a prompt that holds one, apart from other
/// fields.
pub(super) fn detect(text: &str, notation: Notation, options: &ReadOptions) -> Detection {
    // A killer of 81 characters has commas among its arrows.
    let is_killer = |it: &str| it.len() == 81 && it.contains(',') && rules::format_of(it).is_some();
    let has_killer = text.split(['\n', '\r', '\t', ';']).any(is_killer);
    let delimiters: &[u8] = if has_killer { b";\t|" } else { b",;\t|" };
    for &delimiter in delimiters.iter().filter(|it| text.as_bytes().contains(it)) {
        let table = Table { notation, delimiter, puzzle: 0, solution: None, titles: Vec::new() };
        if let Some(detected) = detect_as(table, text, options)? {
            return Ok(Some(detected));
        }
    }
    Ok(None)
}

/// Completes a `table` of which only the notation and the delimiter are known, if `text` is one.
fn detect_as(mut table: Table, text: &str, options: &ReadOptions) -> Detection {
    let notation = table.notation;
    let rows = rows_of(text, &table);
    let Some(first) = first_with_puzzle(&rows, notation) else { return Ok(None) };
    let (above, records) = rows.split_at(first);
    let header = header(above, &records[0]);
    if header.is_none()
        && options.format != Some(InputFormat::Csv)
        && !is_bare_table(above, records, notation)
    {
        return Ok(None);
    }
    let sample: Vec<_> = records.iter().take(SAMPLE).map(Row::filled).collect();
    let names = column_names(header.map(|at| &above[at]), &sample);
    let columns = Columns::of(names, &sample, notation, options)?;
    let start = match header {
        Some(header) => header + 1,
        None => above.iter().position(|row| row.is_damaged_record(&records[0])).unwrap_or(first),
    };
    table.puzzle = columns.roles.puzzle;
    table.solution = columns.roles.solution;
    table.titles = rows[..start].iter().rev().take(MAX_TITLES).map(|row| row.text.into()).collect();
    found(InputFormat::Csv, Box::new(table), columns, range_in(text, rows[start].text).start)
}

/// The rows of `text` that are not empty.
fn rows_of<'a>(text: &'a str, table: &Table) -> Vec<Row<'a>> {
    let (mut rows, mut at) = (Vec::new(), 0);
    while let Some(line) = line_at(text.as_bytes(), at, Rest::Nothing)
        && let Some((row, _)) = table.row_at(text, line, Rest::Nothing)
    {
        at = row.next;
        let text = &text[row.bytes];
        if !text.chars().all(is_separator) {
            rows.push(Row { text, fields: table.fields(text) });
        }
    }
    rows
}

fn is_whole(field: &str, notation: Notation) -> bool {
    notation.is_whole(field) || rules::format_of(field).is_some()
}

/// The first row with a field that was meant as a puzzle. One among words counts only under a
/// header that leads us to expect it.
fn first_with_puzzle(rows: &[Row<'_>], notation: Notation) -> Option<usize> {
    let is_bare =
        |it: &str| notation.resembles(it) && !it.contains(is_separator) || is_whole(it, notation);
    let has_grid = |it: &str| rules::look(it, notation) != Look::Other;
    let first_with =
        |test: &dyn Fn(&str) -> bool| rows.iter().position(|row| row.has_field(notation, test));
    first_with(&is_bare).or_else(|| {
        let header = rows.iter().position(|row| row.fields.len() > 1 && row.names_the_puzzle())?;
        first_with(&has_grid).filter(|&first| header < first)
    })
}

/// Whether rows with no header are a table: a field is a whole puzzle, and no line `above` the
/// `records` holds a puzzle in some other way.
fn is_bare_table(above: &[Row<'_>], records: &[Row<'_>], notation: Notation) -> bool {
    let is_stray = |row: &Row<'_>| !is_comment(row.text) && is_meant_as_record(row.text, notation);
    !above.iter().any(is_stray)
        && records.iter().any(|row| row.has_field(notation, &|it| is_whole(it, notation)))
}

/// The row among those `above` the first record that names the columns: one with a known name, or
/// else the one with the most words among those that could be a header.
fn header(above: &[Row<'_>], record: &Row<'_>) -> Option<usize> {
    let is_candidate =
        |row: &Row<'_>| row.fields.len() > 1 && (row.names_the_puzzle() || row.could_head(record));
    let candidates = (0..above.len()).rev().filter(|&at| is_candidate(&above[at]));
    candidates.max_by_key(|&at| (above[at].names_the_puzzle(), above[at].words()))
}

/// A name, perhaps empty, for each column of the header or of the `sample`.
fn column_names(header: Option<&Row<'_>>, sample: &[&[Field<'_>]]) -> Vec<String> {
    let name = |field: &Field<'_>| trim(field.text.trim_start_matches("# ")).into();
    let mut names: Vec<String> = header.map_or(&[][..], Row::filled).iter().map(name).collect();
    let widths = sample.iter().map(|fields| fields.len());
    let width = if header.is_some() { widths.min() } else { widths.max() };
    names.resize(names.len().max(width.unwrap_or(1)), String::new());
    names
}

struct Row<'a> {
    text: &'a str,
    fields: Vec<Field<'a>>,
}

impl<'a> Row<'a> {
    /// The fields up to the last that is not empty.
    fn filled(&self) -> &[Field<'a>] {
        let last = self.fields.iter().rposition(|field| !field.text.is_empty());
        &self.fields[..last.map_or(0, |last| last + 1)]
    }

    fn texts(&self) -> impl Iterator<Item = &str> {
        self.fields.iter().map(|field| &*field.text)
    }

    /// The number of fields that have a letter.
    fn words(&self) -> usize {
        self.texts().filter(|it| it.contains(char::is_alphabetic)).count()
    }

    fn names_the_puzzle(&self) -> bool {
        self.texts().any(names::suggests_puzzle)
    }

    /// Whether one of several fields passes `test`. A short first field such as `#7` is a name, and
    /// does not make the row a comment.
    fn has_field(&self, notation: Notation, test: &dyn Fn(&str) -> bool) -> bool {
        let first = &self.fields[0].text;
        let is_commented_out =
            is_comment(self.text) && (notation.resembles(first) || first.len() > 14);
        self.fields.len() > 1
            && !is_commented_out
            && self.fields.iter().any(|it| test(&it.cells_text()))
    }

    /// Whether two rows agree in some column, as records do and a header and a record do not.
    fn shares_a_value(&self, other: &Self) -> bool {
        self.texts().zip(other.texts()).any(|(a, b)| a == b && a.contains(char::is_alphabetic))
    }

    /// Whether the fields could all be names for those of `record`.
    fn could_head(&self, record: &Self) -> bool {
        let width = record.filled().len();
        let are_names =
            2 * self.words() >= width && !self.texts().any(|it| it.parse::<f64>().is_ok());
        // What pandas writes when the columns have no names.
        let are_numbered = self
            .texts()
            .filter(|it| !it.is_empty())
            .zip(0u32..)
            .all(|(it, at)| it.parse() == Ok(at));
        let is_other_line =
            is_comment(self.text) || self.text.starts_with("sep=") || is_placeholder(self.text);
        self.fields.len() >= width
            && (are_names || are_numbered)
            && !is_other_line
            && !self.shares_a_value(record)
    }

    /// Without a header, a row as wide as `record` is one too, however little it holds.
    fn is_damaged_record(&self, record: &Self) -> bool {
        let is_title = self.text.starts_with(char::is_alphabetic) && !self.shares_a_value(record);
        self.fields.len() == record.filled().len() && !is_comment(self.text) && !is_title
    }
}
