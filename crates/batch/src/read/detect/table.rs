//! Finding a table's delimiter, its header and the roles of its columns.

use super::Detected;
use crate::read::cells::Notation;
use crate::read::cut::Line;
use crate::read::format::columns::{Columns, cells_text};
use crate::read::format::csv::{self, Rows, Table};
use crate::read::format::{line, names::names_a_puzzle};
use crate::read::{Field, InputFormat, ReadErrorKind, ReadOptions, text};

/// How many of the lines above the records are remembered, to be skipped if they come again.
pub(super) const MAX_TITLES: usize = 8;

/// How many rows decide the roles of the columns.
const SAMPLE: usize = 32;

pub(super) fn detect(
    prefix: &[u8],
    notation: Notation,
    options: &ReadOptions,
) -> Result<Option<Detected>, ReadErrorKind> {
    let delimiters =
        [b',', b';', b'\t', b'|'].into_iter().filter(|delimiter| prefix.contains(delimiter));
    let mut readings = delimiters
        .filter_map(|delimiter| Reading::of(prefix, Rows { notation, delimiter }, options));
    readings.next().map(|reading| reading.into_table(options)).transpose()
}

/// The start of an input, divided at one delimiter.
struct Reading {
    rows: Rows,
    /// Each row that is not empty, and where it starts.
    texts: Vec<(usize, String)>,
    header: Option<usize>,
    /// The first row with a field that was meant as a puzzle.
    first: usize,
}

impl Reading {
    /// The reading, if the delimiter sets a puzzle apart from other fields.
    fn of(prefix: &[u8], rows: Rows, options: &ReadOptions) -> Option<Self> {
        let Rows { notation, delimiter } = rows;
        let text_of = |row: Line| (row.bytes.start, text::decode(&prefix[row.bytes]).into_owned());
        let mut texts: Vec<_> = csv::rows_of(prefix, rows).into_iter().map(text_of).collect();
        texts.retain(|(_, row)| !row.chars().all(text::is_separator));
        let has = |test: &dyn Fn(&str) -> bool| {
            let passes = |field: &Field<'_>| test(&cells_text(field));
            texts.iter().position(|(_, row)| {
                let fields = csv::split(row, delimiter);
                let is_comment = text::trim(row).starts_with("# ")
                    || text::is_comment(row) && notation.resembles(&fields[0].text);
                fields.len() > 1 && !is_comment && fields.iter().any(passes)
            })
        };
        let is_bare =
            |field: &str| notation.resembles(field) && !field.contains(text::is_separator);
        let first = has(&|field| is_bare(field) || notation.is_puzzle(field))?;
        let is_whole = has(&|field| notation.is_puzzle(field)).is_some();
        let header = header(&texts[..first], &texts[first].1, delimiter);
        // Without a header, a line above that holds a puzzle some other way makes these lines.
        let has_stray = header.is_none()
            && texts[..first]
                .iter()
                .any(|(_, row)| !text::is_comment(row) && line::is_damaged(row, notation));
        let is_table = options.format == Some(InputFormat::Csv)
            || !has_stray && (is_whole || header.is_some());
        is_table.then_some(Self { rows, texts, header, first })
    }

    fn into_table(self, options: &ReadOptions) -> Result<Detected, ReadErrorKind> {
        let Self { rows, texts, header, first } = self;
        let split = |index: usize| without_empty_end(csv::split(&texts[index].1, rows.delimiter));
        let sample: Vec<_> = (first..texts.len()).take(SAMPLE).map(split).collect();
        let mut names: Vec<String> = header
            .map(split)
            .into_iter()
            .flatten()
            .map(|field| text::trim(field.text.trim_start_matches("# ")).into())
            .collect();
        let width = sample.iter().map(Vec::len).min().filter(|_| header.is_some());
        names.resize(
            names
                .len()
                .max(width.unwrap_or_else(|| sample.iter().map(Vec::len).max().unwrap_or(1))),
            String::new(),
        );
        let columns = Columns::assign(names, &sample, rows.notation, options)?;
        // Without a header, a row as wide as the others is a record however little it holds.
        let is_wide = |index: &usize| {
            csv::split(&texts[*index].1, rows.delimiter).len() == sample[0].len()
                && !text::is_comment(&texts[*index].1)
                && (!texts[*index].1.starts_with(char::is_alphabetic)
                    || shares_a_value(&texts[*index].1, &texts[first].1, rows.delimiter))
        };
        let begin =
            header.map_or_else(|| (0..first).find(is_wide).unwrap_or(first), |header| header + 1);
        let titles =
            texts[..begin].iter().rev().take(MAX_TITLES).map(|(_, title)| title.clone()).collect();
        let table = Table { rows, columns, titles };
        Ok(Detected { dialect: Box::new(table), notation: rows.notation, start: texts[begin].0 })
    }
}

/// Whether two rows agree in some column, as records do and a header and a record do not.
fn shares_a_value(row: &str, other: &str, delimiter: u8) -> bool {
    let mut pairs = csv::split(row, delimiter).into_iter().zip(csv::split(other, delimiter));
    pairs.any(|(field, other)| field == other && field.text.contains(char::is_alphabetic))
}

fn without_empty_end(mut fields: Vec<Field<'_>>) -> Vec<Field<'_>> {
    while fields.pop_if(|field| field.text.is_empty()).is_some() {}
    fields
}

/// The row among those `above` the first puzzle that names the columns: one with a known name,
/// or else the one with most names.
fn header(above: &[(usize, String)], record: &str, delimiter: u8) -> Option<usize> {
    let width = without_empty_end(csv::split(record, delimiter)).len();
    let score = |(index, (_, row)): (usize, &(usize, String))| {
        let fields = csv::split(row, delimiter);
        let is_known = fields.iter().any(|field| names_a_puzzle(&field.text));
        let names = fields.iter().filter(|field| field.text.contains(char::is_alphabetic)).count();
        // What pandas writes when the columns have no names.
        let is_numbering = fields
            .iter()
            .filter(|field| !field.text.is_empty())
            .zip(0..)
            .all(|(field, place): (_, u32)| field.text.parse() == Ok(place));
        let has_numbers = fields.iter().any(|field| field.text.parse::<f64>().is_ok());
        let fits = fields.len() >= width
            && !text::is_comment(row)
            && (2 * names >= width && !has_numbers || is_numbering)
            && !row.starts_with("sep=")
            && !text::is_placeholder(row)
            && !shares_a_value(row, record, delimiter);
        (fields.len() > 1 && (fits || is_known)).then_some(((is_known, names), index))
    };
    above
        .iter()
        .enumerate()
        .rev()
        .filter_map(score)
        .max_by_key(|(score, _)| *score)
        .map(|(_, index)| index)
}
