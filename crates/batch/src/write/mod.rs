//! Writing: results as lines, drawn grids, CSV or JSON Lines, appended to a buffer.

mod csv;
mod destination;
mod jsonl;
mod output;
mod plain;
mod select;
mod svg;
mod value;

use std::borrow::Cow;

use ninefold_core::text::{Blank, Symbols, Writer};

pub use self::destination::OutputFile;
pub use self::output::{Completeness, Output};
use self::select::Selection;
pub use self::select::UnknownColumn;
pub use self::svg::Svg;
pub use self::value::Value;
use crate::read::{Entry, Field, Record, Source};

/// How results are set out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum OutputFormat {
    /// A line for each result, with tabs between its values.
    #[default]
    Line,
    /// The same values, with puzzles and solutions drawn.
    Grid,
    /// A table with a header.
    Csv,
    /// A JSON object on each line.
    Jsonl,
}

/// One result. `line` and `grid` show its `line`; `csv` and `jsonl` show all the rest.
#[derive(Clone, Copy, Debug, Default)]
pub struct Row<'a> {
    /// The short form of the result.
    pub line: &'a [Value<'a>],
    /// The record's position, from 1.
    pub number: u64,
    /// The puzzle, or the raw text of a malformed record.
    pub puzzle: Value<'a>,
    /// The values of the table's own fields. Any left off the end are absent.
    pub fields: &'a [Value<'a>],
    /// Why the record has no result.
    pub error: Value<'a>,
    /// The record whose other columns are carried along.
    pub record: Option<Record<'a>>,
}

/// Writes [`Row`]s in one format.
///
/// The columns of `csv` and `jsonl` are `record`, `file` if asked for, `puzzle`, `regions` for a
/// jigsaw, the table's own fields, `error`, and then the input's. An input's column whose name
/// collides with one of ours, in any case, becomes `input_NAME`.
///
/// ```
/// use ninefold_batch::{OutputFormat, Row, Table, Value};
///
/// let (table, mut bytes) = (Table::new(OutputFormat::Csv, &["note"]), Vec::new());
/// table.header(&mut bytes);
/// table.row(&mut bytes, &Row { number: 1, fields: &[Value::Text("=1+1")], ..Row::default() });
/// assert_eq!(bytes, b"record,puzzle,note,error\n1,,'=1+1,\n");
/// ```
#[derive(Clone, Debug)]
pub struct Table {
    format: OutputFormat,
    fields: Vec<&'static str>,
    file: Option<String>,
    has_regions: bool,
    carried: Vec<String>,
    /// Which of `carried` is the stated solution, and whether that is left out.
    solution: Option<String>,
    omits_solution: bool,
    writer: Writer,
    /// The columns to write, if not all.
    selection: Option<Selection>,
}

