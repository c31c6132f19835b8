//! When to drop the guesses in force and start again with what has been learned.

/// The dead ends in the shortest run.
const SHORTEST: u64 = 256;

/// Runs whose lengths go as Luby's sequence: 1, 1, 2, 1, 1, 2, 4, 1, ...
///
/// The many short runs keep a bad early guess from costing much. The long ones grow without limit,
/// so the search ends even though it forgets.
pub(super) struct Restarts {
    /// The number of the current series of doublings, from 1.
    series: u64,
    length: u64,
    dead_ends: u64,
}

impl Restarts {
    pub(super) fn new() -> Self {
        Self { series: 1, length: 1, dead_ends: 0 }
    }

    pub(super) fn dead_end(&mut self) {
        self.dead_ends += 1;
    }

    /// Whether the run is over. If so, the next one begins.
    pub(super) fn is_due(&mut self) -> bool {
        if self.dead_ends < self.length * SHORTEST {
            return false;
        }
        let is_longest = self.length == 1 << self.series.trailing_zeros();
        (self.series, self.length) =
            if is_longest { (self.series + 1, 1) } else { (self.series, self.length * 2) };
        self.dead_ends = 0;
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn run_lengths_follow_lubys_sequence() {
        let mut restarts = Restarts::new();
        let mut run = || {
            (1..).find(|_| {
                restarts.dead_end();
                restarts.is_due()
            })
        };
        for length in [1, 1, 2, 1, 1, 2, 4, 1, 1, 2, 1, 1, 2, 4, 8, 1] {
            assert_eq!(run(), Some(length * SHORTEST));
        }
    }
}
