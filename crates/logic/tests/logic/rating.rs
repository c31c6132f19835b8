//! Rating well-known puzzles.

use ninefold_core::{Options, Status};
use ninefold_logic::{NotUnique, Rater, Rating};

use crate::support::*;

fn rated(puzzle: &ninefold_core::Grid) -> String {
    let verdict = Rater::new().rate(puzzle).unwrap();
    format!("{} {}", verdict.rating(), verdict.hardest())
}

#[test]
fn a_puzzle_gets_the_rating_and_technique_of_its_hardest_step() {
    assert_eq!(rated(&case("easy1")), "1.2 hidden-single");
    assert_eq!(rated(&case("hola1")), "2.0 direct-hidden-pair");
    assert_eq!(rated(&case("norvig-grid2")), "2.6 pointing");
}

#[test]
fn a_puzzle_beyond_the_techniques_gets_its_trial_depth_and_no_number() {
    assert_eq!(rated(&case("easter-monster")), "9.5+ trial-depth-2");
    assert_eq!(Rating::BEYOND.tenths(), None);
    assert_eq!(Rater::new().rate_up_to(&case("inkala-2012"), "12".parse().unwrap()), Ok(None));
}

#[test]
fn a_full_grid_rates_zero_and_one_blank_rates_one() {
    let full = solution(&case("easy1"));
    assert_eq!(rated(&full), "0.0 none");
    assert_eq!(Rater::new().trial_depth(&full), Ok(0));
    assert_eq!(
        rated(&format!(".{}", &full.to_string()[1..]).parse().unwrap()),
        "1.0 hidden-single"
    );
}

#[test]
fn a_puzzle_that_is_not_unique_gets_its_status() {
    for (name, status) in [
        ("sixteen-clues", Status::Multiple),
        ("late-duplicate", Status::Unsolvable),
        ("clashing-givens", Status::Invalid),
    ] {
        assert_eq!(Rater::new().rate(&case(name)).map_err(NotUnique::status), Err(status));
        assert_eq!(Rater::new().trial_depth(&case(name)).map_err(NotUnique::status), Err(status));
    }
    let mut hasty = Rater::with_options(Options::default().max_guesses(1));
    assert_eq!(hasty.rate(&case("inkala-2012")).map_err(NotUnique::status), Err(Status::Undecided));
}
