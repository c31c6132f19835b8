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
    /// Any other puzzle or solution. One with rules is written as [`Value::Iss`] is.
    Puzzle(&'a Puzzle),
    /// A puzzle as one line of ISS text, which states its layout and rules as well as its cells.
    Iss(&'a Puzzle),
    /// A jigsaw's region map.
    Regions(&'a Layout),
}

impl<'a> Value<'a> {
    /// The value of a field that a record carries.
    pub(super) fn from_field(field: &'a Field<'a>) -> Self {
        match &field.text {
            _ if field.is_null() => Self::Absent,
            text if !field.is_json => Self::Text(text),
            text => Self::Json(text),
        }
    }

    /// The region map that must follow it on a line, if it is a jigsaw that is written as cells.
    #[doc(hidden)]
    #[inline]
    pub fn regions(self) -> Option<Self> {
        match self {
            Self::Puzzle(it) if !it.has_rules() && it.layout().region_map().is_some() => {
                Some(Self::Regions(it.layout()))
            }
            _ => None,
        }
    }

    /// Whether it is written as cells alone, which can be drawn and need no quoting.
    #[inline]
    pub(super) fn is_cells(self) -> bool {
        match self {
            Self::Puzzle(puzzle) => !puzzle.has_rules(),
            _ => matches!(self, Self::Grid(_) | Self::Regions(_)),
        }
    }

    /// The value as bare text on one line.
    pub(super) fn to_text(self, writer: Writer) -> String {
        let mut text = Vec::new();
        self.write(&mut text, writer);
        String::from_utf8(text).expect("every value is text")
    }

    /// Appends the value as bare text on one line.
    #[inline]
    pub(super) fn write(self, out: &mut Vec<u8>, writer: Writer) {
        match self {
            Self::Absent => {}
            Self::Text(text) => out.extend_from_slice(text.as_bytes()),
            Self::Shown(value) | Self::Json(value) => display(out, value),
            Self::Number(number) => {
                out.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
            }
            Self::Grid(grid) => writer.grid(out, grid),
            Self::Puzzle(puzzle) if !puzzle.has_rules() => writer.line(out, puzzle),
            Self::Puzzle(puzzle) | Self::Iss(puzzle) => match puzzle.to_iss() {
                Some(text) => out.extend_from_slice(text.as_bytes()),
                // Such a layout cannot have rules.
                None => writer.line(out, puzzle),
            },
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
        f.debug_tuple("Value").field(&self.to_text(Writer::default())).finish()
    }
}
