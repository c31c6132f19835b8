//! Pieces of sentences.

use ninefold_core::{Cell, CellSet};

use crate::bits::Nine;
use crate::candidate::{Candidate, Candidates, cell_name};

/// `a`, `a and b`, or `a, b and c`, with `last` in place of "and".
pub(crate) fn list(items: impl IntoIterator<Item = impl ToString>, last: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((end, rest)) if !rest.is_empty() => format!("{} {last} {end}", rest.join(", ")),
        _ => items.concat(),
    }
}

pub(crate) fn cell(index: usize) -> String {
    cell_name(Cell::new(index as u16)).to_string()
}

pub(crate) fn cells(set: CellSet, last: &str) -> String {
    list(set.iter().map(cell), last)
}

pub(crate) fn digits(set: Nine, last: &str) -> String {
    list(set.iter().map(|digit| digit + 1), last)
}

/// `r4c7 is 5`, or `r4c7 is not 5`.
pub(crate) fn claim(candidate: Candidate, holds: bool) -> String {
    let verb = if holds { "is" } else { "is not" };
    format!("{} {verb} {}", cell_name(candidate.cell()), candidate.digit())
}

/// `3 and 4 from r1c1, and 5 from r1c2 and r1c3`: digits that share their cells go together.
pub(crate) fn removals(gone: &Candidates) -> String {
    let mut left = (0..9).filter(|&digit| !gone.0[digit].is_empty()).collect::<Nine>();
    let mut parts = Vec::new();
    while !left.is_empty() {
        let from = gone.0[left.first()];
        let alike: Nine = left.iter().filter(|&digit| gone.0[digit] == from).collect();
        parts.push(format!("{} from {}", digits(alike, "and"), cells(from, "and")));
        left -= alike;
    }
    parts.join(", and ")
}
