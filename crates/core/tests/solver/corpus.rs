//! Guess counts on public collections. They guard the search's speed without timing it.

use std::{env, fs, path::PathBuf};

use ninefold_core::{Grid, Options, Solver, Status, Transform};

use crate::support::{solvers, solves};

/// A collection's puzzles, each replaced by an equivalent so that no lucky order helps.
fn permuted(name: &str) -> Vec<Grid> {
    let corpus = PathBuf::from(env::var_os("NINEFOLD_CORPUS").expect("NINEFOLD_CORPUS is not set"));
    let text = fs::read_to_string(corpus.join("bench").join(name)).unwrap();
    let permute =
        |(index, line): (u64, &str)| Transform::random(1, index).apply(&line.parse().unwrap());
    (0..).zip(text.lines()).map(permute).collect()
}

#[test]
#[ignore = "needs NINEFOLD_CORPUS"]
fn unique_collections_keep_their_guess_counts() {
    // A batch guesses without waiting for the rules to run dry, so it is allowed more.
    let bounds = [
        ("17-clue.txt", 0.65, 0.9),
        ("top1465.txt", 9.0, 10.5),
        ("hardest-1106.txt", 118.0, 145.0),
    ];
    for (name, depth_first, in_a_batch) in bounds {
        let puzzles = permuted(name);
        let budgeted = Solver::with_options(Options::default().max_guesses(1 << 40));
        for (mut solver, most) in [(budgeted, depth_first), (Solver::new(), in_a_batch)] {
            assert!(solver.solve_batch(&puzzles).iter().all(|o| o.status() == Status::Unique));
            let mean = solver.stats().guesses as f64 / puzzles.len() as f64;
            assert!(mean < most, "{name}: {mean} guesses per puzzle on {solver:?}");
        }
    }
}

#[test]
#[ignore = "needs NINEFOLD_CORPUS"]
fn no_random_puzzle_has_a_heavy_tail() {
    let puzzles = permuted("random17.txt");
    for mut solver in solvers(&Options::default()) {
        for puzzle in &puzzles {
            let before = solver.stats().guesses;
            let outcome = solver.solve(puzzle);
            let guesses = solver.stats().guesses - before;
            assert!(outcome.solution().is_none_or(|solution| solves(puzzle, solution)));
            assert!(guesses < 5_000, "{puzzle} took {guesses} guesses");
        }
    }
}
