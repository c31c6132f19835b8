//! Writing puzzles that a command makes, when it cannot know ahead which try will give which record.

use anyhow::Result;
use ninefold_batch::{Row, Table, Value};
use ninefold_jobs::Report;

use super::{exit::Exit, sink::Sink};

/// Numbers new puzzles as they come, and writes them.
pub(crate) struct Made<'a> {
    table: Table,
    report: Report,
    sink: &'a mut Sink,
}

impl<'a> Made<'a> {
    pub(super) fn new(table: Table, sink: &'a mut Sink) -> Self {
        Self { table, report: Report::default(), sink }
    }

    /// How many puzzles there are so far.
    pub(crate) fn count(&self) -> u64 {
        self.sink.records + self.report.records
    }

    /// Adds a puzzle, with the command's own columns, to be written by [`Made::flush`].
    pub(crate) fn push(&mut self, puzzle: Value<'_>, fields: &[Value<'_>]) {
        self.report.records += 1;
        let line =
            if let Some(regions) = puzzle.regions() { &[puzzle, regions][..] } else { &[puzzle] };
        let row = Row { line, number: self.count(), puzzle, fields, ..Row::default() };
        self.table.row(&mut self.report.bytes, &row);
        self.report.tally.add("made", 1);
    }

    /// Writes what has been pushed, and moves the progress bar to `step`.
    pub(crate) fn flush(&mut self, step: u64) -> Result<()> {
        self.report.progress = step;
        Ok(self.sink.write(&std::mem::take(&mut self.report))?)
    }

    /// If there are fewer puzzles than were `wanted`, says why, even in a quiet run. The exit is then 1.
    pub(crate) fn finish(mut self, wanted: u64, cause: &str) -> Result<()> {
        if self.count() >= wanted {
            return Ok(());
        }
        let text = format!("ninefold: made {} of {wanted}: {cause}", self.count());
        self.sink.console.show([(text.as_str(), true)]);
        self.sink.exit = self.sink.exit.max(Exit::Failure);
        self.flush(0)
    }
}
