//! Puzzles of every size and variant are what was asked for.

use std::collections::BTreeSet;

use ninefold_core::{Cell, Grid, Layout, Puzzle, Rule, RuleKind, Solver, Status};
use ninefold_generate::{Generated, Generator, Kind, Minimizer, Request, Symmetry};
use ninefold_logic::{Difficulty, Grade, Grader, Technique};
use proptest::prelude::*;
use proptest::sample::select;

use crate::oracle::{case, orbit, seeded, two_solutions};

/// The kind with a name such as `6 jigsaw diagonal`.
pub(crate) fn kind(name: &str) -> Kind {
    let has = |word| name.split(' ').any(|it| it == word);
    let size = name.split(' ').next().unwrap().parse().unwrap();
    let layout = match () {
        () if has("latin") || has("jigsaw") => Layout::latin(size),
        () if has("tall") => Layout::boxed(size / 2, 2),
        () => Layout::standard(size),
    };
    let layout = layout.map(|it| if has("diagonal") { it.with_diagonals() } else { it });
    let layout = layout.and_then(|it| if has("windoku") { it.with_windows() } else { Ok(it) });
    let rules = [
        ("anti-knight", Rule::global(RuleKind::AntiKnight)),
        ("anti-king", Rule::global(RuleKind::AntiKing)),
        ("disjoint", Rule::global(RuleKind::DisjointGroups)),
        ("non-consecutive", Rule::global(RuleKind::NonConsecutive)),
        ("thermo", Rule::new(RuleKind::Thermo, [0, 1, 2, 8].map(Cell::new))),
    ];
    let rules = rules.into_iter().filter(|(word, _)| has(word)).map(|(_, rule)| rule);
    let empty = Puzzle::empty(layout.unwrap()).with_rules(rules).unwrap();
    Kind::new(&empty).jigsaw(has("jigsaw")).killer(has("killer"))
}

/// Those that `Board` can check quickly.
const KINDS: &[&str] = &[
    "4",
    "4 diagonal",
    "4 jigsaw",
    "4 killer",
    "4 anti-knight",
    "5 latin",
    "5 jigsaw",
    "5 jigsaw diagonal",
    "6",
    "6 tall",
    "6 diagonal",
    "6 jigsaw",
    "6 jigsaw diagonal",
    "6 killer",
    "6 jigsaw killer",
    "6 anti-king",
    "6 non-consecutive",
    "6 thermo",
    "7 jigsaw",
    "7 latin",
    "8",
    "8 disjoint",
    "9 diagonal",
    "9 windoku",
    "9 jigsaw",
    "9 killer",
    "10",
];

pub(crate) fn generate(seed: u64, name: &str, request: Request) -> Generated<Puzzle> {
    let made = Generator::of_kind(seed, kind(name), request).unwrap().next().expect(name);
    assert_eq!(made.puzzle.judge(&made.solution), Ok(()), "{name}");
    made
}

fn refusal(name: &str, request: Request) -> String {
    Generator::of_kind(0, kind(name), request).unwrap_err().to_string()
}

fn clues(puzzle: &Puzzle) -> impl Iterator<Item = usize> {
    puzzle.layout().cells().filter(|&cell| puzzle.get(cell).is_some()).map(Cell::index)
}

fn without(puzzle: &Puzzle, cells: &[usize]) -> Puzzle {
    let mut candidates = puzzle.candidates().to_vec();
    cells.iter().for_each(|&cell| candidates[cell] = puzzle.layout().digits());
    puzzle.with_candidates(&candidates).unwrap()
}

#[track_caller]
fn assert_minimal(puzzle: &Puzzle, solution: &Puzzle, symmetry: Symmetry) {
    assert_eq!(two_solutions(puzzle), std::slice::from_ref(solution), "{puzzle}");
    for cell in clues(puzzle) {
        let orbit = orbit(symmetry, cell, puzzle.layout().size());
        assert!(orbit.iter().all(|cell| clues(puzzle).any(|it| it == *cell)), "{puzzle}");
        assert_eq!(two_solutions(&without(puzzle, &orbit)).len(), 2, "{puzzle}");
    }
}

