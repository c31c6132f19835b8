//! Sending each puzzle to the search that suits it.

use alloc::{boxed::Box, vec::Vec};
use core::slice;

use super::Solver;
use super::finding::Finding;
use super::solvable::sealed::Slice;
use crate::search::learn::Learner;
use crate::search::{JOB_SIZE, Job, Keep, Meter, Puzzles, Stop, Tally, Walk, Walker};
use crate::{Board, Cell, Engine, Grid, Puzzle, Solutions, Solvable};

#[inline]
pub(super) fn is_classic<P: Solvable>(puzzle: &P) -> bool {
    match P::slice(slice::from_ref(puzzle)) {
        Slice::Grids(_) => true,
        Slice::Puzzles(one) => one[0].is_classic(),
    }
}

/// `puzzles` must all be classic.
#[inline]
fn as_classic<P: Solvable>(puzzles: &[P]) -> Puzzles<'_> {
    match P::slice(puzzles) {
        Slice::Grids(grids) => Puzzles::Grids(grids),
        Slice::Puzzles(puzzles) => Puzzles::Pencilmarks(puzzles),
    }
}

impl Solver {
    /// Looks for up to `limit` solutions of each puzzle, and adds to `answers` in order.
    #[inline]
    pub(super) fn search<P: Solvable, A>(
        &mut self,
        puzzles: &[P],
        (limit, keep): (u64, Keep),
        answer: impl Fn(&P, Finding<P>) -> A,
        answers: &mut impl Extend<A>,
    ) {
        let runs = puzzles
            .chunks(JOB_SIZE)
            .flat_map(|job| job.chunk_by(|a, b| is_classic(a) == is_classic(b)));
        for run in runs {
            if !(self.uses_waves() && limit > 0 && is_classic(&run[0])) {
                answers.extend(run.iter().map(|p| answer(p, self.search_depth_first(p, limit))));
                continue;
            }
            let tally = self.search_classic(as_classic(run), limit, keep);
            answers.extend(run.iter().zip(tally.results()).map(|(puzzle, result)| {
                let (found, solution, cancelled) = result;
                let (found, stop) = (found.min(limit), cancelled.then_some(Stop::Cancelled));
                // In two calls, the solution is copied straight into its answer. Choosing it first
                // would copy it three times, and cost an easy puzzle a tenth of its time.
                if found > 0 && keep != Keep::None && !cancelled {
                    answer(
                        puzzle,
                        Finding { found, solution: Some(P::from(*solution)), stop: None },
                    )
                } else {
                    answer(puzzle, Finding { found, solution: None, stop })
                }
            }));
        }
    }

    /// For each test, whether a solution was found, or the search stopped before it could tell.
    pub(super) fn search_alternatives(&mut self, tests: &[(Grid, Cell)]) -> Vec<bool> {
        let mut answers = Vec::with_capacity(tests.len());
        for job in tests.chunks(JOB_SIZE) {
            if self.uses_waves() {
                let results =
                    self.search_classic(Puzzles::Alternatives(job), 1, Keep::None).results();
                answers.extend(results.map(|(found, _, cancelled)| found > 0 || cancelled));
                continue;
            }
            answers.extend((0..job.len()).map(|test| {
                let puzzle = Puzzles::Alternatives(job).get(test);
                let finding = self.search_depth_first(&puzzle, 1);
                finding.found > 0 || finding.stop.is_some()
            }));
        }
        answers
    }

    /// A wave's guesses depend on its width, so it cannot keep to a budget.
    #[inline]
    pub(super) fn uses_waves(&self) -> bool {
        self.options.engine == Engine::Auto && self.options.max_guesses.is_none()
    }

    fn search_classic(&mut self, puzzles: Puzzles<'_>, limit: u64, keep: Keep) -> &Tally {
        let tally =
            self.classic.run(&Job { puzzles, limit, keep, cancel: self.options.cancel.as_ref() });
        self.stats += tally.stats;
        tally
    }

    fn search_depth_first<P: Solvable>(&mut self, puzzle: &P, limit: u64) -> Finding<P> {
        let mut solutions = self.solutions(puzzle);
        let finding = solutions.find_up_to(limit);
        self.stats += solutions.stats();
        finding
    }

    /// The depth-first search for `puzzle`.
    pub(super) fn walk<P: Solvable>(&self, puzzle: &P) -> Solutions<P> {
        let walk: Option<Box<dyn Walk>> = match self.options.engine {
            Engine::Auto if is_classic(puzzle) => {
                let puzzles = as_classic(slice::from_ref(puzzle));
                Some(Box::new(Walker::new(self.classic.level(), puzzles, 0)))
            }
            _ => self.walk_any_layout(&puzzle.clone().into()),
        };
        Solutions::new(walk, Meter::new(self.options.max_guesses, self.options.cancel.clone()))
    }

    /// `None` if the puzzle plainly has no solution.
    fn walk_any_layout(&self, puzzle: &Puzzle) -> Option<Box<dyn Walk>> {
        match self.options.engine {
            #[cfg(feature = "rules")]
            Engine::Auto if puzzle.has_rules() => {
                Some(Box::new(crate::search::Race::new(puzzle, self.classic.level())))
            }
            Engine::Auto => Some(Box::new(Learner::new(puzzle))),
            Engine::Norvig(rules, order) => {
                Some(Box::new(Board::from_puzzle(puzzle, rules).ok()?.search(order)))
            }
        }
    }
}
