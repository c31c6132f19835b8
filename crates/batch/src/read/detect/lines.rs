//! Finding where the records of a file of lines begin, and which fields they have.

use ninefold_core::text::Notation;
use ninefold_core::text::framing::{long_fields, range_in, tokens};

use super::allowed::Allowed;
use super::detected::{Detection, MAX_TITLES, found};
use crate::read::format::Framing;
use crate::read::format::line::{LineGrids, Lines, is_filler, is_meant_as_record};
use crate::read::{columns::Columns, error::ReadErrorKind, names, options::InputFormat, rules};

/// `text` is the start of the input, and `lines` are its lines.
pub(super) fn detect(
    text: &str,
    lines: &[&str],
    notation: Notation,
    allowed: &Allowed<'_>,
) -> Detection {
    let mut lines = lines.to_vec();
    lines.retain(|line| !is_filler(line, notation));
    let Some(first) = lines.iter().position(|line| is_record(line, notation, allowed)) else {
        return Ok(None);
    };
    let (above, records) = lines.split_at(first);
    let token = match &allowed.options.column {
        Some(column) => Some(token_named(column, above.last().unwrap_or(&""), records[0])?),
        None => None,
    };
    let mut framing = Lines {
        notation,
        jigsaw: allowed.options.variant.jigsaw,
        token,
        titles: above.iter().rev().take(MAX_TITLES).map(|&title| title.into()).collect(),
        solution_first: None,
    };

    // The first good line shows which fields there are, and in which order.
    let model = records.iter().find(|line| has_puzzle(line, notation)).unwrap_or(&records[0]);
    if let LineGrids { puzzle: Some(puzzle), solution: Some(solution), .. } = framing.grids(model) {
        framing.solution_first = Some(solution.as_ptr() < puzzle.as_ptr());
    }
    let fields = framing.split(model).fields;
    let mut others: Vec<&str> = fields.iter().map(|field| &*field.name).collect();
    others.retain(|name| !matches!(*name, "puzzle" | "regions"));
    let mut columns = Columns::fixed(&others, notation);
    if token.is_none() {
        columns = columns.with_labels(&names::first_words(&lines[first.saturating_sub(1)..=first]));
    }
    found(InputFormat::Line, Box::new(framing), columns, range_in(text, records[0]).start)
}

/// Whether a line is no title. A lone row and a puzzle of another size are damaged records.
fn is_record(line: &str, notation: Notation, allowed: &Allowed<'_>) -> bool {
    is_meant_as_record(line, notation)
        || line.contains(['.', '_']) && notation.row(line).is_some()
        || allowed.notations.iter().any(|other| other.is_whole(line))
}

fn has_puzzle(line: &str, notation: Notation) -> bool {
    let is_puzzle = |field: &&str| notation.is_whole(field) && notation.resembles_open(field);
    rules::in_line(line).is_some() || long_fields(line, notation, false).iter().any(is_puzzle)
}

/// The index of the token that the caller has numbered, or named by a word of the `title` above it.
fn token_named(column: &str, title: &str, record: &str) -> Result<usize, ReadErrorKind> {
    let mut words: Vec<String> = tokens(title).map(String::from).collect();
    for number in words.len() + 1..=tokens(record).count() {
        words.push(number.to_string());
    }
    names::find(&words, column)
}
