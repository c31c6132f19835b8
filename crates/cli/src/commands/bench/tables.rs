//! A report's figures as words and tables, which the terminal and the page both show.

use super::report::{CommandReport, EngineReport, FileReport, Setup};
use super::statistics::Spread;
use super::units::{count, number, percent, time};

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
    setup.conditions().into_iter().chain([("Repeats", method)])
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
    let plural = if file.puzzles == 1 { "" } else { "s" };
    format!("{} puzzle{plural}, {}: {statuses}", count(file.puzzles), file.kind)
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

/// Each whole process's time, and how many times ours that is.
pub(super) fn commands(file: &FileReport) -> Table {
    let ours = file.commands.first().and_then(|ours| ours.seconds);
    let row = |command: &CommandReport| {
        let failed = ["failed", NONE, NONE, NONE].map(String::from);
        let figures = command.seconds.map_or(failed, |seconds| {
            let ratio = |ours: Spread| format!("{}×", number(seconds.median / ours.median));
            let (ratio, seen) = (ours.map_or(NONE.into(), ratio), count(command.solutions_seen));
            [time(seconds.median * 1e6), spread(seconds), ratio, seen]
        });
        [command.command.clone()].into_iter().chain(figures).collect()
    };
    let head = ["command", "time", "spread", "relative", "solutions seen"];
    Table::new(&head, file.commands.iter().map(row))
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