impl Table {
    /// A table whose rows have these fields of their own.
    pub fn new(format: OutputFormat, fields: &[&'static str]) -> Self {
        Self {
            format,
            fields: fields.to_vec(),
            file: None,
            has_regions: false,
            carried: Vec::new(),
            solution: None,
            omits_solution: false,
            writer: Writer::default(),
            selection: None,
        }
    }

    /// Carries the columns of `source`, and writes cells in its symbols.
    #[must_use]
    pub fn source(self, source: &Source) -> Self {
        let (has_regions, carried) = (source.variant().jigsaw, source.columns().to_vec());
        let solution = source.solution_column().map(Into::into);
        // Numbers of one digit need nothing between them.
        let is_compact = source.symbols() == Symbols::Numbers && source.size() < 10;
        let symbols = if is_compact { Symbols::Standard } else { source.symbols() };
        Self { has_regions, carried, solution, ..self }.symbols(symbols)
    }

    /// Leaves out the input's stated solution, for work that changes a puzzle and so outdates it.
    #[must_use]
    pub fn omit_stated_solution(self) -> Self {
        Self { omits_solution: true, ..self }
    }

    /// Adds a `file` column that holds `name`.
    #[must_use]
    pub fn file(self, name: impl Into<String>) -> Self {
        Self { file: Some(name.into()), ..self }
    }

    /// Writes cells in these symbols, where a puzzle's size allows.
    #[must_use]
    pub fn symbols(self, symbols: Symbols) -> Self {
        Self { writer: self.writer.symbols(symbols), ..self }
    }

    /// Writes this mark for a blank.
    #[must_use]
    pub fn blank(self, blank: Blank) -> Self {
        Self { writer: self.writer.blank(blank), ..self }
    }

    /// Writes only these columns of `csv` and `jsonl`, in this order. They are chosen from those
    /// that the table has now, so call this last.
    ///
    /// # Errors
    ///
    /// If it has no column of one of the names, in any case.
    pub fn columns(self, names: &[impl AsRef<str>]) -> Result<Self, UnknownColumn> {
        let selection = Selection::new(&self.names(), names.iter().map(AsRef::as_ref))?;
        Ok(Self { selection: Some(selection), ..self })
    }

    #[inline]
    pub(crate) fn writer(&self) -> Writer {
        self.writer
    }

    /// The format.
    #[inline]
    pub fn format(&self) -> OutputFormat {
        self.format
    }

    /// The names of the table's own fields.
    pub fn fields(&self) -> &[&'static str] {
        &self.fields
    }

    /// Appends what comes before the first row: the header of `csv`, and otherwise nothing.
    pub fn header(&self, out: &mut Vec<u8>) {
        if self.format == OutputFormat::Csv {
            csv::header(self, out);
        }
    }

    /// Appends `row`, and returns the name of a field that it had to leave out, if any. That
    /// happens only in `csv`, to a field that the input's first records did not have.
    #[inline]
    pub fn row(&self, out: &mut Vec<u8>, row: &Row<'_>) -> Option<String> {
        match self.format {
            OutputFormat::Line => plain::line(out, row.line, self.writer),
            OutputFormat::Grid => plain::drawn(out, row.line, self.writer),
            OutputFormat::Csv => return csv::row(self, out, row),
            OutputFormat::Jsonl => jsonl::row(self, out, row),
        }
        None
    }

    /// The name of every column: ours, and then the input's.
    fn names(&self) -> Vec<Cow<'_, str>> {
        let own = self.own(&Row::default()).map(|(name, _)| name.into());
        own.chain(self.carried().map(|name| self.rename(name, self.carried()))).collect()
    }

    /// The value in `row` of every column, given the fields that it carries.
    fn values<'a>(&'a self, row: &Row<'a>, carried: &'a [Field<'a>]) -> Vec<Value<'a>> {
        self.own(row).map(|(_, value)| value).chain(carried.iter().map(Value::from_field)).collect()
    }

    /// The columns that are ours, with their values in `row`.
    fn own<'a>(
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
    fn carried(&self) -> impl Iterator<Item = &str> + Clone {
        let omitted = self.solution.as_deref().filter(|_| self.omits_solution);
        self.carried.iter().map(String::as_str).filter(move |&name| Some(name) != omitted)
    }

    /// The fields of `row` that are written: one for each of those columns, then any others.
    fn carried_in<'a>(&self, row: &Row<'a>) -> Vec<Field<'a>> {
        let Some(record) = row.record else { return Vec::new() };
        let mut fields = record.fields();
        fields.retain(|field| !(self.omits_solution && record.source().is_solution(&field.name)));
        fields
    }

    /// What we call the input's column `name`, among its `siblings`.
    fn rename<'a>(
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

impl<'a> Row<'a> {
    fn regions(&self) -> Value<'a> {
        match self.record.map(|record| record.entry()) {
            Some(Entry::Puzzle(puzzle)) => Value::Regions(puzzle.layout()),
            _ => Value::Absent,
        }
    }
}
