//! Trials with singles, at every level, against `Board`.

use ninefold_core::{Board, Cell, Digit, DigitSet, Grid, Puzzle, Rules, SimdLevel, Trial, Trials};
use proptest::prelude::*;

use crate::support::{case, puzzle, seeded};

fn at_every_level() -> impl Iterator<Item = Trials> {
    SimdLevel::ALL
        .iter()
        .filter(|level| level.is_available())
        .map(|&level| Trials::with_simd(level))
}

fn position(puzzle: &Puzzle) -> [DigitSet; 81] {
    puzzle.candidates().try_into().unwrap()
}

fn every_candidate() -> impl Iterator<Item = (Cell, Digit)> {
    (0..81).flat_map(|cell| DigitSet::full(9).iter().map(move |digit| (Cell::new(cell), digit)))
}

fn assume(board: &Board, placements: &[(Cell, Digit)]) -> Option<Board> {
    let mut board = board.clone();
    for &(cell, digit) in placements {
        board.assign(cell, digit).ok()?;
    }
    Some(board)
}

fn plain_trial(puzzle: &Puzzle, placements: &[(Cell, Digit)]) -> Trial {
    let board = Board::from_puzzle(puzzle, Rules::Singles).ok();
    match board.and_then(|board| assume(&board, placements)) {
        None => Trial::Failed,
        Some(board) if board.most_constrained().is_none() => Trial::Solved,
        Some(_) => Trial::Open,
    }
}

fn plain_elimination(puzzle: &Puzzle) -> Option<[DigitSet; 81]> {
    let mut board = Board::from_puzzle(puzzle, Rules::Singles).ok()?;
    loop {
        let before = board.to_puzzle();
        for (cell, digit) in every_candidate() {
            if board.candidates(cell).contains(digit) && assume(&board, &[(cell, digit)]).is_none()
            {
                board.eliminate(cell, digit).ok()?;
            }
        }
        if board.to_puzzle() == before {
            return Some(position(&before));
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn each_trial_ends_as_it_does_on_a_board(grid in puzzle(), offset in 0..729usize) {
        let puzzle = Puzzle::from(grid);
        let singly: Vec<_> = every_candidate().map(|candidate| [candidate]).collect();
        let pairs: Vec<_> = (0..300).map(|i| [singly[i][0], singly[(7 * i + offset) % 729][0]]).collect();
        let expected: Vec<_> = singly.iter().map(|one| plain_trial(&puzzle, one)).collect();
        let expected_of_pairs: Vec<_> = pairs.iter().map(|two| plain_trial(&puzzle, two)).collect();
        for mut trials in at_every_level() {
            prop_assert_eq!(&trials.try_each(&position(&puzzle), &singly), &expected);
            prop_assert_eq!(&trials.try_each(&position(&puzzle), &pairs), &expected_of_pairs);
        }
    }

    #[test]
    fn eliminating_failures_leaves_what_it_leaves_on_a_board(grid in puzzle()) {
        let expected = plain_elimination(&grid.into());
        for mut trials in at_every_level() {
            prop_assert_eq!(trials.eliminate_failures(&position(&grid.into())), expected);
        }
    }
}

#[test]
fn every_assumption_in_a_hard_puzzle_is_reduced_as_on_a_board() {
    let root = Board::from_puzzle(&case("inkala-2012").into(), Rules::Singles).unwrap();
    let assumed = every_candidate().step_by(5).filter_map(|candidate| assume(&root, &[candidate]));
    let (mut refuted, mut kept) = (0, 0);
    for puzzle in assumed.map(|board| board.to_puzzle()) {
        let expected = plain_elimination(&puzzle);
        *(if expected.is_none() { &mut refuted } else { &mut kept }) += 1;
        for mut trials in at_every_level() {
            assert_eq!(trials.eliminate_failures(&position(&puzzle)), expected);
        }
    }
    assert!(refuted > 0 && kept > 0, "{refuted} refuted and {kept} kept");
}

#[test]
fn an_assumption_outside_the_grid_fails() {
    let [one, ten] = [1, 10].map(|value| Digit::new(value).unwrap());
    let assumptions = [[(Cell::new(81), one)], [(Cell::new(0), ten)], [(Cell::new(80), one)]];
    let trials = Trials::new().try_each(&position(&Grid::EMPTY.into()), &assumptions);
    assert_eq!(trials, [Trial::Failed, Trial::Failed, Trial::Open]);
}
