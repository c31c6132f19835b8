//! The search of whole trees, with any node of any puzzle in any lane.
//!
//! ```text
//! puzzles ──load──► stack ──pop──► sweeps ──► dead, or solved
//!                     ▲              │
//!                     │              │ about half survive
//!                     │              ▼
//!                     └───guess─── pack into a full wave
//!                      (two waves)
//! ```
//!
//! Taking the newest wave first keeps the stack about as shallow as a tree is deep.

use alloc::{boxed::Box, vec::Vec};

use super::dive::diving_pays;
use super::pack::Gatherer;
use super::plane::Plane;
use super::wave::Wave;
use super::workspace::{Sweeps, Workspace};
use crate::search::job::{Job, Keep, Tally};
use crate::search::second_opinion::SecondOpinion;
use crate::search::unroll::at_level;

/// A node whose last three boxes did not change has most likely run dry. A guess is sound at any
/// time, so we do not wait for proof.
const SWEEPS: Sweeps = Sweeps { count: 3, with_counting: true, watched: 3 };

/// Near the leaves of a count there is little left to propagate.
const SWEEPS_IN_A_COUNT: Sweeps = Sweeps { count: 2, ..SWEEPS };

/// Where most leaves are solutions, the counting rules and a careful guess cost more than they save.
/// So do the counting rules on puzzles that need no guess.
const SWEEPS_AMONG_SOLUTIONS: Sweeps = Sweeps { with_counting: false, ..SWEEPS_IN_A_COUNT };
const SWEEPS_FOR_EASY_PUZZLES: Sweeps = Sweeps { with_counting: false, ..SWEEPS };

/// A wave is swept again while more than one lane in this many is still changing. Fresh puzzles get
/// more time than guesses do, because many of them will need no guess at all.
const CHANGING_SHARE: usize = 4;
const CHANGING_SHARE_OF_PUZZLES: usize = 8;

/// Taking solutions out costs a pass over the wave. So while no more than one lane in this many is
/// solved, they stay in their lanes, and leave with others after a later sweep.
const SOLVED_SHARE: usize = 16;

/// The nodes with no solution among them after which the learning search is first asked.
const NODES_BEFORE_ASKING: u64 = 6000;

pub(super) struct Frontier<'a, P: Plane> {
    space: &'a mut Workspace<P>,
    job: &'a Job<'a>,
    tally: &'a mut Tally,
    puzzles: &'a [u16],
    /// How many of the `puzzles` have been loaded.
    begun: usize,
    may_stop: bool,
    /// Waves to be swept, the next one last.
    stack: Vec<Box<Wave<P>>>,
    /// Nodes that wait for a guess.
    stuck: Gatherer<P>,
    /// For each puzzle of the job: whether it is decided although some of its nodes may be left.
    is_cut_short: Vec<bool>,
    cut_short: usize,
    /// Whether the last guess spread its siblings over the wave.
    rotates: bool,
    /// By how much solutions have lately outnumbered dead ends, within a wave's lanes either way.
    surplus: isize,
    /// Whether sweeps alone solved nearly all of the last wave of puzzles.
    is_easy: bool,
    opinion: SecondOpinion,
}

impl<'a, P: Plane> Frontier<'a, P> {
    pub(super) fn new(
        space: &'a mut Workspace<P>,
        job: &'a Job<'a>,
        puzzles: &'a [u16],
        may_stop: bool,
        tally: &'a mut Tally,
    ) -> Self {
        Self {
            stuck: Gatherer::new(&mut space.spares),
            space,
            job,
            tally,
            puzzles,
            begun: 0,
            may_stop,
            stack: Vec::new(),
            is_cut_short: alloc::vec![false; job.puzzles.len()],
            cut_short: 0,
            rotates: false,
            surplus: 0,
            is_easy: false,
            opinion: SecondOpinion::after(NODES_BEFORE_ASKING),
        }
    }

    /// Searches until no node is left. Returns how many of the puzzles it has dealt with.
    #[inline(never)]
    pub(super) fn run(mut self) -> usize {
        at_level!(self.space.level, {
            while !self.job.is_cancelled() {
                let (wave, are_puzzles) = if let Some(wave) = self.pop() {
                    (wave, false)
                } else if let Some(wave) = self.load() {
                    (wave, true)
                } else if let Some(wave) = self.stuck.take(&mut self.space.spares) {
                    self.guess(wave);
                    continue;
                } else {
                    self.stuck.finish(&mut self.space.spares);
                    return self.begun;
                };
                if let Some(survivors) = self.sweep(wave, are_puzzles)
                    && let Some(full) = self.stuck.add(survivors, &mut self.space.spares)
                {
                    self.guess(full);
                }
            }
            for puzzle in self.puzzles.iter().map(|&puzzle| usize::from(puzzle)) {
                self.tally.cancelled[puzzle] = !self.is_cut_short[puzzle];
            }
            self.puzzles.len()
        })
    }

    /// The newest wave that still has nodes, less those of puzzles that are decided.
    #[inline(always)]
    fn pop(&mut self) -> Option<Box<Wave<P>>> {
        loop {
            let mut wave = self.stack.pop()?;
            let before = wave.used.count();
            if self.opinion.is_due_after(before as u64) {
                self.ask_about(&wave);
            }
            wave.used = self.undecided(&wave);
            if wave.used.is_none() {
                self.space.spares.give(wave);
                continue;
            }
            match self.stack.pop_if(|_| 4 * wave.used.count() < 3 * before) {
                // It has lost so many nodes that it is not worth a sweep until it is filled up again.
                Some(mut below) => {
                    below.used = wave.fill_from(&below, self.undecided(&below));
                    self.stack.extend([below, wave]);
                }
                None => return Some(wave),
            }
        }
    }

