//! Timing other commands.

use ninefold_core::Grid;
use serde_json::{Value, json};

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
    assert_eq!(folder.read("copies.txt"), format!("{EASY}\n{HARD}\n").repeat(3));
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
fn only_commands_that_solve_every_puzzle_are_ranked() {
    let solve =
        |input: &str| format!("--against='{}' solve {input}", env!("CARGO_BIN_EXE_ninefold"));
    let flags = ["two.txt", "--json", &solve(EASY), "--against=true", &solve("{} --format grid")];
    let ran = two_puzzles().bench(&flags);
    assert_eq!(ran.says("two.txt: `true` is not ranked: it printed no full grid").code, 0);
    let commands = &ran.stdout.parse::<Value>().unwrap()["files"][0]["commands"];
    assert_eq!(each(commands, "solutions_seen"), json!([2, 1, 0, 2]));
    let ranked = Vec::from_iter((0..4).map(|index| commands[index]["rank"].is_u64()));
    assert_eq!(ranked, [true, false, false, true]);
}

#[test]
fn a_command_past_the_time_limit_has_failed() {
    let ran = two_puzzles().bench(&["two.txt", "--against=sleep 600", "--time-limit=0.2"]);
    assert_eq!(ran.says("`sleep 600` failed: it ran past the time limit of 200ms").code, 2);
    for limit in ["0", "-1", "inf", "1m"] {
        let ran = two_puzzles().bench(&["--against=true", &format!("--time-limit={limit}")]);
        ran.gives(2, "").says("a number of seconds above 0");
    }
}

/// `script` gives the run a terminal. The rival goes on until the test has seen its name there.
#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs the script command of util-linux"]
fn progress_shows_during_a_long_turn() {
    use std::io::{BufReader, Read};
    use std::process::{Command, Stdio};

    let folder = two_puzzles().with("slow.sh", "until [ -e seen ]; do sleep 0.1; done");
    let bench = "bench two.txt --repeats 1 --time-limit 60 --against 'sh slow.sh' >/dev/null";
    let line = format!("stty cols 100; '{}' {bench}", env!("CARGO_BIN_EXE_ninefold"));
    let mut script = Command::new("script");
    script.args(["-qec", &line, "/dev/null"]).env("TERM", "xterm").current_dir(folder.path("."));
    let mut script = script.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (_stdin, mut screen) = (script.stdin.take(), Vec::new());
    for byte in BufReader::new(script.stdout.take().unwrap()).bytes() {
        screen.push(byte.unwrap());
        if screen.ends_with(b"  sh slow.sh") {
            folder.put("seen", "");
        }
    }
    assert!(script.wait().unwrap().success(), "{}", String::from_utf8_lossy(&screen));
}
