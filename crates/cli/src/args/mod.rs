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
use ninefold_core::text::Blank;

pub(crate) use self::input::{InputArgs, classic_only};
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

#[derive(Clone, Debug, Default, Args)]
pub(crate) struct OutputArgs {
    /// Write to FILE, which is replaced only when the run completes
    #[arg(short, long, value_name = "FILE", help_heading = "Output")]
    pub(crate) output: Option<PathBuf>,

    /// How to set out the results [default: line, or grid for a lone puzzle on a terminal]
    #[arg(long, value_parser = OutputArgs::FORMATS, help_heading = "Output")]
    pub(crate) format: Option<String>,

    /// The columns of csv and jsonl to write, in order, with commas between them [default: all]
    #[arg(long, value_name = "LIST", value_delimiter = ',', help_heading = "Output")]
    pub(crate) columns: Vec<String>,

    /// The mark to write for a blank: one of . 0 _ - * x [default: .]
    #[arg(long, value_name = "CHAR", help_heading = "Output")]
    pub(crate) blank: Option<Blank>,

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

    pub(crate) fn has_columns(&self) -> bool {
        matches!(self.format(), Some(OutputFormat::Csv | OutputFormat::Jsonl))
    }

    /// A warning, if the name of the output file promises something else than it will hold.
    pub(crate) fn misleading_name(&self) -> Option<String> {
        let (path, is_default) = (self.output.as_ref()?, self.format.is_none());
        let advice = match path.extension()?.to_ascii_lowercase().to_str()? {
            "gz" | "zst" | "bz2" | "xz" | "zip" => {
                "it is not compressed; leave out -o, choose a --format, and pipe into a compressor"
            }
            "pdf" if self.format.as_deref() != Some("pdf") => {
                "no --format is PDF; for a book, use ninefold print"
            }
            "csv" | "xlsx" | "parquet" if is_default => "for a table, add --format csv",
            "json" | "jsonl" | "ndjson" if is_default => "for JSON, add --format jsonl",
            "svg" if is_default => "for an image, use convert --format svg",
            _ => return None,
        };
        let format = self.format.as_deref().unwrap_or("line");
        Some(format!("{} gets the {format} format, whatever its name: {advice}", path.display()))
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
