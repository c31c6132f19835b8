//! `ninefold explain`.

use serde_json::{Value, json};

use crate::support::*;

/// A solution with r1c1 blank.
fn nearly_solved() -> String {
    format!(".{}", &SOLUTION[1..])
}

fn objects(ran: &Ran) -> Vec<Value> {
    ran.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn each_step_is_a_sentence_and_the_last_line_has_the_solution() {
    let expected = format!(
        "Hidden single: box 1 lacks only 4, so r1c1 is 4.\n\
         Puzzle 1 is solved after 1 step, the hardest rated 1.0. Solution: {SOLUTION}\n"
    );
    ninefold("explain", &nearly_solved()).gives(0, &expected);
}

#[test]
fn when_the_allowed_techniques_run_out_it_shows_the_candidates_and_exits_1() {
    let ran = ninefold("explain --techniques singles", UNIQUE);
    assert_eq!(ran.code, 1);
    let (steps, rest) = ran.stdout.split_once("Puzzle 1 is stuck after 3 steps").unwrap();
    assert!(steps.lines().all(|line| line.starts_with("Hidden single")));
    assert!(rest.contains("\nr1  [4]   1679  12679   | 139 "), "{rest}");
    assert_eq!(ninefold("explain --techniques singles,intersections", UNIQUE).code, 0);
}

#[test]
fn a_puzzle_that_is_not_unique_is_never_finished() {
    let ran = ninefold("explain", MULTIPLE);
    assert!(ran.code == 1 && ran.stdout.contains("it has more than one solution"));
    ninefold("explain", &lines(&[UNSOLVABLE, INVALID])).gives(1, "-\tunsolvable\n-\tinvalid\n");
}

#[test]
fn an_unknown_technique_is_a_usage_error_that_lists_the_known_ones() {
    ninefold("explain --techniques xwing", "").gives(2, "").says("x-wing");
}

#[test]
fn grids_mark_the_changes_and_colour_them_only_when_asked() {
    let plain = ninefold("explain --grids", UNIQUE).stdout;
    assert!(plain.contains("\nr6  36789 =4    356789  | 359-4 [1] ") && !plain.contains('\x1b'));
    let coloured = ninefold("explain --grids --color always", UNIQUE).stdout;
    assert!(coloured.contains("\x1b[32m=4\x1b[0m") && coloured.contains("\x1b[31m-4\x1b[0m"));
}

#[test]
fn jsonl_gives_the_steps_as_data_and_then_the_outcome() {
    let rows = objects(&ninefold("explain --format jsonl", UNIQUE));
    let first = ["step", "technique", "rating", "cells", "digits", "units", "placement"];
    assert_eq!(
        json!(first.map(|key| &rows[0][key])),
        json!([1, "hidden-single", "1.2", ["r6c2"], [4], ["box 4"], {"cell": "r6c2", "digit": 4}])
    );
    let last = rows.last().unwrap();
    assert_eq!((&last["status"], &last["grid"]), (&json!("solved"), &json!(SOLUTION)));
}

#[test]
fn jsonl_spells_out_chains_and_with_grids_the_candidates() {
    let rows = objects(&ninefold("explain --format jsonl --grids --techniques x-chain", UNIQUE));
    let (chain, gone) = (rows[0]["chains"][0].as_array().unwrap(), &rows[0]["eliminations"][0]);
    assert_eq!((&chain[0]["cell"], &chain[0]["holds"]), (&gone["cell"], &json!(true)));
    assert_eq!(chain.last().unwrap()["parents"], json!([chain.len() - 2]));
    assert_eq!(rows[0]["candidates"].as_array().unwrap().len(), 81);
}

#[test]
fn a_pencilmark_puzzle_is_taken_up_from_its_candidates() {
    let marks = |digit: char| ('1'..='9').map(move |it| if it == digit { it } else { '.' });
    let rest: String = SOLUTION[1..].chars().flat_map(marks).collect();
    let ran = ninefold("explain", &format!("1..4....9{rest}"));
    assert_eq!(ran, Ran { stderr: ran.stderr.clone(), ..ninefold("explain", &nearly_solved()) });
    ninefold("explain", &format!("1.......9{rest}")).gives(1, "-\tunsolvable\n");
}

#[test]
fn nested_finishes_what_the_other_techniques_cannot_and_shows_its_inner_chains() {
    assert_eq!(ninefold("explain", HARD).says("--nested").code, 1);
    assert!(!ninefold("explain", MULTIPLE).stderr.contains("--nested"));
    let rows = objects(&ninefold("explain --nested --format jsonl", HARD));
    assert_eq!(rows.last().unwrap()["status"], "solved");
    let step = rows.iter().find(|row| row["technique"] == "nested-forcing-chains").unwrap();
    let chains = step["chains"].as_array().unwrap().iter();
    let mut inferences = chains.flat_map(|chain| chain.as_array().unwrap());
    assert!(inferences.any(|inference| inference["nested"][0][0]["holds"].is_boolean()));
    assert!(step["text"].as_str().unwrap().contains("(since now if "));
}
