//! Summaries of many measurements.

use serde::{Deserialize, Serialize};

/// The number of a histogram's buckets from one power of ten to the next.
const BUCKETS_PER_DECADE: f64 = 10.0;

/// The middle and the ends of a figure's values over the repeats.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Spread {
    pub(crate) median: f64,
    pub(crate) min: f64,
    pub(crate) max: f64,
}

/// The distribution of the puzzles' times.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Latency {
    pub(crate) median: f64,
    pub(crate) p90: f64,
    pub(crate) p99: f64,
    pub(crate) max: f64,
    /// The buckets that are not empty, in order.
    pub(crate) histogram: Vec<Bucket>,
}

/// The number of puzzles that took at least `from` and less than `to`.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Bucket {
    pub(crate) from: f64,
    pub(crate) to: f64,
    pub(crate) puzzles: usize,
}

impl Spread {
    /// The spread of one or more values.
    pub(crate) fn of(values: impl IntoIterator<Item = f64>) -> Self {
        let sorted = sorted(values);
        let (low, high) = (sorted[(sorted.len() - 1) / 2], sorted[sorted.len() / 2]);
        Self { median: low.midpoint(high), min: sorted[0], max: sorted[sorted.len() - 1] }
    }

    /// Whether the two ranges meet, so that a difference between them may be noise.
    pub(crate) fn overlaps(&self, other: &Self) -> bool {
        self.min <= other.max && other.min <= self.max
    }
}

impl Latency {
    /// The distribution of one or more positive times. Percentiles are by nearest rank.
    pub(crate) fn of(times: &[f64]) -> Self {
        let sorted = sorted(times.iter().copied());
        let percentile = |percent: usize| sorted[(sorted.len() * percent).div_ceil(100) - 1];
        let step = |time: &f64| (time.log10() * BUCKETS_PER_DECADE).floor();
        let edge = |step: f64| 10f64.powf(step / BUCKETS_PER_DECADE);
        let bucket = |times: &[f64]| {
            let step = step(&times[0]);
            Bucket { from: edge(step), to: edge(step + 1.0), puzzles: times.len() }
        };
        let histogram = sorted.chunk_by(|a, b| step(a) == step(b)).map(bucket).collect();
        let [median, p90, p99, max] = [50, 90, 99, 100].map(percentile);
        Self { median, p90, p99, max, histogram }
    }
}

fn sorted(values: impl IntoIterator<Item = f64>) -> Vec<f64> {
    let mut values = Vec::from_iter(values);
    values.sort_by(f64::total_cmp);
    values
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_median_of_an_even_number_lies_between_the_middle_two() {
        assert_eq!(Spread::of([9.0, 1.0, 4.0, 2.0]), Spread { median: 3.0, min: 1.0, max: 9.0 });
        assert_eq!(Spread::of([7.0]), Spread { median: 7.0, min: 7.0, max: 7.0 });
    }

    #[test]
    fn percentiles_are_times_that_some_puzzle_took() {
        let latency = Latency::of(&Vec::from_iter((1..=200).rev().map(f64::from)));
        assert_eq!(
            [latency.median, latency.p90, latency.p99, latency.max],
            [100., 180., 198., 200.]
        );
    }

    #[test]
    fn each_time_is_counted_in_the_bucket_that_spans_it() {
        let times = [0.05, 1.1, 1.2, 1.3, 750.0];
        let histogram = Latency::of(&times).histogram;
        assert_eq!(Vec::from_iter(histogram.iter().map(|bucket| bucket.puzzles)), [1, 2, 1, 1]);
        for Bucket { from, to, puzzles } in histogram {
            assert_eq!(times.iter().filter(|time| (from..to).contains(time)).count(), puzzles);
        }
    }
}
