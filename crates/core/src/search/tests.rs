//! The classic searches at every width of vector, against `Board`, on any machine.
//!
//! The kernels are generic over their vectors, and a wide vector can be made of narrow registers. So
//! the code that AVX-512 runs is checked here even on a processor that lacks it.

use alloc::{vec, vec::Vec};

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};
use fearless_simd::{Fallback, Level, u16x8, u16x16, u16x32, u64x2, u64x4, u64x8};

use super::simd::baseline;
use super::{Classic, Job, Join, Keep, Meter, Puzzles, Walk, Walker, lone, sliced};
use crate::{Board, Cell, DigitSet, Grid, Layout, Order, Puzzle, Rules, Transform};

const HARD: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

/// 128 bits with no vector instructions at all, and then 256 and 512 bits.
fn every_width() -> [Classic; 3] {
    let (plain, base) = (Fallback::new(), baseline::token());
    [
        Classic::with(
            lone::with_vectors::<_, u16x8<_>>(plain),
            sliced::with_planes::<u64x2<_>>(plain),
        ),
        Classic::with(
            lone::with_vectors::<_, u16x16<_>>(base),
            sliced::with_planes::<u64x4<_>>(base),
        ),
        Classic::with(
            lone::with_vectors::<_, u16x32<_>>(base),
            sliced::with_planes::<u64x8<_>>(base),
        ),
    ]
}

fn solutions(puzzle: &Puzzle, limit: u64) -> Vec<Grid> {
    let search =
        Board::from_puzzle(puzzle, Rules::Singles).map(|board| board.search(Order::Ascending));
    search
        .into_iter()
        .flatten()
        .take(limit as usize)
        .filter_map(|it| it.to_puzzle().to_grid())
        .collect()
}

/// A shuffled hard puzzle, and its solution.
fn hard(index: u64) -> (Grid, Grid) {
    const SOLUTION: &str =
        "812753649943682175675491283154237896369845721287169534521974368438526917796318452";
    let shuffled = |text: &str| Transform::random(7, index).apply(&text.parse().unwrap());
    (shuffled(HARD), shuffled(SOLUTION))
}

/// A solution with about `clues` cells left.
fn thinned(solution: Grid, clues: u32, random: &mut ChaCha8Rng) -> Grid {
    Grid(solution.0.map(|digit| if random.next_u32() % 81 < clues { digit } else { 0 }))
}

/// Hard, easy, ambiguous, unsolvable and clashing puzzles. About `loose` in 100 are ambiguous.
fn mixed(len: usize, loose: u32, seed: u64) -> Vec<Grid> {
    let random = &mut ChaCha8Rng::seed_from_u64(seed);
    let puzzle = |_| {
        let (mut puzzle, solution) = hard(random.next_u64());
        if random.next_u32() % 100 < loose {
            return thinned(solution, 24 + random.next_u32() % 12, random);
        }
        let helped = thinned(solution, random.next_u32() % 16, random);
        puzzle.0.iter_mut().zip(helped.0).for_each(|(digit, help)| *digit = help.max(*digit));
        if random.next_u32().is_multiple_of(3) {
            let blank = (random.next_u32() as usize % 81..81).find(|&cell| puzzle.0[cell] == 0);
            blank.into_iter().for_each(|cell| puzzle.0[cell] = 1 + (random.next_u32() % 9) as u8);
        }
        puzzle
    };
    (0..len).map(puzzle).collect()
}

/// Runs a job at every width, and compares each count and solution with `Board`'s.
fn check(searches: &mut [Classic], puzzles: Puzzles<'_>, limit: u64, keep: Keep) -> Vec<u64> {
    let expected: Vec<_> = (0..puzzles.len()).map(|i| solutions(&puzzles.get(i), limit)).collect();
    for search in searches {
        let tally = search.run(&Job { puzzles, limit, keep, cancel: None });
        for (index, (found, solution, cancelled)) in tally.results().enumerate() {
            let puzzle = puzzles.get(index);
            assert_eq!(
                (found.min(limit), cancelled),
                (expected[index].len() as u64, false),
                "{puzzle}"
            );
            if found > 0 && keep != Keep::None {
                assert_eq!(puzzle.judge(&(*solution).into()), Ok(()), "{puzzle}");
            }
            if found > 1 && keep == Keep::Leftmost {
                let first = Walker::new(Level::baseline(), puzzles, index)
                    .next_grid(&mut Meter::unlimited());
                assert_eq!(first, Ok(Some(*solution)), "{puzzle}");
            }
        }
    }
    expected.iter().map(|solutions| solutions.len() as u64).collect()
}

