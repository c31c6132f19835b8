//! What a person at a terminal sees.

use std::process::Command;

use crate::support::*;

/// All that the shell command `line` shows on a terminal. In it, `$N` is the binary.
fn screen(line: &str) -> String {
    let mut script = Command::new("script");
    script.args(["-qc", &format!("stty cols 100 rows 24; {line}"), "/dev/null"]);
    script.env("N", env!("CARGO_BIN_EXE_ninefold")).env("TERM", "xterm").env("SHELL", "/bin/sh");
    finish(script, "").stdout
}

#[test]
#[ignore = "needs util-linux's script"]
fn there_is_no_progress_bar_when_the_results_go_into_a_pipe() {
    let slow = format!("(echo {UNIQUE}; sleep 2) | $N solve");
    let (direct, piped) = std::thread::scope(|scope| {
        let piped = scope.spawn(|| screen(&format!("{slow} | cat")));
        (screen(&slow), piped.join().unwrap())
    });
    assert!(direct.contains("1 done"), "{direct:?}");
    assert!(piped.contains(SOLUTION) && !piped.contains("done"), "{piped:?}");
}

#[test]
#[ignore = "needs util-linux's script"]
fn no_time_left_is_promised_while_nothing_gets_done() {
    let stuck = "$N generate -j1 --seed 1 --clues 17 --max-attempts 1000000000000";
    let shown = screen(&format!("timeout --foreground 3 {stuck}"));
    assert!(shown.contains("0 done") && !shown.contains("left"), "{shown:?}");
}

#[test]
#[ignore = "needs util-linux's script"]
fn a_lone_puzzle_is_drawn_and_several_are_lines() {
    assert!(screen(&format!("echo {UNIQUE} | $N solve")).contains("4 1 7 | 3 6 9 | 8 2 5"));
    assert!(screen(&format!("$N solve {UNIQUE} {HARD}")).contains(SOLUTION));
}
