//! CSV and its relatives.

use super::*;

#[test]
fn a_delimiter_where_a_grid_would_end_does_not_hide_short_fields() {
    let (start, end) = (&A[..40], &A[41..]);
    let file = format!(
        "puzzle,solution\n{A},{SOLVED_A}\n{start},{end},{SOLVED_A}\n{B},\n{B},{SOLVED_A}\n"
    );
    assert_like(&read(&file), &[A, "3: expected 81 cells, found 40", B, B]);
    assert_like(&warnings(&file), &["5: the stated solution contradicts"]);
}

#[test]
fn any_separator_quoting_and_title_reads_the_same() {
    for separator in [",", ";", "\t", "|", ", "] {
        for quote in ["", "\""] {
            let row = |fields: [&str; 3]| {
                fields.map(|field| format!("{quote}{field}{quote}")).join(separator) + "\r\n"
            };
            let (header, empty) = (row(["", "Solution", "Clues"]), row(["", "", ""]));
            let body = row(["0", SOLVED_A, A]) + &empty + &row(["1", SOLVED_B, B]);
            assert_eq!(read(&body), [A, B], "{body}");
            let twice =
                format!("{}{header}{body}\u{feff}{header}{body}", row(["My puzzles", "", ""]));
            assert_eq!(read(&twice), [A, B, A, B], "{twice}");
        }
    }
}

#[test]
fn other_columns_are_carried_under_distinct_names() {
    let file =
        format!(",puzzle,note,note\n0,{A},\"two\nlines, \"\"quoted\"\"\",'=1+1,\n1,{B},a,b,c\n");
    let expected = [
        "column_1=0 note=two\nlines, \"quoted\" note_2==1+1",
        "column_1=1 note=a note_2=b column_5=c",
    ];
    assert_eq!(fields(&file), expected);
    assert_eq!(records(&file).iter().map(|record| record.line()).collect::<Vec<_>>(), [2, 4]);
}

#[test]
fn a_solution_is_never_taken_for_a_puzzle_that_is_damaged_or_missing() {
    for first in [&A[..80], "", "N/A", "4.3E+78"] {
        assert_like(
            &read(format!("quizzes,solutions\n{first},{SOLVED_A}\n{B},{SOLVED_B}\n")),
            &["2: ", B],
        );
    }
    assert_like(&read(format!("puzzle,solution\noops,{SOLVED_A}\n")), &["2: "]);
    assert_like(&read(format!(r#"{{"puzzle":"oops","solution":"{SOLVED_A}"}}"#)), &["1: "]);
    assert_like(&read(format!("a,oops,easy\nb,{B},easy\n")), &["1: ", B]);
    let shifted = format!("id,puzzle,solution\n1,{B},{SOLVED_B}\n{A},{SOLVED_A}\n2,{SOLVED_A}\n");
    assert_like(&read(shifted), &[B, "3: field 2 holds a full grid", "4: a field is missing"]);
}

#[test]
fn what_a_spreadsheet_has_ruined_is_reported_as_that() {
    let stripped = B.replace('.', "0").trim_start_matches('0').to_owned();
    let file = format!("id;puzzle\n1;4,3E+78\n2;{stripped}\n3;{:0<81}\n", "400000805030001");
    assert_like(
        &read(file),
        &["rounded the puzzle to the number", "leading zeros", "only its first digits"],
    );
}

#[test]
fn an_unclosed_quote_does_not_swallow_the_rows_below() {
    for last in ["c", "\"c\"", "c\""] {
        let file = format!("puzzle,note\n{A},\"a\n{B},b\n{A},{last}\n");
        assert_like(&read(file), &["2: a quote is opened and not closed", B, A]);
    }
}

#[test]
fn a_column_is_chosen_by_name_or_position() {
    let file = format!("first,second\n{A},{B}\n");
    let column = |name: &str| read_with(&file, &ReadOptions::default().column(name.to_owned()));
    assert_eq!([column("SECOND"), column("2"), column("1")], [[B], [B], [A]]);
    assert_like(&column("third"), &["no column \"third\" among \"first\", \"second\""]);
}

#[test]
fn a_field_may_hold_a_drawn_grid() {
    let drawn = |puzzle| rows(puzzle, " ").concat();
    assert_eq!(read(format!("id,question\n1,\"{}\"\n2,\"{}\"\n", drawn(A), drawn(B))), [A, B]);
}
