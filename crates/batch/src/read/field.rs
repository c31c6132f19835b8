//! One field of a record.

use std::borrow::Cow;

use super::json;

/// A field that a record carries beside its puzzle.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Field<'a> {
    /// The name of its column.
    pub name: Cow<'a, str>,
    /// Its text, unquoted. Empty if the record lacks it.
    pub text: Cow<'a, str>,
    /// Whether the text is a JSON value other than a string, on one line.
    pub is_json: bool,
    /// Whether the record has keys, and this is not one of them.
    pub(super) is_missing: bool,
}

impl<'a> Field<'a> {
    pub(super) fn new(name: impl Into<Cow<'a, str>>, text: impl Into<Cow<'a, str>>) -> Self {
        Self { name: name.into(), text: text.into(), is_json: false, is_missing: false }
    }

    /// Whether it has no value: it is a key that the record lacks, or JSON's `null`, which `NaN`
    /// and `Infinity` are also read as.
    pub fn is_null(&self) -> bool {
        self.is_missing || self.is_json && self.text == "null"
    }

    /// The text that cells are read from.
    pub(super) fn cells_text(&self) -> Cow<'_, str> {
        let is_nested = ["[[", "[\"", "[{"].iter().any(|start| self.text.starts_with(start));
        let cells = (self.is_json || is_nested).then(|| json::cells_text(&self.text));
        cells.filter(|it| self.is_json || !it.is_empty()).unwrap_or(self.text[..].into())
    }
}
