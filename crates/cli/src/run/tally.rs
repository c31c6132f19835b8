//! Counts by status, and the summary made from them.

use std::fmt::Write;
use std::time::Duration;

use indicatif::HumanCount;

/// How many records have each label, in order of first appearance.
#[derive(Debug, Default)]
pub(super) struct Tally(Vec<(&'static str, u64)>);

impl Tally {
    #[inline]
    pub(super) fn add(&mut self, label: &'static str, count: u64) {
        // Comparing addresses first spares nearly every record a comparison of text.
        match self.0.iter_mut().find(|(known, _)| std::ptr::eq(*known, label) || *known == label) {
            Some((_, total)) => *total += count,
            None => self.0.push((label, count)),
        }
    }

    /// Moves all of `other`'s counts here.
    pub(super) fn take(&mut self, other: &mut Self) {
        other.0.drain(..).for_each(|(label, count)| self.add(label, count));
    }

    pub(super) fn get(&self, label: &str) -> u64 {
        self.0.iter().find(|(known, _)| *known == label).map_or(0, |&(_, count)| count)
    }

    pub(super) fn total(&self) -> u64 {
        self.0.iter().map(|&(_, count)| count).sum()
    }

    /// As in `3 puzzles in 1.2 ms (2,500 puzzles/s): 2 unique, 1 multiple`.
    pub(super) fn summary(&self, records: u64, took: Duration) -> String {
        let noun = if records == 1 { "puzzle" } else { "puzzles" };
        let rate = match records as f64 / took.as_secs_f64() {
            rate if rate < 10.0 => format!("{rate:.2}"),
            rate => HumanCount(rate as u64).to_string(),
        };
        let mut summary =
            format!("{} {noun} in {took:.1?} ({rate} puzzles/s)", HumanCount(records));
        for (index, &(label, count)) in self.0.iter().enumerate() {
            let separator = if index == 0 { ':' } else { ',' };
            let _ = write!(summary, "{separator} {} {label}", HumanCount(count));
        }
        summary
    }
}
