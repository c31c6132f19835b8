//! Pieces of sentences.

use std::fmt::{self, Display};

use ninefold_core::{Cell, CellSet};

use crate::bits::Nine;
use crate::candidate::{Candidate, Candidates, cell_name};

/// The items with `separator` between them.
pub(crate) fn join(items: impl Iterator<Item = String>, separator: &str) -> String {
    joined(items, separator, separator)
}

/// `a`, `a and b`, or `a, b and c`, with `last` in place of "and".
pub(crate) fn list(items: impl Iterator<Item = String>, last: &str) -> String {
    joined(items, ", ", &format!(" {last} "))
}

fn joined(mut items: impl Iterator<Item = String>, separator: &str, last: &str) -> String {
    // One copy of the loop serves every kind of iterator.
    fn inner(next: &mut dyn FnMut() -> Option<String>, separator: &str, last: &str) -> String {
        let (mut text, mut following) = (next().unwrap_or_default(), next());
        while let Some(item) = following {
            following = next();
            text += if following.is_some() { separator } else { last };
            text += &item;
        }
        text
    }
    inner(&mut || items.next(), separator, last)
}

pub(crate) fn cell(index: usize) -> impl Display {
    cell_name(Cell::new(index as u16))
}

pub(crate) fn cells(set: CellSet, last: &str) -> String {
    list(set.iter().map(|index| cell(index).to_string()), last)
}

pub(crate) fn digits(set: Nine, last: &str) -> String {
    list(set.iter().map(|digit| (digit + 1).to_string()), last)
}

/// `r4c7 is 5`, or `r4c7 is not 5`.
pub(crate) fn claim(candidate: Candidate, holds: bool) -> impl Display {
    let verb = if holds { "is" } else { "is not" };
    fmt::from_fn(move |f| write!(f, "{} {verb} {}", cell_name(candidate.cell()), candidate.digit()))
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
    join(parts.into_iter(), ", and ")
}
