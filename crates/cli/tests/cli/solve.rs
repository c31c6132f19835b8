//! `ninefold solve`.

use crate::support::*;

#[test]
fn a_unique_puzzle_gives_its_solution_alone_and_one_summary() {
    let ran = ninefold("solve", UNIQUE);
    ran.gives(0, &lines(&[SOLUTION]));
    assert!(ran.stderr.starts_with("1 puzzle in ") && ran.stderr.ends_with("/s): 1 unique\n"));
    assert_eq!(ran.stderr.lines().count(), 1);
}

#[test]
fn every_record_keeps_its_place_whatever_happens_to_it() {
    ninefold("solve", &lines(&[UNSOLVABLE, SHORT, INVALID, UNIQUE]))
        .gives(2, &lines(&["-\tunsolvable", "-\tmalformed", "-\tinvalid", SOLUTION]))
        .says("<stdin>:2: ")
        .says("\n<stdin>:3: r1c1 and r1c2 both hold 1 in row 1\n4 puzzles in ")
        .says("1 unsolvable, 1 malformed, 1 invalid, 1 unique\n");
}

#[test]
fn an_ambiguous_puzzle_shows_a_valid_solution_and_exits_1() {
    let ran = ninefold("solve", MULTIPLE);
    let solution = ran.stdout.strip_suffix("\tmultiple\n").unwrap();
    assert_eq!(ran.code, 1);
    ninefold("check", &format!("{MULTIPLE} {solution}")).gives(0, "correct\n");
}

#[test]
fn first_is_content_with_any_solution() {
    let ran = ninefold("solve --first", MULTIPLE);
    assert_eq!((ran.code, ran.stdout.len()), (0, 82));
    ran.says("1 solved");
    ninefold("solve --first", UNSOLVABLE).gives(1, "-\tunsolvable\n");
}

#[test]
fn a_spent_budget_is_undecided() {
    ninefold("solve --max-guesses 1", HARD).gives(1, "-\tundecided\n");
}

#[test]
fn quiet_keeps_only_errors() {
    let ran = ninefold("solve --quiet", &lines(&[INVALID, SHORT]));
    assert!(ran.stderr.starts_with("<stdin>:2: "));
    assert_eq!(ran.stderr.lines().count(), 1);
}

#[test]
fn norvigs_engine_agrees_under_every_rule_and_order() {
    let expected = ninefold("solve", HARD).stdout;
    for flags in ["", "--rules naked-singles", "--order most-placed"] {
        ninefold(&format!("solve --engine norvig {flags}"), HARD).gives(0, &expected);
    }
}

#[test]
fn the_grid_format_draws_the_solution_and_names_any_other_status() {
    let drawn = "\
4 1 7 | 3 6 9 | 8 2 5
6 3 2 | 1 5 8 | 9 4 7
9 5 8 | 7 2 4 | 3 1 6
------+-------+------
8 2 5 | 4 3 7 | 1 6 9
7 9 1 | 5 8 6 | 4 3 2
3 4 6 | 9 1 2 | 7 5 8
------+-------+------
2 8 9 | 6 4 3 | 5 7 1
5 7 3 | 2 9 1 | 6 8 4
1 6 4 | 8 7 5 | 2 9 3

-\tunsolvable

";
    ninefold("solve --format grid", &lines(&[UNIQUE, UNSOLVABLE])).gives(1, drawn);
}

#[test]
fn csv_carries_other_columns_and_renames_those_that_collide() {
    let input = format!("id,puzzle,Status,input_status\n7,{UNIQUE},old,older\n8,{UNSOLVABLE},,\n");
    let expected = format!(
        "record,puzzle,solution,status,error,id,input_input_Status,input_status\n\
         1,{UNIQUE},{SOLUTION},unique,,7,old,older\n\
         2,{UNSOLVABLE},,unsolvable,,8,,\n"
    );
    ninefold("solve --format csv", &input).gives(1, &expected);
}

#[test]
fn jsonl_keeps_the_types_of_carried_values() {
    let input = format!(r#"{{"puzzle":"{UNIQUE}","record":[1,2],"by":"a \"b\""}}"#);
    let expected = format!(
        r#"{{"record":1,"puzzle":"{UNIQUE}","solution":"{SOLUTION}","status":"unique","error":null,"input_record":[1,2],"by":"a \"b\""}}"#
    );
    ninefold("solve --format jsonl", &input).gives(0, &lines(&[&expected]));
}

#[test]
fn a_malformed_record_keeps_its_raw_text_and_the_cause() {
    let ran = ninefold("solve --format jsonl", &lines(&[UNIQUE, SHORT]));
    let row: serde_json::Value = serde_json::from_str(ran.stdout.lines().nth(1).unwrap()).unwrap();
    assert_eq!((row["puzzle"].as_str(), row["status"].as_str()), (Some(SHORT), Some("malformed")));
    assert!(row["solution"].is_null());
    ran.says(&format!("<stdin>:2: {}\n", row["error"].as_str().unwrap()));
}

#[test]
fn output_is_the_same_on_any_number_of_threads() {
    let input = lines(&[UNIQUE, MULTIPLE, SHORT, INVALID, UNSOLVABLE]).repeat(300);
    let expected = ninefold("solve -q --threads 1 --format csv", &input);
    assert_eq!(expected.stdout.lines().count(), 1501);
    for threads in [2, 7] {
        assert!(
            ninefold(&format!("solve -q --threads {threads} --format csv"), &input) == expected
        );
    }
}

#[test]
fn other_sizes_and_variants_are_solved_under_their_own_rules() {
    ninefold("solve", "...3..4114..3...").gives(0, "4123234114323214\n");
    let diagonal = "1234341243212143";
    ninefold("solve --variant diagonal", diagonal).gives(0, &lines(&[diagonal]));
    ninefold("solve --variant diagonal", "4123234114323214")
        .gives(1, "-\tinvalid\n")
        .says("diagonal");
}

#[test]
fn a_clash_is_named_in_the_symbols_of_the_file() {
    let puzzle = format!("AA0{}", ".".repeat(253));
    ninefold("solve", &puzzle).gives(1, "-\tinvalid\n").says("both hold A in row 1");
}
