//! What the frontier and the dive share: the steps of a search, and the memory that they work in.

use alloc::boxed::Box;

use super::convert::Converter;
use super::counting::apply_counting_rules;
use super::guess::Guesser;
use super::pack::Gatherer;
use super::plane::Plane;
use super::sweep::{Outlines, Report, outline, sweep};
use super::wave::{Spares, Wave};
use crate::search::job::{Job, Keep, Tally};
use crate::search::lines::Lines;
use crate::search::unroll::at_level;

/// With more than one lane in this many solved, a wave is transposed as it is. Fewer solutions are
/// first gathered into a wave of their own.
const DIRECT_SHARE: usize = 3;

/// How to sweep a wave.
#[derive(Clone, Copy)]
pub(super) struct Sweeps {
    /// How many times, which is at least twice.
    pub(super) count: usize,
    /// Whether the counting rules follow the first sweep.
    pub(super) with_counting: bool,
    /// The report tells of changes in this many boxes at the end of the last sweep.
    pub(super) watched: usize,
}

pub(super) struct Workspace<P: Plane> {
    pub(super) level: P::Level,
    pub(super) spares: Spares<P>,
    outlines: Box<Outlines<P>>,
    guesser: Box<Guesser<P>>,
    converter: Box<Converter<P>>,
    solutions: Gatherer<P>,
}

impl<P: Plane> Workspace<P> {
    pub(super) fn new(level: P::Level) -> Self {
        let mut spares = Spares::new(level);
        Self {
            level,
            outlines: Box::new([[Lines::all(P::none(level)); 9]; 9]),
            guesser: Box::new(Guesser::new(level)),
            converter: Box::new(Converter::new(level)),
            solutions: Gatherer::new(&mut spares),
            spares,
        }
    }

    /// A wave of the first of these puzzles, as many as fit.
    pub(super) fn load(&mut self, job: &Job<'_>, puzzles: &[u16]) -> Box<Wave<P>> {
        let mut wave = self.spares.take();
        self.converter.load(&mut wave, job.puzzles, &puzzles[..puzzles.len().min(P::LANES)]);
        wave
    }

    /// Applies the rules to a wave, and reports on the last sweep.
    pub(super) fn propagate(&mut self, wave: &mut Wave<P>, sweeps: Sweeps) -> Report<P> {
        outline(wave, &mut self.outlines);
        for done in 1..sweeps.count {
            sweep::<P, false>(wave, &mut self.outlines, 0);
            if done == 1 && sweeps.with_counting {
                apply_counting_rules(&mut self.outlines);
            }
        }
        self.sweep_again(wave, sweeps)
    }

    /// One more sweep of the wave that was propagated last.
    pub(super) fn sweep_again(&mut self, wave: &mut Wave<P>, sweeps: Sweeps) -> Report<P> {
        sweep::<P, true>(wave, &mut self.outlines, sweeps.watched)
    }

    /// Guesses in the `stuck` lanes of `wave`, and returns the other branches of those guesses.
    #[inline(always)]
    pub(super) fn guess(
        &mut self,
        wave: &mut Wave<P>,
        stuck: P,
        is_scored: bool,
        tally: &mut Tally,
    ) -> Box<Wave<P>> {
        let mut siblings = self.spares.take();
        self.guesser.guess(wave, stuck, is_scored, &mut siblings, &mut self.outlines);
        tally.stats.guesses += siblings.used.count() as u64;
        siblings
    }

    /// Counts the `solved` lanes as solutions of this `sort`, and keeps those that the job wants.
    /// Returns the lanes among them whose puzzles have reached the job's limit.
    #[inline(never)]
    pub(super) fn record(
        &mut self,
        wave: &Wave<P>,
        solved: P,
        sort: Keep,
        job: &Job<'_>,
        tally: &mut Tally,
    ) -> P {
        let tags = wave.read_tags();
        at_level!(self.level, {
            let (mut at_limit, limit) = (P::none(self.level), job.limit);
            let wanted = solved.filter(
                #[inline(always)]
                |lane| {
                    let puzzle = tags.get(lane) as usize;
                    let is_wanted = tally.count(job, puzzle, sort);
                    if tally.found[puzzle] >= limit {
                        at_limit.flip(lane);
                    }
                    is_wanted
                },
            );
            if DIRECT_SHARE * wanted.count() > P::LANES {
                self.converter.store(wave, wanted, &mut tally.solutions);
            } else if let Some(full) = self.solutions.add_copies(wave, wanted, &mut self.spares) {
                self.store(full, tally);
            }
            at_limit
        })
    }

    /// Writes out the solutions that are still gathering.
    pub(super) fn flush(&mut self, tally: &mut Tally) {
        if let Some(rest) = self.solutions.take(&mut self.spares) {
            self.store(rest, tally);
        }
    }

    fn store(&mut self, wave: Box<Wave<P>>, tally: &mut Tally) {
        self.converter.store(&wave, wave.used, &mut tally.solutions);
        self.spares.give(wave);
    }
}
