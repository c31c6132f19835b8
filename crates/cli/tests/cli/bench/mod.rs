//! `ninefold bench`. No test here asserts a time.

#[cfg(unix)]
mod against;
mod baseline;
mod figures;
mod page;

use std::fs;

use serde_json::Value;

use crate::support::{Folder, HARD, Ran, finish};

/// Singles alone solve it.
const EASY: &str =
    "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";

/// A folder with `EASY` on line 2 and `HARD` on line 4 of `two.txt`.
fn two_puzzles() -> Folder {
    Folder::new().with("two.txt", format!("# two puzzles\n{EASY}\n\n{HARD}\n"))
}

impl Folder {
    fn put(&self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
    }

    /// Runs `ninefold bench`, with `EASY` as its standard input.
    fn bench(&self, args: &[&str]) -> Ran {
        let mut command = self.command("bench --repeats=2");
        command.args(args);
        finish(command, EASY)
    }

    /// The JSON of a run that must end with this exit status.
    fn figures(&self, code: i32, args: &[&str]) -> Value {
        let ran = self.bench(&[&["--json"], args].concat());
        assert_eq!(ran.code, code, "{}", ran.stderr);
        serde_json::from_str(&ran.stdout).unwrap()
    }
}

/// The field `name` of each item of a JSON array.
fn each(items: &Value, name: &str) -> Value {
    items.as_array().unwrap().iter().map(|item| item[name].clone()).collect()
}
