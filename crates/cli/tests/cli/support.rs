//! Running the binary, and a few puzzles with known answers.

use std::fs;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use tempfile::TempDir;

pub(crate) const UNIQUE: &str =
    "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......";
pub(crate) const SOLUTION: &str =
    "417369825632158947958724316825437169791586432346912758289643571573291684164875293";
/// It has 10,106 solutions.
pub(crate) const MULTIPLE: &str =
    ".1....7.....3..2...7...........71...6......4.3........4..5....3.2..8...........6.";
pub(crate) const UNSOLVABLE: &str =
    ".......8........1.2.......6............7...........953.....57.......6.4.....7.295";
pub(crate) const INVALID: &str =
    "11...............................................................................";
/// It cannot be solved without guessing.
pub(crate) const HARD: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
/// A line that has lost its last cell.
pub(crate) const SHORT: &str =
    "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4.....";
pub(crate) const EMPTY: &str =
    ".................................................................................";

/// Only a hang takes this long.
pub(crate) const HANG: Duration = Duration::from_secs(120);

/// What a finished run left behind.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Ran {
    pub(crate) code: i32,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl Ran {
    /// Asserts the exit code and the whole of standard output.
    #[track_caller]
    pub(crate) fn gives(&self, code: i32, stdout: &str) -> &Self {
        assert_eq!((self.code, self.stdout.as_str()), (code, stdout), "stderr: {}", self.stderr);
        self
    }

    /// Asserts that standard error holds `text`.
    #[track_caller]
    pub(crate) fn says(&self, text: &str) -> &Self {
        assert!(self.stderr.contains(text), "{text:?} is not in: {}", self.stderr);
        self
    }
}

/// Runs `ninefold` with the words of `args`, and `stdin` as its standard input.
pub(crate) fn ninefold(args: &str, stdin: &str) -> Ran {
    Folder::new().run(args, stdin)
}

/// Each of `lines` with a line end.
pub(crate) fn lines(lines: &[&str]) -> String {
    lines.iter().map(|line| format!("{line}\n")).collect()
}

/// A temporary folder to run in.
pub(crate) struct Folder(TempDir);

impl Folder {
    pub(crate) fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub(crate) fn with(self, name: &str, contents: impl AsRef<[u8]>) -> Self {
        fs::write(self.path(name), contents).unwrap();
        self
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The names of its files, sorted.
    pub(crate) fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(self.0.path()).unwrap();
        let mut names: Vec<_> =
            entries.map(|e| e.unwrap().file_name().display().to_string()).collect();
        names.sort();
        names
    }

    pub(crate) fn command(&self, args: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_ninefold"));
        command.args(args.split_whitespace()).current_dir(self.0.path());
        command
    }

    pub(crate) fn run(&self, args: &str, stdin: &str) -> Ran {
        finish(self.command(args), stdin)
    }

    /// Starts a run with a pipe on each stream.
    pub(crate) fn spawn(&self, args: &str) -> Child {
        let mut command = self.command(args);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    }
}

/// Runs `command` to its end.
pub(crate) fn finish(command: Command, stdin: &str) -> Ran {
    let mut command = assert_cmd::Command::from_std(command);
    let output = command.write_stdin(stdin).timeout(HANG).output().unwrap();
    let [stdout, stderr] = [output.stdout, output.stderr].map(|b| String::from_utf8(b).unwrap());
    Ran { code: output.status.code().expect("it neither hangs nor crashes"), stdout, stderr }
}

/// A file or folder of the corpus.
pub(crate) fn corpus(name: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("NINEFOLD_CORPUS").expect("NINEFOLD_CORPUS is set")).join(name)
}
