//! Plain answers to compare with.

use ninefold_core::{Count, Engine, Grid, Options, Order, Rules, Solver};
use proptest::test_runner::{Config, RngSeed};

/// A solver that runs on `Board`, and so shares nothing with the search that made the puzzles.
fn board() -> Solver {
    Solver::with_options(
        Options::default().engine(Engine::Norvig(Rules::default(), Order::default())),
    )
}

pub(crate) fn is_unique(puzzle: &Grid) -> bool {
    board().count(puzzle, 2) == Count::Exactly(1)
}

pub(crate) fn only_solution(puzzle: &Grid) -> Grid {
    assert!(is_unique(puzzle), "{puzzle} has not exactly one solution");
    *board().solve(puzzle).solution().unwrap()
}

pub(crate) fn clues(puzzle: &Grid) -> impl Iterator<Item = usize> {
    (0..81).filter(|&cell| puzzle.digits()[cell] != 0)
}

pub(crate) fn without(puzzle: &Grid, cells: &[usize]) -> Grid {
    let mut digits = *puzzle.digits();
    cells.iter().for_each(|&cell| digits[cell] = 0);
    Grid::from_digits(digits).unwrap()
}

pub(crate) fn is_minimal(puzzle: &Grid) -> bool {
    is_unique(puzzle) && clues(puzzle).all(|cell| !is_unique(&without(puzzle, &[cell])))
}

/// The well-known puzzle of this name.
pub(crate) fn case(name: &str) -> Grid {
    let mut cases = include_str!("../../../../data/cases.tsv").lines().map(|line| line.split('\t'));
    let fields = cases.find(|fields| fields.clone().next() == Some(name));
    fields.unwrap().nth(1).unwrap().parse().unwrap()
}

pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(9), failure_persistence: None, ..Config::default() }
}
