//! What every command shares: inputs in turn, results and diagnostics in order, the summary and the
//! exit code.
//!
//! A command starts a [`Run`], gives it a [`Job`] to do for each chunk of records, and finishes it.

mod console;
mod exit;
mod made;
mod progress;
mod signals;
mod sink;

use std::fmt::Display;
use std::io::{self, IsTerminal};

use anyhow::{Context, Result, anyhow, ensure};
use ninefold_batch::{
    AnyPuzzle, Batch, BatchError, Input, OutputFormat, Pool, ReadOptions, Records, Table,
};
use ninefold_core::{CancelToken, Grid};
use ninefold_jobs::{Job, Tally};

pub(crate) use self::console::say;
pub(crate) use self::exit::Exit;
use self::made::Made;
use self::sink::Sink;
use crate::args::{InputArgs, OutputArgs, SeedArgs, ThreadArgs};

/// One run of a command, from opening its output to its summary.
pub(crate) struct Run {
    pool: Pool,
    sink: Sink,
    args: OutputArgs,
    /// `None` leaves it to the number of puzzles, which only happens on a terminal.
    format: Option<OutputFormat>,
    fields: Vec<&'static str>,
    adjust: Box<dyn Fn(Table) -> Table>,
    /// The header written, once there is one.
    header: Option<Vec<u8>>,
}

