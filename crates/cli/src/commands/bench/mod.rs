//! `ninefold bench`: how fast the puzzles of each input are solved.
//!
//! [`load`] reads an input into a [`set`]. [`measure`] times the [`engines`] on it while [`verify`]
//! checks their answers, and [`against`] times whole processes. The figures make a [`report`], which
//! is written as JSON, or set out in [`tables`] as [`text`] and as a [`page`].

mod against;
mod baseline;
mod engines;
mod load;
mod measure;
mod page;
mod report;
mod rival;
mod set;
mod statistics;
mod tables;
mod text;
mod timer;
mod units;
mod verify;

use std::io::Write;
use std::path::{Path, PathBuf, absolute};

use anyhow::{Context, Result, ensure};
use clap::{Args, value_parser};
use ninefold_batch::OutputFile;
use ninefold_core::{Options, SimdLevel, Solver};
use rayon::ThreadPoolBuilder;

use self::baseline::Baseline;
use self::engines::EngineArgs;
use self::measure::Plan;
use self::report::{FORMAT_VERSION, Goal, Report, Setup};
use self::rival::Rival;
use self::text::Text;
use self::timer::Timer;
use crate::args::search::simd_level;
use crate::args::{Input, InputArgs, OutputArgs, ThreadArgs};
use crate::run::{Exit, Run};

/// Time the solver on collections of puzzles, and compare it with others
///
/// Each input is read into memory and solved in batches and one puzzle at a time, in a warm-up round
/// and then in each repeat. Every answer is verified while the clock is stopped. The exit status is 1
/// if an answer is wrong.
#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  ninefold bench hardest.txt --permute 1 --report report.html
  ninefold bench hardest.txt --engine auto,norvig --order ascending,most-placed
  ninefold bench hardest.txt --against './solver {}'
  ninefold bench hardest.txt --json -o old.json
  ninefold bench hardest.txt --baseline old.json")]
pub(crate) struct Bench {
    /// Stop the clock at the first solution, without proving that it is the only one
    #[arg(long)]
    first: bool,
    /// Time random equivalents of the puzzles, new ones on every pass
    #[arg(long, value_name = "SEED")]
    permute: Option<u64>,
    /// How many times to measure after the warm-up
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = value_parser!(u16).range(1..=1000))]
    repeats: u16,
    /// How many threads solve the batches
    #[arg(short = 'j', long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = value_parser!(u16).range(1..=1024))]
    threads: u16,
    /// Also time this command against `ninefold solve`; may be repeated. No shell runs it: {} stands
    /// for the file's path, and without {} the file is its standard input
    #[arg(long, value_name = "COMMAND")]
    against: Vec<Rival>,
    /// Compare with the output of an earlier `bench --json`
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,

    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    engines: EngineArgs,
    /// Give up on a puzzle that needs more than N guesses
    #[arg(long, value_name = "N", help_heading = "Search")]
    max_guesses: Option<u64>,
    /// The vector instructions to use [default: auto]
    #[arg(long, value_name = "LEVEL", value_parser = simd_level(), help_heading = "Search")]
    simd: Option<SimdLevel>,

    /// Write the tables or the JSON to FILE
    #[arg(short, long, value_name = "FILE", help_heading = "Output")]
    output: Option<PathBuf>,
    /// Write JSON instead of tables
    #[arg(long, help_heading = "Output")]
    json: bool,
    /// Also write a self-contained HTML page with charts
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    report: Option<PathBuf>,
    /// How many of the slowest puzzles to name
    #[arg(long, value_name = "N", default_value_t = 5, help_heading = "Output")]
    slowest: usize,
    /// Show no progress bar
    #[arg(short, long, help_heading = "Output")]
    quiet: bool,
}

