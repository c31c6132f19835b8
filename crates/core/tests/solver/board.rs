//! Norvig's method, step by step.

use ninefold_core::{Board, Cell, Contradiction, Digit, Grid, Layout, Order, Puzzle, Rules};

use crate::support::{case, cases};

fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

fn board(puzzle: Grid, rules: Rules) -> Board {
    Board::from_puzzle(&Puzzle::from(puzzle), rules).unwrap()
}

#[test]
fn a_classic_cell_has_three_units_and_twenty_peers() {
    let layout = Layout::classic();
    assert_eq!((layout.cells().len(), layout.units().len()), (81, 27));
    assert!(layout.cells().all(|c| layout.units_of(c).count() == 3 && layout.peers(c).len() == 20));
}

#[test]
fn an_assigned_digit_leaves_its_peers_and_no_other_cell() {
    let (layout, centre) = (Layout::classic(), Cell::new(40));
    let mut board = Board::new(layout.clone());
    board.assign(centre, digit(7)).unwrap();
    let lost: Vec<Cell> =
        layout.cells().filter(|&c| !board.candidates(c).contains(digit(7))).collect();
    assert_eq!(lost, layout.peers(centre));
}

#[test]
fn a_digit_with_one_place_goes_there_only_under_both_rules() {
    for (rules, left) in [(Rules::Singles, 1), (Rules::NakedSingles, 9)] {
        let mut board = board(Grid::EMPTY, rules);
        (1..9).for_each(|cell| board.eliminate(Cell::new(cell), digit(4)).unwrap());
        assert_eq!(board.candidates(Cell::new(0)).len(), left);
    }
}

#[test]
fn a_step_that_fails_leaves_the_board_as_it_was() {
    let start = board(case("sqlite-example"), Rules::Singles);
    let mut failures = 0;
    for cell in start.layout().cells() {
        for digit in start.candidates(cell) {
            for step in [Board::assign, Board::eliminate] {
                let mut board = start.clone();
                if step(&mut board, cell, digit).is_err() {
                    assert_eq!(board, start);
                    failures += 1;
                }
            }
        }
    }
    assert!(failures > 0);
}

#[test]
fn cells_and_digits_outside_the_layout_are_never_candidates() {
    let mut board = Board::new(Layout::classic());
    assert_eq!(board.assign(Cell::new(81), digit(1)), Err(Contradiction));
    assert_eq!(board.assign(Cell::new(0), digit(10)), Err(Contradiction));
    assert_eq!(board.eliminate(Cell::new(u16::MAX), digit(25)), Ok(()));
    assert_eq!(board, Board::new(Layout::classic()));
}

#[test]
fn every_rule_set_and_order_finds_the_one_solution() {
    for case in cases().iter().filter(|case| ["hola1", "inkala-2012"].contains(&case.name)) {
        for rules in [Rules::NakedSingles, Rules::Singles] {
            for order in [Order::Ascending, Order::MostPlaced] {
                let mut search = board(case.puzzle, rules).search(order);
                let found: Vec<_> = search.by_ref().map(|b| b.to_puzzle().to_grid()).collect();
                assert_eq!(found, [case.solution]);
                // Every guess adds a leaf, and all leaves but one are dead ends.
                assert_eq!(search.stats().guesses, search.stats().dead_ends);
            }
        }
    }
}

#[test]
fn hidden_singles_save_guesses() {
    let guesses = |rules| {
        let mut search = board(case("inkala-2012"), rules).search(Order::Ascending);
        assert_eq!(search.by_ref().count(), 1);
        search.stats().guesses
    };
    assert!(guesses(Rules::Singles) * 2 < guesses(Rules::NakedSingles));
}

#[test]
fn the_most_placed_digit_is_tried_first() {
    // The first cell may hold 8 or 9, and only 9 is placed elsewhere.
    let mut board = Board::new(Layout::classic());
    (1..8).for_each(|value| board.eliminate(Cell::new(0), digit(value)).unwrap());
    board.assign(Cell::new(80), digit(9)).unwrap();
    let first =
        |order| board.clone().search(order).next().unwrap().candidates(Cell::new(0)).single();
    assert_eq!(first(Order::Ascending), Some(digit(8)));
    assert_eq!(first(Order::MostPlaced), Some(digit(9)));
}
