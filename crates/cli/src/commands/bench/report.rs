//! What a run measured. Serialized, these types are the JSON format.

use std::collections::BTreeMap;
use std::{env, fs};

use serde::{Deserialize, Serialize};

use super::statistics::{Latency, Spread};

/// Raised when a field is removed or changes its meaning, but not when one is added.
pub(super) const FORMAT_VERSION: u32 = 1;

/// A whole run.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Report {
    pub(super) format_version: u32,
    pub(super) setup: Setup,
    /// What a reader should know: inputs left out, and how a baseline differs.
    pub(super) notes: Vec<String>,
    pub(super) files: Vec<FileReport>,
}

/// The conditions of a run.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Setup {
    pub(super) version: String,
    pub(super) processor: String,
    pub(super) simd: String,
    pub(super) threads: usize,
    pub(super) timed: Goal,
    pub(super) max_guesses: Option<u64>,
    pub(super) permute: Option<u64>,
    pub(super) repeats: u16,
}

/// Where the clock stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Goal {
    FirstSolution,
    UniquenessProof,
}

/// The figures for one input.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct FileReport {
    pub(super) name: String,
    pub(super) kind: String,
    pub(super) puzzles: usize,
    /// The same for the same puzzles, whatever their file's name and format.
    pub(super) fingerprint: String,
    pub(super) engines: Vec<EngineReport>,
    /// Our own command and then the others, or none.
    pub(super) commands: Vec<CommandReport>,
}

/// One engine's figures for one input.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct EngineReport {
    pub(super) name: String,
    pub(super) statuses: BTreeMap<String, usize>,
    pub(super) puzzles_per_second: Spread,
    pub(super) baseline_puzzles_per_second: Option<Spread>,
    pub(super) latency_us: Latency,
    pub(super) guesses_per_puzzle: f64,
    pub(super) share_without_guesses: f64,
    pub(super) slowest: Vec<SlowPuzzle>,
}

/// One of the puzzles that an engine took longest over.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct SlowPuzzle {
    pub(super) line: u64,
    pub(super) latency_us: f64,
    pub(super) guesses: f64,
    pub(super) puzzle: String,
}

/// A whole process's figures for one input. It has either `seconds` or an `error`.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct CommandReport {
    pub(super) command: String,
    pub(super) seconds: Option<Spread>,
    /// For how many of the unique puzzles the output held the solution.
    pub(super) solutions_seen: usize,
    pub(super) error: Option<String>,
}

impl Setup {
    /// The conditions that bear on speed, each with its name.
    pub(super) fn conditions(&self) -> [(&'static str, String); 7] {
        let timed = match self.timed {
            Goal::FirstSolution => "the first solution",
            Goal::UniquenessProof => "a solution and the uniqueness proof",
        };
        let order = |seed| format!("permuted with seed {seed}");
        [
            ("Version", format!("ninefold {}", self.version)),
            ("Processor", self.processor.clone()),
            ("SIMD", self.simd.clone()),
            ("Threads", self.threads.to_string()),
            ("Timed", timed.to_owned()),
            ("Budget", self.max_guesses.map_or("none".to_owned(), |n| format!("{n} guesses"))),
            ("Puzzles", self.permute.map_or("as given".to_owned(), order)),
        ]
    }
}

/// The processor's model where the system tells it, and otherwise its architecture.
pub(super) fn processor() -> String {
    let linux = || {
        let info = fs::read_to_string("/proc/cpuinfo").ok()?;
        let (_, name) =
            info.lines().find_map(|line| line.strip_prefix("model name")?.split_once(':'))?;
        Some(name.to_owned())
    };
    let macos = || {
        let mut sysctl = std::process::Command::new("/usr/sbin/sysctl");
        let output = sysctl.args(["-n", "machdep.cpu.brand_string"]).output().ok()?;
        String::from_utf8(output.stdout).ok().filter(|_| output.status.success())
    };
    let name = match env::consts::OS {
        "macos" => macos(),
        "windows" => env::var("PROCESSOR_IDENTIFIER").ok(),
        _ => linux(),
    };
    name.as_deref().map_or(env::consts::ARCH, str::trim).to_owned()
}
