//! Times Ninefold beside other solvers, and prints the ratios and their targets as Markdown.

mod cargo;
mod check;
mod peers;
mod program;
mod race;
mod rows;
mod table;
mod targets;

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;
use std::{env, fs};

use anyhow::{Result, ensure};
use clap::Parser;
use ninefold_benches::Corpus;
use ninefold_core::SimdLevel;

use crate::peers::Peers;
use crate::program::Program;
use crate::rows::{Bench, Row};
use crate::table::Tables;

/// Times Ninefold beside its last release, the `sudoku` crate and, if `NINEFOLD_TDOKU` names its shared library, tdoku.
#[derive(Parser)]
struct Args {
    /// A folder of puzzle sets [default: the repository's data/]
    corpus: Option<PathBuf>,
    /// Time random equivalents of the puzzles
    #[arg(long, value_name = "SEED")]
    permute: Option<u64>,
    /// Run only the rows whose names contain one of these
    #[arg(long, value_name = "TEXT", value_delimiter = ',')]
    only: Vec<String>,
    /// Also run the rows that take longer than --time allows
    #[arg(long)]
    slow: bool,
    /// Name the chosen rows instead of running them
    #[arg(long)]
    list: bool,
    /// Seconds to spend on each row
    #[arg(long, value_name = "SECONDS", default_value = "3", value_parser = seconds)]
    time: Duration,
    /// The binary for the whole-process rows [default: the repository's, built for release]
    #[arg(long, value_name = "FILE")]
    ninefold: Option<PathBuf>,
    /// Leave out the last release, which is otherwise built from git history
    #[arg(long)]
    no_release: bool,
    /// The length of the files for the whole-process rows
    #[arg(long, value_name = "N", default_value_t = 1_000_000, value_parser = clap::value_parser!(u32).range(1..))]
    lines: u32,
}

fn main() -> Result<ExitCode> {
    if env::var_os(program::WATCH).is_some() {
        return program::watch().map(|()| ExitCode::SUCCESS);
    }
    let args = Args::parse();
    let corpus = Corpus::new(args.corpus.clone(), args.permute);
    let rows: Vec<Row> = rows::all(&corpus)?.into_iter().filter(|row| args.chooses(row)).collect();
    ensure!(!rows.is_empty(), "no row is chosen; --list --slow names them all");
    if args.list {
        for row in rows {
            println!("{}{}", row.name, if row.slow { "\tslow" } else { "" });
        }
        return Ok(ExitCode::SUCCESS);
    }
    cargo::ensure_same_profile()?;
    let bench = Bench {
        corpus,
        peers: Peers::load(!args.no_release)?,
        program: Program::new(args.ninefold.clone()),
        levels: levels(),
        time: args.time,
        lines: args.lines as usize,
    };
    let mut tables = Tables::new(bench.levels.clone());
    let mut failures = String::new();
    for row in rows {
        eprintln!("{}", row.name);
        match row.measure(&bench) {
            Ok(figures) => tables.add(&row.name, figures),
            Err(error) => failures += &format!("\n**Failed:** {error:#}\n"),
        }
    }
    print!("{}\n{tables}{failures}", args.preamble(&bench));
    Ok(if failures.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

impl Args {
    fn chooses(&self, row: &Row) -> bool {
        let named = self.only.is_empty() || self.only.iter().any(|text| row.name.contains(text));
        named && (self.slow || !row.slow)
    }

    /// What a reader must know to make sense of the tables.
    fn preamble(&self, bench: &Bench) -> String {
        let mut text = format!("{}, {} threads.", processor(), rows::threads());
        if let Some(seed) = self.permute {
            text += &format!(" Puzzles permuted with seed {seed}.");
        }
        if bench.peers.tdoku.is_none() {
            text += " `NINEFOLD_TDOKU` is unset, so tdoku is left out.";
        }
        if cfg!(debug_assertions) || cfg!(target_feature = "avx2") {
            text += " **This is not an ordinary release build, so these figures do not count.**";
        }
        text + "\n"
    }
}

fn seconds(text: &str) -> Result<Duration> {
    Ok(Duration::try_from_secs_f64(text.parse()?)?)
}

/// The best SIMD level, and AVX2 if that is another that the processor has.
fn levels() -> Vec<SimdLevel> {
    let mut levels = vec![SimdLevel::best(), SimdLevel::Avx2];
    levels.retain(|level| level.is_available());
    levels.dedup();
    levels
}

fn processor() -> String {
    let info = fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let name = info.lines().find_map(|line| line.strip_prefix("model name")?.split_once(':'));
    name.map_or(env::consts::ARCH, |(_, name)| name.trim()).to_owned()
}
