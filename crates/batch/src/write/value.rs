//! The typed values that a result is made of.

use std::fmt::{self, Display};
use std::io::Write;

use ninefold_core::text::Writer;
use ninefold_core::{Grid, Layout, Puzzle};

use crate::read::Field;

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

impl<'a> Value<'a> {
    /// The value of a field that a record carries.
    pub(super) fn from_field(field: &'a Field<'a>) -> Self {
        match &field.text {
            text if !field.is_json => Self::Text(text),
            text if text == "null" => Self::Absent,
            text => Self::Json(text),
        }
    }

    /// Appends the value as bare text on one line.
    #[inline]
    pub(super) fn write(self, out: &mut Vec<u8>, writer: Writer) {
        match self {
            Self::Absent => {}
            Self::Text(text) => out.extend_from_slice(text.as_bytes()),
            Self::Shown(value) | Self::Json(value) => display(out, value),
            Self::Number(number) => out.extend(itoa::Buffer::new().format(number).as_bytes()),
            Self::Grid(grid) => writer.grid(out, grid),
            Self::Puzzle(puzzle) => writer.line(out, puzzle),
            Self::Regions(layout) => writer.regions(out, layout),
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
        self.write(&mut text, Writer::default());
        f.debug_tuple("Value").field(&String::from_utf8_lossy(&text)).finish()
    }
}
