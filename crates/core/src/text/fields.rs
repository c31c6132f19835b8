//! Finding the puzzles on a line among its other fields.

use alloc::{vec, vec::Vec};
use core::ops::Range;

use super::apps::{hodoku_fields, open_sudoku_start};
use super::chars::{is_blank_mark, range_in, tokens};
use super::notation::Notation;

/// The fields of `line` that were meant as puzzles, solutions or region maps, up to a comment.
pub fn long_fields(line: &str, notation: Notation, jigsaw: bool) -> Vec<&str> {
    let has_a_field_per_cell = |delimiter| line.matches(delimiter).count() + 1 == notation.area();
    if line.len() + 1 >= notation.area()
        && [',', ';', '\t'].into_iter().any(has_a_field_per_cell)
        && notation.read(line).is_ok()
    {
        return vec![line];
    } else if let Some((end, ..)) = hodoku_fields(line) {
        return vec![&line[..end]];
    } else if let Some(start) = open_sudoku_start(line) {
        return line[start..].split(['"', '\'']).take(1).collect();
    }
    let is_long = |it: &&str| notation.resembles(it) || jigsaw && it.len() == notation.area();
    let runs = runs(line, notation).into_iter().map(|run| &line[run]);
    let may_be_long = |run: &&str| 2 * run.len() >= notation.area() || run.contains('+');
    let runs = runs.filter(may_be_long).flat_map(|run| divide(run, notation));
    let mut fields: Vec<&str> = runs.filter(is_long).collect();
    let end = |field: &str| range_in(line, field).end;
    let comment = fields.first().and_then(|first| Some(end(first) + line[end(first)..].find('#')?));
    fields.retain(|field| comment.is_none_or(|comment| end(field) <= comment));
    fields
}

/// Whether a line that starts as comments do is a record with a name such as `#7` or `# a12`.
pub fn is_numbered_record(line: &str) -> bool {
    let mut words = tokens(line);
    let is_name = |it: &str| it.len() <= 12 && it.ends_with(|c: char| c.is_ascii_digit());
    let is_cells =
        |it: &str| it.len() >= 16 && it.chars().all(|c| c.is_ascii_digit() || is_blank_mark(c));
    line.starts_with('#') && words.next().is_some_and(is_name) && words.next().is_some_and(is_cells)
}

/// The tokens of `line`, with neighbours joined if they are equally short groups of cells.
fn runs(line: &str, notation: Notation) -> Vec<Range<usize>> {
    let (mut runs, mut last) = (Vec::<Range<usize>>::new(), None);
    for token in tokens(line) {
        let is_group = || token.len() <= notation.size && notation.tally(token).0 == token.len();
        let width = notation.cell(token).map(|_| 1).or_else(|| is_group().then_some(token.len()));
        let place = range_in(line, token);
        match runs.last_mut().filter(|_| width.is_some() && width == last) {
            Some(run) if !line[run.end..place.start].contains('#') => run.end = place.end,
            _ => runs.push(place),
        }
        last = width;
    }
    runs
}

/// Parts a run at a delimiter, if that frees a puzzle from short numbers or the rest of a link.
fn divide(run: &str, notation: Notation) -> Vec<&str> {
    let frees = |it: &&str| run.contains(it) && run.split(it).any(|part| notation.is_whole(part));
    let delimiters = ["\t", ",", ";", ":", "|", "  ", "&", "?"].into_iter();
    match delimiters.take_while(|_| run.len() > notation.area()).find(frees) {
        Some(delimiter) => run.split(delimiter).collect(),
        None => vec![run],
    }
}
