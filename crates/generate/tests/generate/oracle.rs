//! Plain answers to compare with.

use ninefold_core::{
    Board, Cell, Count, Engine, Grid, Options, Order, Puzzle, RuleKind, Rules, Solver,
};
use ninefold_generate::Symmetry;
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

/// A cell and those that the symmetry ties to it.
pub(crate) fn orbit(symmetry: Symmetry, cell: usize, size: usize) -> Vec<usize> {
    // Distances from the centre are in half cells, since an even grid has no centre cell.
    let [down, across] = [cell / size, cell % size].map(|line| 2 * line as i32 + 1 - size as i32);
    let images = match symmetry.name() {
        "none" => vec![],
        "rotate180" => vec![(-down, -across)],
        "rotate90" => vec![(-across, down), (-down, -across), (across, -down)],
        "mirror" => vec![(down, -across)],
        "flip" => vec![(-down, across)],
        "diagonal" => vec![(across, down)],
        other => panic!("{other} has no test"),
    };
    let line = |distance: i32| (distance + size as i32 - 1) as usize / 2;
    images.iter().map(|&(down, across)| size * line(down) + line(across)).chain([cell]).collect()
}

/// Up to two solutions of a puzzle of any kind, found on `Board`.
pub(crate) fn two_solutions(puzzle: &Puzzle) -> Vec<Puzzle> {
    if !puzzle.rules().iter().any(|rule| matches!(rule.kind(), RuleKind::Cage(_))) {
        return board().solutions(puzzle).take(2).collect();
    }
    let mut found = Vec::new();
    let start = Board::from_puzzle(&puzzle.clone().without_rules(), Rules::Singles).unwrap();
    fill_cages(puzzle, start, &mut found);
    found
}

/// `Board` looks at a cage only once it is full, which is too late for a killer with no givens. So
/// this first takes from each cage the digits that no filling of it has.
fn fill_cages(puzzle: &Puzzle, mut board: Board, found: &mut Vec<Puzzle>) {
    let mut before = None;
    while before.replace(board.clone()).is_none_or(|before| before != board) {
        for rule in puzzle.rules() {
            let &RuleKind::Cage(Some(total)) = rule.kind() else { continue };
            for &cell in rule.cells() {
                let others = Vec::from_iter(rule.cells().iter().copied().filter(|&it| it != cell));
                for digit in board.candidates(cell) {
                    let rest = total as i32 - i32::from(digit.get());
                    if !can_make(&board, &others, rest, 1 << digit.get())
                        && board.eliminate(cell, digit).is_err()
                    {
                        return;
                    }
                }
            }
        }
    }
    let Some(cell) = board.most_constrained() else {
        return found.extend(Some(board.to_puzzle()).filter(|it| puzzle.judge(it).is_ok()));
    };
    for digit in board.candidates(cell) {
        let mut next = board.clone();
        if found.len() < 2 && next.assign(cell, digit).is_ok() {
            fill_cages(puzzle, next, found);
        }
    }
}

/// Whether the cells can add up to `total` with different digits that are not `used`.
fn can_make(board: &Board, cells: &[Cell], total: i32, used: u32) -> bool {
    let [cell, rest @ ..] = cells else { return total == 0 };
    let digits = board.candidates(*cell).iter().map(|digit| i32::from(digit.get()));
    let mut fitting = digits.filter(|&digit| digit <= total && used >> digit & 1 == 0);
    fitting.any(|digit| can_make(board, rest, total - digit, used | 1 << digit))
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
