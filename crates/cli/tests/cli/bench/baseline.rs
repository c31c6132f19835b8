//! Comparing with an earlier run.

use serde_json::json;

use super::{EASY, HARD, two_puzzles};

#[test]
fn a_baseline_is_matched_by_its_puzzles_and_not_by_name() {
    let folder = two_puzzles();
    let mut old = folder.figures(0, &["two.txt"]);
    let speed = json!({"median": 1234.0, "min": 1000.0, "max": 2000.0});
    old["files"][0]["engines"][0]["puzzles_per_second"] = speed.clone();
    folder.put("old.json", &old.to_string());
    folder.put("renamed.txt", &format!("{EASY}\n{HARD}\n").replace('.', "0"));
    folder.put("two.txt", EASY);

    let flags = ["renamed.txt", "two.txt", "--baseline=old.json"];
    let new = folder.figures(0, &flags);
    let before = |file: usize| &new["files"][file]["engines"][0]["baseline_puzzles_per_second"];
    assert_eq!([before(0), before(1)], [&speed, &json!(null)]);
    assert_eq!(new["notes"], json!(["The baseline did not time auto on the puzzles of two.txt"]));
    assert!(folder.bench(&flags).stdout.contains(" 1,234 "));
}

#[test]
fn a_baseline_with_other_conditions_is_pointed_out() {
    let folder = two_puzzles();
    folder.bench(&["two.txt", "--first", "--json", "-o", "old.json"]);
    let new = folder.figures(0, &["two.txt", "--baseline=old.json"]);
    assert_eq!(new["notes"], json!(["Timed in the baseline: the first solution"]));
}

#[test]
fn a_file_that_is_no_baseline_is_refused_by_name() {
    let folder = two_puzzles();
    for (text, cause) in [
        (r#"{"format_version": 2}"#, "its format_version is 2"),
        (r#"{"format_version": 1}"#, "not the output of"),
        ("[1]", "not the output of"),
        ("Version ninefold", "not the output of"),
    ] {
        folder.put("old.json", text);
        let ran = folder.bench(&["two.txt", "--baseline=old.json"]);
        assert_eq!((ran.code, &*ran.stdout), (2, ""));
        assert!(ran.stderr.contains(&format!("old.json: {cause}")), "{}", ran.stderr);
    }
}
