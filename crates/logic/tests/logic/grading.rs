//! The grade of a puzzle of any layout and rules.

#[path = "../../../core/tests/solver/rules/samples.rs"]
#[allow(dead_code, reason = "the core has tests that use the rest")]
mod samples;

use std::collections::BTreeSet;

use ninefold_core as library;
use ninefold_core::{CancelToken, Cell, Layout, Options, Puzzle, Rule, RuleKind, Solver, Status};
use ninefold_logic::{Difficulty, Grade, Grader, Rater};
use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, TestRng};

use self::samples::{KINDS, add, below};
use crate::support::{case, puzzles, seeded, solution};

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_classic_grade_agrees_with_the_rating_and_the_trial_depth(grid in puzzles()) {
        let grade = Grader::new().grade_up_to(&grid.into(), &solution(&grid).into(), Grade::TrialDepth3);
        let (grade, mut rater) = (grade.unwrap(), Rater::new());
        prop_assert_eq!(Ok(grade.trial_depth()), rater.trial_depth(&grid));
        let is_easy = rater.rate(&grid).unwrap().rating().difficulty() == Difficulty::Easy;
        prop_assert_eq!(grade == Grade::HiddenSingle, is_easy);
        prop_assert_eq!(Grader::new().grade(&grid.into()), Ok(grade));
    }
}

#[test]
fn nothing_above_the_ceiling_is_tried() {
    let grid = case("inkala-2012");
    let up_to = |ceiling| Grader::new().grade_up_to(&grid.into(), &solution(&grid).into(), ceiling);
    assert_eq!(
        [up_to(Grade::TrialDepth1), up_to(Grade::TrialDepth2)],
        [None, Some(Grade::TrialDepth2)]
    );
}

/// Clues are dropped in turn, so puzzles of each grade come up, and then some with several solutions.
#[test]
fn with_any_rule_only_unique_puzzles_have_a_grade_and_nearly_all_do() {
    let (mut rng, mut grades) =
        (TestRng::from_seed(RngAlgorithm::XorShift, &[1; 16]), BTreeSet::new());
    let empty = Puzzle::empty(Layout::standard(6).unwrap());
    let (mut grader, mut too_deep) = (Grader::new(), 0);
    for round in 0..2 * KINDS {
        let grid =
            Solver::new().solutions(&empty).nth(37 * round).unwrap().shuffled(1, round as u64);
        let more = |it: Puzzle, _| add(&mut rng, &it, &grid, round % KINDS, false).unwrap_or(it);
        let mut puzzle = (0..3).fold(grid.clone(), more);
        if puzzle.judge(&grid).is_err() {
            continue;
        }
        for _ in 0..100 {
            let mut cells = puzzle.candidates().to_vec();
            cells[below(&mut rng, 36)] = empty.layout().digits();
            let fewer = puzzle.with_candidates(&cells).unwrap();
            let grade = grader.grade_up_to(&fewer, &grid, Grade::TrialDepth2);
            let is_unique = Solver::new().solve(&fewer).status() == Status::Unique;
            assert!(is_unique || grade.is_none(), "{fewer}");
            too_deep += usize::from(is_unique && grade.is_none());
            // A rule that removed a digit of the solution would show in the easiest puzzles too.
            assert!(grade.is_some() || !is_unique || fewer.clues() < 12, "{fewer}");
            grades.extend(grade);
            puzzle = if is_unique { fewer } else { puzzle };
        }
    }
    assert!(grades.len() >= 3 && too_deep < 100, "{grades:?} {too_deep}");
}

#[test]
fn a_rule_removes_candidates_before_its_cells_are_filled() {
    let digits = [0, 0, 0, 0, 3, 0, 0, 0, 0, 0, 4, 0, 0, 0, 0, 0];
    let plain = Puzzle::from_digits(Layout::standard(4).unwrap(), &digits).unwrap();
    let thermo = |cells: [u16; 4]| Rule::new(RuleKind::Thermo, cells.map(Cell::new));
    let puzzle =
        plain.clone().with_rules([thermo([0, 1, 2, 3]), thermo([15, 14, 13, 12])]).unwrap();
    assert_eq!(Grader::new().grade(&puzzle), Ok(Grade::HiddenSingle));
    assert_eq!(Grader::new().grade(&plain).unwrap_err().status(), Status::Multiple);
}

#[test]
fn a_cancelled_grader_gives_no_grade() {
    let (token, grid) = (CancelToken::new(), case("inkala-2012"));
    token.cancel();
    let mut grader = Grader::with_options(Options::default().cancel(token));
    assert_eq!(grader.grade_up_to(&grid.into(), &solution(&grid).into(), Grade::TrialDepth2), None);
}
