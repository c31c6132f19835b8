//! The serial end of a run: each chunk's results and diagnostics go out, and its counts add up.

use std::fmt::Display;
use std::io;
use std::time::Instant;

use anyhow::Result;
use indicatif::HumanCount;
use ninefold_batch::{Completeness, Output};
use ninefold_core::CancelToken;
use ninefold_jobs::{Report, Tally};

use super::{console::Console, exit::Exit, signals::open_output};
use crate::args::OutputArgs;

pub(super) struct Sink {
    pub(super) output: Output,
    pub(super) console: Console,
    pub(super) cancel: CancelToken,
    /// The records done, of all the inputs.
    pub(super) records: u64,
    pub(super) tally: Tally,
    pub(super) notes: Vec<String>,
    pub(super) exit: Exit,
    pub(super) failures_lose_puzzles: bool,
    pub(super) keeps_inputs: bool,
    /// Whether some input was not read to its end.
    is_incomplete: bool,
    start: Instant,
}

impl Sink {
    pub(super) fn open(args: &OutputArgs) -> Result<Self> {
        let output = open_output(args.output.as_deref().filter(|&path| path != "-"))?;
        Ok(Self {
            console: Console::new(args.quiet, output.is_pipe()),
            output,
            cancel: CancelToken::new(),
            records: 0,
            tally: Tally::default(),
            notes: Vec::new(),
            exit: Exit::Success,
            failures_lose_puzzles: false,
            keeps_inputs: false,
            is_incomplete: false,
            start: Instant::now(),
        })
    }

    pub(super) fn write(&mut self, report: &Report) -> io::Result<()> {
        self.console.show(report.diagnostics.iter().map(|it| (it.text.as_str(), it.is_error)));
        report.tally.iter().for_each(|(label, count)| self.tally.add(label, count));
        self.exit = self.exit.max(Exit::of(report));
        self.records += report.records;
        self.console.advance(report.progress, self.records);
        self.put(&report.bytes)
    }

    pub(super) fn put(&mut self, bytes: &[u8]) -> io::Result<()> {
        let written = match self.output.is_terminal() {
            true => self.console.suspend(|| self.output.write(bytes)),
            false => self.output.write(bytes),
        };
        written.inspect_err(|_| self.cancel.cancel()).map_err(|error| self.exit.attach(error))
    }

    pub(super) fn abandon(&mut self, cause: impl Display) {
        self.console.show([(cause.to_string().as_str(), true)]);
        (self.exit, self.is_incomplete) = (Exit::Error, true);
    }

    pub(super) fn close(mut self) -> Result<Exit> {
        self.notes.extend((self.records > 0).then_some(self.summary()));
        let closed = self.output.close(match self.exit {
            _ if self.is_incomplete => Completeness::Partial,
            _ if self.keeps_inputs => Completeness::Lossy("its puzzles would be lost"),
            Exit::Error => Completeness::Lossy("a record had an error"),
            Exit::Failure if self.failures_lose_puzzles => Completeness::Lossy(
                "the puzzles that failed would be lost; --format csv keeps them",
            ),
            _ => Completeness::Whole,
        });
        self.console.close(&self.notes);
        Ok(closed.map(|()| self.exit)?)
    }

    /// As in `3 puzzles in 1.2 ms (2,500 puzzles/s): 2 unique, 1 multiple`.
    fn summary(&self) -> String {
        let (records, took) = (HumanCount(self.records), self.start.elapsed());
        let noun = if self.records == 1 { "puzzle" } else { "puzzles" };
        let rate = match self.records as f64 / took.as_secs_f64() {
            rate if rate < 10.0 => format!("{rate:.2}"),
            rate => HumanCount(rate as u64).to_string(),
        };
        let counts =
            self.tally.iter().map(|(label, count)| format!("{} {label}", HumanCount(count)));
        let counts = Vec::from_iter(counts).join(", ");
        format!("{records} {noun} in {took:.1?} ({rate} puzzles/s): {counts}")
    }
}
