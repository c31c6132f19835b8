//! The chains that a step shows are a proof of it.

use ninefold_logic::{Position, Technique, Techniques};
use proptest::prelude::*;

use crate::checker::{assert_proven, check, lines};
use crate::support::*;

#[test]
fn the_checker_needs_every_parent_of_a_pattern_inside_a_chain() {
    let position = Position::new(&case("inkala-2012")).unwrap();
    let step = position.hint(Technique::DynamicChainsPlus.into()).unwrap();
    let (chains, mut tried) = (lines(step.chains()), 0);
    assert_eq!(check(&chains, &step, &position), Ok(()));
    for (index, line) in chains[0].iter().enumerate().filter(|(_, line)| !line.claim.1) {
        // A rival that is on would have been its only parent.
        for parent in (0..line.parents.len()).filter(|&at| !chains[0][line.parents[at]].claim.1) {
            let mut tampered = chains.clone();
            tampered[0][index].parents[parent] = 0;
            assert!(check(&tampered, &step, &position).is_err(), "{line:?}");
            tried += 1;
        }
    }
    assert!(tried > 0);
}

#[test]
fn the_chains_of_a_very_hard_puzzle_prove_their_steps() {
    let mut chains = 0;
    walk(&case("sqlite-example"), Techniques::ALL, |step, position| {
        assert_proven(step, position);
        chains += step.chains().len();
    });
    assert!(chains > 3);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn each_kind_of_chain_proves_its_step_even_with_only_singles_to_help(puzzle in puzzles()) {
        let singles: Techniques = "singles".parse().unwrap();
        for technique in "chains".parse::<Techniques>().unwrap().iter() {
            walk(&puzzle, singles | technique.into(), assert_proven);
        }
    }
}
