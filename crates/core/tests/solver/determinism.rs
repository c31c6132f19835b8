//! A result depends only on the puzzle and the options.

use ninefold_core::{Grid, Options, Puzzle, Solver};
use proptest::prelude::*;

use crate::support::{case, oracle, puzzle, seeded, solvers};

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn a_puzzle_shows_its_leftmost_solution_alone_or_among_others(
        puzzles in prop::collection::vec(puzzle(), 1..1500),
    ) {
        let leftmost: Vec<_> = puzzles.iter().map(|p| Solver::new().solutions(p).next()).collect();
        for mut solver in solvers(&Options::default()) {
            for (outcome, leftmost) in solver.solve_batch(&puzzles).iter().zip(&leftmost) {
                prop_assert_eq!(outcome.solution(), leftmost.as_ref());
            }
            for (puzzle, &leftmost) in puzzles.iter().zip(&leftmost).take(100) {
                prop_assert_eq!(solver.solve(puzzle).solution().copied(), leftmost);
                let as_puzzle = solver.solve(&Puzzle::from(*puzzle));
                prop_assert_eq!(as_puzzle.solution().and_then(Puzzle::to_grid), leftmost);
            }
        }
    }

    /// A solver picks its way through a batch by how the last one went.
    #[test]
    fn the_batch_before_changes_no_answer(
        puzzles in prop::collection::vec(puzzle(), 300),
        limit in 3..200u64,
    ) {
        let outcomes: Vec<_> = puzzles.iter().map(|puzzle| Solver::new().solve(puzzle)).collect();
        let counts = oracle().count_batch(&puzzles, limit);
        for mut solver in solvers(&Options::default()) {
            for before in [[case("inkala-2012"); 8], [Grid::EMPTY; 8]] {
                solver.solve_batch(&before);
                prop_assert_eq!(&solver.solve_batch(&puzzles), &outcomes);
                solver.solve_batch(&before);
                prop_assert_eq!(&solver.count_batch(&puzzles, limit), &counts);
            }
        }
    }

    #[test]
    fn solutions_come_in_the_same_order_at_every_level(puzzles in prop::collection::vec(puzzle(), 30)) {
        let listed = |solver: &Solver| -> Vec<Grid> {
            puzzles.iter().flat_map(|puzzle| solver.solutions(puzzle).take(50)).collect()
        };
        for solver in solvers(&Options::default()) {
            prop_assert_eq!(listed(&solver), listed(&Solver::new()));
        }
    }

    #[test]
    fn a_budget_runs_out_at_the_same_point_at_every_level(
        puzzles in prop::collection::vec(puzzle(), 60),
        budget in 0..60u64,
    ) {
        let options = Options::default().max_guesses(budget);
        let mut alone = Solver::with_options(options.clone());
        let expected: Vec<_> = puzzles.iter().map(|puzzle| alone.solve(puzzle)).collect();
        for mut solver in solvers(&options) {
            prop_assert_eq!(&solver.solve_batch(&puzzles), &expected);
            prop_assert_eq!(solver.stats(), alone.stats());
        }
    }
}
