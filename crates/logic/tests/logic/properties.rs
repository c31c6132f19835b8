//! What holds for any puzzle, tried on seeded random ones.

use ninefold_core::{Board, Grid, Layout, Rules, Solver};
use ninefold_logic::{Rater, Rating, Techniques};
use proptest::prelude::*;

use crate::support::*;

fn technique_sets() -> impl Strategy<Value = Techniques> {
    let all: Vec<_> = Techniques::ALL.iter().collect();
    proptest::sample::subsequence(all, 1..12).prop_map(Techniques::from_iter)
}

/// The definition of trial depth, word for word, on the core's board. False for a contradiction.
fn survives(board: &mut Board, depth: u8) -> bool {
    let mut progress = depth > 0;
    while std::mem::take(&mut progress) {
        for cell in Layout::classic().cells() {
            for digit in board.candidates(cell) {
                let mut trial = board.clone();
                if board.candidates(cell).contains(digit)
                    && (trial.assign(cell, digit).is_err() || !survives(&mut trial, depth - 1))
                {
                    if board.eliminate(cell, digit).is_err() {
                        return false;
                    }
                    progress = true;
                }
            }
        }
    }
    true
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn no_step_goes_against_the_solution_and_the_hardest_is_the_rating(puzzle in puzzles()) {
        let (solution, mut hardest) = (solution(&puzzle), Rating::ZERO);
        let end = walk(&puzzle, Techniques::ALL, |step, before| {
            assert_sound(step, before, &solution);
            hardest = hardest.max(step.rating());
        });
        let expected = if end.grid() == solution { hardest } else { Rating::BEYOND };
        prop_assert_eq!(Rater::new().rate(&puzzle).unwrap().rating(), expected);
    }

    #[test]
    fn any_set_of_techniques_is_sound_and_kept_to(puzzle in puzzles(), allowed in technique_sets()) {
        let solution = solution(&puzzle);
        let quick = allowed - "dynamic-chains,dynamic-chains-plus".parse().unwrap();
        walk(&puzzle, quick, |step, before| {
            assert_sound(step, before, &solution);
            assert!(quick.contains(step.technique()));
        });
    }

    #[test]
    fn a_fresh_hint_is_the_next_step_of_the_explanation(puzzle in puzzles()) {
        walk(&puzzle, Techniques::ALL, |step, before| {
            assert_eq!(before.hint(Techniques::ALL).as_ref(), Some(step));
        });
    }

    #[test]
    fn a_ceiling_changes_no_rating_beneath_it(puzzle in puzzles(), tenths in 10..90u8) {
        let ceiling: Rating = format!("{}.{}", tenths / 10, tenths % 10).parse().unwrap();
        let mut rater = Rater::new();
        let verdict = rater.rate(&puzzle).unwrap();
        let expected = (verdict.rating() <= ceiling).then_some(verdict);
        prop_assert_eq!(rater.rate_up_to(&puzzle, ceiling), Ok(expected));
        prop_assert_eq!(rater.rate_up_to(&puzzle, verdict.rating()), Ok(Some(verdict)));
    }

    #[test]
    fn trial_depth_is_as_defined(puzzle in puzzles()) {
        let is_solved_at = |depth| {
            let mut board = Board::from_puzzle(&puzzle.into(), Rules::Singles).unwrap();
            survives(&mut board, depth) && board.most_constrained().is_none()
        };
        let expected = (0..3).find(|&depth| is_solved_at(depth)).unwrap_or(3);
        prop_assert_eq!(Rater::new().trial_depth(&puzzle), Ok(expected));
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn with_a_clue_missing_no_step_goes_against_any_solution(puzzle in puzzles()) {
        let mut digits = *puzzle.digits();
        *digits.iter_mut().find(|digit| **digit != 0).unwrap() = 0;
        let loose = Grid::from_digits(digits).unwrap();
        let solutions: Vec<Grid> = Solver::new().solutions(&loose).take(50).collect();
        let end = walk(&loose, Techniques::ALL, |step, before| {
            solutions.iter().for_each(|solution| assert_sound(step, before, solution));
        });
        prop_assert!(!end.is_solved() && !end.is_unique());
    }
}
