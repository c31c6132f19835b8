//! `analyze`.

use crate::support::{EMPTY, HARD, MULTIPLE, SHORT, SOLUTION, UNIQUE, UNSOLVABLE, lines, ninefold};

#[test]
fn each_puzzle_gets_the_facts_that_apply_to_it() {
    let expected = [
        format!("{HARD}\t21\ttrue\t1\t2"),
        format!("{SOLUTION}\t81\tfalse\t1\t0"),
        format!("{EMPTY}\t0\t-\t3359232\t-\tmultiple"),
    ];
    ninefold("analyze", &lines(&[HARD, SOLUTION, EMPTY])).gives(1, &(expected.join("\n") + "\n"));
    ninefold("analyze", "1..4..1..3..4.23\n").gives(0, "1..4..1..3..4.23\t7\tfalse\t-\t-\n");
    assert_eq!(ninefold("analyze", &lines(&[HARD, SHORT])).code, 2);
}

#[test]
fn jsonl_has_numbers_and_booleans() {
    let facts = r#""clues":21,"minimal":true,"automorphisms":1,"backdoor":2,"status":"unique""#;
    ninefold("analyze --format jsonl", HARD)
        .gives(0, &format!("{{\"record\":1,\"puzzle\":\"{HARD}\",{facts},\"error\":null}}\n"));
}

#[test]
fn true_candidates_are_a_pencilmark_line_with_the_same_solutions() {
    let ran = ninefold("analyze --candidates", &lines(&[MULTIPLE, UNIQUE, EMPTY, UNSOLVABLE]));
    let marks = Vec::from_iter(ran.stdout.lines());
    assert_eq!((ran.code, marks[3]), (1, "-\tunsolvable"));
    ninefold("count", marks[0]).gives(0, "10106\n");
    assert_eq!((marks[1].len(), marks[1].replace('.', "")), (729, SOLUTION.into()));
    assert_eq!(marks[2], "123456789".repeat(81));
}

#[test]
fn rules_narrow_the_candidates_and_make_givens_spare() {
    let givens = ".Shape~4x4.~R1C1_1~R1C2_2~R1C3_3~R2C1_3~R2C2_4~R2C3_1~R3C1_2~R3C3_4";
    let caged = format!("{givens}.Cage~5~R3C1~R3C2");
    let digits = |text: &str| ninefold("analyze --candidates", text).stdout.replace('.', "");
    assert_eq!([digits(givens), digits(&caged)], ["12343412213413413213\n", "1234341223414123\n"]);
    let ran = ninefold("analyze", &caged);
    assert!(ran.stdout.ends_with("\t8\tfalse\t-\t-\n"), "{ran:?}");
}
