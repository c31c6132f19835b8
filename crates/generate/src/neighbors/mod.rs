//! The vicinity search {−N+M}: every unique puzzle that drops N clues of another and adds M.
//!
//! For each way to drop the clues, new ones are added in reading order, so that each set of them
//! comes up once. A new clue must be a *true candidate*, which some solution has. The last must be
//! one that exactly one solution has, and finding those is nearly all the work. So the iterator
//! adds the others itself, and hands out the last step in batches.

mod partial;

use ninefold_core::{Count, Grid, Options, SimdLevel, Solver};

use self::partial::{Partial, drop_false_candidates};
use crate::cells::{clues, with_clue};
use crate::lists::IntoVec;
use crate::request::FEWEST_CLUES;

/// How many partial puzzles make a batch. Each puts several dozen questions to the solver.
const PARTIALS_PER_BATCH: usize = 64;

/// The unique puzzles near one puzzle, as an iterator over batches of work.
///
/// A clue may be added to any cell that is blank after the drop, and may be the one dropped there.
/// So with as many added as dropped, a unique puzzle is among its own neighbours. The puzzle need
/// not be unique itself. A neighbour may be found several times, or be equivalent to another: keep
/// one of each [`Class`](crate::Class).
///
/// ```
/// use std::collections::BTreeSet;
///
/// use ninefold_core::Grid;
/// use ninefold_generate::{Class, Neighborhood};
///
/// let puzzle: Grid =
///     "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......".parse()?;
/// let found = Neighborhood::new(&puzzle, 1, 1).flat_map(|batch| batch.search());
/// let classes: BTreeSet<Class> = found.map(|neighbor| Class::of(&neighbor)).collect();
/// assert!(classes.contains(&Class::of(&puzzle)));
/// # Ok::<(), ninefold_core::GridError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Neighborhood {
    puzzle: Grid,
    /// The cells of the puzzle's clues.
    clues: Vec<usize>,
    /// Which of those to drop next, as ascending indices, unless every choice has been made.
    dropping: Option<Vec<usize>>,
    add: usize,
    /// The partial puzzles still to be completed, the next one last.
    stack: Vec<Partial>,
    options: Options,
}

/// A part of a [`Neighborhood`], which any thread can search.
#[derive(Clone, Debug)]
pub struct NeighborBatch {
    /// Each lacks one clue, or none does.
    partials: Vec<Partial>,
    options: Options,
}

impl Neighborhood {
    /// The puzzles reached from `puzzle` by removing `drop` clues and then adding `add`.
    pub fn new(puzzle: &Grid, drop: usize, add: usize) -> Self {
        let clues = clues(puzzle).iter().into_vec();
        let total = clues.len().checked_sub(drop).map(|kept| kept.saturating_add(add));
        let is_possible = total.is_some_and(|total| (FEWEST_CLUES..=81).contains(&total));
        let dropping = is_possible.then(|| (0..drop).into_vec());
        let options = Options::default().first(true);
        Self { puzzle: *puzzle, clues, dropping, add, stack: Vec::new(), options }
    }

    /// Uses this SIMD level if the processor has it. The puzzles are the same at every level.
    #[must_use]
    pub fn simd(self, level: SimdLevel) -> Self {
        Self { options: self.options.simd(level), ..self }
    }

    /// The puzzle without the next choice of clues.
    fn next_drop(&mut self) -> Option<Partial> {
        let chosen = self.dropping.take()?;
        let blank = |puzzle, &index: &usize| with_clue(&puzzle, self.clues[index], 0);
        let puzzle = chosen.iter().fold(self.puzzle, blank);
        self.dropping = next_combination(chosen, self.clues.len());
        Some(Partial::new(puzzle, self.add))
    }
}

impl Iterator for Neighborhood {
    type Item = NeighborBatch;

    fn next(&mut self) -> Option<NeighborBatch> {
        let mut partials = Vec::new();
        for step in 0..PARTIALS_PER_BATCH {
            match self.stack.pop().or_else(|| self.next_drop()) {
                Some(partial) if partial.missing <= 1 => partials.push(partial),
                Some(partial) => {
                    let (mut one, options) = ([partial], self.options.clone());
                    drop_false_candidates(&mut one, &mut Solver::with_options(options));
                    let mut children = one[0].children();
                    children.reverse();
                    self.stack.append(&mut children);
                }
                None if step == 0 => return None,
                None => break,
            }
        }
        Some(NeighborBatch { partials, options: self.options.clone() })
    }
}

impl std::iter::FusedIterator for Neighborhood {}

impl NeighborBatch {
    /// The neighbours in this part, in an order that depends on nothing else.
    pub fn search(mut self) -> Vec<Grid> {
        let mut solver = Solver::with_options(self.options);
        if self.partials.iter().any(|partial| partial.missing > 0) {
            drop_false_candidates(&mut self.partials, &mut solver);
        }
        let (mut puzzles, mut unique) = (Vec::new(), Vec::new());
        for partial in &self.partials {
            puzzles.append(&mut partial.completions());
        }
        for (index, count) in solver.count_batch(&puzzles, 2).into_iter().enumerate() {
            if count == Count::Exactly(1) {
                unique.push(puzzles[index]);
            }
        }
        unique
    }
}

/// The ascending choice of as many numbers below `end` that follows `chosen` in dictionary order.
fn next_combination(mut chosen: Vec<usize>, end: usize) -> Option<Vec<usize>> {
    let length = chosen.len();
    let place = (0..length).rfind(|&place| chosen[place] + length - place < end)?;
    let first = chosen[place] + 1;
    chosen[place..].iter_mut().zip(first..).for_each(|(old, new)| *old = new);
    Some(chosen)
}
