//! Other people's collections, against their known ratings and depths.

use std::path::PathBuf;

use ninefold_core::Grid;
use ninefold_logic::{Hardest, Rater, Rating, Techniques};

use crate::support::*;

/// Each puzzle of a file, with the rest of its line.
fn read(name: &str) -> Vec<(Grid, String)> {
    let folder =
        PathBuf::from(std::env::var_os("NINEFOLD_CORPUS").expect("NINEFOLD_CORPUS is set"));
    let text = std::fs::read_to_string(folder.join(name)).unwrap();
    let lines = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let puzzles: Vec<_> =
        lines.map(|it| (it[..81].parse().unwrap(), it[81..].trim().into())).collect();
    assert!(!puzzles.is_empty());
    puzzles
}

#[test]
#[ignore = "needs NINEFOLD_CORPUS"]
fn every_rating_agrees_with_sudoku_explainer() {
    let mut rater = Rater::new();
    for (puzzle, expected) in read("rated/se-1.2.1.txt") {
        assert_eq!(rater.rate(&puzzle).unwrap().rating().to_string(), expected, "{puzzle}");
    }
}

#[test]
#[ignore = "needs NINEFOLD_CORPUS"]
fn no_step_on_a_rated_puzzle_goes_against_its_solution() {
    for (puzzle, _) in read("rated/se-1.2.1.txt") {
        let solution = solution(&puzzle);
        let end = walk(&puzzle, Techniques::ALL, |step, before| {
            assert_sound(step, before, &solution);
            crate::checker::assert_proven(step, before);
        });
        assert_eq!(end.grid(), solution);
    }
}

#[test]
#[ignore = "needs NINEFOLD_CORPUS"]
fn the_trial_depth_files_give_their_depth() {
    let mut rater = Rater::new();
    for depth in [2, 3] {
        for (puzzle, _) in read(&format!("rated/trial-depth-{depth}.txt")) {
            assert_eq!(rater.trial_depth(&puzzle), Ok(depth), "{puzzle}");
        }
    }
}

#[test]
#[ignore = "needs NINEFOLD_CORPUS"]
fn the_hardest_puzzles_rate_over_nine_and_nearly_all_are_beyond_the_techniques() {
    let (mut rater, puzzles, mut beyond) = (Rater::new(), read("bench/hardest-1106.txt"), 0);
    for (puzzle, _) in &puzzles {
        let verdict = rater.rate(puzzle).unwrap();
        assert!(verdict.rating() > "9.0".parse().unwrap(), "{puzzle}");
        if verdict.rating() == Rating::BEYOND {
            assert!(matches!(verdict.hardest(), Hardest::TrialDepth(2 | 3)), "{puzzle}");
            beyond += 1;
        }
    }
    assert!(beyond * 10 > puzzles.len() * 9);
}

const NESTED_LISTS: [&str; 3] = ["nested-hardest", "nested-18-clue", "patterns-game"];

#[test]
#[ignore = "needs NINEFOLD_CORPUS"]
fn nested_ratings_agree_with_the_published_ones() {
    let mut rater = Rater::new().nested(true);
    let tenths = |text: &str| text.parse::<Rating>().unwrap().tenths().unwrap();
    for list in NESTED_LISTS {
        let mut errors: [Vec<u8>; 3] = Default::default();
        for (puzzle, published) in read(&format!("rated/{list}.txt")).into_iter().step_by(4) {
            let ours = rater.rate_in_full(&puzzle.into(), |_| {}).unwrap().to_string();
            for ((a, b), errors) in ours.split('/').zip(published.split('/')).zip(&mut errors) {
                errors.push(tenths(a).abs_diff(tenths(b)));
            }
        }
        for errors in errors {
            let percent =
                |most| 100 * errors.iter().filter(|&&it| it <= most).count() / errors.len();
            assert!(percent(0) >= 90 && percent(1) >= 98, "{list}: {errors:?}");
        }
    }
}

#[test]
#[ignore = "needs NINEFOLD_CORPUS"]
fn nested_steps_are_sound_and_proven() {
    for list in NESTED_LISTS {
        for (puzzle, _) in read(&format!("rated/{list}.txt")).into_iter().step_by(12) {
            let solution = solution(&puzzle);
            let end = walk(&puzzle, with_nested(), |step, before| {
                assert_sound(step, before, &solution);
                crate::checker::assert_proven(step, before);
            });
            assert_eq!(end.grid(), solution);
        }
    }
}
