//! How many records a worker asks for at a time.

use std::time::Duration;

use ninefold_core::Solver;

/// Long chunks hide locks, system calls and a solver's half-empty last waves, but leave one thread
/// finishing alone. So a chunk aims at this part of the time worked so far, within these bounds.
const PARTS: u32 = 16;
const SHORTEST: Duration = Duration::from_millis(4);
const LONGEST: Duration = Duration::from_millis(50);

/// A few quick records say little about the next thousand.
const MOST_GROWTH: usize = 4;

/// Sizes each chunk from the time that the last one took. Results never depend on it.
#[derive(Debug)]
pub(super) struct Pace {
    wanted: usize,
    worked: Duration,
    shortest: Duration,
}

impl Pace {
    /// A lone thread has no other to keep busy, so its chunks are long from the start.
    pub(super) fn new(threads: usize) -> Self {
        let shortest = if threads == 1 { LONGEST } else { SHORTEST };
        Self { wanted: 1, worked: Duration::ZERO, shortest }
    }

    pub(super) fn wanted(&self) -> usize {
        self.wanted
    }

    pub(super) fn observe(&mut self, records: usize, took: Duration) {
        self.worked += took;
        let aim = (self.worked / PARTS).clamp(self.shortest, LONGEST);
        let would_fit = records as u128 * aim.as_nanos() / took.as_nanos().max(1);
        let most = records.saturating_mul(MOST_GROWTH).max(self.wanted).min(Solver::BATCH_SIZE);
        self.wanted = would_fit.clamp(1, most as u128) as usize;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sizes(pace: &mut Pace, each: Duration) -> [usize; 6] {
        [(); 6].map(|()| {
            pace.observe(pace.wanted(), each * pace.wanted() as u32);
            pace.wanted()
        })
    }

    #[test]
    fn chunks_grow_while_records_are_quick_and_shrink_at_once_when_they_are_slow() {
        let mut pace = Pace::new(2);
        assert_eq!(sizes(&mut pace, Duration::from_nanos(10))[..4], [4, 16, 64, 256]);
        assert_eq!(sizes(&mut pace, Duration::from_nanos(10))[5], Solver::BATCH_SIZE);
        assert_eq!(sizes(&mut pace, Duration::from_secs(1)), [1; 6]);
    }

    #[test]
    fn a_long_run_earns_longer_chunks() {
        let mut pace = Pace::new(2);
        pace.observe(1, Duration::from_secs(1));
        assert_eq!(sizes(&mut pace, Duration::from_micros(100)), [4, 16, 64, 256, 500, 500]);
    }
}
