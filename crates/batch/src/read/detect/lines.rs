//! Finding where the records of a file of lines begin, and which fields they have.

use ninefold_core::text::Notation;
use ninefold_core::text::framing::{long_fields, range_in, tokens};

use super::detected::{Detection, MAX_TITLES, found};
use super::votes::Votes;
use crate::read::format::Framing;
use crate::read::format::line::{Lines, is_filler, is_meant_as_record};
use crate::read::{columns::Columns, error::ReadErrorKind, names, options::InputFormat, rules};

pub(super) fn detect(prefix: &str, notation: Notation, no_votes: &Votes<'_>) -> Detection {
    let texts: Vec<&str> = prefix.lines().filter(|line| !is_filler(line, notation)).collect();
    let is_record = |line: &&str| {
        let is_row = || line.contains(['.', '_']) && notation.row(line).is_some();
        let is_other_size = || no_votes.notations.iter().any(|other| other.is_whole(line));
        is_meant_as_record(line, notation) || is_row() || is_other_size()
    };
    let Some(first) = texts.iter().position(is_record) else { return Ok(None) };
    let ((above, records), options) = (texts.split_at(first), no_votes.options);
    let token =
        options.column.as_ref().map(|it| token_named(it, above.last(), records[0])).transpose()?;
    let titles = above.iter().rev().take(MAX_TITLES).map(|&title| title.into()).collect();
    let mut lines =
        Lines { notation, jigsaw: options.variant.jigsaw, token, titles, solution_first: None };

    // The first good line shows which fields there are, and in which order.
    let is_open = |field: &&str| notation.is_whole(field) && notation.resembles_open(field);
    let has_puzzle = |line: &str| long_fields(line, notation, false).iter().any(is_open);
    let good = records.iter().find(|line| rules::in_line(line).is_some() || has_puzzle(line));
    let good = good.unwrap_or(&records[0]);
    let [puzzle, _, solution] = lines.grids(good);
    lines.solution_first = solution.zip(puzzle).map(|(one, other)| one.as_ptr() < other.as_ptr());
    let fields = lines.split(good).fields;
    let others = fields.iter().map(|it| &*it.name).filter(|it| !["puzzle", "regions"].contains(it));
    let columns = Columns::fixed(&others.collect::<Vec<_>>(), notation);
    let labels = names::first_words(&texts[first.saturating_sub(1)..=first]);
    let columns = if token.is_some() { columns } else { columns.with_labels(labels) };
    found(InputFormat::Line, lines, columns, range_in(prefix, records[0]).start)
}

/// The index of the token that the caller has numbered, or named by a word of the `title` above it.
fn token_named(column: &str, title: Option<&&str>, record: &str) -> Result<usize, ReadErrorKind> {
    let mut words: Vec<_> = tokens(title.unwrap_or(&"")).map(String::from).collect();
    words.extend((words.len()..tokens(record).count()).map(|at| (at + 1).to_string()));
    names::find(&words, column)
}
