//! JSON and XML.

use super::*;

#[test]
fn a_first_game_with_no_attributes_does_not_cost_the_next_its_first() {
    let file = "<opensudoku><game/><game state='1' note='a'/></opensudoku>";
    assert_eq!(records(file).source().columns(), ["state", "note"]);
    assert_eq!(fields(file)[1], "state=1 note=a");
}

#[test]
fn every_shape_of_json_reads_the_same() {
    let values: [fn(&str) -> String; 6] = [
        |puzzle| format!("\"{puzzle}\""),
        nested,
        |puzzle| format!("[{}]", spaced(puzzle, ",").replace('.', "null")),
        |puzzle| format!("{:?}", rows(puzzle, "").iter().map(|row| row.trim()).collect::<Vec<_>>()),
        |puzzle| format!("{{\"id\": 1,\n \"board\": {}}}", nested(puzzle)),
        |puzzle| format!("{{\"id\": 1, \"data\": {{\"cells\": \"{puzzle}\"}}}}"),
    ];
    let wrappers = [
        "A\nB\n",
        "[A, B]",
        "[\nA,\nB\n]\n",
        r#"{"tags": ["x"], "easy": [A], "hard": [B], "n": 2}"#,
        r#"{"title": "t", "a": A, "b": B}"#,
    ];
    for value in values {
        for wrapper in wrappers {
            let file = wrapper.replace('A', &value(A)).replace('B', &value(B));
            assert_eq!(read(&file), [A, B], "{file}");
        }
    }
}

#[test]
fn the_other_keys_are_carried_and_solutions_are_not_puzzles() {
    let file = format!(
        r#"[{{"solution":"{SOLVED_A}","puzzle":"{A}","n":[1]}},{{"puzzle":"{B}","by":"\u00e9"}}]"#
    );
    assert_eq!(
        fields(&file),
        [format!("solution={SOLVED_A} n=[1] by="), "solution= n= by=é".into()]
    );
    assert_eq!(
        read(format!(r#"{{"puzzles":["{A}","{B}"],"solutions":["{SOLVED_A}","{SOLVED_B}"]}}"#)),
        [A, B]
    );
    assert_eq!(read(format!(r#"[["{A}","{SOLVED_A}"],["{B}","{SOLVED_B}"]]"#)), [A, B]);
}

#[test]
fn a_damaged_json_record_keeps_its_place() {
    let good = format!(r#"{{"puzzle":"{B}"}}"#);
    for damaged in [
        &good[..50],
        &good[..good.len() - 1],
        "{}",
        &good.replace("9..", "9."),
        &format!(r#"{{"puzzle":"{A}",{}"#, &good[1..]),
    ] {
        assert_like(
            &read(format!("{damaged}\n{good}\n{damaged}\n{good}\n")),
            &["1: ", B, "3: ", B],
        );
    }
    let uneven = nested(A).replacen("[4,0,", "[4,", 1).replacen("[0,3,", "[0,0,3,", 1);
    assert_like(
        &read(format!("[{uneven},null,{}]", nested(B))),
        &["row 1: expected 9 cells", "no puzzle", B],
    );
}

#[test]
fn json_and_xml_that_are_cut_short_end_in_an_error() {
    assert_like(
        &read(format!("[\"{A}\",\n\"{B}\",\n\"{}", &A[..50])),
        &[A, B, "in:3: the JSON is cut short"],
    );
    assert_like(&read(format!("<opensudoku><game data='{A}'/>")), &[A, "the XML is cut short"]);
}

#[test]
fn xml_games_are_read_with_their_attributes() {
    let file = format!(
        "<?xml version='1.0'?>\n<opensudoku><!-- <game data='{B}'/> -->\n<game by='A &amp; B' data='{A}'/>\n<game data='12'></game></opensudoku>"
    );
    assert_like(&read(&file), &[A, "4: expected 81 cells, found 2"]);
    assert_eq!(fields(&file)[0], "by=A & B");
}

#[test]
fn deep_nesting_and_entities_are_refused() {
    for opener in ["[", "{\"a\":", "<a>"] {
        assert_like(&read(opener.repeat(500)), &["limit of 64 levels"]);
    }
    assert_like(&read("<!DOCTYPE a [<!ENTITY b \"c\">]><a>&b;</a>"), &["entities"]);
}

#[test]
fn a_key_that_a_record_lacks_is_null_and_an_empty_one_is_not() {
    let file = ["\"note\":\"\"", "\"late\":1"].map(|it| format!("{{\"puzzle\":\"{A}\",{it}}}\n"));
    let records = records(&file.concat());
    let nulls = |record: Record<'_>| Vec::from_iter(record.fields().iter().map(|it| it.is_null()));
    assert_eq!(Vec::from_iter(records.iter().map(nulls)), [[false, true], [true, false]]);
    assert_eq!(fields(&file.concat()), ["note= late=", "note= late=1"]);
}

#[test]
fn a_plain_record_is_still_warned_of_its_solution() {
    let line = |solution| format!("{{\"puzzle\":\"{A}\",\"solution\":\"{solution}\"}}\n");
    let file = line(SOLVED_A) + &line(SOLVED_B);
    assert_eq!(read(&file), [A, A]);
    assert_like(&warnings(&file), &["2: the stated solution contradicts"]);
}
