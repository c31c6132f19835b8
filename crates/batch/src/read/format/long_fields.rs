//! Finding the puzzles on a line among its other fields.

use std::ops::Range;

use crate::read::cells::Notation;
use crate::read::text;

/// The fields of `line` that were meant as puzzles, solutions or region maps, up to a comment.
pub(in crate::read) fn long_fields(
    line: &str,
    notation: Notation,
    jigsaw: bool,
) -> Vec<Range<usize>> {
    let has_a_field_per_cell = |delimiter| line.matches(delimiter).count() + 1 == notation.area();
    if [',', ';', '\t'].into_iter().any(has_a_field_per_cell) && notation.read(line).is_ok() {
        return Vec::from_iter(Some(0..line.len()));
    }
    let is_long =
        |field: &str| notation.resembles(field) || jigsaw && field.len() == notation.area();
    let stretches =
        stretches(line, notation).into_iter().flat_map(|run| divide(line, run, notation));
    let mut fields: Vec<_> = stretches.filter(|field| is_long(&line[field.clone()])).collect();
    let comment = fields.first().and_then(|first| Some(first.end + line[first.end..].find('#')?));
    fields.retain(|field| comment.is_none_or(|comment| field.start < comment));
    fields
}

/// The tokens of `line`, with neighbours joined if they are equally short groups of cells.
fn stretches(line: &str, notation: Notation) -> Vec<Range<usize>> {
    let width = |token: &str| match notation.cell(token) {
        Some(_) => Some(1),
        None => Some(token.len())
            .filter(|&width| width <= notation.size && notation.tally(token).0 == width),
    };
    let (mut stretches, mut last) = (Vec::<Range<usize>>::new(), None);
    for token in text::tokens(line) {
        let width = width(&line[token.clone()]);
        match stretches.last_mut() {
            Some(run)
                if width.is_some()
                    && width == last
                    && !line[run.end..token.start].contains('#') =>
            {
                run.end = token.end;
            }
            _ => stretches.push(token),
        }
        last = width;
    }
    stretches
}

/// Parts a stretch at a delimiter, if that frees a puzzle from the short numbers beside it.
fn divide(line: &str, stretch: Range<usize>, notation: Notation) -> Vec<Range<usize>> {
    let cells = &line[stretch.clone()];
    let frees = |delimiter: &&str| {
        cells.contains(*delimiter) && cells.split(*delimiter).any(|part| notation.is_puzzle(part))
    };
    match ["\t", ",", ";", ":", "|", "  "].into_iter().find(frees) {
        Some(delimiter) => cells.split(delimiter).map(|part| text::range_in(line, part)).collect(),
        None => vec![stretch],
    }
}
