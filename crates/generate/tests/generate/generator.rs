//! Generated puzzles are what was asked for, and the same however they are made.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use ninefold_core::{Grid, SimdLevel};
use ninefold_generate::{Class, Generated, Generator, Request, Symmetry};
use ninefold_logic::{Difficulty, Rater, Rating};
use proptest::prelude::*;
use proptest::sample::select;

use crate::oracle::{clues, is_minimal, is_unique, only_solution, orbit, seeded, without};

fn generate(seed: u64, request: Request, count: usize) -> Vec<Generated> {
    let made: Vec<_> = Generator::new(seed, request).unwrap().take(count).collect();
    assert_eq!(made.len(), count);
    made
}

fn is_symmetric(puzzle: &Grid, symmetry: Symmetry) -> bool {
    clues(puzzle).flat_map(|cell| orbit(symmetry, cell, 9)).all(|cell| puzzle.digits()[cell] != 0)
}

fn ratings(low: &str, high: &str) -> RangeInclusive<Rating> {
    low.parse().unwrap()..=high.parse().unwrap()
}

fn refusal(request: Request) -> String {
    Generator::new(0, request).unwrap_err().to_string()
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn puzzles_are_unique_and_minimal_by_default(seed: u64) {
        for made in generate(seed, Request::default(), 5) {
            prop_assert_eq!(only_solution(&made.puzzle), made.solution);
            prop_assert!(is_minimal(&made.puzzle));
        }
    }

    #[test]
    fn symmetric_puzzles_need_every_orbit(seed: u64, symmetry in select(Symmetry::ALL)) {
        for Generated { puzzle, solution, .. } in generate(seed, Request::default().symmetry(symmetry), 5) {
            prop_assert_eq!(only_solution(&puzzle), solution);
            prop_assert!(is_symmetric(&puzzle, symmetry));
            prop_assert!(clues(&puzzle).all(|cell| !is_unique(&without(&puzzle, &orbit(symmetry, cell, 9)))));
        }
    }

    #[test]
    fn any_likely_range_of_clues_is_met(
        seed: u64, symmetry in select(Symmetry::ALL), fewest in 26..=78usize, more in 2..9usize,
    ) {
        let request = Request::default().symmetry(symmetry).clues(fewest..=fewest + more);
        for made in generate(seed, request, 5) {
            prop_assert!((fewest..=fewest + more).contains(&made.puzzle.clues()));
            prop_assert_eq!(only_solution(&made.puzzle), made.solution);
            prop_assert!(is_symmetric(&made.puzzle, symmetry));
        }
    }
}

#[test]
fn every_exact_number_of_clues_that_a_pattern_allows_is_met() {
    for (&symmetry, count) in Symmetry::ALL.iter().flat_map(|s| (28..=81).map(move |n| (s, n))) {
        match Generator::new(1, Request::default().symmetry(symmetry).clues(count..=count)) {
            Ok(mut generator) => assert_eq!(generator.next().unwrap().puzzle.clues(), count),
            Err(_) => assert!(symmetry == Symmetry::Rotate90 && count % 4 > 1),
        }
    }
}

#[test]
fn a_range_of_clues_is_used_in_full_unless_it_is_open() {
    let counts = |clues| -> BTreeSet<usize> {
        let made = generate(1, Request::default().clues(clues), 100);
        made.iter().map(|made| made.puzzle.clues()).collect()
    };
    assert_eq!(counts(32..=36), (32..=36).collect());
    assert_eq!(counts(32..=81), [32].into());
}

#[test]
fn few_clues_are_reached_by_trying_again() {
    for made in generate(1, Request::default().clues(17..=22), 5) {
        assert!(made.puzzle.clues() <= 22 && is_minimal(&made.puzzle));
    }
}

#[test]
fn puzzles_have_the_rating_asked_for() {
    let bands = Difficulty::ALL.iter().map(|band| band.ratings());
    for range in bands.chain(["1.2", "4.2"].map(|step| ratings(step, step))) {
        for made in generate(1, Request::default().rating(range.clone()), 3) {
            let rating = Rater::new().rate(&made.puzzle).unwrap().rating();
            assert!(range.contains(&rating) && is_minimal(&made.puzzle), "{rating} for {range:?}");
            assert_eq!(made.rating, Some(rating));
        }
    }
}

