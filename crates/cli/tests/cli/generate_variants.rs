//! `generate`, `minimize`, `shuffle` and `rate` beyond the classic puzzle.

use crate::support::ninefold;

/// The flags that make each kind, and those that read it back.
const KINDS: [(&str, &str); 8] = [
    ("--size 4", ""),
    ("--box 3x2", "--box 3x2"),
    ("--size 12", ""),
    ("--variant diagonal", "--variant diagonal"),
    ("--size 7 --variant jigsaw", "--variant jigsaw"),
    ("--size 6 --variant anti-king", ""),
    ("--variant killer", ""),
    ("--size 6 --variant jigsaw,killer", ""),
];

fn output(args: &str, stdin: &str) -> String {
    let ran = ninefold(args, stdin);
    assert_eq!(ran.code, 0, "{args}: {ran:?}");
    ran.stdout
}

#[test]
fn what_is_made_reads_back_as_unique_and_minimal() {
    for (make, read) in KINDS {
        let made = output(&format!("generate -n 3 --seed 1 {make}"), "");
        assert_eq!(made, output(&format!("generate -n 3 --seed 1 -j 3 {make}"), ""));
        ninefold(&format!("minimize {read}"), &made).gives(0, &made).says("3 already minimal");
        let shuffled = output(&format!("shuffle --seed 1 {read}"), &made);
        assert_ne!(shuffled, made);
        ninefold(&format!("minimize {read}"), &shuffled).gives(0, &shuffled);
    }
}

#[test]
fn a_table_keeps_its_solutions_right_through_shuffling() {
    for (make, read) in KINDS {
        let made = output(&format!("generate -n 2 --seed 2 --format csv {make}"), "");
        let shuffled = output(&format!("shuffle --copies 4 --seed 1 --format csv {read}"), &made);
        ninefold(&format!("check {read}"), &shuffled).says("8 correct");
    }
}

#[test]
fn rate_gives_the_difficulty_that_was_asked_for() {
    for (name, grade) in
        [("easy", "hidden-single"), ("medium", "naked-single"), ("hard", "trial-depth-1")]
    {
        let made = output(&format!("generate --seed 1 --variant jigsaw --difficulty {name}"), "");
        let expected = format!("{}\t{name}\t{grade}\n", made.trim_end());
        ninefold("rate --trial-depth --variant jigsaw", &made).gives(0, &expected);
    }
    ninefold("rate --trial-depth", "1..............2").gives(1, "1..............2\t-\tmultiple\n");
    ninefold("rate", "123434122.4.4.2.").says("--trial-depth");
}

#[test]
fn a_search_that_gives_up_says_so() {
    let band = "x".repeat(18) + &".".repeat(18);
    for args in [
        "--technique jellyfish",
        "--size 4 --difficulty expert",
        &format!("--variant latin --pattern {band}"),
    ] {
        let ran = ninefold(&format!("generate --seed 1 --max-attempts 3 {args}"), "");
        ran.gives(1, "").says("made 0 of 1: 3 attempts in a row failed");
    }
}

#[test]
fn a_kind_that_cannot_be_is_refused_with_the_cause() {
    for (args, cause) in [
        ("generate --size 7", "7"),
        ("generate --size 8 --box 2x3", "the size is 8, but a box has 6 cells"),
        ("generate --size 25 --variant killer", "16×16 at most"),
        ("generate --size 6 --rating 2..3", "only classic"),
        ("generate --size 6 --hard", "cannot be used with"),
        ("generate --pattern x..x", "4 cells fit no grid"),
        ("solve --variant killer", "only for making puzzles"),
    ] {
        ninefold(args, "123434122.4.4.2.").gives(2, "").says(cause);
    }
}
