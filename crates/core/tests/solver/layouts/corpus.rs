//! The sample collections of other sizes, variants and pencilmarks.

use std::{env, fs, path::Path};

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};
use ninefold_core::{Count, Digit, DigitSet, Options, Puzzle, Solver, Status};

use super::checker::Shape;

const SYMBOLS: &str = "123456789ABCDEFGHIJKLMNOP";

fn read(name: &str) -> String {
    let corpus = env::var_os("NINEFOLD_CORPUS").expect("NINEFOLD_CORPUS is not set");
    fs::read_to_string(Path::new(&corpus).join(name)).unwrap()
}

fn digits(line: &str, symbols: &str) -> Vec<u8> {
    line.chars().map(|c| symbols.find(c).map_or(0, |index| index as u8 + 1)).collect()
}

fn puzzle(shape: &Shape, digits: &[u8]) -> Puzzle {
    Puzzle::from_digits(shape.layout(), digits).unwrap()
}

/// The budget is a few times what the hardest needs, so a heavy tail fails the test.
fn assert_unique(shape: &Shape, puzzle: &Puzzle, max_guesses: u64) {
    let outcome = Solver::with_options(Options::default().max_guesses(max_guesses)).solve(puzzle);
    assert_eq!(outcome.status(), Status::Unique, "{puzzle}");
    shape.assert_solves(outcome.solution().unwrap(), puzzle);
}

#[test]
#[ignore = "needs NINEFOLD_CORPUS"]
fn the_puzzles_of_other_sizes_are_unique() {
    for (name, count, (height, width)) in [
        ("4x4", 100, (2, 2)),
        ("6x6", 1, (2, 3)),
        ("12x12", 5, (3, 4)),
        ("16x16", 100, (4, 4)),
        ("16x16-hard", 44, (4, 4)),
        ("16x16-hex", 4, (4, 4)),
        ("16x16-hex-easy", 5, (4, 4)),
        ("25x25", 12, (5, 5)),
    ] {
        let (text, shape) = (read(&format!("sizes/{name}.txt")), Shape::boxed(height, width));
        let symbols = if name.contains("hex") { "0123456789ABCDEF" } else { SYMBOLS };
        assert_eq!(text.lines().count(), count);
        for line in text.lines() {
            assert_unique(&shape, &puzzle(&shape, &digits(line.trim(), symbols)), 4000);
        }
    }
}

#[test]
#[ignore = "needs NINEFOLD_CORPUS"]
fn the_spaced_grids_have_one_and_two_solutions() {
    for (name, shape, count) in [("12x12", Shape::boxed(3, 4), 1), ("6x6", Shape::boxed(2, 3), 2)] {
        let text = read(&format!("sizes/{name}-spaced.txt"));
        let digits: Vec<u8> = text.split_whitespace().map(|n| n.parse().unwrap()).collect();
        assert_eq!(Solver::new().count(&puzzle(&shape, &digits), 10), Count::Exactly(count));
    }
}

#[test]
#[ignore = "needs NINEFOLD_CORPUS"]
fn shuffled_copies_of_the_hard_grids_are_no_harder() {
    let mut rng = ChaCha8Rng::seed_from_u64(16);
    // A permutation of 0..16 that keeps each four together.
    let mut order = || {
        let bands: [u32; 4] = std::array::from_fn(|_| rng.next_u32());
        let mut lines: Vec<usize> = (0..16).collect();
        lines.sort_by_cached_key(|line| (bands[line / 4], rng.next_u32()));
        lines
    };
    let shape = Shape::boxed(4, 4);
    for line in read("sizes/16x16-hard.txt").lines().cycle().take(5 * 44) {
        let (given, rows, columns) = (digits(line.trim(), SYMBOLS), order(), order());
        let names: Vec<u8> = [0].into_iter().chain(order().iter().map(|&d| d as u8 + 1)).collect();
        let moved =
            |cell: usize| names[usize::from(given[rows[cell / 16] * 16 + columns[cell % 16]])];
        assert_unique(&shape, &puzzle(&shape, &(0..256).map(moved).collect::<Vec<_>>()), 4000);
    }
}

#[test]
#[ignore = "needs NINEFOLD_CORPUS"]
fn the_variants_are_unique_under_their_own_rules() {
    for name in ["diagonal", "windoku", "jigsaw", "jigsaw-diagonal"] {
        let text = read(&format!("variants/{name}.txt"));
        assert_eq!(text.lines().count(), 100);
        for line in text.lines() {
            let shape = Shape {
                regions: line.split_whitespace().nth(1).map(Vec::from),
                diagonals: name.contains("diagonal"),
                windows: name == "windoku",
                ..Shape::boxed(3, 3)
            };
            assert_unique(&shape, &puzzle(&shape, &digits(&line[..81], SYMBOLS)), 100);
        }
    }
}

/// Boxes given as a jigsaw's regions are not classic, so they reach the learning search.
#[test]
#[ignore = "needs NINEFOLD_CORPUS"]
fn hard_pencilmark_puzzles_stay_unique_through_thousands_of_nogoods() {
    let boxes = (0..81).map(|cell| cell / 27 * 3 + cell % 9 / 3).collect();
    let shape = Shape { regions: Some(boxes), ..Shape::boxed(3, 3) };
    for line in read("pencilmark/hard.txt").lines().take(10) {
        let set = |marks: &[u8]| marks.iter().copied().filter_map(Digit::new).collect();
        let sets: Vec<DigitSet> = digits(line.trim(), SYMBOLS).chunks(9).map(set).collect();
        assert_unique(&shape, &Puzzle::from_candidates(shape.layout(), &sets).unwrap(), 200_000);
    }
}
