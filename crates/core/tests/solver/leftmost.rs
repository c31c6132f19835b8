//! Which solution an ambiguous puzzle shows. Users store it, so it is the same in every release.

use ninefold_core::{Grid, Options, Solver, Transform};

use crate::support::solvers;

/// Sparse puzzles, each with the solution that version 0.1.0 shows. On the first few, the plain
/// depth-first search spends up to millions of guesses in subtrees that have no solution.
fn shown() -> (Vec<Grid>, Vec<Grid>) {
    let lines = include_str!("leftmost.txt").lines().map(|line| line.split_once(' ').unwrap());
    lines
        .map(|(puzzle, shown)| (puzzle.parse::<Grid>().unwrap(), shown.parse::<Grid>().unwrap()))
        .unzip()
}

#[test]
fn an_ambiguous_puzzle_shows_the_same_solution_alone_in_a_batch_and_enumerated() {
    let (puzzles, shown) = shown();
    for mut solver in solvers(&Options::default()) {
        // The second batch dives, having learnt from the first.
        for _ in 0..2 {
            let outcomes = solver.solve_batch(&puzzles);
            assert_eq!(Vec::from_iter(outcomes.iter().map(|it| *it.solution().unwrap())), shown);
        }
        for (puzzle, shown) in puzzles.iter().zip(&shown) {
            assert_eq!(solver.solve(puzzle).solution(), Some(shown));
            assert_eq!(solver.solutions(puzzle).next().as_ref(), Some(shown));
        }
    }
}

#[test]
fn barren_subtrees_are_skipped() {
    for puzzle in shown().0.iter().take(10) {
        for transform in
            (0..10).map(|index| Transform::random(5, index)).chain([Transform::default()])
        {
            let (mut solver, puzzle) = (Solver::new(), transform.apply(puzzle));
            assert!(solver.solve(&puzzle).solution().is_some());
            assert!(solver.stats().guesses < 20_000, "{puzzle}: {:?}", solver.stats());
        }
    }
}

#[test]
fn skipping_leaves_the_order_of_enumeration_as_a_budgeted_search_has_it() {
    let budgeted = Solver::with_options(Options::default().max_guesses(1 << 40));
    let mut saved = 0;
    for puzzle in shown().0.iter().take(10) {
        let (mut plain, mut skipping) =
            (budgeted.solutions(puzzle), Solver::new().solutions(puzzle));
        assert!(plain.by_ref().take(300).eq(skipping.by_ref().take(300)));
        saved += plain.stats().guesses - skipping.stats().guesses;
    }
    assert!(saved > 100_000, "only {saved} guesses were skipped");
}
