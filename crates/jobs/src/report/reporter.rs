//! A job's way through a chunk: each record in turn, and what there is to say about it.

use std::fmt::Display;

use ninefold_batch::{
    AnyPuzzle, Malformed, OutputFormat, Record, Records, Row, Table, Turn, Value,
};
use ninefold_core::text::Symbols;
use ninefold_core::{Grid, Puzzle};

use super::contents::{Diagnostic, Report};

/// A chunk whose rows outgrow both of these, in bytes, waits for its turn and writes them as it
/// goes. One ordinary row for each record stays below that, so threads do not wait for each other.
const BUFFER: usize = 512 << 10;
const BUFFER_PER_RECORD: usize = 512;

/// A chunk of records, and the place for their results.
///
/// A job calls one of the `each` methods once. That keeps the place of every record that the job
/// cannot take, and calls back for the others. During a call, the other methods speak of that record.
#[derive(Debug)]
pub struct Reporter<'a> {
    records: &'a Records,
    /// The number of records in earlier inputs.
    earlier: u64,
    table: &'a Table,
    report: &'a mut Report,
    turn: Turn<'a, Report>,
    record: Record<'a>,
    refusal_line: fn(u64, &'static str) -> Vec<Value<'static>>,
    warns_of_solutions: bool,
    most_buffered: usize,
    is_stopped: bool,
}

impl<'a> Reporter<'a> {
    pub(crate) fn new(
        records: &'a Records,
        earlier: u64,
        table: &'a Table,
        report: &'a mut Report,
        turn: Turn<'a, Report>,
    ) -> Self {
        Self {
            records,
            earlier,
            table,
            report,
            turn,
            record: records.iter().next().expect("a chunk is never empty"),
            refusal_line: |_, status| vec![Value::Absent, Value::Text(status)],
            warns_of_solutions: true,
            most_buffered: BUFFER.max(BUFFER_PER_RECORD * records.len()),
            is_stopped: false,
        }
    }

