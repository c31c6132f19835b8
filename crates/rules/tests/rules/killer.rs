//! SumoCue strings and killers of 81 characters.

use ninefold_core::{Cell, Rule, RuleKind};

use crate::support::{assert_refused, puzzle};

/// Each row is a cage of 45, but for a first cage of 3 that turns a corner.
fn short() -> String {
    format!("3g<<<<<<<>i<<<<<<<{}", "j<<<<<<<<".repeat(7)).replacen('>', "^", 1)
}

fn sumocue(head: &str, first: [u32; 2]) -> String {
    format!("{head}{}:{}:{}", first[0], first[1], "0:".repeat(79))
}

#[test]
fn arrows_lead_to_their_cages_total() {
    let killer = puzzle(&short());
    assert_eq!(killer.rules()[0], Rule::new(RuleKind::Cage(Some(3)), [0, 9].map(Cell::new)));
    assert_eq!(killer.rules()[1], Rule::new(RuleKind::Cage(Some(42)), (1..9).map(Cell::new)));
    assert_eq!(killer.rules().len(), 10);
}

#[test]
fn sumocue_has_totals_and_diagonals() {
    let text = sumocue("3x3:d:k:", [17 * 256 + 4; 2]);
    assert_eq!(puzzle(&text), puzzle(".Diagonal~1.Diagonal~-1.Cage~17~R1C1~R1C2"));
}

#[test]
fn slips_are_refused_with_their_place() {
    assert_refused(&short()[1..], "expected 81 characters, found 80");
    assert_refused(&short().replacen('3', "<", 1), "r1c1: the arrow points out of the grid");
    assert_refused(&short().replacen('3', "v", 1), "go round in a circle");
    assert_refused(&short().replacen('g', "z", 1), "r1c2: 'z' is neither a total nor an arrow");
    assert_refused(&sumocue("3x3::k:", [257, 513]), "r1c2: cage 1 has another total");
    assert_refused(&sumocue("3x3::k:0:", [0, 0]), "expected 81 numbers, found 82");
    assert_refused(&sumocue("2x3::k:", [0, 0]), "`2x3::k` is not supported");
    assert_refused("3x3k:zzzc,aa_a,12a", "Solo is not supported");
}
