//! The columns of `csv` and `jsonl`: our own, and those carried from the input.

use std::borrow::Cow;

use super::{row::Row, value::Value};
use crate::read::Field;

#[derive(Clone, Debug, Default)]
pub(super) struct Columns {
    pub(super) fields: Vec<&'static str>,
    pub(super) file: Option<String>,
    pub(super) has_regions: bool,
    pub(super) carried: Vec<String>,
    /// Which of `carried` is the stated solution, and whether that is left out.
    pub(super) solution: Option<String>,
    pub(super) omits_solution: bool,
}

impl Columns {
    /// The name of every column: ours, and then the input's.
    pub(super) fn names(&self) -> Vec<Cow<'_, str>> {
        let mut names = Vec::new();
        self.each_own(&Row::default(), &mut |name, _| names.push(name.into()));
        let is_taken = |name: &str| self.carried().any(|it| it.eq_ignore_ascii_case(name));
        for name in self.carried() {
            names.push(self.rename(name, &is_taken));
        }
        names
    }

    /// The value in `row` of every column, given the fields that it carries.
    pub(super) fn values<'a>(&'a self, row: &Row<'a>, carried: &'a [Field<'a>]) -> Vec<Value<'a>> {
        let mut values = Vec::with_capacity(self.fields.len() + carried.len() + 5);
        self.each_own(row, &mut |_, value| values.push(value));
        values.extend(carried.iter().map(Value::from_field));
        values
    }

    /// Calls `each` with the name of each column that is ours, and its value in `row`.
    pub(super) fn each_own<'a>(
        &'a self,
        row: &Row<'a>,
        each: &mut dyn FnMut(&'static str, Value<'a>),
    ) {
        each("record", Value::Number(row.number));
        if let Some(name) = &self.file {
            each("file", Value::Text(name));
        }
        each("puzzle", row.puzzle);
        if self.has_regions {
            each("regions", row.regions());
        }
        for (index, name) in self.fields.iter().enumerate() {
            each(name, row.fields.get(index).copied().unwrap_or_default());
        }
        each("error", row.error);
    }

    /// The names of the input's columns that are written.
    pub(super) fn carried(&self) -> impl Iterator<Item = &str> {
        let omitted = self.solution.as_deref().filter(|_| self.omits_solution);
        self.carried.iter().map(String::as_str).filter(move |&name| Some(name) != omitted)
    }

    /// The fields of `row` that are written: one for each of those columns, then any others.
    pub(super) fn carried_in<'a>(&self, row: &Row<'a>) -> Vec<Field<'a>> {
        let Some(record) = row.record else { return Vec::new() };
        let mut fields = record.fields();
        if self.omits_solution {
            fields.retain(|field| !record.source().is_solution(&field.name));
        }
        fields
    }

    /// What we call the input's column `name`, given a test for the names of its others.
    pub(super) fn rename<'a>(
        &self,
        name: &'a str,
        is_taken: &dyn Fn(&str) -> bool,
    ) -> Cow<'a, str> {
        let mut is_ours = false;
        self.each_own(&Row::default(), &mut |own, _| is_ours |= own.eq_ignore_ascii_case(name));
        if !is_ours {
            return name.into();
        }
        let mut renamed = format!("input_{name}");
        while is_taken(&renamed) {
            renamed.insert_str(0, "input_");
        }
        renamed.into()
    }
}
