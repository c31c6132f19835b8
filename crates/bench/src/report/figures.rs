//! The figures for one input.

use std::collections::BTreeMap;

use serde::Serialize;

use super::statistics::{Latency, Spread};

/// The figures for one input.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct FileReport {
    pub(crate) name: String,
    pub(crate) kind: String,
    pub(crate) puzzles: usize,
    /// The same for the same puzzles, whatever their file's name and format.
    pub(crate) fingerprint: String,
    pub(crate) engines: Vec<EngineReport>,
    /// Our own command and then the others, or none.
    pub(crate) commands: Vec<CommandReport>,
}

/// One engine's figures for one input.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct EngineReport {
    pub(crate) name: String,
    pub(crate) statuses: BTreeMap<String, usize>,
    pub(crate) puzzles_per_second: Spread,
    pub(crate) baseline_puzzles_per_second: Option<Spread>,
    pub(crate) latency_us: Latency,
    pub(crate) guesses_per_puzzle: f64,
    pub(crate) share_without_guesses: f64,
    pub(crate) slowest: Vec<SlowPuzzle>,
}

/// One of the puzzles that an engine took longest over.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct SlowPuzzle {
    pub(crate) line: u64,
    pub(crate) latency_us: f64,
    pub(crate) guesses: f64,
    pub(crate) puzzle: String,
}

/// A whole process's figures for one input. It has either `seconds` or an `error`.
#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct CommandReport {
    pub(crate) command: String,
    pub(crate) seconds: Option<Spread>,
    /// For how many of the unique puzzles the output held the solution.
    pub(crate) solutions_seen: usize,
    pub(crate) error: Option<String>,
    /// How many puzzles needed an answer, and how many got a right one.
    pub(crate) answers_wanted: usize,
    pub(crate) answers_right: usize,
    /// What is wrong with its answers. Only a command with no mistake has the fields below.
    pub(crate) mistake: Option<String>,
    /// Its place among the commands, the fastest being 1.
    pub(crate) rank: Option<usize>,
    pub(crate) puzzles_per_second: Option<f64>,
    /// Its time on a file with no puzzle.
    pub(crate) startup_seconds: Option<Spread>,
    /// Its speed with that time taken off, if what is left stands out from the noise.
    pub(crate) puzzles_per_second_after_startup: Option<f64>,
}

impl CommandReport {
    /// The report of a command that has no figures yet.
    pub(crate) fn new(command: String, answers_wanted: usize) -> Self {
        Self { command, answers_wanted, ..Self::default() }
    }

    pub(crate) fn set_speeds(&mut self, puzzles: usize, seconds: Spread, startup: Option<Spread>) {
        let speed = |seconds: f64| puzzles as f64 / seconds;
        let distinct = startup.filter(|startup| startup.max < seconds.min);
        self.puzzles_per_second = Some(speed(seconds.median));
        self.startup_seconds = startup;
        self.puzzles_per_second_after_startup =
            distinct.map(|startup| speed(seconds.median - startup.median));
    }

    /// Its time, if every answer was right.
    pub(crate) fn ranked_seconds(&self) -> Option<Spread> {
        self.rank.and(self.seconds)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn start_up_is_taken_off_only_where_the_rest_is_more_than_noise() {
        let speeds = |startup: [f64; 3]| {
            let mut report = CommandReport::default();
            report.set_speeds(100, Spread::of([4.0, 5.0, 6.0]), Some(Spread::of(startup)));
            (report.puzzles_per_second, report.puzzles_per_second_after_startup)
        };
        assert_eq!(speeds([2.0, 3.0, 3.5]), (Some(20.0), Some(50.0)));
        assert_eq!(speeds([2.0, 3.0, 4.5]), (Some(20.0), None));
    }
}
