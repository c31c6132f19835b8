//! Each engine's and command's figures for all the inputs together.

use serde::Serialize;

use super::figures::{CommandReport, FileReport};

/// The totals over the inputs that were timed.
#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Summary {
    pub(crate) files: usize,
    pub(crate) puzzles: usize,
    pub(crate) engines: Vec<Total>,
    pub(crate) commands: Vec<Total>,
}

/// One engine's or command's totals. A command has figures only if it was right on every input.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Total {
    pub(crate) name: String,
    /// On how many inputs it ran to its end with every answer right.
    pub(crate) files_right: usize,
    /// The sum of its median times.
    pub(crate) seconds: Option<f64>,
    pub(crate) puzzles_per_second: Option<f64>,
    /// Its place among the engines, or among the commands, the fastest being 1.
    pub(crate) rank: Option<usize>,
}

impl Summary {
    /// Every file has the same engines and commands, in the same order.
    pub(super) fn of(files: &[FileReport]) -> Self {
        let Some(first) = files.first() else { return Self::default() };
        let engines = first.engines.iter().map(|engine| &engine.name);
        let commands = first.commands.iter().map(|command| &command.command);
        Self {
            files: files.len(),
            puzzles: files.iter().map(|file| file.puzzles).sum(),
            engines: totals(files, engines, |file, index| {
                Some(file.puzzles as f64 / file.engines[index].puzzles_per_second.median)
            }),
            commands: totals(files, commands, |file, index| {
                CommandReport::ranked_seconds(&file.commands[index]).map(|time| time.median)
            }),
        }
    }
}

/// `seconds` gives the time on one file of the contestant at an index, if it was right there.
fn totals<'a>(
    files: &[FileReport],
    names: impl Iterator<Item = &'a String>,
    seconds: impl Fn(&FileReport, usize) -> Option<f64>,
) -> Vec<Total> {
    let puzzles = files.iter().map(|file| file.puzzles as f64).sum::<f64>();
    let total = |(index, name): (usize, &String)| {
        let times = Vec::from_iter(files.iter().filter_map(|file| seconds(file, index)));
        let seconds = (times.len() == files.len()).then(|| times.iter().sum::<f64>());
        let puzzles_per_second = seconds.map(|seconds| puzzles / seconds);
        Total {
            name: name.clone(),
            files_right: times.len(),
            seconds,
            puzzles_per_second,
            rank: None,
        }
    };
    let mut totals = Vec::from_iter(names.enumerate().map(total));
    let speeds = Vec::from_iter(totals.iter().map(|total| total.puzzles_per_second));
    totals.iter_mut().for_each(|total| total.rank = rank(total.puzzles_per_second, &speeds));
    totals
}

/// The place of `speed` among `all`, the fastest being 1. Those with no speed have no place.
pub(crate) fn rank(speed: Option<f64>, all: &[Option<f64>]) -> Option<usize> {
    speed.map(|speed| 1 + all.iter().flatten().filter(|&&other| other > speed).count())
}
