//! Pipes that stay open, and pipes that close early.

use std::io::{BufRead, BufReader, Write};
use std::sync::mpsc;

use crate::support::*;

#[test]
fn each_line_is_answered_while_the_pipe_is_still_open() {
    for threads in [1, 3] {
        let folder = Folder::new();
        let mut child = folder.spawn(&format!("solve --threads {threads}"));
        let (mut stdin, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
        let (sender, answers) = mpsc::channel();
        std::thread::spawn(move || BufReader::new(stdout).lines().try_for_each(|l| sender.send(l)));
        for (line, answer) in [(UNIQUE, SOLUTION), (SHORT, "-\tmalformed")].repeat(5) {
            writeln!(stdin, "{line}").unwrap();
            assert_eq!(answers.recv_timeout(HANG).unwrap().unwrap(), answer);
        }
        drop(stdin);
        assert_eq!(child.wait().unwrap().code(), Some(2));
    }
}

/// The exit code and standard error of a run whose output is closed after one line.
fn closed_early(args: &str) -> (Option<i32>, String) {
    let folder = Folder::new().with("endless", lines(&[EMPTY; 9]));
    let mut child = folder.spawn(args);
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    let output = child.wait_with_output().unwrap();
    (output.status.code(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn a_closed_pipe_ends_an_endless_list_in_silence() {
    for threads in [1, 3] {
        let args = format!("enumerate --no-limit --threads {threads} endless");
        assert_eq!(closed_early(&args), (Some(0), String::new()));
    }
}

#[test]
fn a_closed_pipe_does_not_hide_an_earlier_error() {
    assert_eq!(closed_early("enumerate --no-limit missing endless").0, Some(2));
}
