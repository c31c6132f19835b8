//! When to drop the guesses in force and start again with what has been learned.

/// A series of runs. They grow without limit, so the search ends even though it forgets.
pub(super) struct Restarts {
    has_rules: bool,
    /// The number of the current run, from 1.
    run: u64,
    /// The dead ends left in it.
    left: u64,
}

impl Restarts {
    pub(super) fn new(has_rules: bool) -> Self {
        let mut restarts = Self { has_rules, run: 1, left: 0 };
        restarts.left = restarts.length();
        restarts
    }

    pub(super) fn dead_end(&mut self) {
        self.left = self.left.saturating_sub(1);
    }

    /// Whether the run is over. If so, the next one begins.
    pub(super) fn is_due(&mut self) -> bool {
        let is_due = self.left == 0;
        if is_due {
            self.run += 1;
            self.left = self.length();
        }
        is_due
    }

    /// Whether the current run is a short trial of another way to guess.
    pub(super) fn is_trial(&self) -> bool {
        self.has_rules && self.run.is_multiple_of(3)
    }

    /// The dead ends in the current run.
    ///
    /// On a large grid, many short runs keep a bad early guess from costing much. With rules, the
    /// nogoods keep too little of what a run has ruled out, so the runs double.
    fn length(&self) -> u64 {
        match self.has_rules {
            false => 256 * luby(self.run),
            true if self.is_trial() => 128,
            true => 32 << self.run.min(48),
        }
    }
}

/// Luby's sequence, from 1: 1, 1, 2, 1, 1, 2, 4, 1, ... Each part repeats, and then doubles its end.
fn luby(index: u64) -> u64 {
    let half = 1 << index.ilog2();
    if index == 2 * half - 1 { half } else { luby(index - half + 1) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn run_lengths_follow_lubys_sequence() {
        let mut restarts = Restarts::new(false);
        let mut run = || {
            (1..).find(|_| {
                restarts.dead_end();
                restarts.is_due()
            })
        };
        for length in [1, 1, 2, 1, 1, 2, 4, 1, 1, 2, 1, 1, 2, 4, 8, 1] {
            assert_eq!(run(), Some(length * 256));
        }
    }
}