impl Bench {
    pub(crate) fn run(self) -> Result<Exit> {
        let read = |path: &Path| Baseline::read(path).with_context(|| path.display().to_string());
        let baseline = self.baseline.as_deref().map(read).transpose()?;
        let inputs = self.input.inputs();
        self.check_outputs(&inputs)?;
        let output = OutputArgs { output: self.output.clone(), format: None, quiet: true };
        let mut run = Run::start(&output, &ThreadArgs { threads: Some(1) }, &[])?;
        inputs.iter().try_for_each(|input| run.protect(input))?;

        let (mut report, exit) = self.measure(&inputs, &mut run)?;
        if report.files.is_empty() {
            run.abandon("ninefold: nothing was timed");
            return run
                .finish()
                .map(|finished| if exit == Exit::Success { finished } else { exit });
        }
        baseline.inspect(|baseline| baseline.compare(&mut report));
        // Neither output is lost because the other fails.
        let page = self.report.as_deref().map_or(Ok(()), |path| write_page(path, &report));
        let text = match self.json {
            true => serde_json::to_string_pretty(&report)? + "\n",
            false => Text(&report).to_string(),
        };
        let finished = run.write(text.as_bytes()).and_then(|()| run.finish());
        page.and(finished).map(|finished| finished.max(exit))
    }

    /// Finds out now, and not after a long run, that the results would be lost or destroy an input.
    fn check_outputs(&self, inputs: &[Input]) -> Result<()> {
        let same =
            |a: &Path, b: &Path| a.is_file() && same_file::is_same_file(a, b).unwrap_or(false);
        for output in self.output.iter().chain(&self.report).filter(|path| path.is_file()) {
            let is_input = |input: &Input| matches!(input, Input::File(path) if same(path, output));
            ensure!(!inputs.iter().any(is_input), "{} is an input", output.display());
        }
        if let Some(page) = &self.report {
            let is_shared = self
                .output
                .as_ref()
                .is_some_and(|path| absolute(path).ok() == absolute(page).ok() || same(path, page));
            ensure!(!is_shared, "--report and --output name the same file");
            if page.is_file() || page.is_dir() || !page.exists() {
                OutputFile::create(page).with_context(|| cannot_write(page))?;
            }
        }
        Ok(())
    }

    fn measure(&self, inputs: &[Input], run: &mut Run) -> Result<(Report, Exit)> {
        let simd = self.simd.unwrap_or_else(SimdLevel::best);
        let options =
            self.max_guesses.into_iter().fold(Options::default(), Options::max_guesses).simd(simd);
        let (setup, notes, files) = (self.setup(simd), Vec::new(), Vec::new());
        let mut report = Report { format_version: FORMAT_VERSION, setup, notes, files };
        let (plan, solver) = (self.plan(&options)?, Solver::with_options(options));
        let (rivals, is_quiet, exit) = (&self.against, self.quiet, Exit::Success);
        let mut timer = Timer { run, report: &mut report, plan, rivals, solver, is_quiet, exit };
        inputs.iter().try_for_each(|input| timer.input(input, &self.input.options()))?;
        let exit = timer.exit;
        Ok((report, exit))
    }

    fn plan(&self, options: &Options) -> Result<Plan> {
        let solver =
            |engine| Solver::with_options(options.clone().first(self.first).engine(engine));
        let engines = self.engines.engines().into_iter();
        let pool = || ThreadPoolBuilder::new().num_threads(self.threads.into()).build();
        Ok(Plan {
            solvers: engines.map(|(name, engine)| (name, solver(engine))).collect(),
            pool: (self.threads > 1).then(pool).transpose().context("cannot start the threads")?,
            repeats: self.repeats,
            slowest: self.slowest,
        })
    }

    fn setup(&self, simd: SimdLevel) -> Setup {
        Setup {
            version: env!("CARGO_PKG_VERSION").into(),
            processor: report::processor(),
            simd: simd.to_string(),
            threads: self.threads.into(),
            timed: if self.first { Goal::FirstSolution } else { Goal::UniquenessProof },
            max_guesses: self.max_guesses,
            permute: self.permute,
            repeats: self.repeats,
        }
    }
}

fn write_page(path: &Path, report: &Report) -> Result<()> {
    let write = |mut file: OutputFile| {
        file.write_all(page::page(report).as_bytes()).and_then(|()| file.commit())
    };
    OutputFile::create(path).and_then(write).with_context(|| cannot_write(path))
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}
