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
        let own = self.own(&Row::default()).map(|(name, _)| name.into());
        own.chain(self.carried().map(|name| self.rename(name, self.carried()))).collect()
    }

    /// The value in `row` of every column, given the fields that it carries.
    pub(super) fn values<'a>(&'a self, row: &Row<'a>, carried: &'a [Field<'a>]) -> Vec<Value<'a>> {
        self.own(row).map(|(_, value)| value).chain(carried.iter().map(Value::from_field)).collect()
    }

    /// The columns that are ours, with their values in `row`.
    pub(super) fn own<'a>(
        &'a self,
        row: &Row<'a>,
    ) -> impl Iterator<Item = (&'static str, Value<'a>)> + use<'a> {
        let file = self.file.as_deref().map(|name| ("file", Value::Text(name)));
        let regions = self.has_regions.then(|| ("regions", row.regions()));
        let values = row.fields.iter().copied().chain(std::iter::repeat(Value::Absent));
        let first = [Some(("record", Value::Number(row.number))), file];
        let first = first.into_iter().chain([Some(("puzzle", row.puzzle)), regions]).flatten();
        first.chain(self.fields.iter().copied().zip(values)).chain([("error", row.error)])
    }

    /// The names of the input's columns that are written.
    pub(super) fn carried(&self) -> impl Iterator<Item = &str> + Clone {
        let omitted = self.solution.as_deref().filter(|_| self.omits_solution);
        self.carried.iter().map(String::as_str).filter(move |&name| Some(name) != omitted)
    }

    /// The fields of `row` that are written: one for each of those columns, then any others.
    pub(super) fn carried_in<'a>(&self, row: &Row<'a>) -> Vec<Field<'a>> {
        let Some(record) = row.record else { return Vec::new() };
        let mut fields = record.fields();
        fields.retain(|field| !(self.omits_solution && record.source().is_solution(&field.name)));
        fields
    }

    /// What we call the input's column `name`, among its `siblings`.
    pub(super) fn rename<'a>(
        &self,
        name: &'a str,
        siblings: impl Iterator<Item = &'a str> + Clone,
    ) -> Cow<'a, str> {
        if !self.own(&Row::default()).any(|(own, _)| own.eq_ignore_ascii_case(name)) {
            return name.into();
        }
        let mut renamed = format!("input_{name}");
        while siblings.clone().any(|sibling| sibling.eq_ignore_ascii_case(&renamed)) {
            renamed.insert_str(0, "input_");
        }
        renamed.into()
    }
}
