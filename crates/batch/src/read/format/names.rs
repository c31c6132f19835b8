//! The names of columns: the ones people use, and the ones we make up.

use std::collections::HashMap;

use crate::read::{ReadErrorKind, text};

pub(super) const PUZZLE_NAMES: [&str; 13] = [
    "puzzle", "quiz", "quizze", "question", "sudoku", "board", "grid", "problem", "mission",
    "input", "unsolved", "task", "value",
];
pub(super) const SOLUTION_NAMES: [&str; 6] =
    ["solution", "answer", "solved", "output", "target", "label"];
pub(super) const REGION_NAMES: [&str; 3] = ["region", "regionmap", "jigsaw"];

/// Whether `name` is one of `names`, give or take case, punctuation, a plural and a parent key.
pub(super) fn is_among(name: &str, names: &[&str]) -> bool {
    let own = name.rsplit('.').next().unwrap_or(name);
    let plain: String = own.chars().filter(char::is_ascii_alphanumeric).collect();
    let singular = plain.strip_suffix(['s', 'S']).unwrap_or(&plain);
    names.iter().any(|known| known.eq_ignore_ascii_case(singular))
}

pub(in crate::read) fn names_a_puzzle(name: &str) -> bool {
    is_among(name, &PUZZLE_NAMES)
}

pub(in crate::read) fn names_a_solution(name: &str) -> bool {
    is_among(name, &SOLUTION_NAMES)
}

pub(super) fn unnamed(index: usize) -> String {
    format!("column_{}", index + 1)
}

/// The names, with a number added to each that repeats and one made up for each that is empty.
pub(super) fn distinct(names: Vec<String>) -> Vec<String> {
    let mut uses = HashMap::<String, usize>::new();
    let rename = |(at, name): (usize, String)| {
        let mut name = if name.is_empty() { unnamed(at) } else { name };
        loop {
            let count = uses.entry(name.clone()).or_default();
            *count += 1;
            match *count {
                1 => return name,
                count => name = format!("{name}_{count}"),
            }
        }
    };
    names.into_iter().enumerate().map(rename).collect()
}

/// The index of the column that the caller named or numbered.
pub(in crate::read) fn find(names: &[String], column: &str) -> Result<usize, ReadErrorKind> {
    let exact = names.iter().position(|name| name == column);
    let named = exact.or_else(|| names.iter().position(|name| name.eq_ignore_ascii_case(column)));
    let numbered = column.parse::<usize>().ok().filter(|place| (1..=names.len()).contains(place));
    named.or(numbered.map(|place| place - 1)).ok_or_else(|| {
        let known: Vec<_> = names.iter().take(20).map(|name| text::excerpt(name)).collect();
        ReadErrorKind::Options(format!("no column {column:?} among {}", known.join(", ")))
    })
}
