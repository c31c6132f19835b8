//! Timing several contestants in turn, so that a drifting machine affects them alike.

use std::hint::black_box;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use ninefold_core::SimdLevel;

/// The number of rounds that a sample is sized to leave time for.
const ROUNDS: u32 = 5;

/// Whose time it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Who {
    Ninefold(SimdLevel),
    /// What a whole-process run at this level is compared with.
    Baseline(SimdLevel),
    /// The last release of Ninefold.
    Release(SimdLevel),
    Tdoku,
    Sudoku,
}

impl Who {
    /// Whether it is another program, whose mistake need not spoil our row.
    fn is_peer(self) -> bool {
        !matches!(self, Self::Ninefold(_) | Self::Baseline(_))
    }
}

/// Does the work once, verifies it, and returns the time of each lap of it.
type Run<'a> = Box<dyn FnMut() -> Result<Vec<Duration>> + 'a>;

/// A contestant, and the best time it has had for each lap.
pub struct Entrant<'a> {
    who: Who,
    run: Run<'a>,
    best: Vec<Duration>,
}

impl<'a> Entrant<'a> {
    pub fn new(who: Who, run: impl FnMut() -> Result<Vec<Duration>> + 'a) -> Self {
        Self { who, run: Box::new(run), best: Vec::new() }
    }

    /// A contestant with one lap: `work` is timed, and `verify` is not.
    pub fn verified<T>(
        who: Who,
        mut work: impl FnMut() -> T + 'a,
        verify: impl Fn(T) -> Result<()> + 'a,
    ) -> Self {
        Self::new(who, move || {
            let (answers, time) = timed(&mut work);
            verify(answers).map(|()| vec![time])
        })
    }

    fn take_turn(&mut self) -> Result<()> {
        let laps = (self.run)().with_context(|| format!("{:?}", self.who))?;
        self.best.resize(laps.len(), Duration::MAX);
        self.best.iter_mut().zip(laps).for_each(|(best, lap)| *best = lap.min(*best));
        Ok(())
    }
}

/// Each contestant's best time for each lap.
pub struct Times {
    best: Vec<(Who, Vec<Duration>)>,
    /// Why each peer that gave a wrong answer was dropped.
    pub dropped: Vec<String>,
}

impl Times {
    /// The seconds for all laps. Of several entries for one contestant, the fastest counts.
    pub fn total(&self, who: Who) -> Option<f64> {
        self.least(who, |laps| laps.iter().sum())
    }

    /// The seconds for the slowest lap.
    pub fn slowest(&self, who: Who) -> Option<f64> {
        self.least(who, |laps| laps.iter().copied().max().unwrap_or_default())
    }

    fn least(&self, who: Who, measure: impl Fn(&[Duration]) -> Duration) -> Option<f64> {
        let entries = self.best.iter().filter(|entry| entry.0 == who);
        entries.map(|(_, laps)| measure(laps)).min().map(|time| time.as_secs_f64())
    }
}

/// What `work` returns, and how long it took.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    let result = black_box(work());
    (result, start.elapsed())
}

/// Runs as many whole rounds as fit in `time`, and at least one. Each has another first runner.
/// A wrong answer of ours is an error. A peer that gives one is dropped.
pub fn race(mut entrants: Vec<Entrant<'_>>, time: Duration) -> Result<Times> {
    let (start, mut dropped) = (Instant::now(), Vec::new());
    for rounds in 1.. {
        for mut entrant in std::mem::take(&mut entrants) {
            match entrant.take_turn() {
                Ok(()) => entrants.push(entrant),
                Err(error) if entrant.who.is_peer() => dropped.push(format!("{error:#}")),
                Err(error) => return Err(error),
            }
        }
        if entrants.is_empty() || start.elapsed() / rounds * (rounds + 1) >= time {
            break;
        }
        entrants.rotate_left(1);
    }
    dropped.dedup();
    let best = entrants.into_iter().map(|entrant| (entrant.who, entrant.best)).collect();
    Ok(Times { best, dropped })
}

/// Races on as many of `items`, evenly spread, as leave time for several rounds, and says how many
/// that was. The trial rounds that settle the number are the warm-up.
pub fn race_sample<T: Clone>(
    items: &[T],
    time: Duration,
    race_on: impl Fn(&[T], Duration) -> Result<Times>,
) -> Result<(Times, usize)> {
    let (start, round) = (Instant::now(), time / (ROUNDS + 1));
    let mut size = items.len().min(16);
    loop {
        let (trial, took) = timed(|| race_on(&spread(items, size), Duration::ZERO));
        trial?;
        if size == items.len() || took > round / 4 {
            let fits = (size as f64 * round.div_duration_f64(took)) as usize;
            size = fits.clamp(size, items.len());
            return Ok((
                race_on(&spread(items, size), time.saturating_sub(start.elapsed()))?,
                size,
            ));
        }
        size = items.len().min(size * 4);
    }
}

fn spread<T: Clone>(items: &[T], size: usize) -> Vec<T> {
    (0..size).map(|index| items[index * items.len() / size].clone()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_lap_keeps_its_best_time() {
        let mut turns = [[3, 1], [2, 5]].into_iter();
        let next = move || Ok(turns.next().unwrap().map(Duration::from_secs).to_vec());
        let mut entrant = Entrant::new(Who::Tdoku, next);
        entrant.take_turn().and_then(|()| entrant.take_turn()).unwrap();
        let times = Times { best: vec![(entrant.who, entrant.best)], dropped: Vec::new() };
        assert_eq!((times.total(Who::Tdoku), times.slowest(Who::Tdoku)), (Some(3.0), Some(2.0)));
        assert_eq!(times.total(Who::Sudoku), None);
    }

    #[test]
    fn a_wrong_answer_ends_the_race_if_it_is_ours_and_drops_a_peer() {
        let wrong = |who| Entrant::verified(who, || 3, |n| anyhow::bail!("{n} is wrong"));
        let ours = Who::Ninefold(SimdLevel::Scalar);
        let error = race(vec![wrong(ours)], Duration::MAX).err().unwrap();
        assert_eq!(format!("{error:#}"), "Ninefold(Scalar): 3 is wrong");

        let right = Entrant::verified(ours, || 2, |_| Ok(()));
        let times = race(vec![wrong(Who::Sudoku), right], Duration::ZERO).unwrap();
        assert!(times.total(ours).is_some() && times.total(Who::Sudoku).is_none());
        assert_eq!(times.dropped, ["Sudoku: 3 is wrong"]);
    }

    #[test]
    fn a_sample_spans_the_whole_set() {
        assert_eq!(spread(&Vec::from_iter(0..10), 4), [0, 2, 5, 7]);
    }
}
