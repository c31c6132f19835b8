//! Random layouts and puzzles, against `Board` and the independent checker.

use ninefold_core::{DigitSet, End, Engine, Options, Order, Puzzle, Rules, Solver};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::{TestRng, TestRunner};

use super::checker::Shape;
use crate::support::seeded;

fn below(rng: &mut TestRng, limit: usize) -> usize {
    rng.next_u32() as usize % limit
}

fn shuffled(rng: &mut TestRng, count: usize) -> Vec<usize> {
    let mut items: Vec<usize> = (0..count).collect();
    items.sort_by_cached_key(|_| rng.next_u32());
    items
}

/// A Latin square with these boxes, by shifting its first row.
fn pattern(rng: &mut TestRng, height: usize, width: usize) -> Vec<usize> {
    let size = height * width;
    let names = shuffled(rng, size);
    let digit = |row, column| names[(row % height * width + row / height + column) % size];
    (0..size * size).map(|cell| digit(cell / size, cell % size)).collect()
}

/// A shape and a grid. The grid obeys every unit but the diagonals and windows.
fn shape(rng: &mut TestRng, size: usize) -> (Shape, Vec<usize>) {
    let heights: Vec<usize> = (1..size).filter(|&height| size.is_multiple_of(height)).collect();
    let height = heights[below(rng, heights.len())];
    let width = size / height;
    let grid = pattern(rng, height, width);
    let places = |digit| (0..size * size).filter(|&cell| grid[cell] == digit).collect();
    let places: Vec<Vec<usize>> = (0..size).map(places).collect();

    let mut shape =
        Shape { size, boxes: (height > 1).then_some((height, width)), ..Shape::default() };
    if below(rng, 2) == 0 {
        let region = |cell| (cell / size / height * height + cell % size / width) as u8;
        let mut map: Vec<u8> = (0..size * size).map(region).collect();
        for _ in 0..below(rng, 2 * size) {
            let twins = &places[below(rng, size)];
            map.swap(twins[below(rng, size)], twins[below(rng, size)]);
        }
        shape.regions = Some(map);
    }
    for _ in 0..below(rng, 4) {
        shape.extra.push(places.iter().map(|twins| twins[below(rng, size)]).collect());
    }
    shape.diagonals = below(rng, 6) == 0;
    shape.windows = size.isqrt().pow(2) == size && below(rng, 4) == 0;
    (shape, grid)
}

/// Clues or pencilmarks that are nearly always right, taken from a solution if one is found.
fn puzzle(rng: &mut TestRng, shape: &Shape, grid: &[usize], percent_open: usize) -> Puzzle {
    let layout = shape.layout();
    let mut solver = Solver::with_options(Options::default().max_guesses(300).first(true));
    let answer: Vec<u32> = match solver.solve(&Puzzle::empty(layout.clone())).solution() {
        Some(solution) => solution.candidates().iter().map(|set| set.bits()).collect(),
        None => grid.iter().map(|digit| 1 << digit).collect(),
    };
    let pencilmarks = below(rng, 2) == 0;
    let mut marks = |&right: &u32| match below(rng, 100) < percent_open {
        true if pencilmarks => right | rng.next_u32() | rng.next_u32() | rng.next_u32(),
        true => u32::MAX,
        false if pencilmarks => right | rng.next_u32() & rng.next_u32() & rng.next_u32(),
        false => right,
    };
    let mut bits: Vec<u32> = answer.iter().map(&mut marks).collect();
    if below(rng, 5) == 0 {
        bits[below(rng, grid.len())] = (1 << below(rng, shape.size)) >> below(rng, 2);
    }
    let sets: Vec<_> = bits.iter().map(|&set| DigitSet::from_bits(set) & layout.digits()).collect();
    Puzzle::from_candidates(layout, &sets).unwrap()
}

fn cases(sizes: std::ops::Range<usize>, open: usize) -> impl Strategy<Value = (Shape, Puzzle)> {
    sizes.prop_perturb(move |size, mut rng| {
        let (shape, grid) = shape(&mut rng, size);
        let percent_open = open + below(&mut rng, 20);
        let puzzle = puzzle(&mut rng, &shape, &grid, percent_open);
        (shape, puzzle)
    })
}

/// Every solution, sorted, unless there are too many or they take too long to find.
fn all_solutions(puzzle: &Puzzle, engine: Engine) -> Option<Vec<String>> {
    let solver = Solver::with_options(Options::default().engine(engine).max_guesses(1500));
    let mut solutions = solver.solutions(puzzle);
    let mut found: Vec<String> = solutions.by_ref().map(|solution| solution.to_string()).collect();
    found.sort();
    (solutions.end() == Some(End::Exhausted)).then_some(found)
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn peers_are_those_that_the_geometry_gives((shape, puzzle) in cases(4..17, 0)) {
        let layout = puzzle.layout();
        for a in layout.cells() {
            let peers = layout.cells().filter(|&b| a != b && shape.are_peers(a.index(), b.index()));
            prop_assert_eq!(layout.peers(a), peers.collect::<Vec<_>>());
        }
    }
}

#[test]
fn solutions_of_every_size_obey_the_rules() {
    let solver = Solver::with_options(Options::default().max_guesses(1500));
    let mut runner = TestRunner::new(seeded(1));
    for size in 4..26 {
        let mut solved = 0;
        for _ in 0..20 {
            let (shape, puzzle) =
                cases(size..size + 1, 30).new_tree(&mut runner).unwrap().current();
            let solutions: Vec<Puzzle> = solver.solutions(&puzzle).take(3).collect();
            solutions.iter().for_each(|solution| shape.assert_solves(solution, &puzzle));
            solved += usize::from(!solutions.is_empty());
            if solved == 2 {
                break;
            }
        }
        assert_eq!(solved, 2, "too few puzzles of size {size} were solved");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn counts_agree_with_brute_force((shape, puzzle) in cases(4..7, 45)) {
        let found = all_solutions(&puzzle, Engine::Auto);
        prop_assume!(found.is_some());
        prop_assert_eq!(found.unwrap().len(), shape.count(puzzle.candidates(), &mut Vec::new()));
    }

    #[test]
    fn the_solutions_are_those_that_the_plain_board_finds((_, puzzle) in cases(6..13, 55)) {
        let found = all_solutions(&puzzle, Engine::Auto);
        prop_assume!(found.is_some());
        let expected = all_solutions(&puzzle, Engine::Norvig(Rules::Singles, Order::Ascending));
        prop_assume!(expected.is_some());
        prop_assert_eq!(found, expected);
    }
}
