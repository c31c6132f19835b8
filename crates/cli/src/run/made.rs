//! Writing puzzles that a command makes, when it cannot know ahead which try will give which record.

use anyhow::Result;
use ninefold_batch::{Pool, Row, Table, Value};
use ninefold_core::Grid;

use super::{Exit, Run, console::Advance, out::Sheet, sink::Sink};

/// Numbers new puzzles as they come, and writes them.
pub(crate) struct Made<'a> {
    table: Table,
    sheet: Sheet,
    sink: &'a mut Sink,
    records: &'a mut u64,
}

impl Run {
    /// The threads to work on, and the place for `count` puzzles. The progress bar has `steps`.
    pub(crate) fn making(&mut self, count: u64, steps: u64) -> Result<(&Pool, Made<'_>)> {
        let table = Table::new(self.choose_format(|| count == 1), &self.fields);
        self.begin(&table)?;
        self.sink.console.begin("", Some(steps));
        let (sink, records) = (&mut self.sink, &mut self.records);
        Ok((&self.pool, Made { table, sheet: Sheet::default(), sink, records }))
    }
}

impl Made<'_> {
    /// How many puzzles there are so far.
    pub(crate) fn count(&self) -> u64 {
        *self.records
    }

    /// Adds a puzzle, with the command's own columns, to be written by [`Made::flush`].
    pub(crate) fn push(&mut self, puzzle: &Grid, fields: &[Value<'_>]) {
        *self.records += 1;
        let (puzzle, number) = (Value::Grid(puzzle), *self.records);
        let row = Row { line: &[puzzle], number, puzzle, fields, ..Row::default() };
        self.table.row(&mut self.sheet.bytes, &row);
        self.sheet.tally.add("made", 1);
    }

    /// Writes what has been pushed, and moves the progress bar to `step`.
    pub(crate) fn flush(&mut self, step: u64) -> Result<()> {
        self.sheet.advance = Some(Advance { length: step, read: step });
        self.sink.write(&mut self.sheet)
    }

    /// Says, even in a quiet run, why there are fewer puzzles than were asked for. The exit is then 1.
    pub(crate) fn fall_short(mut self, wanted: u64, cause: &str) -> Result<()> {
        let made = self.count();
        self.sink.console.error(format_args!("ninefold: made {made} of {wanted}: {cause}"));
        self.sheet.exit = Exit::Disappointed;
        self.sink.write(&mut self.sheet)
    }
}
