//! Counting the ratings of a collection.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::rating::Rating;

/// How many puzzles there are for each whole point of the scale. Threads may share one.
///
/// It serves the command's summary, and is not part of the stable interface.
#[derive(Debug, Default)]
pub struct Histogram {
    points: [AtomicU64; u8::MAX as usize / 10 + 1],
    beyond: AtomicU64,
}

impl Histogram {
    /// The length of the longest bar.
    const WIDTH: u64 = 40;

    /// Counts one puzzle.
    pub fn add(&self, rating: Rating) {
        let point = rating.tenths().map(|tenths| &self.points[usize::from(tenths / 10)]);
        point.unwrap_or(&self.beyond).fetch_add(1, Relaxed);
    }

    /// The number of puzzles rated [`Rating::BEYOND`].
    pub fn beyond(&self) -> u64 {
        self.beyond.load(Relaxed)
    }

    /// A line for each point from the lowest counted to the highest, and one for `9.5+` if it has
    /// any. `show` writes a count. One puzzle makes no histogram.
    pub fn lines(&self, show: impl Fn(u64) -> String) -> Vec<String> {
        let label = |point: usize| format!("{point}.0-{point}.9");
        let points = self.points.iter().enumerate().map(|(at, it)| (label(at), it.load(Relaxed)));
        let mut bars: Vec<(String, u64)> = points.skip_while(|bar| bar.1 == 0).collect();
        while bars.pop_if(|bar| bar.1 == 0).is_some() {}
        bars.extend((self.beyond() > 0).then(|| (Rating::BEYOND.to_string(), self.beyond())));
        let counts = bars.iter().map(|bar| bar.1);
        let Some(most) = counts.clone().max().filter(|_| counts.sum::<u64>() > 1) else {
            return Vec::new();
        };
        let width = show(most).len();
        let line = |(label, count): (String, u64)| {
            let bar = "#".repeat((count * Self::WIDTH).div_ceil(most) as usize);
            format!("{label:>9}  {:>width$}  {bar}", show(count))
        };
        bars.into_iter().map(line).collect()
    }
}
