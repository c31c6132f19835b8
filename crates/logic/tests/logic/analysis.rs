//! Analysis against brute force on the plain `Board`.

use ninefold_core::{
    Board, CancelToken, Cell, DigitSet, Engine, Grid, Layout, Options, Order, Puzzle, Rule,
    RuleKind, Rules, Solver, Status,
};
use ninefold_logic::Analyzer;
use proptest::prelude::*;

use crate::support::{case, puzzles, seeded, solution};

fn plain_solver() -> Solver {
    Solver::with_options(
        Options::default().engine(Engine::Norvig(Rules::Singles, Order::Ascending)),
    )
}

fn with_cell(puzzle: &Puzzle, cell: usize, digits: DigitSet) -> Puzzle {
    let mut candidates = puzzle.candidates().to_vec();
    candidates[cell] = digits;
    puzzle.with_candidates(&candidates).unwrap()
}

/// Whether no given can go, if the puzzle is unique.
fn brute_force_minimal(puzzle: &Puzzle) -> Option<bool> {
    let is_unique = |puzzle: &Puzzle| plain_solver().solve(puzzle).status() == Status::Unique;
    let mut givens = puzzle.layout().cells().filter(|&cell| puzzle.get(cell).is_some());
    let blank = |cell: Cell| with_cell(puzzle, cell.index(), puzzle.layout().digits());
    is_unique(puzzle).then(|| givens.all(|cell| !is_unique(&blank(cell))))
}

/// The union of all the solutions, if there are any.
fn brute_force_candidates(puzzle: &Puzzle) -> Option<Vec<DigitSet>> {
    let all = plain_solver().solutions(puzzle).map(|solution| solution.candidates().to_vec());
    all.reduce(|union, next| union.iter().zip(next).map(|(&a, b)| a | b).collect())
}

/// Tries every set of blanks, the smallest first and those of one size in reading order.
fn brute_force_backdoor(puzzle: &Grid) -> Vec<Cell> {
    let (solution, mut sets) = (solution(puzzle), vec![Vec::new()]);
    let start = Board::from_puzzle(&Puzzle::from(*puzzle), Rules::Singles).unwrap();
    let finishes = |cells: &&Vec<Cell>| {
        let mut board = start.clone();
        cells.iter().for_each(|&cell| board.assign(cell, solution.get(cell).unwrap()).unwrap());
        board.most_constrained().is_none()
    };
    loop {
        if let Some(cells) = sets.iter().find(finishes) {
            return cells.clone();
        }
        let longer = |cells: &Vec<Cell>| {
            let later = (0..81).map(Cell::new).filter(|cell| Some(cell) > cells.last());
            let blanks = later.filter(|&cell| puzzle.get(cell).is_none());
            Vec::from_iter(blanks.map(|cell| [&cells[..], &[cell]].concat()))
        };
        sets = sets.iter().flat_map(longer).collect();
    }
}

/// Empty puzzles that are small enough for all the solutions of a few givens to be listed.
fn small_kinds() -> Vec<Puzzle> {
    let layouts = [
        Layout::standard(4).unwrap(),
        Layout::latin(4).unwrap(),
        Layout::jigsaw(b"1112312233423444").unwrap(),
        Layout::standard(6).unwrap().with_diagonals(),
    ];
    let rules = [
        Rule::global(RuleKind::AntiKnight),
        Rule::new(RuleKind::Cage(Some(6)), [1, 2, 6].map(Cell::new)),
    ];
    let with_rule = |rule| Puzzle::empty(layouts[0].clone()).with_rules([rule]).unwrap();
    rules.map(with_rule).into_iter().chain(layouts.map(Puzzle::empty)).collect()
}

/// Some givens of a solution, and perhaps one more that may contradict them.
fn small_puzzles() -> impl Strategy<Value = Puzzle> {
    let lots = prop::collection::vec(0..100, 36);
    let stray = prop::option::weighted(0.2, (0..16usize, 0..4u32));
    (prop::sample::select(small_kinds()), lots, 10..50, stray).prop_map(
        |(empty, lots, share, stray)| {
            let solution = plain_solver().solutions(&empty).next().unwrap();
            let givens = solution.candidates().iter().enumerate().filter(|it| lots[it.0] < share);
            let stray = stray.map(|(cell, digit)| (cell, DigitSet::from_bits(1 << digit)));
            let givens = givens.map(|(cell, &digit)| (cell, digit)).chain(stray);
            givens.fold(empty, |puzzle, (cell, digit)| with_cell(&puzzle, cell, digit))
        },
    )
}

fn assert_agrees(puzzle: &Puzzle) {
    let mut analyzer = Analyzer::new();
    let (analysis, status) = (analyzer.analyze(puzzle), plain_solver().solve(puzzle).status());
    assert_eq!((analysis.status, analysis.minimal), (status, brute_force_minimal(puzzle)));
    let marks = analyzer.true_candidates(puzzle).map(|marks| marks.candidates().to_vec());
    assert_eq!(marks, brute_force_candidates(puzzle).ok_or(status));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn other_layouts_and_rules_agree_with_brute_force(puzzle in small_puzzles()) {
        assert_agrees(&puzzle);
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn classic_puzzles_with_a_clue_more_or_less_agree_with_brute_force(
        grid in puzzles(), cell in 0..81usize,
    ) {
        let (puzzle, solved) = (Puzzle::from(grid), Puzzle::from(solution(&grid)));
        let changed = if grid.digits()[cell] == 0 { solved.candidates()[cell] } else { DigitSet::full(9) };
        assert_agrees(&puzzle);
        assert_agrees(&with_cell(&puzzle, cell, changed));
    }

    #[test]
    fn the_backdoor_is_the_first_smallest_set_that_lets_singles_finish(grid in puzzles()) {
        let analysis = Analyzer::new().analyze(&grid.into());
        prop_assert_eq!(analysis.backdoor, Some(brute_force_backdoor(&grid)));
    }
}

#[test]
fn hard_puzzles_have_larger_backdoors() {
    for (name, size) in [("easy1", 0), ("inkala-2012", 2), ("easter-monster", 3)] {
        let backdoor = Analyzer::new().analyze(&case(name).into()).backdoor.unwrap();
        assert_eq!(
            (backdoor.len(), &backdoor),
            (size, &brute_force_backdoor(&case(name))),
            "{name}"
        );
    }
}

#[test]
fn an_empty_grid_keeps_every_candidate_without_its_solutions_being_listed() {
    for size in [9, 16] {
        let empty = Puzzle::empty(Layout::standard(size).unwrap());
        assert_eq!(Analyzer::new().true_candidates(&empty), Ok(empty));
    }
}

#[test]
fn a_search_that_is_stopped_gives_its_status_and_no_facts() {
    let (hard, token) = (Puzzle::from(case("inkala-2012")), CancelToken::new());
    token.cancel();
    for (options, status) in [
        (Options::default().max_guesses(0), Status::Undecided),
        (Options::default().cancel(token), Status::Cancelled),
    ] {
        let mut analyzer = Analyzer::with_options(options);
        let analysis = analyzer.analyze(&hard);
        assert_eq!((analysis.status, analysis.minimal, analysis.backdoor), (status, None, None));
        assert_eq!(analyzer.true_candidates(&hard), Err(status));
    }
}