#[test]
fn mixed_batches_of_every_size_agree_with_the_board() {
    let searches = &mut every_width();
    // The shares of ambiguous puzzles make the searches change between the frontier and the dive.
    for (seed, (len, loose)) in (0..).zip([(30, 30), (700, 2), (1300, 50), (600, 0), (129, 100)]) {
        let grids = mixed(len, loose, seed);
        let counts = check(searches, Puzzles::Grids(&grids), 2, Keep::Leftmost);
        if len == 1300 {
            assert!((0..=2).all(|count| counts.iter().filter(|&&it| it == count).count() > 100));
        }
        check(searches, Puzzles::Grids(&grids), 1, Keep::Any);
    }
}

#[test]
fn counts_up_to_any_limit_agree_with_the_board() {
    let searches = &mut every_width();
    for (len, limit) in [(600, 2), (600, 5), (300, 16), (200, 17), (100, 300), (40, 1000)] {
        let counts = check(searches, Puzzles::Grids(&mixed(len, 70, limit)), limit, Keep::None);
        assert!(counts.contains(&limit) && counts.iter().any(|&count| count < limit));
    }
}

#[test]
fn alternatives_and_pencilmarks_agree_with_the_board() {
    let (searches, random) = (&mut every_width(), &mut ChaCha8Rng::seed_from_u64(1));
    let first_clue = |grid: &Grid| grid.0.iter().position(|&digit| digit != 0).unwrap() as u16;
    let tests: Vec<_> =
        mixed(600, 20, 1).iter().map(|grid| (*grid, Cell::new(first_clue(grid)))).collect();
    let marked = |index| {
        let marks = |digit: u8| 1 << (digit - 1) | random.next_u32() & random.next_u32() & 0x1ff;
        let mut candidates = hard(index).1.0.map(marks).map(DigitSet::from_bits);
        candidates[index as usize % 81] = DigitSet::from_bits(index as u32 % 512);
        Puzzle::from_candidates(Layout::classic(), &candidates).unwrap()
    };
    let puzzles: Vec<_> = (0..600).map(marked).collect();
    for len in [20, 600] {
        let counts = check(searches, Puzzles::Alternatives(&tests[..len]), 1, Keep::None);
        assert!(counts.contains(&0) && counts.contains(&1));
        let counts = check(searches, Puzzles::Pencilmarks(&puzzles[..len]), 2, Keep::Leftmost);
        assert!(counts.contains(&0) && counts.contains(&1));
    }
}

#[test]
fn a_join_of_bands_counts_as_the_board_does() {
    let (random, mut sizes) = (&mut ChaCha8Rng::seed_from_u64(2), vec![]);
    for (index, grid) in mixed(150, 80, 3).into_iter().enumerate() {
        // Some pencilmarks too, which need not be the same for each digit or each line.
        let mut puzzle = Puzzle::from(grid);
        for cell in (0..index % 4 * 3).map(|_| random.next_u32() as usize % 81) {
            let candidates = &mut puzzle.candidates[cell];
            *candidates = *candidates - DigitSet::from_bits(1 << (cell % 9) & 0x1fe);
        }
        let count = solutions(&puzzle, 20_000).len() as u128;
        if count < 20_000
            && let Ok(board) = Board::from_puzzle(&puzzle, Rules::Singles)
        {
            let join = Join::new(board.to_puzzle().candidates());
            assert_eq!(join.count(Level::baseline(), None), Some(count), "{puzzle}");
            sizes.push(count);
        }
    }
    assert!(sizes.contains(&0) && sizes.contains(&1) && sizes.iter().any(|&count| count > 2000));
}
