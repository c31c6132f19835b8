//! The page's charts. They are boxes placed by percentages, so that they fit any width while their
//! labels keep their size.

use horrorshow::{Render, owned_html};
use ninefold_batch::printable;

use crate::report::{Bucket, EngineReport, FileReport, Spread};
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
pub(super) fn batches(file: &FileReport) -> impl Render {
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
    bars(Vec::from_iter(file.engines.iter().enumerate().flat_map(of_engine)))
}

/// Each whole process's time.
pub(super) fn commands(file: &FileReport) -> impl Render {
    bars(Vec::from_iter(file.commands.iter().enumerate().map(|(index, command)| Bar {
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

fn bars(bars: Vec<Bar>) -> impl Render {
    let longest =
        bars.iter().filter_map(|bar| bar.value).map(|value| value.max).fold(0.0, f64::max);
    owned_html! {
        div(class="bars") {
            @ for bar in &bars {
                div(class=&bar.class) {
                    p(class="label") { span: &bar.label; b: &bar.text; }
                    div(class="track") {
                        @ if let Some(it) = bar.value {
                            i(class="bar", style=span(0.0, it.median / longest));
                            i(class="whisker", style=span(it.min / longest, it.max / longest));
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
pub(super) fn latencies(file: &FileReport) -> impl Render {
    let axis = Axis::spanning(file);
    owned_html! {
        div(class="histograms") {
            @ for (index, engine) in file.engines.iter().enumerate() {
                div(class=colour(index)): histogram(engine, &axis);
            }
            div(class="axis") {
                @ for tick in axis.ticks() {
                    span(style=axis.mark(tick)): time_with(tick, |n| format!("{n:.0}"));
                }
            }
        }
    }
}

fn histogram(engine: &EngineReport, axis: &Axis) -> impl Render {
    let latency = &engine.latency_us;
    let tallest = latency.histogram.iter().map(|bucket| bucket.puzzles).max().unwrap_or(1);
    let summary = format!("median {}, max {}", time(latency.median), time(latency.max));
    owned_html! {
        p(class="label") {
            span: &engine.name;
            span(class="quiet") { : "median "; b: time(latency.median); }
        }
        div(class="plot", role="img", aria-label=&summary) {
            @ for tick in axis.ticks() { i(class="rule", style=axis.mark(tick)); }
            @ for bucket in &latency.histogram { : column(bucket, tallest, axis); }
            i(class="median", style=axis.mark(latency.median));
        }
    }
}

/// A histogram's column, which has the full height for `tallest` puzzles.
fn column(bucket: &Bucket, tallest: usize, axis: &Axis) -> impl Render {
    let height = bucket.puzzles as f64 / tallest as f64 * 100.0;
    let across = span(axis.place(bucket.from), axis.place(bucket.to));
    let title = format!("{} to {}: {}", time(bucket.from), time(bucket.to), count(bucket.puzzles));
    owned_html! { i(class="column", style=format!("{across};height:{height:.1}%"), title=&title); }
}

/// The style of a box between two shares of its parent's width.
fn span(from: f64, to: f64) -> String {
    format!("left:{:.2}%;width:{:.2}%", from * 100.0, (to - from) * 100.0)
}

fn colour(index: usize) -> String {
    format!("colour{}", index % COLOURS)
}
