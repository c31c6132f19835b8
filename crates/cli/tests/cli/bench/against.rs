//! Timing other commands.

use ninefold_core::Grid;
use serde_json::json;

use super::{EASY, HARD, each, two_puzzles};

#[test]
fn a_file_name_reaches_the_command_as_one_argument_and_is_never_run() {
    let (folder, name) = (two_puzzles(), "-n $(touch run); 'a\" `touch run` {}.txt");
    folder.put(name, &format!("{EASY}\n"));
    folder.figures(0, &["--against=cp {} copy.txt", "--", name]);
    assert_eq!(folder.read("copy.txt"), folder.read(name));
    assert!(!folder.path("run").exists());
}

#[test]
fn a_command_with_no_placeholder_reads_the_file_on_every_run() {
    let folder = two_puzzles();
    folder.figures(0, &["two.txt", "--against=tee -a copies.txt"]);
    assert_eq!(folder.read("copies.txt"), folder.read("two.txt").repeat(3));
}

#[test]
fn piped_and_permuted_puzzles_are_passed_on_as_lines() {
    let folder = two_puzzles();
    folder.figures(0, &["-", "--against=cp {} piped.txt"]);
    assert_eq!(folder.read("piped.txt"), format!("{EASY}\n"));

    folder.figures(0, &["two.txt", "--permute=1", "--against=cp {} permuted.txt"]);
    let permuted = folder.read("permuted.txt");
    let canon = |line: &str| line.parse::<Grid>().unwrap().canon().0;
    assert_eq!(Vec::from_iter(permuted.lines().map(canon)), [EASY, HARD].map(canon));
    assert!(!permuted.contains(EASY));
}

#[test]
fn a_failing_command_is_reported_and_has_no_time() {
    let flags = [
        "two.txt",
        "--against=sh -c 'echo no luck >&2; exit 1'",
        "--against=./missing {}",
        "--against=mkdir only-once",
        "--against=true",
    ];
    let commands = &two_puzzles().figures(2, &flags)["files"][0]["commands"];
    let timed = Vec::from_iter((0..5).map(|index| commands[index]["seconds"].is_object()));
    assert_eq!(timed, [true, false, false, false, true]);
    assert_eq!(commands[1]["error"], "exit status: 1: no luck");
    assert!(commands[2]["error"].as_str().unwrap().starts_with("cannot start it"));
}

#[test]
fn a_command_that_does_less_shows_fewer_solutions() {
    let half = format!("--against='{}' solve {EASY}", env!("CARGO_BIN_EXE_ninefold"));
    let report = two_puzzles().figures(0, &["two.txt", &half, "--against=cat {}"]);
    assert_eq!(each(&report["files"][0]["commands"], "solutions_seen"), json!([2, 1, 0]));
}
