//! `ninefold convert`.

use crate::support::*;

const JIGSAW: &str = "1......2.3...... 1112132233423444";

#[test]
fn blanks_become_dots_and_nothing_is_solved() {
    let input = lines(&[&UNIQUE.replace('.', "0"), INVALID]);
    ninefold("convert", &input).gives(0, &lines(&[UNIQUE, INVALID]));
}

#[test]
fn what_each_format_writes_reads_back_the_same() {
    let marks = format!("1........1.3.5.7.9{}", "123456789".repeat(79));
    let numbers = format!("12 . 3 10{}", " .".repeat(140));
    let samples = [
        (lines(&[UNIQUE, EMPTY, SOLUTION]), ""),
        (lines(&["...3..4114..3...", "1..4..1..3..4..3"]), ""),
        (lines(&[&format!("12{}6", ".".repeat(33))]), ""),
        (lines(&[&format!("0F{}", ".".repeat(254))]), ""),
        (lines(&[&format!("1P{}", ".".repeat(623))]), ""),
        (lines(&[&numbers]), ""),
        (lines(&[&marks]), ""),
        (lines(&[JIGSAW, JIGSAW]), "--variant jigsaw"),
    ];
    for (sample, flags) in samples {
        for format in ["line", "grid", "csv", "jsonl"] {
            let written = ninefold(&format!("convert {flags} --format {format}"), &sample).stdout;
            let read = ninefold(&format!("convert {flags}"), &written);
            assert_eq!((read.code, &read.stdout), (0, &sample), "{written}{}", read.stderr);
        }
    }
}

#[test]
fn other_sizes_are_drawn_with_their_own_boxes() {
    let drawn = "1 2 | . . | . .\n. . | . . | . .\n. . | . . | . .\n----+-----+----\n\
                 . . | . . | . .\n. . | . . | . .\n. . | . . | . 6\n\n";
    ninefold("convert --box 3x2 --format grid", &format!("12{}6", ".".repeat(33))).gives(0, drawn);
}

#[test]
fn symbols_can_be_changed() {
    let blanks = ".".repeat(254);
    ninefold("convert --to-symbols 1-9A-P", &format!("0F{blanks}"))
        .gives(0, &format!("1G{blanks}\n"));
}

#[test]
fn text_that_a_spreadsheet_would_run_stays_text_and_numbers_stay_numbers() {
    let input = format!("puzzle,=a,b,c,d,e\n{UNIQUE},=1+1,-2.5,@x,\"+A1,\"\"x\"\"\",-1+1\n");
    let expected = format!(
        "record,puzzle,error,'=a,b,c,d,e\n1,{UNIQUE},,'=1+1,-2.5,'@x,\"'+A1,\"\"x\"\"\",'-1+1\n"
    );
    ninefold("convert --format csv", &input).gives(0, &expected);
}

#[test]
fn svg_numbers_every_record_and_draws_every_given() {
    let ran = ninefold("convert --format svg", &lines(&[UNIQUE, SHORT, UNIQUE]));
    assert!(ran.stdout.starts_with("<svg ") && ran.stdout.ends_with("</svg>\n"));
    assert!(ran.stdout.contains(">2 (malformed)<") && ran.stdout.contains(r#"height="297mm""#));
    assert_eq!((ran.code, ran.stdout.matches("<text ").count()), (2, 3 + 2 * 17));
    let seven = ninefold("convert --format svg", &lines(&[UNIQUE; 7]));
    assert!(seven.stdout.contains(r#"height="594mm""#));
}

#[test]
fn svg_refuses_more_than_it_can_hold() {
    ninefold("convert --format svg", &lines(&[UNIQUE; 1201])).gives(2, "").says("found 1201");
}

#[test]
fn numbers_are_separated_at_every_size_when_asked_for() {
    let spaced = UNIQUE.chars().map(String::from).collect::<Vec<_>>().join(" ");
    ninefold("convert --to-symbols numbers", UNIQUE).gives(0, &lines(&[&spaced]));
    ninefold("convert --symbols numbers", &spaced).gives(0, &lines(&[UNIQUE]));
    ninefold("convert --to-symbols 0-F", UNIQUE).gives(0, &lines(&[UNIQUE])).says("only to 16×16");
}

#[test]
fn the_mark_for_a_blank_can_be_chosen_and_reads_back() {
    ninefold("convert --blank 0", UNIQUE).gives(0, &lines(&[&UNIQUE.replace('.', "0")]));
    ninefold("convert --blank _", "1..4..1..3..4..3").gives(0, "1__4__1__3__4__3\n");
    ninefold("convert --blank 5", UNIQUE).gives(2, "").says("--blank");
    for blank in ["0", "_", "-", "*", "x"] {
        for format in ["line", "grid", "csv", "jsonl"] {
            let written = ninefold(&format!("convert --blank {blank} --format {format}"), MULTIPLE);
            assert!(!written.stdout.contains('.') && !written.stdout.contains(",-"), "{written:?}");
            ninefold("convert", &written.stdout).gives(0, &lines(&[MULTIPLE]));
        }
    }
}

#[test]
fn columns_can_be_chosen_so_that_a_chain_of_commands_piles_nothing_up() {
    let table = format!("id,puzzle\n7,{UNIQUE}\n");
    let solved = ninefold("solve --format csv --columns id,puzzle,Solution", &table);
    solved.gives(0, &format!("id,puzzle,solution\n7,{UNIQUE},{SOLUTION}\n"));
    ninefold("solve --format jsonl --columns status,id,input_solution", &solved.stdout).gives(
        0,
        &format!("{{\"status\":\"unique\",\"id\":\"7\",\"input_solution\":\"{SOLUTION}\"}}\n"),
    );
    ninefold("solve --format csv --columns solution", INVALID).gives(1, "solution\n\"\"\n");
    ninefold("solve --format csv --columns rating", &table)
        .gives(2, "")
        .says("no column \"rating\" among record, puzzle, solution, status, error, id");
    ninefold("solve --columns id", &table).gives(2, "").says("only with --format csv");
}

#[test]
fn inputs_with_other_columns_share_a_csv_of_those_they_have_in_common() {
    let folder = Folder::new().with("a", format!("id,puzzle\n7,{UNIQUE}\n"));
    let folder = folder.with("b", format!("puzzle,note,id\n{HARD},x,8\n"));
    folder
        .run("convert a b --format csv --columns record,id", "")
        .gives(0, "record,id\n1,7\n2,8\n");
}

#[test]
fn a_key_that_a_record_lacks_is_written_as_null() {
    let records =
        format!("{{\"puzzle\":\"{UNIQUE}\",\"note\":\"\"}}\n{{\"puzzle\":\"{UNIQUE}\"}}\n");
    ninefold("convert --format jsonl --columns note", &records)
        .gives(0, "{\"note\":\"\"}\n{\"note\":null}\n");
}

#[test]
fn text_with_rules_after_a_plain_puzzle_is_a_comment_however_long() {
    let short = ".Cage~3~R1C1~R1C2";
    for comment in [short, &format!("{short}.Cage~7~R2C1~R2C2.Cage~9~R4C4~R4C5.AntiKnight")] {
        let input = format!("{UNIQUE} {comment}\n").repeat(2);
        let rows = format!("puzzle,comment\n{}", format!("{UNIQUE},{comment}\n").repeat(2));
        ninefold("convert --format csv --columns puzzle,comment", &input).gives(0, &rows);
    }
}
