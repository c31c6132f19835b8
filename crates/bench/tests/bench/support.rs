//! Running a benchmark on some text.

use std::io::Cursor;
use std::num::NonZeroU16;

use ninefold_batch::{ReadOptions, Reader};
use ninefold_bench::{Benchmark, Event, Problem, Report, Settings};

/// The default settings, but with one repeat.
pub(crate) fn brief() -> Settings {
    let mut settings = Settings::default();
    settings.repeats = NonZeroU16::MIN;
    settings
}

/// The report on these inputs, which are all called `input`, and the problems on the way.
pub(crate) fn run(
    settings: Settings,
    options: &ReadOptions,
    inputs: &[&str],
) -> (Report, Vec<Problem>) {
    let mut problems = Vec::new();
    let mut listener = |event: Event<'_>| {
        if let Event::Problem(problem, _) = event {
            problems.push(problem);
        }
    };
    let mut benchmark = Benchmark::new(settings).unwrap();
    for text in inputs {
        let input = Reader::new("input", Cursor::new(text.to_string()), options);
        benchmark.time(input, &mut listener).unwrap();
    }
    (benchmark.finish(), problems)
}
