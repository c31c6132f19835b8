//! Rating well-known puzzles.

use ninefold_core::{CancelToken, Layout, Options, Puzzle, Status};
use ninefold_logic::{NotRatable, NotUnique, Position, Rater, Rating, Techniques};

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
    let mut limited = Rater::with_options(Options::default().max_guesses(1));
    assert_eq!(
        limited.rate(&case("inkala-2012")).map_err(NotUnique::status),
        Err(Status::Undecided)
    );
}

#[test]
fn a_rater_told_to_stop_at_the_first_solution_still_proves_uniqueness() {
    let mut rater = Rater::with_options(Options::default().first(true));
    assert_eq!(rater.rate(&case("norvig-grid2")).unwrap().rating().to_string(), "2.6");
    assert_eq!(
        rater.rate(&case("sixteen-clues")).map_err(NotUnique::status),
        Err(Status::Multiple)
    );
}

#[test]
fn a_cancelled_rater_gives_no_rating() {
    let (token, puzzle) = (CancelToken::new(), case("easy1"));
    let mut rater = Rater::with_options(Options::default().cancel(token.clone()));
    token.cancel();
    assert_eq!(rater.rate(&puzzle).map_err(NotUnique::status), Err(Status::Cancelled));
    let ceiling = "2".parse().unwrap();
    assert_eq!(
        rater.rate_up_to(&puzzle, ceiling).map_err(NotUnique::status),
        Err(Status::Cancelled)
    );
}

#[test]
fn the_pearl_and_the_diamond_are_those_of_the_first_steps() {
    let full = |name| Rater::new().rate_in_full(&case(name).into(), |_| {}).unwrap().to_string();
    assert_eq!(full("norvig-grid2"), "2.6/1.2/1.2");
    let steps = Position::new(&case("inkala-2012")).unwrap().explain(Techniques::ALL);
    let steps: Vec<_> = steps.collect();
    assert!(steps.iter().all(|step| step.placement().is_none()));
    assert_eq!(full("inkala-2012"), format!("9.5+/9.5+/{}", steps[0].rating()));
}

#[test]
fn a_pencilmark_puzzle_is_rated_from_its_candidates() {
    let (puzzle, layout) = (case("norvig-grid2"), Layout::classic());
    let mut explanation = Position::new(&puzzle).unwrap().explain(Techniques::ALL);
    let steps: Vec<_> = explanation.clone().collect();
    explanation.nth(steps.iter().rposition(|step| step.placement().is_none()).unwrap());
    let (position, grid) = (explanation.position(), explanation.position().grid());
    let options = |cell| grid.get(cell).map_or(position.candidates(cell), Into::into);
    let options: Vec<_> = layout.cells().map(options).collect();
    let marked = Puzzle::from_candidates(layout, &options).unwrap();
    let full = Rater::new().always_trial_depth(true).rate_in_full(&marked, |_| {}).unwrap();
    assert!(full.verdict().rating() < Rater::new().rate(&grid).unwrap().rating());
    assert_eq!(full.trial_depth(), Some(0));
}

#[test]
fn a_puzzle_of_another_kind_is_refused() {
    let small = Puzzle::empty(Layout::standard(4).unwrap());
    assert_eq!(Rater::new().rate_in_full(&small, |_| {}), Err(NotRatable::NotClassic));
    assert_eq!(Position::from_puzzle(&small), Err(NotRatable::NotClassic));
}