fn is_connected(layout: &Layout, cells: &[Cell]) -> bool {
    let mut reached = vec![cells[0]];
    let touch = |a, b| {
        let (a, b) = (layout.position(a), layout.position(b));
        a.0.abs_diff(b.0) + a.1.abs_diff(b.1) == 1
    };
    let next = |reached: &[Cell]| {
        cells.iter().find(|&&it| !reached.contains(&it) && reached.iter().any(|&by| touch(it, by)))
    };
    while let Some(&cell) = next(&reached) {
        reached.push(cell);
    }
    reached.len() == cells.len()
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn puzzles_are_unique_minimal_and_symmetric(seed: u64, symmetry in select(Symmetry::ALL)) {
        for name in KINDS {
            let made = generate(seed, name, Request::default().symmetry(symmetry));
            assert_minimal(&made.puzzle, &made.solution, symmetry);
            prop_assert_eq!(made.undecided_clues, 0);
        }
    }

    #[test]
    fn a_range_of_clues_is_met(seed: u64, symmetry in select(Symmetry::ALL), percent in 55..85usize) {
        for name in ["4", "5 jigsaw", "6 killer", "9 diagonal", "12", "16"] {
            let fewest = generate(0, name, Request::default().difficulty(Difficulty::Easy)).solution.clues() * percent / 100;
            let range = fewest..=fewest + 3;
            let made = generate(seed, name, Request::default().symmetry(symmetry).clues(range.clone()));
            prop_assert!(range.contains(&made.puzzle.clues()));
            prop_assert_eq!(two_solutions(&made.puzzle), [made.solution]);
        }
    }

    #[test]
    fn minimizing_leaves_some_of_the_clues_and_all_the_rules(seed: u64) {
        for name in ["4", "6 tall", "6 jigsaw", "6 thermo", "6 killer", "9 diagonal"] {
            let cells = generate(0, name, Request::default()).solution.clues();
            let made = generate(seed, name, Request::default().clues(cells * 3 / 4..=cells));
            let minimal = Minimizer::new(seed).minimize_puzzle(0, &made.puzzle).unwrap().puzzle;
            assert_minimal(&minimal, &made.solution, Symmetry::None);
            prop_assert_eq!(minimal.rules(), made.puzzle.rules());
            prop_assert!(clues(&minimal).all(|cell| clues(&made.puzzle).any(|it| it == cell)));
        }
    }

    #[test]
    fn cages_are_connected_and_symmetric_and_cover_the_grid(seed: u64, symmetry in select(Symmetry::ALL)) {
        let puzzle = generate(seed, "9 killer", Request::default().symmetry(symmetry)).puzzle;
        let cages = BTreeSet::from_iter(puzzle.rules().iter().map(|it| it.cells().to_vec()));
        let mut cells = Vec::from_iter(cages.iter().flatten().copied());
        cells.sort();
        prop_assert!(puzzle.clues() == 0 && puzzle.layout().cells().eq(cells));
        for cage in &cages {
            prop_assert!(is_connected(puzzle.layout(), cage));
            let image = |cell: &Cell| Cell::new(orbit(symmetry, cell.index(), 9)[0] as u16);
            let image = BTreeSet::from_iter(cage.iter().map(image));
            prop_assert!(cages.contains(&Vec::from_iter(image)));
        }
    }
}

#[test]
fn regions_are_new_and_connected() {
    for size in [5, 6, 7, 8, 9, 11, 12, 16, 25] {
        let (name, easy) =
            (format!("{size} jigsaw"), Request::default().difficulty(Difficulty::Easy));
        let layouts =
            [1, 2].map(|seed| generate(seed, &name, easy.clone()).puzzle.layout().clone());
        assert_ne!(layouts[0], layouts[1]);
        for layout in &layouts {
            assert_eq!((layout.units().len(), layout.box_shape()), (3 * size, None));
            assert!(layout.units().iter().all(|unit| is_connected(layout, unit.cells())));
        }
    }
}

