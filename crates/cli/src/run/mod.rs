//! What every command shares: inputs in turn, results and diagnostics in order, the summary and the
//! exit code.
//!
//! A command starts a [`Run`], gives it a [`Job`] to do for each record, and finishes it. The job
//! puts its results in an [`Out`].

mod aside;
mod console;
mod destination;
mod exit;
mod feed;
mod job;
mod made;
mod out;
mod sink;
mod tally;

use std::fmt::Display;
use std::io::{self, IsTerminal};
use std::time::Instant;

use anyhow::Result;
use ninefold_batch::{OutputFormat, Pool, ReadError, Source, Table};
use ninefold_core::CancelToken;

use self::console::Advance;
pub(crate) use self::console::{printable, say};
pub(crate) use self::exit::Exit;
use self::feed::Feed;
pub(crate) use self::job::Job;
pub(crate) use self::out::Out;
use self::out::Sheet;
use self::sink::Sink;
use crate::args::{Input, InputArgs, OutputArgs, ThreadArgs};

/// One run of a command, from opening its output to its summary.
pub(crate) struct Run {
    pool: Pool,
    sink: Sink,
    /// `None` leaves it to the number of puzzles, which only happens on a terminal.
    format: Option<OutputFormat>,
    fields: Vec<&'static str>,
    /// The header written, once there is one.
    header: Option<Vec<u8>>,
    /// The records of earlier inputs. Numbering runs on from one to the next.
    records: u64,
    notes: Vec<String>,
    start: Instant,
}

/// Why an input was not done to its end.
enum Failure {
    Read(ReadError),
    Write(anyhow::Error),
}

impl Run {
    /// Opens the output. `fields` names the command's own columns in `csv` and `jsonl`.
    pub(crate) fn start(
        output: &OutputArgs,
        threads: &ThreadArgs,
        fields: &[&'static str],
    ) -> Result<Self> {
        let is_watched = output.output.is_none() && io::stdout().is_terminal();
        Ok(Self {
            start: Instant::now(),
            pool: threads.pool()?,
            sink: Sink::open(output)?,
            format: output.format().or((!is_watched).then_some(OutputFormat::Line)),
            fields: fields.to_vec(),
            header: None,
            records: 0,
            notes: Vec::new(),
        })
    }

    pub(crate) fn threads(&self) -> usize {
        self.pool.threads()
    }

    /// Cancelled when the output fails or is closed. Long searches should obey it.
    pub(crate) fn cancel_token(&self) -> CancelToken {
        self.sink.cancel.clone()
    }

    /// Declares a file that the command reads, so that the output cannot harm it.
    pub(crate) fn protect(&mut self, input: &Input) -> Result<()> {
        self.sink.protect(input)
    }

    /// Does `job` for each record of each input. An input that fails is reported, and the rest are
    /// still done; only a failure of the output is an error.
    pub(crate) fn records(&mut self, args: &InputArgs, job: &impl Job) -> Result<()> {
        let (inputs, options) = (args.inputs(), args.options());
        inputs.iter().try_for_each(|input| self.protect(input))?;
        for input in &inputs {
            if *input == Input::Stdin && io::stdin().is_terminal() {
                self.sink.console.await_typing();
                self.format = self.format.or(Some(OutputFormat::Grid));
            }
            let feed = input.open(&options).map(Feed::new).map_err(Failure::Read);
            match feed.and_then(|feed| self.input(feed, inputs.len() > 1, job)) {
                Ok(()) => {}
                Err(Failure::Read(error)) => self.abandon(error),
                Err(Failure::Write(error)) => return Err(error),
            }
        }
        Ok(())
    }

    fn input(
        &mut self,
        mut feed: Feed,
        is_one_of_many: bool,
        job: &impl Job,
    ) -> Result<(), Failure> {
        let source = feed.source();
        let format = self.choose_format(|| !is_one_of_many && feed.is_lone());
        let table = job.table(Table::new(format, &self.fields).source(&source));
        let table = if is_one_of_many { table.file(source.name()) } else { table };
        if !job.is_verbatim(format) && !self.begin(&table).map_err(Failure::Write)? {
            self.refuse_columns(&source);
            return Ok(());
        }
        let (mut job, table, earlier) = (job.clone(), &table, self.records);
        self.sink.console.begin(source.name(), feed.total_bytes());
        self.pool.map_ordered(
            |wanted| {
                let next = feed.next(wanted).map_err(Failure::Read)?;
                self.records += next.as_ref().map_or(0, |(chunk, _)| chunk.len() as u64);
                Ok(next.map(|(chunk, read)| (chunk.len(), (chunk, read))))
            },
            move |(chunk, read), sheet: &mut Sheet, turn| {
                let records = chunk.parse();
                job::run(&mut job, &records, earlier, &mut Out::new(table, sheet, turn));
                let typical = records.iter().next().map_or(0, |record| record.text().len() + 1);
                sheet.advance = Some(Advance { length: (typical * records.len()) as u64, read });
            },
            |sheet| self.sink.write(sheet).map_err(Failure::Write),
        )
    }

    fn choose_format(&mut self, is_lone: impl FnOnce() -> bool) -> OutputFormat {
        let by_count = || if is_lone() { OutputFormat::Grid } else { OutputFormat::Line };
        *self.format.get_or_insert_with(by_count)
    }

    /// Writes the table's header if it is the first. Returns whether it agrees with the first.
    fn begin(&mut self, table: &Table) -> Result<bool> {
        let mut header = Vec::new();
        table.header(&mut header);
        if self.header.is_none() {
            self.write(&header)?;
        }
        Ok(*self.header.get_or_insert_with(|| header.clone()) == header)
    }

    fn refuse_columns(&mut self, source: &Source) {
        self.abandon(format_args!(
            "{}: its other columns ({}) are not those of the inputs before it, so they cannot \
             share one csv; use --format jsonl, or a run for each",
            source.name(),
            if source.columns().is_empty() { "none".into() } else { source.columns().join(", ") },
        ));
    }

    /// Reports that some input was not done. The exit is then 2, and `-o` replaces nothing.
    pub(crate) fn abandon(&mut self, cause: impl Display) {
        self.sink.abandon(cause);
    }

    /// Writes bytes that belong to no record.
    pub(crate) fn write(&mut self, bytes: &[u8]) -> Result<()> {
        self.sink.put(bytes)
    }

    /// How many records have been given this label with [`Out::count`].
    pub(crate) fn counted(&self, label: &str) -> u64 {
        self.sink.tally.get(label)
    }

    /// Adds a line, or several, to be shown above the summary.
    pub(crate) fn note(&mut self, note: impl Display) {
        self.notes.push(note.to_string());
    }

    /// Completes the output and shows the summary.
    pub(crate) fn finish(mut self) -> Result<Exit> {
        if self.records > 0 {
            self.notes.push(self.sink.tally.summary(self.records, self.start.elapsed()));
        }
        self.sink.close(&self.notes)
    }
}
