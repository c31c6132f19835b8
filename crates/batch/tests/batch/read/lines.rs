//! A puzzle on each line.

use super::*;

#[test]
fn every_blank_mark_and_spacing_reads_the_same() {
    for blank in [".", "0", "_", "-", "*", "x"] {
        for gap in ["", " ", ",", ", ", "\t"] {
            let line = |puzzle: &str| spaced(&puzzle.replace('.', blank), gap);
            assert_eq!(read(format!("{}\n{}", line(A), line(B))), [A, B], "{blank:?} {gap:?}");
        }
    }
}

#[test]
fn titles_counts_comments_and_joined_files_are_not_records() {
    let file = format!("\u{feff}Set 1\n2024-01-15\n1\n# {B}\n{A}\n\n-----\n\u{feff}Set 2\n{B}\n");
    assert_eq!(read(file), [A, B]);
}

#[test]
fn a_damaged_record_keeps_its_place_even_if_it_is_the_first() {
    let file = format!("{}\n{B}\nhello\n{A}1\n{}\n{A}\n", &A[..80], A.replace('7', "?"));
    let causes = [
        "1: expected 81 cells, found 80",
        B,
        "3: no puzzle in",
        "found 82",
        "5: cell 22 is '?'",
        A,
    ];
    assert_like(&read(file), &causes);
    assert_like(&read(format!("{}\n{B}\n", &A[..30])), &["1: expected 81 cells, found 30", B]);
}

#[test]
fn a_short_puzzle_is_never_topped_up_or_replaced_by_its_neighbour() {
    let short = &A[..80];
    for line in [
        format!("{short} 5"),
        format!("{short} {SOLVED_A}"),
        format!("{},5", spaced(short, " ")),
        format!("lost {SOLVED_A}"),
    ] {
        assert_like(&read(format!("{B} {SOLVED_B}\n{line}\n")), &[B, "2: "]);
    }
    assert_like(&read(format!("{B}\n{}\n{}\n{A}\n", &A[..40], &A[41..])), &[B, "2: ", "3: ", A]);
}

#[test]
fn the_puzzle_is_found_among_other_fields_which_are_kept() {
    let hash = "9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08";
    let file = format!("{hash} {A}  3.4\n{B} {SOLVED_B} # two words\n");
    assert_eq!(read(&file), [A, B]);
    let expected = [
        format!("label={hash} comment=3.4"),
        format!("label= comment=two words solution={SOLVED_B}"),
    ];
    assert_eq!(fields(&file), expected);
    assert_eq!(read(format!("{SOLVED_A} {A}\n{SOLVED_B} {B}\n")), [A, B]);
}

#[test]
fn a_stated_solution_that_contradicts_the_givens_is_a_warning() {
    for gap in [" ", ","] {
        let records = records(&format!("{A}{gap}{SOLVED_A}\n{B}{gap}{SOLVED_A}\n"));
        let warnings: Vec<_> =
            records.iter().map(|record| record.warning().map(ToString::to_string)).collect();
        assert_eq!(
            warnings,
            [None, Some("the stated solution contradicts the puzzle at r1c3".into())]
        );
        assert_eq!(
            records.iter().next().unwrap().solution().unwrap().cells.unwrap().to_string(),
            SOLVED_A
        );
    }
}

#[test]
fn a_missing_answer_keeps_its_place_in_a_file_of_answers() {
    assert_like(
        &read(format!("-\tunsolvable\n{SOLVED_A}\tmultiple\n{SOLVED_B}\n")),
        &["1: ", SOLVED_A, SOLVED_B],
    );
}

#[test]
fn lines_are_joined_only_if_the_whole_input_is_81_cells() {
    assert_eq!(read(format!("{}\n{}\n{}\n", &A[..1], &A[1..72], &A[72..])), [A]);
    assert_like(&read(format!("{}\n{}\n{B}\n", &A[..72], &A[72..])), &["found 72", "found 9", B]);
    let short_grid = rows(A, "").concat().replacen("..", ".", 1);
    assert_like(&read(format!("1\n{short_grid}")), &["2: row 1: expected 9 cells, found 8"]);
}

#[test]
fn an_input_without_puzzles_is_refused_by_what_it_holds() {
    let cases: [(&[u8], &str); 7] = [
        (b"", "empty"),
        (b"# nothing\n", "only comments"),
        (b"Dear \x1b[31mSam,\nhello", "starts with \"Dear \\u{1b}"),
        (b"PK\x03\x04\x14\0", "xlsx"),
        (b"%PDF-1.7\n", "PDF"),
        (b"\x7fELF\x02\x01\0\0", "binary"),
        (b"<html><body>hi</body></html>", "HTML"),
    ];
    for (input, cause) in cases {
        assert_like(&read(input), &[cause]);
    }
}

#[test]
fn short_cuts_give_what_the_long_way_does() {
    for gap in [" ", ","] {
        let line = spaced(A, gap);
        assert_eq!(read(format!("{line}\n{line} \n")), [A, A]);
        assert_like(&read(format!("{line}\n{}\n", line.replacen(gap, "5", 1))), &[A, "2: "]);
    }
    for (answer, right) in [(SOLVED_A, true), (SOLVED_B, false)] {
        for file in [format!("{A} {answer}\n"), format!("puzzle,answer\n{A},\"{answer}\"\n")] {
            let records = records(&file);
            let record = records.iter().next().unwrap();
            assert_eq!(record.solution_grid(), right.then(|| answer.parse().unwrap()));
            let stated = record.solution().unwrap();
            assert_eq!([stated.text, stated.cells.unwrap().to_string()], [answer; 2]);
        }
    }
}
