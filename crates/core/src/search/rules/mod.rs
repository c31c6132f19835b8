//! A puzzle's variant rules, restated as propagators that any search can run.
//!
//! Every kind of rule comes down to a few general ones ([`model`]):
//!
//! | Propagator | Says | Serves |
//! |---|---|---|
//! | [`peers`] | Two cells differ | Cages, anti-knight, anti-king |
//! | [`pairs`] | Two cells fit a table | Dots, thermometers, whispers, clones, indexing |
//! | [`combination`] | Distinct cells hold one of a few sets of digits | Cages, renban, nabner |
//! | [`sum`] | A weighted sum | Arrows, little killers, region sums, zippers |
//! | [`required`], [`same_digits`], [`line_ends`], [`segment`], [`skyscraper`] | One rule or two each | |
//!
//! The first two are tables, which a search applies as cells change. The others are *constraints*,
//! which wait in a [`queue`]. They work on *variables*: the cells, and then any that the rules add,
//! each with up to sixteen values.
//!
//! Sums that follow from the stated ones are added too ([`mod@derive`], [`merge`], [`tightest`]).

mod cell_mask;
mod combination;
mod constraint;
mod derive;
mod digit_sets;
mod equation;
mod line_ends;
mod merge;
mod model;
mod pairs;
mod peers;
mod queue;
mod required;
mod same_digits;
mod segment;
mod skyscraper;
mod sum;
mod tightest;
mod vectors;

use alloc::{boxed::Box, vec, vec::Vec};
use core::mem;

use fearless_simd::Level;

pub(super) use self::cell_mask::CellMask;
use self::constraint::Constraint;
pub(super) use self::constraint::{Broken, Causes, Holders, Scope};
use self::equation::Equation;
use self::model::Model;
pub(super) use self::model::with_whole_units;
use self::pairs::Pairs;
use self::peers::Peers;
use self::queue::{Queue, Slots, is_alone, slot_of};
pub(super) use self::vectors::{LANES, apart, nonzero_lanes, vectorize};
use super::fact::Fact;
use crate::Puzzle;
use crate::puzzle::cover::Cover;

pub(super) struct Propagators {
    pub(super) level: Level,
    pub(super) peers: Peers,
    pub(super) pairs: Pairs,
    constraints: Vec<Box<dyn Constraint>>,
    /// For each variable, the queue's slots that have a constraint on it.
    pub(super) watchers: Vec<Slots>,
    pub(super) queue: Queue,
    /// The cages, and the stated sums that are not combinations, until more are derived from them.
    cages: Vec<(CellMask, i32)>,
    equations: Vec<Equation>,
}

/// What came of running a constraint.
pub(super) struct Run {
    pub(super) index: usize,
    pub(super) has_narrowed: bool,
    pub(super) result: Result<(), Broken>,
}

impl Propagators {
    /// The propagators of `puzzle`, and the values that each variable starts with.
    pub(super) fn new(puzzle: &Puzzle, cover: &Cover, level: Level) -> (Self, Vec<u16>) {
        let Model { values, peers, tables, pairs, constraints, cages, equations, .. } =
            Model::new(puzzle, cover);
        let pairs = Pairs::new(cover.cells(), &tables, &pairs);
        let (watchers, queue) = (vec![0; values.len()], Queue::default());
        let mut all = Self { level, peers, pairs, constraints, watchers, queue, cages, equations };
        all.watch_from(0);
        (all, values)
    }

    /// Wakes the constraints from this index on, now and whenever their variables change.
    fn watch_from(&mut self, first: usize) {
        for (index, constraint) in self.constraints.iter().enumerate().skip(first) {
            self.queue.wake(slot_of(index));
            for &variable in constraint.variables() {
                self.watchers[usize::from(variable)] |= slot_of(index);
            }
        }
    }

    /// Adds the sums that are worth finding only for a long search. It does so once.
    pub(super) fn add_late_sums(&mut self, values: &[u16]) {
        let (known, mut stated) = (self.constraints.len(), mem::take(&mut self.equations));
        let mut sums = merge::merged_sums(&stated, &self.peers, values);
        let size = self.peers.size();
        stated
            .extend(self.cages.drain(..).map(|(cells, total)| Equation::cage(cells, total, size)));
        sums.extend(tightest::tightest_sum(stated, &self.peers, values));
        for sum in sums {
            self.constraints.push(Box::new(sum));
        }
        self.watch_from(known);
    }

    /// The variables of the constraint with this index. A combination's choice comes last.
    #[inline]
    pub(super) fn variables(&self, index: usize) -> &[u16] {
        self.constraints[index].variables()
    }

    /// The variables of each constraint.
    pub(super) fn all_variables(&self) -> impl DoubleEndedIterator<Item = &[u16]> {
        self.constraints.iter().map(|constraint| constraint.variables())
    }

    /// For each variable, how much the rules bear on it. A constraint is shared among its variables.
    pub(super) fn priorities(&self) -> Vec<u32> {
        let from_pairs = |variable| 256 * (1 + self.pairs.count(variable) as u32);
        let mut priorities: Vec<u32> = (0..self.watchers.len()).map(from_pairs).collect();
        for variables in self.all_variables() {
            for &variable in variables {
                let priority = &mut priorities[usize::from(variable)];
                *priority = (*priority + 8192 / variables.len() as u32).min(1 << 24);
            }
        }
        priorities
    }

    /// Runs the next waiting constraint, if there is one, and wakes those that its changes concern.
    #[inline(always)]
    pub(super) fn run_next(&mut self, values: &mut [u16], holders: &mut Holders) -> Option<Run> {
        let count = self.constraints.len();
        let index = self.queue.take(count)?;
        let mut scope = self.scope(values, holders);
        let result = self.constraints[index].propagate(&mut scope);
        let Scope { woken, has_narrowed, .. } = scope;
        if has_narrowed {
            let is_done = matches!(result, Ok(true)) && is_alone(index, count);
            self.queue.wake(if is_done { woken & !slot_of(index) } else { woken });
        }
        Some(Run { index, has_narrowed, result: result.map(drop) })
    }

    #[inline(always)]
    pub(super) fn scope<'a>(
        &'a self,
        values: &'a mut [u16],
        holders: &'a mut Holders,
    ) -> Scope<'a> {
        Scope::new(self.level, &self.peers, &self.watchers, values, holders)
    }

    /// Gives the causes for which a constraint made `lost` hold, or else could not be met.
    pub(super) fn explain(&self, index: usize, lost: Option<Fact>, causes: &mut dyn Causes) {
        self.constraints[index].explain(lost, &self.peers, causes);
    }
}
