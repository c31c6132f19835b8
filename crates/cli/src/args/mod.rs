//! Groups of flags. A command flattens in the groups that apply to it, so that a flag means the same
//! everywhere and each `--help` shows only what is of use.

mod input;
pub(crate) mod search;
mod seed;

use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::{Args, value_parser};
use ninefold_batch::{OutputFormat, Pool};

pub(crate) use self::input::{Input, InputArgs, classic_only};
pub(crate) use self::search::{SearchArgs, SolverArgs};
pub(crate) use self::seed::SeedArgs;

// The three groups of a command that turns records into results.
#[derive(Debug, Args)]
pub(crate) struct BatchArgs {
    #[command(flatten)]
    pub(crate) threads: ThreadArgs,
    #[command(flatten)]
    pub(crate) input: InputArgs,
    #[command(flatten)]
    pub(crate) output: OutputArgs,
}

#[derive(Debug, Args)]
pub(crate) struct OutputArgs {
    /// Write to FILE, which is replaced only when the run completes
    #[arg(short, long, value_name = "FILE", help_heading = "Output")]
    pub(crate) output: Option<PathBuf>,

    /// How to set out the results [default: line, or grid for a lone puzzle on a terminal]
    #[arg(long, value_parser = OutputArgs::FORMATS, help_heading = "Output")]
    pub(crate) format: Option<String>,

    /// Show no progress bar, warnings or summary; errors are still shown
    #[arg(short, long, help_heading = "Output")]
    pub(crate) quiet: bool,
}

impl OutputArgs {
    pub(crate) const FORMATS: [&str; 4] = ["line", "grid", "csv", "jsonl"];

    /// The format asked for, if any.
    pub(crate) fn format(&self) -> Option<OutputFormat> {
        self.format.as_deref().map(|name| match name {
            "grid" => OutputFormat::Grid,
            "csv" => OutputFormat::Csv,
            "jsonl" => OutputFormat::Jsonl,
            _ => OutputFormat::Line,
        })
    }
}

#[derive(Debug, Args)]
pub(crate) struct ThreadArgs {
    /// How many threads to work on [default: one for each core]
    #[arg(short = 'j', long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    pub(crate) threads: Option<u16>,
}

impl ThreadArgs {
    pub(crate) fn pool(&self) -> Result<Pool> {
        let threads = self.threads.and_then(|threads| NonZeroUsize::new(threads.into()));
        Pool::new(threads).context("cannot start the threads")
    }
}
