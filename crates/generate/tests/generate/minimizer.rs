//! Minimizing keeps the solution and drops all that it can.

use ninefold_core::{Grid, Options, Status};
use ninefold_generate::{Generator, Minimizer, Request};
use proptest::prelude::*;

use crate::oracle::{case, clues, is_minimal, only_solution, seeded};

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn what_is_left_is_a_minimal_part_of_the_puzzle(seed: u64, index: u64, count in 26..=81usize) {
        let made = Generator::new(seed, Request::default().clues(count..=81)).unwrap().next().unwrap();
        let minimal = Minimizer::new(seed).minimize(index, &made.puzzle).unwrap();
        prop_assert!(is_minimal(&minimal));
        prop_assert_eq!(only_solution(&minimal), made.solution);
        prop_assert!(clues(&minimal).all(|cell| made.puzzle.digits()[cell] != 0));
    }
}

#[test]
fn a_minimal_puzzle_is_left_as_it_is() {
    let puzzle = case("norvig-grid2");
    assert_eq!(Minimizer::new(1).minimize(0, &puzzle), Ok(puzzle));
}

#[test]
fn a_puzzle_that_is_not_unique_gets_its_status_and_disturbs_no_other() {
    let names = ["sixteen-clues", "easy1", "two-in-a-box", "late-duplicate", "weekly-challenge"];
    let puzzles: Vec<(u64, Grid)> = (0..).zip(names.map(case)).collect();
    let alone = |place: usize| Minimizer::new(1).minimize(place as u64, &puzzles[place].1).unwrap();
    assert_eq!(
        Minimizer::new(1).minimize_batch(&puzzles),
        [
            Err(Status::Multiple),
            Ok(alone(1)),
            Err(Status::Invalid),
            Err(Status::Unsolvable),
            Ok(alone(4))
        ]
    );
}

#[test]
fn the_seed_and_the_index_each_change_the_result() {
    let solution = only_solution(&case("easy1"));
    let minimal = |seed, index| Minimizer::new(seed).minimize(index, &solution).unwrap();
    assert_ne!(minimal(1, 0), minimal(2, 0));
    assert_ne!(minimal(1, 0), minimal(1, 1));
}

#[test]
fn options_bound_the_proof_and_never_weaken_it() {
    let minimize = |options, name| Minimizer::with_options(1, options).minimize(0, &case(name));
    let no_guess = || Options::default().max_guesses(0);
    assert_eq!(minimize(no_guess(), "inkala-2012"), Err(Status::Undecided));
    assert_eq!(minimize(no_guess(), "easy1"), minimize(Options::default(), "easy1"));
    assert_eq!(minimize(Options::default().first(true), "sixteen-clues"), Err(Status::Multiple));
}
