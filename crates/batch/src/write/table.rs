//! Rows in one of the four formats.

use ninefold_core::text::{Blank, Symbols, Writer};

use super::select::{Selection, UnknownColumn};
use super::{columns::Columns, csv, jsonl, plain, row::Row, value::Value};
use crate::read::Source;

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
    columns: Columns,
    writer: Writer,
    /// The columns to write, if not all.
    selection: Option<Selection>,
}

impl Table {
    /// A table whose rows have these fields of their own.
    pub fn new(format: OutputFormat, fields: &[&'static str]) -> Self {
        let columns = Columns { fields: fields.to_vec(), ..Columns::default() };
        Self { format, columns, writer: Writer::default(), selection: None }
    }

    /// Carries the columns of `source`, and writes cells in its symbols.
    #[must_use]
    pub fn source(self, source: &Source) -> Self {
        let (has_regions, carried) = (source.variant().jigsaw, source.columns().to_vec());
        let solution = source.solution_column().map(Into::into);
        // Numbers of one digit need nothing between them.
        let is_compact = source.symbols() == Symbols::Numbers && source.size() < 10;
        let symbols = if is_compact { Symbols::Standard } else { source.symbols() };
        Self { columns: Columns { has_regions, carried, solution, ..self.columns }, ..self }
            .symbols(symbols)
    }

    /// Leaves out the input's stated solution, for work that changes a puzzle and so outdates it.
    #[must_use]
    pub fn omit_stated_solution(self) -> Self {
        Self { columns: Columns { omits_solution: true, ..self.columns }, ..self }
    }

    /// Whether there is a `regions` column, for jigsaws that come from no source.
    #[doc(hidden)]
    #[must_use]
    pub fn regions(self, has_regions: bool) -> Self {
        Self { columns: Columns { has_regions, ..self.columns }, ..self }
    }

    /// Adds a `file` column that holds `name`.
    #[must_use]
    pub fn file(self, name: impl Into<String>) -> Self {
        Self { columns: Columns { file: Some(name.into()), ..self.columns }, ..self }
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
        self.select(&names.iter().map(AsRef::as_ref).collect::<Vec<_>>())
    }

    fn select(self, names: &[&str]) -> Result<Self, UnknownColumn> {
        let selection = Selection::new(&self.columns.names(), names)?;
        Ok(Self { selection: Some(selection), ..self })
    }

    #[doc(hidden)]
    #[inline]
    pub fn writer(&self) -> Writer {
        self.writer
    }

    /// The format.
    #[inline]
    pub fn format(&self) -> OutputFormat {
        self.format
    }

    /// The names of the table's own fields.
    pub fn fields(&self) -> &[&'static str] {
        &self.columns.fields
    }

    /// Appends what comes before the first row: the header of `csv`, and otherwise nothing.
    pub fn header(&self, out: &mut Vec<u8>) {
        if self.format == OutputFormat::Csv {
            let all = self.columns.names();
            let all: Vec<Value<'_>> = all.iter().map(|name| Value::Text(name)).collect();
            self.csv_line(out, &all);
        }
    }

    /// Appends `row`, and returns the name of a field that it had to leave out, if any. That
    /// happens only in `csv`, to a field that the input's first records did not have.
    #[inline]
    pub fn row(&self, out: &mut Vec<u8>, row: &Row<'_>) -> Option<String> {
        match self.format {
            OutputFormat::Line => plain::line(out, row.line, self.writer),
            OutputFormat::Grid => plain::drawn(out, row.line, self.writer),
            OutputFormat::Csv => return self.csv_row(out, row),
            OutputFormat::Jsonl => self.jsonl_row(out, row),
        }
        None
    }

    /// Appends those that are selected of the values of `all` the columns.
    fn csv_line(&self, out: &mut Vec<u8>, all: &[Value<'_>]) {
        csv::line(out, |out| match &self.selection {
            Some(selection) => selection.each(all, |_, value| csv::field(out, value, self.writer)),
            None => all.iter().for_each(|&value| csv::field(out, value, self.writer)),
        });
    }

    fn csv_row(&self, out: &mut Vec<u8>, row: &Row<'_>) -> Option<String> {
        let (columns, carried) = (&self.columns, self.columns.carried_in(row));
        if self.selection.is_some() {
            self.csv_line(out, &columns.values(row, &carried));
            return None;
        }
        let mut carried = carried.iter();
        csv::line(out, |out| {
            columns.each_own(row, &mut |_, value| csv::field(out, value, self.writer));
            for _ in columns.carried() {
                let value = carried.next().map_or(Value::Absent, Value::from_field);
                csv::field(out, value, self.writer);
            }
        });
        let lost = carried.find(|it| !it.is_null() && !it.text.is_empty());
        lost.map(|field| field.name.to_string())
    }

    fn jsonl_row(&self, out: &mut Vec<u8>, row: &Row<'_>) {
        let (columns, carried) = (&self.columns, self.columns.carried_in(row));
        let is_taken = |name: &str| carried.iter().any(|it| it.name.eq_ignore_ascii_case(name));
        jsonl::object(out, |out| {
            let mut add =
                |name: &str, value: Value<'_>| jsonl::member(out, name, value, self.writer);
            if let Some(selection) = &self.selection {
                return selection.each(&columns.values(row, &carried), add);
            }
            columns.each_own(row, &mut |name, value| add(name, value));
            for field in &carried {
                add(&columns.rename(&field.name, &is_taken), Value::from_field(field));
            }
        });
    }
}
