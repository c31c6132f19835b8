//! Finding where the records of a file of lines begin, and which fields they have.

use ninefold_core::text::Notation;
use ninefold_core::text::framing::{long_fields, range_in, tokens};

use super::poll::{Detected, MAX_TITLES, Poll};
use crate::read::format::Framing;
use crate::read::format::line::{Lines, is_filler, is_meant_as_record};
use crate::read::{columns::Columns, error::ReadErrorKind, names, options::InputFormat, rules};

pub(super) fn detect(
    prefix: &str,
    notation: Notation,
    poll: &Poll<'_>,
) -> Result<Option<Detected>, ReadErrorKind> {
    let texts: Vec<&str> = prefix.lines().filter(|line| !is_filler(line, notation)).collect();
    let is_record = |line: &&str| {
        let is_row = line.contains(['.', '_']) && notation.sequence(line, notation.size()).is_ok();
        let is_other_size = || poll.notations.iter().any(|other| other.is_whole(line));
        is_meant_as_record(line, notation) || is_row || is_other_size()
    };
    let Some(first) = texts.iter().position(is_record) else { return Ok(None) };
    let (above, records) = texts.split_at(first);

    // A column is named by a word of the title above the records, or numbered.
    let mut words: Vec<_> = tokens(above.last().unwrap_or(&"")).map(String::from).collect();
    words.extend((words.len()..tokens(records[0]).count()).map(|at| (at + 1).to_string()));
    let token = poll.options.column.as_ref().map(|it| names::find(&words, it)).transpose()?;
    let titles = above.iter().rev().take(MAX_TITLES).map(|&title| title.into()).collect();
    let jigsaw = poll.options.variant.jigsaw;
    let mut lines = Lines { notation, jigsaw, token, titles, solution_first: None };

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
    let start = range_in(prefix, records[0]).start;
    Ok(Some(Detected { format: InputFormat::Line, framing: Box::new(lines), columns, start }))
}
