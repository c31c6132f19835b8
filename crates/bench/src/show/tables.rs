//! A report's figures as words and tables, which the terminal and the page both show.

use super::units::{count, number, percent, time};
use crate::report::{CommandReport, EngineReport, FileReport, Setup, Spread, Summary, Total};

const NONE: &str = "-";

/// Rows of text under a head.
#[derive(Debug)]
pub(super) struct Table {
    pub(super) head: Vec<&'static str>,
    pub(super) rows: Vec<Vec<String>>,
}

impl Table {
    fn new(head: &[&'static str], rows: impl Iterator<Item = Vec<String>>) -> Self {
        Self { head: head.to_vec(), rows: rows.collect() }
    }

    /// Whether a column holds words, which are set to the left, and not figures.
    pub(super) fn is_text(&self, column: usize) -> bool {
        ["engine", "command", "puzzle"].contains(&self.head[column])
    }
}

/// The conditions and the method, each with its name.
pub(super) fn setup(setup: &Setup) -> impl Iterator<Item = (&'static str, String)> {
    let method = format!("{} after a warm-up, every answer verified", setup.repeats);
    let limit = setup.time_limit_seconds.map(|seconds| ("Time limit", time(seconds * 1e6)));
    setup.conditions().into_iter().chain([("Repeats", method)]).chain(limit)
}

/// What the summary covers, as in `2,000 puzzles in 2 inputs`.
pub(super) fn scope(summary: &Summary) -> String {
    format!("{} in {}", counted(summary.puzzles, "puzzle"), counted(summary.files, "input"))
}

/// The engines over all inputs, the fastest first.
pub(super) fn engine_totals(summary: &Summary) -> Table {
    let rows = ranking(&summary.engines).map(|(_, row)| row);
    Table::new(&["rank", "engine", "time", "puzzles/s", "relative"], rows)
}

/// The commands over all inputs, the fastest first and those with no rank last.
pub(super) fn command_totals(summary: &Summary) -> Table {
    let rows = ranking(&summary.commands).map(|(total, mut row)| {
        row.push(format!("{} of {}", total.files_right, summary.files));
        row
    });
    Table::new(&["rank", "command", "time", "puzzles/s", "relative", "inputs right"], rows)
}

/// Each total with its rank, name, time, speed, and time relative to the first's, in order of rank.
fn ranking(totals: &[Total]) -> impl Iterator<Item = (&Total, Vec<String>)> {
    let first = totals.first().and_then(|first| first.seconds);
    let mut totals = Vec::from_iter(totals);
    totals.sort_by_key(|total| total.rank.unwrap_or(usize::MAX));
    totals.into_iter().map(move |total| {
        let row = vec![
            or_none(total.rank, count),
            total.name.clone(),
            or_none(total.seconds, seconds),
            or_none(total.puzzles_per_second, number),
            relative(total.seconds, first),
        ];
        (total, row)
    })
}

/// What a file holds, as in `3 puzzles, 9×9: 2 unique, 1 multiple`.
pub(super) fn contents(file: &FileReport) -> String {
    let statuses = |engine: &EngineReport| {
        let counts = engine.statuses.iter().rev().map(|(name, &n)| format!("{} {name}", count(n)));
        Vec::from_iter(counts).join(", ")
    };
    // A budget can run out for one engine and not for another.
    let statuses = match &file.engines[..] {
        [first, rest @ ..] if rest.iter().all(|other| other.statuses == first.statuses) => {
            statuses(first)
        }
        all => {
            Vec::from_iter(all.iter().map(|e| format!("{} by {}", statuses(e), e.name))).join("; ")
        }
    };
    format!("{}, {}: {statuses}", counted(file.puzzles, "puzzle"), file.kind)
}

/// Each engine's speed in batches, beside the baseline's if there is one.
pub(super) fn batches(file: &FileReport) -> Table {
    let compared = file.engines.iter().any(|engine| engine.baseline_puzzles_per_second.is_some());
    let head = ["engine", "puzzles/s", "spread", "per puzzle", "baseline", "change"];
    let head = &head[..if compared { 6 } else { 4 }];
    let row = |engine: &EngineReport| {
        let (new, old) = (engine.puzzles_per_second, engine.baseline_puzzles_per_second);
        let before =
            old.map_or([NONE; 2].map(String::from), |old| [number(old.median), change(old, new)]);
        let own = [engine.name.clone(), number(new.median), spread(new), time(1e6 / new.median)];
        own.into_iter().chain(before).take(head.len()).collect()
    };
    Table::new(head, file.engines.iter().map(row))
}

/// Each engine's latency and guesses, one puzzle at a time.
pub(super) fn calls(file: &FileReport) -> Table {
    let row = |engine: &EngineReport| {
        let latency = &engine.latency_us;
        let times = [latency.median, latency.p90, latency.p99, latency.max].map(time);
        let guesses = [number(engine.guesses_per_puzzle), percent(engine.share_without_guesses)];
        [engine.name.clone()].into_iter().chain(times).chain(guesses).collect()
    };
    let head = ["engine", "median", "p90", "p99", "max", "guesses", "need none"];
    Table::new(&head, file.engines.iter().map(row))
}

/// The puzzles that an engine took longest over.
pub(super) fn slowest(engine: &EngineReport) -> Table {
    let rows = engine.slowest.iter().map(|slow| {
        let guesses = count(slow.guesses.round() as usize);
        vec![slow.line.to_string(), time(slow.latency_us), guesses, slow.puzzle.clone()]
    });
    Table::new(&["line", "time", "guesses", "puzzle"], rows)
}

/// Each whole process's answers and, if they were all right, its figures.
pub(super) fn commands(file: &FileReport) -> Table {
    let median = |command: &CommandReport| command.ranked_seconds().map(|it| it.median);
    let ours = file.commands.first().and_then(median);
    let row = |command: &CommandReport| {
        let right =
            format!("{} of {}", count(command.answers_right), count(command.answers_wanted));
        vec![
            or_none(command.rank, count),
            command.command.clone(),
            if command.error.is_some() { "failed".into() } else { right },
            or_none(median(command), seconds),
            or_none(command.ranked_seconds(), spread),
            relative(median(command), ours),
            or_none(command.puzzles_per_second, number),
            or_none(command.startup_seconds, |startup| seconds(startup.median)),
            or_none(command.puzzles_per_second_after_startup, number),
        ]
    };
    let head = ["rank", "command", "right", "time", "spread", "relative", "puzzles/s"];
    let head = [&head[..], &["start-up", "puzzles/s after it"]].concat();
    Table::new(&head, file.commands.iter().map(row))
}

fn or_none<T>(figure: Option<T>, write: impl Fn(T) -> String) -> String {
    figure.map_or(NONE.into(), write)
}

fn seconds(seconds: f64) -> String {
    time(seconds * 1e6)
}

/// How many times as long as `base` a time is.
fn relative(time: Option<f64>, base: Option<f64>) -> String {
    or_none(time.zip(base), |(time, base)| format!("{}×", number(time / base)))
}

fn counted(number: usize, noun: &str) -> String {
    format!("{} {noun}{}", count(number), if number == 1 { "" } else { "s" })
}

/// Half the range, as a share of the median.
fn spread(spread: Spread) -> String {
    format!("±{}", percent((spread.max - spread.min) / 2.0 / spread.median))
}

fn change(old: Spread, new: Spread) -> String {
    let doubt = if old.overlaps(&new) { " (within spread)" } else { "" };
    format!("{:+.1}%{doubt}", (new.median / old.median - 1.0) * 100.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_is_doubted_when_the_ranges_meet() {
        let old = Spread::of([90.0, 100.0, 110.0]);
        assert_eq!(spread(old), "±10.0%");
        assert_eq!(change(old, Spread::of([105.0, 120.0, 121.0])), "+20.0% (within spread)");
        assert_eq!(change(old, Spread::of([50.0])), "-50.0%");
    }
}
