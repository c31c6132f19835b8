//! `ninefold convert`: the same puzzles in another format.

use std::sync::Mutex;

use anyhow::{Result, ensure};
use clap::Args;
use ninefold_batch::{Records, Svg, Symbols, Table, Value};
use ninefold_core::{Grid, Puzzle};

use crate::args::{BatchArgs, OutputArgs};
use crate::run::{Exit, Job, Out, Run};

/// An image is made in memory, and this many classic puzzles are already 200 pages.
const MOST_PRINTED: u64 = 1200;

/// Write puzzles in another format, without solving them
///
/// The csv and jsonl formats keep the input's other columns. The svg format is for printing: it
/// sets out up to 1,200 puzzles on A4 pages.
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
            let svg = Mutex::default();
            run.records(input, &Printing { svg: &svg, symbols })?;
            let found = run.counted("converted") + run.counted("malformed");
            ensure!(found <= MOST_PRINTED, "an svg holds {MOST_PRINTED} puzzles; found {found}");
            if found > 0 {
                run.write(svg.into_inner()?.to_string().as_bytes())?;
            }
        } else {
            run.records(input, &Converting { symbols })?;
        }
        run.finish()
    }
}

#[derive(Clone)]
struct Converting {
    symbols: Option<Symbols>,
}

impl Job for Converting {
    fn table(&self, table: Table) -> Table {
        self.symbols.into_iter().fold(table, Table::symbols)
    }

    fn grid(&mut self, grid: &Grid, out: &mut Out<'_>) {
        out.count("converted");
        out.row(&[grid.into()], &[]);
    }

    fn puzzle(&mut self, puzzle: &Puzzle, out: &mut Out<'_>) {
        let is_jigsaw = out.record().is_some_and(|record| record.source().variant().jigsaw);
        let line = [puzzle.into(), Value::Regions(puzzle.layout())];
        out.count("converted");
        out.row(if is_jigsaw { &line } else { &line[..1] }, &[]);
    }
}

#[derive(Clone)]
struct Printing<'a> {
    svg: &'a Mutex<Svg>,
    symbols: Option<Symbols>,
}

impl Printing<'_> {
    fn add(&self, label: &'static str, out: &mut Out<'_>, add: impl FnOnce(&mut Svg)) {
        out.count(label);
        if out.number() <= MOST_PRINTED {
            add(&mut self.svg.lock().expect("no thread has panicked"));
        }
    }
}

impl Job for Printing<'_> {
    fn prepare(&mut self, _: &Records, out: &mut Out<'_>) {
        out.wait_turn();
    }

    fn grid(&mut self, grid: &Grid, out: &mut Out<'_>) {
        self.add("converted", out, |svg| svg.push((*grid).into(), Symbols::Standard));
    }

    fn puzzle(&mut self, puzzle: &Puzzle, out: &mut Out<'_>) {
        let symbols = self.symbols.unwrap_or(out.symbols());
        self.add("converted", out, |svg| svg.push(puzzle.clone(), symbols));
    }

    fn refuse(&mut self, status: &'static str, cause: &str, out: &mut Out<'_>) {
        out.error(cause);
        self.add(status, out, Svg::skip);
    }
}
