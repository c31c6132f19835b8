//! Where a job puts what it has to say about a record.

use std::fmt::Display;

use ninefold_batch::{Entry, OutputFormat, Record, Row, Symbols, Table, Turn, Value};

use super::{Exit, console::Advance, tally::Tally};

/// A chunk whose results grow past this waits for its turn and writes them as it goes.
const MOST_BUFFERED: usize = 512 << 10;

/// All that a chunk has produced and that is not yet written.
#[derive(Debug, Default)]
pub(super) struct Sheet {
    pub(super) bytes: Vec<u8>,
    pub(super) diagnostics: Vec<Diagnostic>,
    pub(super) tally: Tally,
    pub(super) exit: Exit,
    /// Set once the chunk is done.
    pub(super) advance: Option<Advance>,
}

#[derive(Debug)]
pub(super) struct Diagnostic {
    pub(super) text: String,
    pub(super) is_warning: bool,
}

/// The results, diagnostics and counts of the record in hand. They come out in input order.
pub(crate) struct Out<'a> {
    table: &'a Table,
    sheet: &'a mut Sheet,
    turn: Turn<'a, Sheet>,
    number: u64,
    record: Option<Record<'a>>,
    is_stopped: bool,
}

impl<'a> Out<'a> {
    pub(super) fn new(table: &'a Table, sheet: &'a mut Sheet, turn: Turn<'a, Sheet>) -> Self {
        Self { table, sheet, turn, number: 0, record: None, is_stopped: false }
    }

    pub(super) fn begin(&mut self, number: u64, record: Record<'a>) {
        (self.number, self.record) = (number, Some(record));
    }

    /// The record's position among those of all the inputs, from 1.
    pub(crate) fn number(&self) -> u64 {
        self.number
    }

    /// The record. There is none during [`super::Job::prepare`].
    pub(crate) fn record(&self) -> Option<Record<'a>> {
        self.record
    }

    /// How the record's input writes its cells.
    pub(crate) fn symbols(&self) -> Symbols {
        self.record.map_or(Symbols::Standard, |record| record.source().symbols())
    }

    pub(crate) fn format(&self) -> OutputFormat {
        self.table.format()
    }

    /// Writes a result about the record's puzzle; a record may have any number. `line` is what
    /// `line` and `grid` show, and `fields` are the command's own columns in `csv` and `jsonl`.
    #[inline(always)]
    pub(crate) fn row(&mut self, line: &[Value<'_>], fields: &[Value<'_>]) {
        // Nearly every line of `solve` and `convert` is this one, and it must keep up with the solver.
        if let (OutputFormat::Line, [Value::Grid(grid)]) = (self.format(), line) {
            self.sheet.bytes.extend_from_slice(&grid.to_ascii());
            self.sheet.bytes.push(b'\n');
            return self.keep_bounded();
        }
        self.row_for(self.puzzle(), line, fields);
    }

    /// The same, with a puzzle that the command has made in the `puzzle` column.
    #[inline]
    pub(crate) fn row_for(&mut self, puzzle: Value<'_>, line: &[Value<'_>], fields: &[Value<'_>]) {
        self.write(Row { line, puzzle, fields, ..Row::default() });
    }

    /// Reports a record that has no answer, and writes `line` in its place. `status` goes in the
    /// column of that name, if the command has one. The exit is then 2.
    pub(crate) fn refuse(&mut self, line: &[Value<'_>], status: &'static str, cause: &str) {
        self.error(cause);
        self.count(status);
        let value =
            |&name: &&str| if name == "status" { Value::Text(status) } else { Value::Absent };
        let fields: Vec<Value<'_>> = self.table.fields().iter().map(value).collect();
        let text = self.record.map(|record| record.text()).unwrap_or_default();
        let puzzle = match self.puzzle() {
            Value::Absent => Value::Text(&text),
            puzzle => puzzle,
        };
        self.write(Row {
            line,
            puzzle,
            fields: &fields,
            error: Value::Text(cause),
            ..Row::default()
        });
    }

    /// Writes bytes just as they are, whatever the format.
    pub(crate) fn bytes(&mut self, bytes: &[u8]) {
        self.sheet.bytes.extend_from_slice(bytes);
        self.keep_bounded();
    }

    /// Counts the record under `label` in the summary.
    #[inline]
    pub(crate) fn count(&mut self, label: &'static str) {
        self.sheet.tally.add(label, 1);
    }

    /// Makes the exit 1: the result is not the one hoped for.
    pub(crate) fn disappoint(&mut self) {
        self.sheet.exit = self.sheet.exit.max(Exit::Disappointed);
    }

    /// Shows `file:line: cause`, unless the run is quiet.
    pub(crate) fn warn(&mut self, cause: impl Display) {
        self.diagnose(cause, true);
    }

    /// Shows `file:line: cause`, and makes the exit 2.
    pub(crate) fn error(&mut self, cause: impl Display) {
        self.diagnose(cause, false);
        self.sheet.exit = Exit::Error;
    }

    /// Waits until all earlier chunks are done. The rest of this chunk then runs alone and in input
    /// order, so it can use a memory shared by all. Call it at the end of [`super::Job::prepare`].
    pub(crate) fn wait_turn(&mut self) {
        self.is_stopped |= self.turn.wait().is_err();
    }

    /// Writes the results so far, unless that would mean waiting for an earlier chunk.
    pub(crate) fn flush(&mut self) {
        if self.turn.has_come() {
            self.write_now();
        }
    }

    /// Whether the output has closed. A loop that writes many rows must then end.
    pub(crate) fn is_stopped(&self) -> bool {
        self.is_stopped
    }

    fn puzzle(&self) -> Value<'a> {
        match self.record.map(|record| record.entry()) {
            Some(Entry::Grid(grid)) => Value::Grid(grid),
            Some(Entry::Puzzle(puzzle)) => Value::Puzzle(puzzle),
            _ => Value::Absent,
        }
    }

    #[inline]
    fn write(&mut self, row: Row<'_>) {
        let row = Row { number: self.number, record: self.record, ..row };
        if let Some(name) = self.table.row(&mut self.sheet.bytes, &row) {
            self.lose_field(&name);
        }
        self.keep_bounded();
    }

    #[cold]
    fn lose_field(&mut self, name: &str) {
        self.error(format_args!(
            "the field {name:?} is left out, because the csv's header was made from records \
             without it; --format jsonl keeps every field"
        ));
    }

    #[inline]
    fn keep_bounded(&mut self) {
        if self.sheet.bytes.len() > MOST_BUFFERED {
            self.write_now();
        }
    }

    #[cold]
    fn write_now(&mut self) {
        self.is_stopped |= self.turn.write(self.sheet).is_err();
        self.sheet.bytes.clear();
    }

    #[cold]
    fn diagnose(&mut self, cause: impl Display, is_warning: bool) {
        let text = match self.record {
            Some(record) => format!("{}:{}: {cause}", record.source().name(), record.line()),
            None => cause.to_string(),
        };
        self.sheet.diagnostics.push(Diagnostic { text, is_warning });
    }
}
