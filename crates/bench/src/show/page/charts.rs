//! The page's charts. They are boxes placed by percentages, so that they fit any width while their
//! labels keep their size.

use maud::{Markup, html};
use ninefold_batch::printable;

use crate::report::{EngineReport, FileReport, Spread};
use crate::show::units::{count, number, time, time_with};

/// The number of colours in the style sheet.
const COLOURS: usize = 5;

/// A labelled bar. One with no value shows only its text.
struct Bar {
    label: String,
    text: String,
    value: Option<Spread>,
    class: String,
}

/// Each engine's speed, and under it the baseline's.
pub(super) fn batches(file: &FileReport) -> Markup {
    let bar = |label, speed: Spread, class| Bar {
        label,
        text: number(speed.median),
        value: Some(speed),
        class,
    };
    let of_engine = |(index, engine): (usize, &EngineReport)| {
        let old = engine.baseline_puzzles_per_second;
        let old = old.map(|old| bar(format!("{}, baseline", engine.name), old, "other".into()));
        [bar(engine.name.clone(), engine.puzzles_per_second, colour(index))].into_iter().chain(old)
    };
    bars(&Vec::from_iter(file.engines.iter().enumerate().flat_map(of_engine)))
}

/// Each whole process's time.
pub(super) fn commands(file: &FileReport) -> Markup {
    bars(&Vec::from_iter(file.commands.iter().enumerate().map(|(index, command)| Bar {
        label: printable(&command.command).into(),
        text: match command.ranked_seconds() {
            Some(seconds) => time(seconds.median * 1e6),
            None if command.error.is_some() => "failed".into(),
            None => "not ranked".into(),
        },
        value: command.ranked_seconds(),
        class: if index == 0 { colour(0) } else { "other".into() },
    })))
}

fn bars(bars: &[Bar]) -> Markup {
    let longest =
        bars.iter().filter_map(|bar| bar.value).map(|value| value.max).fold(0.0, f64::max);
    html! {
        div.bars {
            @for bar in bars {
                div class=(bar.class) {
                    p.label { span { (bar.label) } b { (bar.text) } }
                    div.track {
                        @if let Some(value) = bar.value {
                            i.bar style=(span(0.0, value.median / longest)) {}
                            i.whisker style=(span(value.min / longest, value.max / longest)) {}
                        }
                    }
                }
            }
        }
    }
}

/// A logarithmic axis of microseconds, from one power of ten to another.
struct Axis {
    first: i32,
    last: i32,
}

impl Axis {
    fn spanning(file: &FileReport) -> Self {
        let buckets = file.engines.iter().flat_map(|engine| &engine.latency_us.histogram);
        let decades = buckets.map(|bucket| bucket.from.midpoint(bucket.to).log10().floor() as i32);
        Self { first: decades.clone().min().unwrap_or(0), last: decades.max().unwrap_or(0) + 1 }
    }

    /// How far along the axis a time is, from 0 to 1.
    fn place(&self, microseconds: f64) -> f64 {
        (microseconds.log10() - f64::from(self.first)) / f64::from(self.last - self.first)
    }

    /// The style that puts a mark at a time.
    fn mark(&self, microseconds: f64) -> String {
        format!("left:{:.2}%", self.place(microseconds) * 100.0)
    }

    fn ticks(&self) -> impl Iterator<Item = f64> {
        (self.first..=self.last).map(|power| 10f64.powi(power))
    }
}

/// A histogram for each engine, over one axis.
pub(super) fn latencies(file: &FileReport) -> Markup {
    let axis = Axis::spanning(file);
    html! {
        div.histograms {
            @for (index, engine) in file.engines.iter().enumerate() {
                div class=(colour(index)) { (histogram(engine, &axis)) }
            }
            div.axis {
                @for tick in axis.ticks() {
                    span style=(axis.mark(tick)) { (time_with(tick, |n| format!("{n:.0}"))) }
                }
            }
        }
    }
}

fn histogram(engine: &EngineReport, axis: &Axis) -> Markup {
    let latency = &engine.latency_us;
    let tallest = latency.histogram.iter().map(|bucket| bucket.puzzles).max().unwrap_or(1);
    let summary = format!("median {}, max {}", time(latency.median), time(latency.max));
    html! {
        p.label { span { (engine.name) } span.quiet { "median " b { (time(latency.median)) } } }
        div.plot role="img" aria-label=(summary) {
            @for tick in axis.ticks() { i.rule style=(axis.mark(tick)) {} }
            @for bucket in &latency.histogram {
                @let height = bucket.puzzles as f64 / tallest as f64 * 100.0;
                @let across = span(axis.place(bucket.from), axis.place(bucket.to));
                i.column style=(format!("{across};height:{height:.1}%"))
                    title={ (time(bucket.from)) " to " (time(bucket.to)) ": " (count(bucket.puzzles)) } {}
            }
            i.median style=(axis.mark(latency.median)) {}
        }
    }
}

/// The style of a box between two shares of its parent's width.
fn span(from: f64, to: f64) -> String {
    format!("left:{:.2}%;width:{:.2}%", from * 100.0, (to - from) * 100.0)
}

fn colour(index: usize) -> String {
    format!("colour{}", index % COLOURS)
}
