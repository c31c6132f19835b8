//! Files, standard input and typed puzzles, alone and together.

use crate::support::*;

#[test]
fn inputs_of_every_kind_are_done_in_order_and_numbered_throughout() {
    let folder = Folder::new().with("a.txt", lines(&[UNIQUE, HARD]));
    let expected = format!(
        "record,file,puzzle,error\n1,a.txt,{UNIQUE},\n2,a.txt,{HARD},\n\
         3,<stdin>,{MULTIPLE},\n4,<argument>,{INVALID},\n"
    );
    folder.run(&format!("convert --format csv a.txt - {INVALID}"), MULTIPLE).gives(0, &expected);
}

#[test]
fn an_unreadable_file_is_reported_and_the_rest_are_done() {
    let folder = Folder::new().with("a.txt", UNIQUE);
    folder.run("solve missing.txt a.txt", "").gives(2, &lines(&[SOLUTION])).says("missing.txt: ");
}

#[test]
fn a_mistyped_puzzle_is_not_taken_for_a_missing_file() {
    for typed in [SHORT, &UNIQUE.replace('7', "z")] {
        let ran = ninefold(&format!("solve {typed}"), "");
        assert!(ran.code == 2 && ran.stderr.starts_with("<argument>:"), "{ran:?}");
    }
    ninefold("solve 2024-01-01-000000.txt", "").gives(2, "").says("2024-01-01-000000.txt: ");
}

#[test]
fn an_input_with_no_puzzle_exits_2() {
    for input in ["", "# nothing\n", "Dear reader,\nthere is no puzzle here.\n"] {
        ninefold("solve", input).gives(2, "").says("<stdin>");
    }
}

#[test]
fn inputs_with_different_columns_can_share_jsonl_but_not_csv() {
    let folder =
        Folder::new().with("a.csv", format!("id,puzzle\n1,{UNIQUE}\n")).with("b.txt", HARD);
    folder
        .run("convert --format csv a.csv b.txt", "")
        .gives(2, &format!("record,file,puzzle,error,id\n1,a.csv,{UNIQUE},,1\n"))
        .says(
            "b.txt: its columns (record,file,puzzle,error) are not those of the inputs before it",
        );
    let ran = folder.run("convert --format jsonl a.csv b.txt", "");
    assert_eq!((ran.code, ran.stdout.lines().count()), (0, 2));
}

#[test]
fn control_characters_in_a_diagnostic_are_escaped() {
    let ran = ninefold("solve \u{1b}[2Jfile -", &lines(&[UNIQUE, &UNIQUE.replace('7', "\u{1b}")]));
    ran.says("\\u{1b}[2Jfile: ").says("<stdin>:2: ");
    assert!(!ran.stderr.contains('\u{1b}'));
}
