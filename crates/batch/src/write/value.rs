//! The typed values that a result is made of.

use std::fmt::{self, Display};
use std::io::Write;

use ninefold_core::{Grid, Layout, Puzzle};

use super::cells;
use crate::Symbols;

/// One value of a [`Row`](crate::Row).
#[derive(Clone, Copy, Default)]
#[non_exhaustive]
pub enum Value<'a> {
    /// Nothing: `-` on a line, empty in `csv`, `null` in `jsonl`.
    #[default]
    Absent,
    /// Text.
    Text(&'a str),
    /// Text, written as this displays.
    Shown(&'a dyn Display),
    /// A whole number.
    Number(u64),
    /// Whatever displays as JSON on one line: a decimal, a boolean, a list or an object.
    Json(&'a dyn Display),
    /// A classic puzzle or solution.
    Grid(&'a Grid),
    /// Any other puzzle or solution.
    Puzzle(&'a Puzzle),
    /// A jigsaw's region map.
    Regions(&'a Layout),
}

impl Value<'_> {
    /// Appends the value as bare text on one line.
    #[inline]
    pub(super) fn write(self, out: &mut Vec<u8>, symbols: Symbols) {
        match self {
            Self::Absent => {}
            Self::Text(text) => out.extend_from_slice(text.as_bytes()),
            Self::Shown(value) | Self::Json(value) => display(out, value),
            Self::Number(number) => out.extend(itoa::Buffer::new().format(number).as_bytes()),
            Self::Grid(grid) => out.extend_from_slice(&grid.to_ascii()),
            Self::Puzzle(puzzle) => cells::puzzle(out, puzzle, symbols),
            Self::Regions(layout) => cells::regions(out, layout),
        }
    }
}

pub(super) fn display(out: &mut Vec<u8>, value: impl Display) {
    write!(out, "{value}").expect("a vector takes every write");
}

impl<'a> From<&'a Grid> for Value<'a> {
    #[inline]
    fn from(grid: &'a Grid) -> Self {
        Self::Grid(grid)
    }
}

impl<'a> From<&'a Puzzle> for Value<'a> {
    #[inline]
    fn from(puzzle: &'a Puzzle) -> Self {
        Self::Puzzle(puzzle)
    }
}

impl fmt::Debug for Value<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = Vec::new();
        self.write(&mut text, Symbols::Standard);
        f.debug_tuple("Value").field(&String::from_utf8_lossy(&text)).finish()
    }
}
