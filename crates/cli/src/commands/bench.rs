//! `ninefold bench`: how fast the puzzles of each input are solved.

use std::fs::File;
use std::num::NonZeroU16;
use std::path::{Path, PathBuf, absolute};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::builder::TypedValueParser;
use clap::{Args, value_parser};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use ninefold_batch::OutputFile;
use ninefold_batch::{Input, printable};
use ninefold_bench::{Baseline, Benchmark, Event, Problem, Report, Rival, Settings};
use ninefold_core::{Engine, SimdLevel};

use crate::args::search::{EngineName, OrderName, RulesName, simd_level};
use crate::args::{InputArgs, OutputArgs, ThreadArgs};
use crate::run::{Exit, Run, say};

/// Time the solver on collections of puzzles, and compare it with others
///
/// Each input is read into memory and solved in batches and one puzzle at a time, in a warm-up round
/// and then in each repeat. Every answer is verified while the clock is stopped. The exit status is 1
/// if one of ours is wrong. A command of --against is ranked only if all its answers are right.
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
    #[arg(long, value_name = "N", default_value = "5")]
    #[arg(value_parser = value_parser!(u16).range(1..=1000).try_map(NonZeroU16::try_from))]
    repeats: NonZeroU16,
    /// How many threads solve the batches
    #[arg(short = 'j', long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = value_parser!(u16).range(1..=1024))]
    threads: u16,
    /// Also time this command against `ninefold solve`; may be repeated. No shell runs it: {} stands
    /// for a file with a puzzle on each line, and without {} that file is its standard input
    #[arg(long, value_name = "COMMAND")]
    against: Vec<Rival>,
    /// Stop a command that runs longer than this on one input, and count it as failed
    #[arg(long, value_name = "SECONDS", value_parser = seconds, requires = "against")]
    time_limit: Option<Duration>,
    /// Compare with the output of an earlier `bench --json`
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
    #[command(flatten)]
    input: InputArgs,

    /// The searches to time [default: auto, and norvig too if --rules or --order is given]
    #[arg(long, value_name = "LIST", value_delimiter = ',', help_heading = "Search")]
    engine: Vec<EngineName>,
    /// The rules for the norvig engine; each is timed with each order [default: singles]
    #[arg(long, value_name = "LIST", value_delimiter = ',', help_heading = "Search")]
    rules: Vec<RulesName>,
    /// The orders in which the norvig engine tries digits [default: ascending]
    #[arg(long, value_name = "LIST", value_delimiter = ',', help_heading = "Search")]
    order: Vec<OrderName>,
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
    pub(crate) fn run(self, program: &Path) -> Result<Exit> {
        let read = |path: &Path| anyhow::Ok(Baseline::read(File::open(path)?)?);
        let named = |path: &Path| read(path).with_context(|| path.display().to_string());
        let baseline = self.baseline.as_deref().map(named).transpose()?;
        let inputs = self.input.inputs();
        self.check_outputs(&inputs)?;
        let output =
            OutputArgs { output: self.output.clone(), quiet: true, ..OutputArgs::default() };
        let mut run = Run::start(&output, &ThreadArgs { threads: Some(1) }, &[])?;
        inputs.iter().try_for_each(|input| run.protect(input))?;

        let (mut report, exit) = self.measure(program, &inputs, &mut run)?;
        if report.is_empty() {
            run.abandon("ninefold: nothing was timed");
            let finished = run.finish()?;
            return Ok(if exit == Exit::Success { finished } else { exit });
        }
        baseline.inspect(|baseline| baseline.compare(&mut report));
        // Neither output is lost because the other fails.
        let save = |path| report.save_html(path).with_context(|| cannot_write(path));
        let page = self.report.as_deref().map_or(Ok(()), save);
        let text = if self.json { report.to_json() } else { report.to_text() };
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
            let is_page = |it: &Path| absolute(it).ok() == absolute(page).ok() || same(it, page);
            let is_shared = self.output.as_deref().is_some_and(is_page);
            ensure!(!is_shared, "--report and --output name the same file");
            if page.is_file() || page.is_dir() || !page.exists() {
                OutputFile::create(page).with_context(|| cannot_write(page))?;
            }
        }
        Ok(())
    }

    fn measure(&self, program: &Path, inputs: &[Input], run: &mut Run) -> Result<(Report, Exit)> {
        let bar = if self.quiet { ProgressBar::hidden() } else { ProgressBar::new(1) };
        let style = ProgressStyle::with_template("{prefix}  {bar:20} {elapsed:>3}  {wide_msg}")?;
        let bar = bar.with_style(style).with_finish(ProgressFinish::AndClear);
        // Often enough to show life during a long turn, and too seldom to take time from it.
        bar.enable_steady_tick(Duration::from_millis(500));
        let mut exit = Exit::Success;
        let mut benchmark = Benchmark::new(self.settings(program)?)?;
        let mut listener = |event: Event<'_>| match event {
            Event::Turn { name, done, total } => {
                bar.set_length(total);
                bar.set_position(done);
                bar.set_message(printable(name).into_owned());
            }
            Event::Problem(Problem::Unreadable, cause) => bar.suspend(|| run.abandon(cause)),
            Event::Problem(problem, cause) => {
                bar.suspend(|| say(&format!("{}\n", printable(cause))));
                exit = exit.max(match problem {
                    Problem::Unranked => Exit::Success,
                    Problem::WrongAnswer => Exit::Failure,
                    _ => Exit::Error,
                });
            }
            _ => {}
        };
        for (input, number) in inputs.iter().zip(1..) {
            bar.set_prefix(format!("input {number} of {}", inputs.len()));
            benchmark.time(input.open(&self.input.options()), &mut listener)?;
        }
        Ok((benchmark.finish(), exit))
    }

    fn settings(&self, program: &Path) -> Result<Settings> {
        let mut settings = Settings::default();
        (settings.engines, settings.first) = (self.engines(), self.first);
        (settings.max_guesses, settings.permute) = (self.max_guesses, self.permute);
        (settings.repeats, settings.slowest) = (self.repeats, self.slowest);
        (settings.rivals, settings.time_limit) = (self.against.clone(), self.time_limit);
        settings.threads = usize::from(self.threads).try_into()?;
        settings.simd = self.simd.unwrap_or(settings.simd);
        settings.program = program.into();
        Ok(settings)
    }

    /// The norvig engine is timed with each of the rules and each order.
    fn engines(&self) -> Vec<Engine> {
        let mut names = or_default(&self.engine, EngineName::Auto);
        names.extend((self.rules.len() + self.order.len() > 0).then_some(EngineName::Norvig));
        let mut norvig = Vec::new();
        for rules in or_default(&self.rules, RulesName::Singles) {
            let orders = or_default(&self.order, OrderName::Ascending).into_iter();
            norvig.extend(orders.map(|order| Engine::Norvig(rules.into(), order.into())));
        }
        let engines = |name| if name == EngineName::Auto { &[Engine::Auto] } else { &norvig[..] };
        names.into_iter().flat_map(engines).copied().collect()
    }
}

fn or_default<T: Clone>(list: &[T], default: T) -> Vec<T> {
    if list.is_empty() { vec![default] } else { list.to_vec() }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("it must be a number of seconds above 0, such as 2.5")
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}
