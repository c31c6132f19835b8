//! Mining finds sound puzzles, and harder ones as it goes.

use std::collections::BTreeSet;

use ninefold_core::{SimdLevel, Status, Transform};
use ninefold_generate::{Class, Miner};
use ninefold_logic::{Rater, Rating};

use crate::oracle::{case, is_minimal, only_solution};

fn mine(mut miner: Miner, probes: u64) -> Miner {
    (0..probes).for_each(|index| miner.keep(miner.probe(index)));
    miner
}

fn ratings(miner: &Miner) -> Vec<Rating> {
    miner.hardest().map(|find| Rater::new().rate(find.puzzle()).unwrap().rating()).collect()
}

#[test]
fn mined_puzzles_are_minimal_distinct_and_harder_than_those_it_began_with() {
    let (early, late) = (mine(Miner::new(1, 20), 1), mine(Miner::new(1, 20), 60));
    for find in late.hardest() {
        assert!(is_minimal(find.puzzle()));
        assert_eq!(only_solution(find.puzzle()), *find.solution());
    }
    let solutions: BTreeSet<_> = late.hardest().map(|find| Class::of(find.solution())).collect();
    assert_eq!(solutions.len(), 20);
    assert!(ratings(&late).iter().min() > ratings(&early).iter().max());
}

#[test]
fn the_same_puzzles_are_found_at_every_simd_level() {
    let expected = mine(Miner::new(2, 10), 4);
    for &level in SimdLevel::ALL.iter().filter(|level| level.is_available()) {
        assert!(mine(Miner::new(2, 10).simd(level), 4).hardest().eq(expected.hardest()), "{level}");
    }
}

#[test]
fn a_start_is_changed_but_never_returned() {
    let (start, mut miner) = (case("inkala-2012"), Miner::new(3, 100));
    miner.start_from(vec![miner.appraise(&start).unwrap()]);
    let miner = mine(miner, 1);
    assert!(miner.hardest().count() > 0);
    for find in miner.hardest() {
        let cells = find.puzzle().digits().iter().zip(start.digits());
        assert!(cells.filter(|&(ours, theirs)| ours == theirs && *ours != 0).count() >= 15);
        assert_ne!(Class::of(find.puzzle()), Class::of(&start));
    }
}

#[test]
fn excluded_puzzles_and_their_equivalents_give_way_to_the_next_hardest() {
    let found = Vec::from_iter(mine(Miner::new(4, 10), 1).hardest().copied());
    let mut miner = Miner::new(4, 7);
    let shuffled = found[..3].iter().map(|find| Transform::random(1, 0).apply(find.puzzle()));
    miner.exclude(shuffled.map(|puzzle| Class::of(&puzzle)));
    assert!(mine(miner, 1).hardest().eq(&found[3..]));
}

#[test]
#[ignore = "needs NINEFOLD_CORPUS"]
fn trial_depth_3_ranks_above_depth_2_that_costs_more_guesses() {
    let mut miner = Miner::new(0, 20);
    for depth in [2, 3] {
        let corpus = std::env::var("NINEFOLD_CORPUS").unwrap();
        let text = std::fs::read_to_string(format!("{corpus}/rated/trial-depth-{depth}.txt"));
        let puzzles = Vec::from_iter(text.unwrap().lines().map(|it| it[..81].parse().unwrap()));
        let sample = puzzles.iter().step_by(puzzles.len() / 4);
        miner.keep(sample.map(|puzzle| miner.appraise(puzzle).unwrap()).collect());
    }
    let ranked = Vec::from_iter(miner.hardest().map(|find| (find.trial_depth(), find.guesses())));
    assert!(ranked.is_sorted_by(|a, b| a >= b), "{ranked:?}");
    assert!(!ranked.is_sorted_by(|a, b| a.1 >= b.1), "guesses alone give this order: {ranked:?}");
}

#[test]
fn equivalent_puzzles_cost_the_same_and_only_unique_ones_have_a_cost() {
    let guesses = |puzzle| Miner::new(0, 1).appraise(&puzzle).map(|find| find.guesses());
    let hard = case("easter-monster");
    assert_eq!(guesses(Transform::random(1, 0).apply(&hard)), guesses(hard));
    assert!(guesses(hard).unwrap() > 20);
    assert_eq!(guesses(case("easy1")), Ok(0));
    assert_eq!(guesses(case("sixteen-clues")), Err(Status::Multiple));
}
