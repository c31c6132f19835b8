//! What a caller can ask of a benchmark.

use std::num::{NonZeroU16, NonZeroUsize};
use std::path::PathBuf;
use std::time::Duration;

use ninefold_core::{Engine, Options, SimdLevel};

use crate::rival::Rival;

/// What to time, and how. Start from the default, and set the fields that should differ.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// The searches to time, each once. The default is [`Engine::Auto`] alone.
    pub engines: Vec<Engine>,
    /// Whether the clock stops at the first solution, before the proof that it is the only one.
    pub first: bool,
    /// The most guesses for one puzzle.
    pub max_guesses: Option<u64>,
    /// The vector instructions to use. The default is the processor's best.
    pub simd: SimdLevel,
    /// How many threads solve the batches. The default is one.
    pub threads: NonZeroUsize,
    /// With a seed, every pass times new random equivalents of the puzzles.
    pub permute: Option<u64>,
    /// How many times to measure after the warm-up. The default is five.
    pub repeats: NonZeroU16,
    /// How many of the slowest puzzles to name. The default is five.
    pub slowest: usize,
    /// Other solvers' commands. If there are any, they take turns with `ninefold solve`.
    pub rivals: Vec<Rival>,
    /// The `ninefold` program for that. By default it is looked for on `PATH`.
    pub program: PathBuf,
    /// How long one run of a command may take, before it is stopped and counts as failed.
    pub time_limit: Option<Duration>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            engines: vec![Engine::Auto],
            first: false,
            max_guesses: None,
            simd: SimdLevel::best(),
            threads: NonZeroUsize::MIN,
            permute: None,
            repeats: const { NonZeroU16::new(5).unwrap() },
            slowest: 5,
            rivals: Vec::new(),
            program: "ninefold".into(),
            time_limit: None,
        }
    }
}

impl Settings {
    /// The solver's options, apart from its engine.
    pub(crate) fn options(&self) -> Options {
        let options = Options::default().simd(self.simd).first(self.first);
        self.max_guesses.into_iter().fold(options, Options::max_guesses)
    }

    /// The flags that ask the same of `ninefold solve`.
    pub(crate) fn flags(&self) -> Vec<String> {
        let mut flags =
            vec![format!("--threads={}", self.threads), format!("--simd={}", self.simd)];
        flags.extend(self.max_guesses.map(|guesses| format!("--max-guesses={guesses}")));
        flags.extend(self.first.then(|| "--first".into()));
        flags
    }
}