    /// The chunk, for work that is faster on many records at once.
    pub(crate) fn records(&self) -> &'a Records {
        self.records
    }

    /// Sets the line of a refused record, given its number and status. By default that is a dash
    /// and the status. With an empty line, the record gets no row.
    pub(crate) fn set_refusal_line(&mut self, line: fn(u64, &'static str) -> Vec<Value<'static>>) {
        self.refusal_line = line;
    }

    /// Drops the warning that a stated solution contradicts its puzzle, for a job that judges it.
    pub(crate) fn ignore_stated_solutions(&mut self) {
        self.warns_of_solutions = false;
    }

    /// Calls `report` for each puzzle, of any kind.
    pub(crate) fn each(&mut self, report: &mut dyn FnMut(AnyPuzzle<'a>, &mut Self)) {
        for record in self.records.iter() {
            if let Some(puzzle) = self.begin(record) {
                report(puzzle, self);
            }
        }
    }

    /// The same with a result for each record, in order. Those of malformed records are passed over.
    #[inline]
    pub(crate) fn each_with<T>(
        &mut self,
        results: impl IntoIterator<Item = T>,
        mut report: impl FnMut(T, &mut Self),
    ) {
        for (record, result) in self.records.iter().zip(results) {
            if self.begin(record).is_some() {
                report(result, self);
            }
        }
    }

    /// Calls `report` for each classic grid, with a result for each of [`Records::grids`], in order.
    /// Any other puzzle is refused as `unsupported`.
    pub(crate) fn each_grid_with<T>(
        &mut self,
        results: impl IntoIterator<Item = T>,
        mut report: impl FnMut(&'a Grid, T, &mut Self),
    ) {
        let mut results = results.into_iter();
        self.each(&mut |puzzle, out| {
            if let AnyPuzzle::Grid(grid) = puzzle
                && let Some(result) = results.next()
            {
                return report(grid, result, out);
            }
            out.unsupported("only classic 9×9 puzzles, without pencilmarks or rules, are taken");
        });
    }

    /// The record in hand. Before an `each` method, that is the chunk's first.
    pub(crate) fn record(&self) -> Record<'a> {
        self.record
    }

    /// The record's puzzle as a value to write. One that came with its own layout keeps it.
    #[inline]
    pub(crate) fn puzzle(&self) -> Value<'a> {
        match self.record.puzzle() {
            Ok(AnyPuzzle::Puzzle(it)) if self.record.rule_format().is_some() => Value::Iss(it),
            puzzle => puzzle.map_or(Value::Absent, Into::into),
        }
    }

    /// The record's position among those of all the inputs, from 1.
    #[inline]
    pub(crate) fn number(&self) -> u64 {
        self.earlier + self.record.number()
    }

    /// How the input writes its cells.
    pub(crate) fn symbols(&self) -> Symbols {
        self.records.source().symbols()
    }

    /// The format of the rows.
    #[inline]
    pub(crate) fn format(&self) -> OutputFormat {
        self.table.format()
    }

    /// Whether the rows have columns, as in `csv` and `jsonl`, and not only their short form.
    pub(crate) fn has_columns(&self) -> bool {
        matches!(self.format(), OutputFormat::Csv | OutputFormat::Jsonl)
    }

    /// Writes a result about the record's puzzle; a record may have any number. `line` is what
    /// `line` and `grid` show, and `fields` are the table's own columns in `csv` and `jsonl`.
    pub(crate) fn row(&mut self, line: &[Value<'_>], fields: &[Value<'_>]) {
        match (self.format(), line) {
            (OutputFormat::Line, [Value::Grid(grid)]) => self.grid_line(grid),
            _ if self.has_columns() => self.row_for(self.puzzle(), line, fields),
            _ => {
                self.table.row(&mut self.report.bytes, &Row { line, ..Row::default() });
                self.bytes(b"");
            }
        }
    }

    /// Writes a grid as a whole line. Nearly every line of a solved file is one, and they must keep
    /// up with the solver.
    #[inline]
    pub(crate) fn grid_line(&mut self, grid: &Grid) {
        self.table.writer().grid(&mut self.report.bytes, grid);
        self.bytes(b"\n");
    }

    /// The same as [`row`](Self::row), with a puzzle that the job has made in the `puzzle` column.
    pub(crate) fn row_for(&mut self, puzzle: Value<'_>, line: &[Value<'_>], fields: &[Value<'_>]) {
        self.write(Row { line, puzzle, fields, ..Row::default() });
    }

    /// Writes a puzzle that the job has made from the record's, in the same form: as ISS text if that
    /// came with its own layout, and otherwise as cells, with a jigsaw's regions.
    pub(crate) fn row_for_changed(&mut self, puzzle: &Puzzle, fields: &[Value<'_>]) {
        let is_iss = self.record.rule_format().is_some();
        let puzzle = if is_iss { Value::Iss(puzzle) } else { Value::Puzzle(puzzle) };
        self.row_for(puzzle, &[&[puzzle], puzzle.regions().as_slice()].concat(), fields);
    }

    /// Writes bytes just as they are, whatever the format.
    #[inline]
    pub(crate) fn bytes(&mut self, bytes: &[u8]) {
        self.report.bytes.extend_from_slice(bytes);
        if self.report.bytes.len() > self.most_buffered {
            self.write_now();
        }
    }

    /// Refuses a puzzle that the job cannot take: an error, and a row to keep its place.
    pub(crate) fn unsupported(&mut self, cause: impl Display) {
        self.refuse("unsupported", &cause.to_string());
    }

    /// Counts the record under `label`.
    #[inline]
    pub(crate) fn count(&mut self, label: &'static str) {
        self.report.tally.add(label, 1);
    }

    /// Notes that the result is not the one hoped for.
    pub(crate) fn fail(&mut self) {
        self.report.has_failure = true;
    }

    /// Adds a warning about the record.
    pub(crate) fn warn(&mut self, cause: impl Display) {
        self.diagnose(&cause, false);
    }

    /// Adds an error about the record.
    pub(crate) fn error(&mut self, cause: impl Display) {
        self.diagnose(&cause, true);
    }

    /// Waits until all earlier chunks are done. The rest of this chunk then runs alone and in input
    /// order, so it can use a memory shared by all.
    pub(crate) fn wait_turn(&mut self) {
        self.is_stopped |= self.turn.wait().is_err();
    }

    /// Whether all earlier chunks are done, so that [`wait_turn`](Self::wait_turn) would not wait.
    pub(crate) fn has_turn(&self) -> bool {
        self.turn.has_come()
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

    /// Takes `record` in hand and returns its puzzle. If it has none, it is refused.
    #[inline]
    fn begin(&mut self, record: Record<'a>) -> Option<AnyPuzzle<'a>> {
        self.record = record;
        match record.warning() {
            Some(warning) if self.warns_of_solutions => self.warn(warning),
            Some(warning) => warning.of_puzzle().into_iter().for_each(|doubt| self.warn(doubt)),
            None => {}
        }
        let status = |it: &Malformed| if it.is_unsupported() { "unsupported" } else { "malformed" };
        record.puzzle().inspect_err(|cause| self.refuse(status(cause), &cause.to_string())).ok()
    }

    /// `status` goes in the column of that name, if the table has one.
    #[cold]
    fn refuse(&mut self, status: &'static str, cause: &str) {
        self.error(cause);
        self.count(status);
        let value =
            |&name: &&str| if name == "status" { Value::Text(status) } else { Value::Absent };
        let fields: &[_] = &self.table.fields().iter().map(value).collect::<Vec<_>>();
        let (line, text) = (&(self.refusal_line)(self.number(), status), self.record.text());
        let puzzle = if self.record.puzzle().is_ok() { self.puzzle() } else { Value::Text(&text) };
        if !line.is_empty() {
            self.write(Row { line, puzzle, fields, error: Value::Text(cause), ..Row::default() });
        }
    }

    fn write(&mut self, row: Row<'_>) {
        let row = Row { number: self.number(), record: Some(self.record), ..row };
        if let Some(name) = self.table.row(&mut self.report.bytes, &row) {
            self.error(format_args!(
                "the field {name:?} is left out, because the csv's header was made from records \
                 without it; the jsonl format keeps every field"
            ));
        }
        self.bytes(b"");
    }

    #[cold]
    fn write_now(&mut self) {
        self.is_stopped |= self.turn.write(self.report).is_err();
        self.report.clear();
    }

    #[cold]
    fn diagnose(&mut self, cause: &dyn Display, is_error: bool) {
        let text = format!("{}:{}: {cause}", self.records.source().name(), self.record.line());
        self.report.diagnostics.push(Diagnostic { text, is_error });
    }
}
