//! `ninefold print`: a book of puzzles, as a PDF.

use std::io::{IsTerminal, stdout};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::{Args, value_parser};
use ninefold_draw::{Book, Paper};
use ninefold_jobs as jobs;

use crate::args::{InputArgs, OutputArgs, SolverArgs, ThreadArgs};
use crate::run::{Exit, Run};

/// Make a PDF book of puzzles, of any size and with any rules
#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  ninefold print puzzles.txt -o book.pdf
  ninefold print rated.csv --title 'Sudoku' --caption difficulty --solutions -o book.pdf")]
pub(crate) struct Print {
    /// The paper: a4 or letter
    #[arg(long, default_value = "a4")]
    paper: Paper,
    /// How many puzzles go on a page, up to 24 [default: 6, or fewer if they are large or marked]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=24))]
    per_page: Option<u8>,
    /// The words at the top of every page
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// The column or JSON key whose text stands beside each puzzle's number
    #[arg(long, value_name = "COLUMN")]
    caption: Option<String>,
    /// Add the solutions at the end. The exit status is 1 if a puzzle is not unique
    #[arg(long)]
    solutions: bool,
    #[command(flatten)]
    threads: ThreadArgs,
    #[command(flatten)]
    input: InputArgs,
    /// Write to FILE, which is replaced only when the run completes
    #[arg(short, long, value_name = "FILE", help_heading = "Output")]
    output: Option<PathBuf>,
    /// Show no progress bar, warnings or summary; errors are still shown
    #[arg(short, long, help_heading = "Output")]
    quiet: bool,
    #[command(flatten)]
    solver: SolverArgs,
}

impl Print {
    pub(crate) fn run(self) -> Result<Exit> {
        ensure!(self.output.is_some() || !stdout().is_terminal(), "name the PDF file with -o");
        let book = Book::default().title(&self.title.unwrap_or_default()).context("--title")?;
        let (output, quiet, format) = (self.output, self.quiet, Some("pdf".into()));
        let output = OutputArgs { output, quiet, format, ..OutputArgs::default() };
        let mut run = Run::start(&output, &self.threads, &[])?;
        run.keep_inputs();
        let mut job = jobs::Print::new(book.paper(self.paper).per_page(self.per_page));
        job.caption = self.caption;
        job.solutions = self.solutions.then(|| self.solver.options());
        run.records(&self.input, &job)?;
        match job.finish().context("--caption")? {
            book if book.is_empty() => run.abandon("ninefold: there is no puzzle to print"),
            book => run.write(&book.to_pdf())?,
        }
        run.finish()
    }
}
