//! The conditions of a run.

use serde::{Deserialize, Serialize};
use sysinfo::{CpuRefreshKind, RefreshKind, System};

use crate::settings::Settings;

/// The conditions of a run.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Setup {
    version: String,
    processor: String,
    simd: String,
    threads: usize,
    timed: Goal,
    max_guesses: Option<u64>,
    permute: Option<u64>,
    pub(crate) repeats: u16,
    pub(crate) time_limit_seconds: Option<f64>,
}

/// Where the clock stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Goal {
    FirstSolution,
    UniquenessProof,
}

impl Setup {
    pub(super) fn new(settings: &Settings) -> Self {
        Self {
            version: env!("CARGO_PKG_VERSION").into(),
            processor: processor(),
            simd: settings.simd.to_string(),
            threads: settings.threads.get(),
            timed: if settings.first { Goal::FirstSolution } else { Goal::UniquenessProof },
            max_guesses: settings.max_guesses,
            permute: settings.permute,
            repeats: settings.repeats.get(),
            time_limit_seconds: settings.time_limit.map(|limit| limit.as_secs_f64()),
        }
    }

    /// The conditions that bear on speed, each with its name.
    pub(crate) fn conditions(&self) -> [(&'static str, String); 7] {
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
fn processor() -> String {
    let system =
        System::new_with_specifics(RefreshKind::nothing().with_cpu(CpuRefreshKind::nothing()));
    let model = system.cpus().first().map(|cpu| cpu.brand().trim()).filter(|name| !name.is_empty());
    model.unwrap_or(std::env::consts::ARCH).to_owned()
}
