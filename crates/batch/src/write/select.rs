//! A choice among a table's columns.

use std::borrow::Cow;

use super::value::Value;

/// A name that no column of a [`Table`](crate::Table) or an input has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no column {name:?} among {}", known.join(", "))]
pub struct UnknownColumn {
    name: String,
    known: Vec<String>,
}

impl UnknownColumn {
    /// It is public for the command, which looks for columns of its own.
    #[doc(hidden)]
    pub fn new(name: String, known: Vec<String>) -> Self {
        Self { name, known }
    }
}

/// The chosen columns in order, each with its place among all the table's columns.
#[derive(Clone, Debug)]
pub(super) struct Selection(Vec<(String, usize)>);

impl Selection {
    /// A column that is named twice is written once.
    pub(super) fn new(all: &[Cow<'_, str>], wanted: &[&str]) -> Result<Self, UnknownColumn> {
        let mut chosen = Vec::new();
        for &name in wanted {
            let exact = all.iter().position(|it| it == name);
            let place =
                exact.or_else(|| all.iter().position(|it| it.eq_ignore_ascii_case(name.trim())));
            let place = place.ok_or_else(|| {
                let known = all.iter().map(ToString::to_string).collect();
                UnknownColumn { name: name.into(), known }
            })?;
            if chosen.iter().all(|&(_, other)| other != place) {
                chosen.push((all[place].to_string(), place));
            }
        }
        Ok(Self(chosen))
    }

    /// Calls `each` with the name of each chosen column, and its value among `all` those of a row.
    pub(super) fn each<'a>(&self, all: &[Value<'a>], mut each: impl FnMut(&str, Value<'a>)) {
        for (name, place) in &self.0 {
            each(name, all.get(*place).copied().unwrap_or_default());
        }
    }
}