impl Run {
    /// Opens the output. `fields` names the command's own columns in `csv` and `jsonl`.
    pub(crate) fn start(
        output: &OutputArgs,
        threads: &ThreadArgs,
        fields: &[&'static str],
    ) -> Result<Self> {
        ensure!(
            output.columns.is_empty() || output.has_columns(),
            "--columns applies only with --format csv or --format jsonl"
        );
        let sink = Sink::open(output)?;
        Ok(Self {
            pool: threads.pool()?,
            format: output.format().or((!sink.output.is_terminal()).then_some(OutputFormat::Line)),
            sink,
            args: output.clone(),
            fields: fields.to_vec(),
            adjust: Box::new(|table| table),
            header: None,
        })
    }

    pub(crate) fn threads(&self) -> usize {
        self.pool.threads()
    }

    /// Cancelled when the output fails or is closed. Long searches should obey it.
    pub(crate) fn cancel_token(&self) -> CancelToken {
        self.sink.cancel.clone()
    }

    /// The progress bar, if there is one, for a job that has news within a record.
    pub(crate) fn bar(&self) -> Option<indicatif::ProgressBar> {
        self.sink.console.bar()
    }

    /// The seed to use. A fresh one is shown in the summary.
    pub(crate) fn seed(&mut self, args: &SeedArgs) -> u64 {
        args.get_or_fresh(|seed| self.note(format_args!("repeat this run with --seed {seed}")))
    }

    /// Changes how each input's results are written.
    pub(crate) fn adjust_table(&mut self, adjust: impl Fn(Table) -> Table + 'static) {
        self.adjust = Box::new(adjust);
    }

    /// Declares a file that the command reads, so that the output cannot harm it.
    pub(crate) fn protect(&mut self, input: &Input) -> Result<()> {
        let advice = |error| anyhow!("{error}; to replace a file with its results, use -o");
        self.sink.output.protect(input).map_err(advice)
    }

    /// Declares that the results are no puzzle file, so that they never replace an input.
    pub(crate) fn keep_inputs(&mut self) {
        self.sink.keeps_inputs = true;
    }

    /// Declares that a failed record's line leaves out its puzzle, though the others keep theirs.
    /// Such lines do not replace an input.
    pub(crate) fn failures_lose_puzzles(&mut self) {
        self.sink.failures_lose_puzzles = !self.args.has_columns();
    }

    /// Does `job` for each chunk of each input. An input that fails is reported, and the rest are
    /// still done. Only a failure of the output is an error.
    pub(crate) fn records(&mut self, args: &InputArgs, job: &dyn Job) -> Result<()> {
        self.inputs(&args.inputs(), &args.options(), job)
    }

    /// The same for any inputs.
    pub(crate) fn inputs(
        &mut self,
        inputs: &[Input],
        options: &ReadOptions,
        job: &dyn Job,
    ) -> Result<()> {
        inputs.iter().try_for_each(|input| self.protect(input))?;
        for input in inputs {
            if *input == Input::Stdin && io::stdin().is_terminal() {
                self.sink.console.await_typing();
                self.format = self.format.or(Some(OutputFormat::Grid));
            }
            let Ok(reader) = input.open(options).map_err(|error| self.abandon(error)) else {
                continue;
            };
            self.sink.console.begin(reader.source().name(), reader.total_bytes());
            let mut batch = Batch::from(reader);
            let table = self.table(|| inputs.len() == 1 && batch.has_one_record());
            let (table, name) = (table.source(batch.source()), batch.source().name());
            let table = match self.begin(if inputs.len() > 1 { table.file(name) } else { table }) {
                Ok(table) => table,
                Err(error) if error.is::<io::Error>() => return Err(error),
                Err(error) => {
                    self.abandon(format_args!("{name}: {error:#}"));
                    continue;
                }
            };
            let (earlier, write) = (self.sink.records, &mut |report: &_| self.sink.write(report));
            match ninefold_jobs::run(job, batch, &self.pool, &table, earlier, write) {
                Err(BatchError::Io(error)) => return Err(error.into()),
                done => done.unwrap_or_else(|error| self.abandon(error)),
            }
        }
        Ok(())
    }

    /// Reads a file that the command consults but does not answer, such as that of `--exclude`.
    ///
    /// It does `work` for the classic puzzles of each chunk in parallel, and passes the results to
    /// `keep` in order. Any other record is reported, as is one for which `work` gives a cause. The
    /// run then goes on, but counts as incomplete.
    pub(crate) fn consult<T: Send>(
        &mut self,
        input: &Input,
        options: &ReadOptions,
        work: impl Fn(&[Grid]) -> Vec<Result<T, String>> + Sync,
        mut keep: impl FnMut(T) + Send,
    ) -> Result<()> {
        self.protect(input)?;
        let (batch, sink) = (Batch::from(input.open(options)?), &mut self.sink);
        sink.console.begin(batch.source().name(), None);
        Ok(batch.map(
            &self.pool,
            || |records: &Records| work(records.grids()),
            |records, results| {
                let mut results = results.into_iter();
                for record in records.iter() {
                    let result = match record.puzzle() {
                        Ok(AnyPuzzle::Grid(_)) => results.next().expect("each grid has a result"),
                        Ok(_) => Err("this is not a classic 9×9 puzzle without pencilmarks".into()),
                        Err(cause) => Err(cause.to_string()),
                    };
                    let name = record.source().name();
                    let refuse =
                        |cause| sink.abandon(format_args!("{name}:{}: {cause}", record.line()));
                    result.map_or_else(refuse, &mut keep);
                }
                sink.console.advance(0, records.iter().last().map_or(0, |last| last.number()));
                Ok(())
            },
        )?)
    }

    /// The threads to work on, and the place for `count` new puzzles. The progress bar has `steps`.
    pub(crate) fn making(&mut self, count: u64, steps: u64) -> Result<(&Pool, Made<'_>)> {
        let table = self.table(|| count == 1);
        let table = self.begin(table)?;
        self.sink.console.begin("", Some(steps));
        Ok((&self.pool, Made::new(table, &mut self.sink)))
    }

    fn table(&mut self, is_lone: impl FnOnce() -> bool) -> Table {
        let by_count = || if is_lone() { OutputFormat::Grid } else { OutputFormat::Line };
        Table::new(*self.format.get_or_insert_with(by_count), &self.fields)
    }

    /// Applies the output flags to `table`. The first table's header is written, and any later one
    /// must agree with it.
    fn begin(&mut self, table: Table) -> Result<Table> {
        let mut table = (self.adjust)(table).blank(self.args.blank.unwrap_or_default());
        if !self.args.columns.is_empty() {
            table = table.columns(&self.args.columns).context("--columns")?;
        }
        let mut header = Vec::new();
        table.header(&mut header);
        if self.header.is_none() {
            self.args.misleading_name().inspect(|warning| self.warn(warning));
            self.write(&header)?;
        }
        ensure!(
            *self.header.get_or_insert_with(|| header.clone()) == header,
            "its columns ({}) are not those of the inputs before it, so they cannot share one csv; \
             use --columns, --format jsonl, or a run for each",
            String::from_utf8_lossy(header.trim_ascii_end())
        );
        Ok(table)
    }

    /// Shows a warning about the whole run, unless it is quiet.
    pub(crate) fn warn(&self, cause: impl Display) {
        self.sink.console.show([(format!("ninefold: {cause}").as_str(), false)]);
    }

    /// Reports that some input was not done. The exit is then 2, and `-o` replaces nothing.
    pub(crate) fn abandon(&mut self, cause: impl Display) {
        self.sink.abandon(cause);
    }

    /// Writes bytes that belong to no record.
    pub(crate) fn write(&mut self, bytes: &[u8]) -> Result<()> {
        Ok(self.sink.put(bytes)?)
    }

    /// How many records have each label.
    pub(crate) fn tally(&self) -> &Tally {
        &self.sink.tally
    }

    /// Adds a line, or several, to be shown above the summary.
    pub(crate) fn note(&mut self, note: impl Display) {
        self.sink.notes.push(note.to_string());
    }

    /// Completes the output and shows the summary.
    pub(crate) fn finish(self) -> Result<Exit> {
        self.sink.close()
    }
}