    /// The lanes of `wave` whose puzzles are still being searched.
    #[inline(always)]
    fn undecided(&self, wave: &Wave<P>) -> P {
        if self.cut_short == 0 {
            return wave.used;
        }
        let tags = wave.read_tags();
        wave.used.filter(|lane| !self.is_cut_short[tags.get(lane) as usize])
    }

    /// A wave of fresh puzzles, unless none is left or the rest had better dive.
    #[inline(always)]
    fn load(&mut self) -> Option<Box<Wave<P>>> {
        let rest = &self.puzzles[self.begun..];
        if rest.is_empty() || self.may_stop && diving_pays(self.cut_short, self.begun) {
            return None;
        }
        self.begun += rest.len().min(P::LANES);
        self.opinion.reschedule(true);
        Some(self.space.load(self.job, rest))
    }

    /// Applies the rules, and takes out the nodes that are dead or solved. Returns the wave if any
    /// others are left.
    #[inline(always)]
    fn sweep(&mut self, mut wave: Box<Wave<P>>, are_puzzles: bool) -> Option<Box<Wave<P>>> {
        let sweeps = match are_puzzles {
            true if self.is_easy => SWEEPS_FOR_EASY_PUZZLES,
            false if self.is_among_solutions() => SWEEPS_AMONG_SOLUTIONS,
            false if self.job.limit > 2 => SWEEPS_IN_A_COUNT,
            _ => SWEEPS,
        };
        let share = if are_puzzles { CHANGING_SHARE_OF_PUZZLES } else { CHANGING_SHARE };
        let mut report = self.space.propagate(&mut wave, sweeps);
        let mut alive = wave.used & !report.dead;
        while share * (alive & report.open & report.changed).count() > P::LANES {
            report = self.space.sweep_again(&mut wave, sweeps);
            alive &= !report.dead;
        }
        let dead_ends = (wave.used ^ alive).count();
        self.tally.stats.dead_ends += dead_ends as u64;

        let (open, solved) = (alive & report.open, alive & !report.open);
        let can_wait = self.job.keep != Keep::None && SOLVED_SHARE * solved.count() <= P::LANES;
        wave.used = if can_wait && solved.count() < open.count() { alive } else { open };
        if are_puzzles {
            self.is_easy = SOLVED_SHARE * open.count() <= P::LANES;
        } else {
            let (gain, most) = (solved.count() as isize - dead_ends as isize, P::LANES as isize);
            self.surplus = (self.surplus + gain).clamp(-most, most);
        }
        if !solved.is_none() {
            self.opinion.reschedule(true);
            self.record(&wave, solved & !wave.used, are_puzzles);
        }
        if wave.used.is_none() {
            self.space.spares.give(wave);
            return None;
        }
        Some(wave)
    }

    /// Whether this is a count, and most leaves are solutions.
    #[inline(always)]
    fn is_among_solutions(&self) -> bool {
        self.job.limit > 2 && self.surplus > 0
    }

    #[inline(always)]
    fn record(&mut self, wave: &Wave<P>, solved: P, are_puzzles: bool) {
        if solved.is_none() {
            return;
        }
        let at_limit = self.space.record(wave, solved, Keep::Any, self.job, self.tally);
        // A puzzle that needed no guess has no other nodes.
        if !are_puzzles && !at_limit.is_none() {
            let tags = wave.read_tags();
            at_limit.for_each(|lane| self.cut(tags.get(lane) as usize));
        }
    }

    /// Stops searching a puzzle.
    #[inline(always)]
    fn cut(&mut self, puzzle: usize) {
        self.cut_short += usize::from(!self.is_cut_short[puzzle]);
        self.is_cut_short[puzzle] = true;
    }

    /// Splits every node of `wave`, and puts both branches on the stack.
    #[inline(always)]
    fn guess(&mut self, mut wave: Box<Wave<P>>) {
        let stuck = wave.used;
        let mut siblings =
            self.space.guess(&mut wave, stuck, !self.is_among_solutions(), self.tally);
        // Every other time is often enough.
        self.rotates = !self.rotates;
        if self.rotates {
            siblings.rotate_words();
        }
        if 2 * stuck.count() <= P::LANES {
            siblings.used = wave.fill_from(&siblings, siblings.used);
        }
        self.stack.extend([siblings, wave]);
    }

    /// Lets the learning search try the puzzle of one of the nodes of `wave`.
    #[cold]
    fn ask_about(&mut self, wave: &Wave<P>) {
        let tags = wave.read_tags();
        let lanes = (0..P::LANES).filter(|&lane| wave.used.has(lane));
        let mut puzzles = lanes.map(|lane| tags.get(lane) as usize);
        let Some(puzzle) = puzzles.find(|&puzzle| !self.is_cut_short[puzzle]) else { return };
        let answer =
            self.opinion.ask(&self.job.puzzles.get(puzzle), self.job.limit, self.job.cancel);
        self.opinion.reschedule(answer.is_some());
        if let Some((found, solution)) = answer {
            if let Some(solution) = solution {
                self.tally.record(self.job, puzzle, Keep::Any, || solution);
            }
            self.tally.found[puzzle] = found;
            self.cut(puzzle);
        }
    }
}
