//! `ninefold convert`: the same puzzles in another format.

use anyhow::{Result, ensure};
use clap::Args;
use ninefold_batch::{Symbols, Table};
use ninefold_jobs as jobs;

use crate::args::{BatchArgs, OutputArgs};
use crate::run::{Exit, Run};

/// An image is made in memory, and this many classic puzzles are already 200 pages.
const MOST_PRINTED: u64 = 1200;

/// Write puzzles in another format, without solving them
///
/// The csv and jsonl formats keep the input's other columns. The svg format is for printing: it
/// sets out up to 1,200 puzzles on A4 pages. For a PDF, use print.
#[derive(Debug, Args)]
#[command(mut_arg("format", |format| format.value_parser(formats())))]
#[command(after_help = "\
Examples:
  ninefold convert collection.opensudoku -o puzzles.txt
  ninefold convert puzzles.txt --format svg -o to-print.svg")]
pub(crate) struct Convert {
    #[command(flatten)]
    batch: BatchArgs,
    /// Write cells as 1-9A-P, 0-F or numbers [default: as the input does]
    #[arg(long, value_name = "SYMBOLS", help_heading = "Output")]
    to_symbols: Option<Symbols>,
}

fn formats() -> Vec<&'static str> {
    [&OutputArgs::FORMATS[..], &["svg"]].concat()
}

impl Convert {
    pub(crate) fn run(self) -> Result<Exit> {
        let BatchArgs { input, output, threads } = &self.batch;
        let (mut run, symbols) = (Run::start(output, threads, &[])?, self.to_symbols);
        if output.format.as_deref() == Some("svg") {
            let mut job = jobs::Print::default();
            (job.symbols, job.limit) = (symbols, Some(MOST_PRINTED));
            run.records(input, &job)?;
            let found = run.tally().total();
            ensure!(found <= MOST_PRINTED, "an svg holds {MOST_PRINTED} puzzles; found {found}");
            if found > 0 {
                run.write(job.finish()?.to_svg().as_bytes())?;
            }
        } else {
            run.adjust_table(move |table| symbols.into_iter().fold(table, Table::symbols));
            run.records(input, &jobs::Convert { symbols })?;
        }
        run.finish()
    }
}