#[test]
fn a_puzzle_has_the_grade_that_was_asked_for() {
    let cases = [
        ("6", 3),
        ("9 diagonal", 4),
        ("9 jigsaw", 3),
        ("9 killer", 4),
        ("9 anti-knight", 3),
        ("16", 3),
        ("25", 2),
    ];
    for (name, grades) in cases {
        for &grade in &Grade::ALL[..grades] {
            let made = generate(1, name, Request::default().difficulty(grade.difficulty()));
            assert_eq!((made.grade, Grader::new().grade(&made.puzzle)), (Some(grade), Ok(grade)));
        }
    }
}

#[test]
fn a_16x16_is_minimal() {
    let Generated { puzzle, undecided_clues, .. } = generate(1, "16", Request::default());
    let status = |puzzle: &Puzzle| Solver::new().solve(puzzle).status();
    assert_eq!((status(&puzzle), undecided_clues), (Status::Unique, 0));
    assert!(clues(&puzzle).all(|cell| status(&without(&puzzle, &[cell])) == Status::Multiple));
}

#[test]
fn a_large_grid_keeps_the_clues_that_take_too_long_to_test_and_counts_them() {
    let Generated { puzzle, solution, undecided_clues, .. } = generate(1, "25", Request::default());
    assert!((1..=puzzle.clues()).contains(&undecided_clues), "{undecided_clues}");
    let outcome = Solver::new().solve(&puzzle);
    assert_eq!((outcome.status(), outcome.solution()), (Status::Unique, Some(&solution)));
}

#[test]
fn the_classic_kind_gives_the_classic_puzzles() {
    let request = Request::default().difficulty(Difficulty::Medium);
    let grids = Generator::new(3, Request::default().rating(Difficulty::Medium.ratings())).unwrap();
    let puzzles = Generator::of_kind(3, Kind::default(), request).unwrap();
    assert!(puzzles.take(5).eq(grids.take(5).map(Generated::from)));

    let full: Grid = *Solver::new().solve(&case("inkala-2012")).solution().unwrap();
    let minimized = Minimizer::new(3).minimize_puzzle(7, &full.into()).unwrap();
    assert_eq!(minimized.puzzle.to_grid(), Minimizer::new(3).minimize(7, &full).ok());
}

#[test]
fn an_attempt_depends_on_nothing_before_it() {
    for name in ["6", "9 diagonal", "7 jigsaw", "6 killer"] {
        let generator = || Generator::of_kind(5, kind(name), Request::default()).unwrap();
        assert_eq!(generator().attempt_batch(0..6)[4..], generator().attempt_batch(4..6));
    }
}

#[test]
fn what_no_puzzle_of_the_kind_can_meet_is_refused() {
    let any = Request::default;
    assert_eq!(refusal("4 anti-king", any()), "no grid of this size keeps all these rules");
    assert!(refusal("4 jigsaw anti-king", any()).ends_with("was found, though there may be one"));
    assert!(refusal("25 killer", any()).contains("16×16 at most"));
    assert!(
        refusal("6", any().clues(37..=usize::MAX))
            .ends_with("37 or more clues: it takes from 5 to 36")
    );
    assert!(refusal("6", any().clues(15..=15).symmetry(Symmetry::Mirror)).ends_with("in pairs"));
    assert!(refusal("6", any().technique(Technique::XWing)).starts_with("only classic"));
    assert!(refusal("6", any().rating(Difficulty::Easy.ratings())).starts_with("only classic"));
    let empty = Puzzle::empty(Layout::standard(6).unwrap());
    assert_eq!(Minimizer::new(0).minimize_puzzle(0, &empty), Err(Status::Multiple));
}
