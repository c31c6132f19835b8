//! Puzzles whose answers are known, from the literature or by construction.

use std::collections::HashSet;

use ninefold_core::{CancelToken, Cell, Count, End, Layout, Options, Puzzle, Solver, Status};

use super::checker::Shape;

/// The puzzle whose first row is 1, 2, 3, ... It has one solution for each up to relabelling.
fn first_row_given(layout: Layout) -> Puzzle {
    let mut digits: Vec<u8> = (1..=layout.size() as u8).collect();
    digits.resize(layout.cells().len(), 0);
    Puzzle::from_digits(layout, &digits).unwrap()
}

/// A Latin square whose broken diagonals are units too. There is none if 2 or 3 divides the size.
fn pandiagonal(size: usize) -> Puzzle {
    let diagonal = move |start: usize, slope: usize| {
        (0..size).map(move |row| Cell::new((row * size + (start + slope * row) % size) as u16))
    };
    let diagonals = (0..size).flat_map(|start| [diagonal(start, 1), diagonal(start, size - 1)]);
    first_row_given(Layout::latin(size).unwrap().with_units(diagonals).unwrap())
}

fn count(puzzle: &Puzzle) -> Count {
    Solver::new().count(puzzle, u64::MAX)
}

#[test]
fn small_grids_have_their_known_numbers_of_solutions() {
    assert_eq!(count(&Puzzle::empty(Layout::standard(4).unwrap())), Count::Exactly(288));
    assert_eq!(count(&Puzzle::empty(Layout::latin(5).unwrap())), Count::Exactly(161_280));
    for (height, width) in [(2, 3), (3, 2)] {
        let puzzle = first_row_given(Layout::boxed(height, width).unwrap());
        assert_eq!(count(&puzzle), Count::Exactly(28_200_960 / 720));
    }
}

#[test]
fn a_long_enumeration_finds_each_solution_once() {
    let puzzle = first_row_given(Layout::latin(7).unwrap().with_diagonals());
    let solutions = Solver::new().solutions(&puzzle);
    let found: Vec<_> = solutions.map(|solution| solution.candidates().to_vec()).collect();

    assert_eq!(found.len(), 171_200);
    assert_eq!(found.iter().collect::<HashSet<_>>().len(), found.len());
}

#[test]
fn pandiagonal_squares_exist_only_where_they_should() {
    let counts = [4, 5, 6, 7, 8].map(|size| count(&pandiagonal(size)));
    assert_eq!(counts, [0, 2, 0, 4, 0].map(Count::Exactly));
}

/// Solutions are rare here, so the search restarts and forgets between them.
#[test]
fn a_sparse_enumeration_loses_and_repeats_nothing() {
    let mut solver = Solver::new();
    assert_eq!(solver.count(&pandiagonal(11), 100), Count::Exactly(8));
    assert!(solver.stats().dead_ends > 2500, "{:?}", solver.stats());
}

#[test]
fn cells_in_no_unit_may_hold_anything() {
    let layout = Layout::from_units(4, [[0, 1, 2, 3].map(Cell::new)]).unwrap();
    let digits = [[0; 6].as_slice(), &[1; 10]].concat();
    assert_eq!(count(&Puzzle::from_digits(layout, &digits).unwrap()), Count::Exactly(24 * 4 * 4));
}

#[test]
fn every_empty_grid_is_found_ambiguous_in_few_guesses() {
    for (height, width) in (2..13).flat_map(|h| (2..=25 / h).map(move |w| (h, w))) {
        let shape = Shape::boxed(height, width);
        let puzzle = Puzzle::empty(shape.layout());
        let outcome = Solver::with_options(Options::default().max_guesses(2000)).solve(&puzzle);
        assert_eq!(outcome.status(), Status::Multiple, "{height}×{width}");
        shape.assert_solves(outcome.solution().unwrap(), &puzzle);
    }
}

#[test]
fn large_empty_variants_are_found_ambiguous_too() {
    for (side, diagonals, windows) in [(4, false, true), (5, true, false), (5, true, true)] {
        let shape = Shape { diagonals, windows, ..Shape::boxed(side, side) };
        let puzzle = Puzzle::empty(shape.layout());
        let outcome = Solver::with_options(Options::default().max_guesses(5000)).solve(&puzzle);
        assert_eq!(outcome.status(), Status::Multiple, "{shape:?}");
        shape.assert_solves(outcome.solution().unwrap(), &puzzle);
    }
}

#[test]
fn windows_without_rows_and_columns_imply_nothing() {
    let layout = Layout::from_units::<[Cell; 0]>(4, []).unwrap().with_windows().unwrap();
    let digits = [1, 1, 1, 1, 1, 0, 0, 1, 1, 0, 0, 1, 1, 1, 1, 1];
    assert_eq!(count(&Puzzle::from_digits(layout, &digits).unwrap()), Count::Exactly(24));
}

#[test]
fn clashing_givens_are_invalid_and_a_hidden_contradiction_is_unsolvable() {
    let status = |top: [u8; 8]| {
        let puzzle = Puzzle::from_digits(Layout::standard(4).unwrap(), &[top, [0; 8]].concat());
        Solver::new().solve(&puzzle.unwrap()).status()
    };
    assert_eq!(status([1, 0, 0, 0, 0, 1, 0, 0]), Status::Invalid);
    assert_eq!(status([1, 2, 3, 0, 0, 0, 4, 0]), Status::Unsolvable);
}

#[test]
fn a_budget_is_exact() {
    let puzzle = pandiagonal(8);
    let run = |options: Options| {
        let mut solver = Solver::with_options(options);
        (solver.solve(&puzzle).status(), solver.stats().guesses)
    };
    let (_, needed) = run(Options::default());
    assert_eq!(run(Options::default().max_guesses(needed)), (Status::Unsolvable, needed));
    assert_eq!(run(Options::default().max_guesses(needed - 1)), (Status::Undecided, needed - 1));
}

#[test]
fn a_search_that_would_never_end_obeys_its_budget_and_its_token() {
    let puzzle = pandiagonal(24);
    let outcome = Solver::with_options(Options::default().max_guesses(500)).solve(&puzzle);
    assert_eq!(outcome.status(), Status::Undecided);

    let token = CancelToken::new();
    let mut solutions =
        Solver::with_options(Options::default().cancel(token.clone())).solutions(&puzzle);
    std::thread::scope(|scope| {
        let search = scope.spawn(|| solutions.next());
        std::thread::sleep(std::time::Duration::from_millis(50));
        token.cancel();
        assert_eq!(search.join().unwrap(), None);
    });
    assert_eq!(solutions.end(), Some(End::Cancelled));
}
