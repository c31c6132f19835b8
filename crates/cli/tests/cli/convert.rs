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
