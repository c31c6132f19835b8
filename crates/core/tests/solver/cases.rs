//! Well-known puzzles, among them those that have sent other solvers into very long searches.

use ninefold_core::{Count, Grid, Options, Transform};

use crate::support::{case, cases, solvers, solves};

#[test]
fn each_case_has_its_status_and_solution() {
    let cases = cases();
    let puzzles: Vec<Grid> = cases.iter().map(|case| case.puzzle).collect();
    for mut solver in solvers(&Options::default()) {
        for (case, outcome) in cases.iter().zip(solver.solve_batch(&puzzles)) {
            assert_eq!(outcome, solver.solve(&case.puzzle), "{}", case.name);
            assert_eq!(outcome.status().name(), case.status, "{}", case.name);
            assert_eq!(outcome.solution().is_some(), case.solutions > 0, "{}", case.name);
            assert!(outcome.solution().is_none_or(|solution| solves(&case.puzzle, solution)));
            assert!(case.solution.is_none() || outcome.solution() == case.solution.as_ref());
        }
    }
}

#[test]
fn each_case_has_its_count() {
    const LIMIT: u64 = 20_000;
    for mut solver in solvers(&Options::default()) {
        for case in cases() {
            let exact = u64::try_from(case.solutions).ok().filter(|&count| count < LIMIT);
            let expected = exact.map_or(Count::AtLeast(LIMIT), Count::Exactly);
            assert_eq!(solver.count(&case.puzzle, LIMIT), expected, "{}", case.name);
        }
    }
}

#[test]
fn a_clash_names_its_cells_digit_and_unit() {
    let outcome = solvers(&Options::default())[0].solve(&case("clashing-givens"));
    assert_eq!(outcome.clash().unwrap().to_string(), "r2c3 and r2c9 both hold 6 in row 2");
}

/// Singles alone take hundreds of thousands of guesses on some of these, in some orientations.
#[test]
fn no_unique_or_unsolvable_case_has_a_heavy_tail() {
    let budgeted = solvers(&Options::default().max_guesses(u64::MAX));
    for mut solver in solvers(&Options::default()).into_iter().chain(budgeted) {
        for case in cases().iter().filter(|case| case.solutions <= 1) {
            for index in 0..20 {
                let before = solver.stats().guesses;
                let outcome = solver.solve(&Transform::random(1, index).apply(&case.puzzle));
                let guesses = solver.stats().guesses - before;
                assert_eq!(outcome.status().name(), case.status);
                assert!(guesses < 5_000, "{} took {guesses} guesses on {solver:?}", case.name);
            }
        }
    }
}