#[test]
fn ratings_that_no_puzzle_has_are_refused() {
    for (low, high) in [("0", "0.9"), ("1.3", "1.4"), ("3.1", "3.1"), ("8", "7")] {
        let refusal = refusal(Request::default().rating(ratings(low, high)));
        assert!(refusal.starts_with(&format!("no puzzle is rated {low}")), "{refusal}");
    }
    let full = Request::default().clues(81..=81).rating(Difficulty::Hard.ratings());
    assert_eq!(refusal(full), "a grid of 81 clues has nothing to rate");
}

#[test]
fn impossible_requests_are_refused_with_the_reason() {
    let clues = |range| Request::default().clues(range);
    assert!(refusal(clues(16..=16)).starts_with("no puzzle with one solution has 16 clues"));
    assert!(refusal(clues(82..=90)).contains("82 to 90 clues"));
    assert!(refusal(clues(RangeInclusive::new(30, 25))).contains("30 to 25 clues"));
    let quarter_turn = clues(30..=31).symmetry(Symmetry::Rotate90);
    assert!(refusal(quarter_turn).starts_with("30 to 31 clues cannot have rotate90 symmetry"));
}

#[test]
fn it_gives_up_after_so_many_failures_in_a_row() {
    let request = Request::default().clues(17..=23).max_attempts(12);
    let mut generator = Generator::new(1, request).unwrap();
    let attempts = generator.attempt_batch(0..600);
    let streak = attempts.windows(12).position(|run| run.iter().all(Option::is_none)).unwrap();
    let before: Vec<_> = attempts[..streak].iter().flatten().copied().collect();
    assert!(!before.is_empty());
    assert_eq!(generator.by_ref().collect::<Vec<_>>(), before);
    assert_eq!(generator.next(), None);
}

#[test]
fn a_run_in_rounds_makes_what_the_iterator_yields_and_gives_up_where_it_does() {
    for (count, threads, max_attempts) in [(0, 1, 9), (1, 8, 99), (40, 3, 99), (999, 2, 12)] {
        let request = Request::default().clues(17..=23).max_attempts(max_attempts);
        let mut generator = Generator::new(1, request).unwrap();
        let (mut attempts, mut made) = (generator.attempts(count, threads), Vec::new());
        while let Some(round) = attempts.next_round() {
            let results = round.into_iter().flat_map(|batch| generator.attempt_batch(batch));
            made.extend(attempts.accept(results));
        }
        assert_eq!(made, Vec::from_iter(generator.take(count as usize)));
        assert_eq!(attempts.gave_up(), count == 999);
    }
}

#[test]
fn an_attempt_is_the_same_in_any_batch_and_at_any_simd_level() {
    let expected = generate(7, Request::default(), 600);
    for &level in SimdLevel::ALL.iter().filter(|level| level.is_available()) {
        let mut generator = Generator::new(7, Request::default().simd(level)).unwrap();
        let batches = [0..1, 1..30, 30..30, 30..600].map(|range| generator.attempt_batch(range));
        assert!(batches.iter().flatten().flatten().eq(&expected), "{level}");
    }
}

#[test]
fn solutions_do_not_repeat_within_a_seed_or_across_seeds() {
    let made = (0..3).flat_map(|seed| generate(seed, Request::default(), 200));
    assert_eq!(made.map(|made| Class::of(&made.solution)).collect::<BTreeSet<_>>().len(), 600);
}

#[test]
fn symmetries_are_parsed_from_their_names() {
    for &symmetry in Symmetry::ALL {
        assert_eq!(symmetry.to_string().parse(), Ok(symmetry));
        assert!("spiral".parse::<Symmetry>().unwrap_err().to_string().contains(symmetry.name()));
    }
}

#[test]
fn no_attempt_is_made_in_vain_when_none_fails() {
    let generator = Generator::new(1, Request::default()).unwrap();
    for (count, threads) in [(1, 4), (10_000, 1), (20_001, 2), (100_000, 7)] {
        let (mut attempts, mut made) = (generator.attempts(count, threads), 0);
        while let Some(batch) = attempts.next_batch() {
            made = batch.end;
            attempts.accept(batch.map(Some));
        }
        assert_eq!(made, count);
    }
}
