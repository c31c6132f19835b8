//! The sets in `data/` are what their README says.

use crate::support::ninefold;

const EASY: &str = include_str!("../../../../data/easy.txt");
const MINIMAL: &str = include_str!("../../../../data/minimal.txt");
const HARDEST: &str = include_str!("../../../../data/hardest.txt");

#[test]
fn the_generated_sets_come_from_their_commands() {
    let easy = "generate -n 1000 --seed 1 --clues 32..38 --symmetry rotate180 --difficulty easy";
    ninefold(easy, "").gives(0, EASY);
    ninefold("generate -n 1000 --seed 2", "").gives(0, MINIMAL);
}

#[test]
fn the_hardest_are_unique_and_minimal() {
    ninefold("minimize", HARDEST).gives(0, HARDEST).says("1,000 already minimal");
}

#[test]
fn no_puzzle_is_equivalent_to_another() {
    let all = [EASY, MINIMAL, HARDEST].concat();
    ninefold("dedupe", &all).gives(0, &all).says("3,000 kept");
}
