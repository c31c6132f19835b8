//! Runs the commands in Markdown pages: the manual's examples, and the outputs pinned in `golden/`.
//!
//! In a `console` block, `$ ` starts a shell command and the lines below it are its standard output.
//! A line of `…` stands for any lines, and a last line of `[exit N]` pins the exit status.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use crate::support::*;

fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// The contents of the page's code blocks in one language.
fn blocks(page: &str, language: &str) -> Vec<String> {
    let text = fs::read_to_string(repository().join(page)).unwrap();
    let opening = format!("```{language}\n");
    let blocks = text.split(&opening).skip(1).map(|rest| rest.split("```").next().unwrap().into());
    blocks.collect()
}

fn shell(folder: &Folder, line: &str) -> Ran {
    let ours = Path::new(env!("CARGO_BIN_EXE_ninefold")).parent().unwrap().display().to_string();
    let mut command = Command::new("sh");
    command.args(["-c", line]).current_dir(folder.path("."));
    command.env("PATH", format!("{ours}:{}", env::var("PATH").unwrap()));
    finish(command, "")
}

fn matches(output: &str, shown: &str) -> bool {
    let Some((before, after)) = shown.split_once("…\n") else { return output == shown };
    output.strip_prefix(before).is_some_and(|rest| {
        (0..=rest.len()).filter_map(|start| rest.get(start..)).any(|end| matches(end, after))
    })
}

/// Runs the page's transcripts in order. With `is_golden`, no `[exit N]` means 0.
fn replay(page: &str, folder: &Folder, is_golden: bool) {
    let transcript = format!("\n{}", blocks(page, "console").concat()).replace("\n$ ", "\n\0");
    let steps: Vec<&str> = transcript.split('\0').skip(1).collect();
    assert!(!steps.is_empty(), "{page} has no transcript");
    for step in steps {
        let (line, shown) = step.split_once('\n').unwrap();
        let (shown, code) = match shown.strip_suffix("]\n").and_then(|s| s.rsplit_once("[exit ")) {
            Some((shown, code)) => (shown, code.parse().ok()),
            None => (shown, is_golden.then_some(0)),
        };
        let ran = shell(folder, line);
        assert!(matches(&ran.stdout, shown), "{page}: {line}\n{}{}", ran.stdout, ran.stderr);
        assert!(code.map_or(ran.code < 2, |code| code == ran.code), "{page}: {line}: {ran:?}");
    }
}

/// A folder with a link to a directory of the repository.
fn folder_with(directory: &str, name: &str) -> Folder {
    let folder = Folder::new();
    std::os::unix::fs::symlink(repository().join(directory), folder.path(name)).unwrap();
    folder
}

#[test]
fn released_outputs_and_exit_codes_stay_as_they_are() {
    for page in ["solving", "curating", "reading", "studying"] {
        let folder = folder_with("crates/cli/tests/cli/golden", "in");
        replay(&format!("crates/cli/tests/cli/golden/{page}.md"), &folder, true);
    }
}

#[test]
fn a_seed_gives_the_same_puzzles_of_every_kind() {
    replay("crates/cli/tests/cli/golden/variants.md", &Folder::new(), true);
}

#[test]
fn the_readme_s_commands_work() {
    let (folder, script) = (folder_with("data", "data"), blocks("README.md", "sh").concat());
    let script = script.replace("cargo run --release --", "ninefold");
    let ours: Vec<&str> = script.lines().filter(|line| line.starts_with("ninefold ")).collect();
    assert!(ours.len() > 5);
    for line in ours {
        let ran = shell(&folder, line);
        assert_eq!(ran.code, 0, "{line}: {}", ran.stderr);
    }
    replay("README.md", &folder, false);
}

#[test]
fn the_manual_shows_what_the_commands_print() {
    let answers = [SOLUTION, &SOLUTION.replacen('4', "9", 1), &SOLUTION.replacen('1', "7", 1)];
    let folder = Folder::new().with("puzzles.txt", lines(&[UNIQUE; 3]));
    replay("docs/commands.md", &folder.with("answers.txt", lines(&answers)), false);
    let folder = Folder::new().with("puzzles.txt", lines(&[UNIQUE, HARD, MULTIPLE]));
    for page in ["docs/generating.md", "docs/rating.md", "docs/variants.md"] {
        replay(page, &folder, false);
    }
}
