//! `-o` replaces a file whole or not at all.

use crate::support::*;

#[test]
fn a_complete_run_replaces_the_file_even_if_it_is_the_input() {
    let folder = Folder::new().with("a", UNIQUE);
    folder.run("solve a -o a", "").gives(0, "");
    assert_eq!((folder.read("a"), folder.names()), (lines(&[SOLUTION]), vec!["a".into()]));
}

#[test]
fn an_input_with_a_malformed_record_is_never_replaced() {
    let input = lines(&[UNIQUE, SHORT]);
    let folder = Folder::new().with("a", &input).with("b", "old");
    folder.run("convert a -o ./a", "").gives(2, "").says("left as it was");
    let redirected = std::fs::File::open(folder.path("a")).unwrap();
    let output = folder.command("convert -o a").stdin(redirected).output().unwrap();
    assert_eq!((output.status.code(), folder.read("a")), (Some(2), input));

    folder.run("convert a -o b", "").gives(2, "");
    assert_eq!(folder.read("b"), lines(&[UNIQUE, "-\tmalformed"]));
    assert_eq!(folder.names(), ["a", "b"]);
}

#[test]
fn a_run_that_lacks_an_input_replaces_nothing_but_may_make_a_new_file() {
    let folder = Folder::new().with("a", UNIQUE).with("old", "old");
    folder.run("solve a missing -o old", "").gives(2, "").says("old is left as it was");
    folder.run("solve a missing -o new", "").gives(2, "");
    folder.run("solve missing -o empty", "").gives(2, "");
    assert_eq!((folder.read("old"), folder.read("new")), ("old".into(), lines(&[SOLUTION])));
    assert_eq!(folder.names(), ["a", "new", "old"]);
}

#[test]
fn a_place_that_cannot_be_written_is_named() {
    ninefold("solve -o no/such/file", UNIQUE).gives(2, "").says("cannot write no/such/file: ");
}

#[test]
fn appending_to_an_input_is_refused() {
    let folder = Folder::new().with("a", lines(&[UNIQUE]));
    let appended = std::fs::OpenOptions::new().append(true).open(folder.path("a")).unwrap();
    let output = folder.command("solve a").stdout(appended).output().unwrap();
    assert_eq!((output.status.code(), folder.read("a")), (Some(2), lines(&[UNIQUE])));
}

#[test]
fn minimizing_in_place_never_erases_a_puzzle_that_is_not_unique() {
    let input = lines(&[UNIQUE, MULTIPLE]);
    let folder = Folder::new().with("a", &input).with("b", "old");
    folder.run("minimize a -o a", "").gives(2, "").says("a is left as it was");
    assert_eq!(folder.read("a"), input);
    folder.run("minimize a -o b", "").gives(1, "");
    assert_eq!(folder.read("b"), lines(&[UNIQUE, "-\tmultiple"]));
    folder.run("minimize a -o a --format csv", "").gives(1, "");
    assert!(folder.read("a").contains(&format!("2,{MULTIPLE},multiple")));
}

#[test]
fn a_name_that_promises_another_format_is_warned_of() {
    let folder = Folder::new();
    let names =
        [("x.csv", "--format csv"), ("x.JSON", "--format jsonl"), ("x.pdf", "ninefold print")];
    for (name, advice) in names.into_iter().chain([("x.csv.gz", "not compressed")]) {
        folder.run(&format!("solve -o {name}"), UNIQUE).gives(0, "").says(advice);
        assert_eq!(folder.read(name), lines(&[SOLUTION]));
    }
    folder.run("generate -o x.csv", "").says("--format csv");
    for flags in ["-o x.txt", "-o x.csv --format csv", "-o x.csv --format line", "-o x.csv -q"] {
        assert!(!folder.run(&format!("solve {flags}"), UNIQUE).stderr.contains("its name"));
    }
}

#[cfg(unix)]
mod unix {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};
    use std::os::unix::process::{CommandExt, ExitStatusExt};
    use std::process::{Child, Command, Stdio};
    use std::time::{Duration, Instant};

    use crate::support::*;

    #[test]
    fn a_link_is_followed_and_permissions_are_kept() {
        let folder = Folder::new().with("private", "old");
        fs::set_permissions(folder.path("private"), Permissions::from_mode(0o640)).unwrap();
        symlink("private", folder.path("link")).unwrap();
        folder.run("solve -o link", UNIQUE).gives(0, "");
        assert!(folder.path("link").is_symlink());
        assert_eq!(folder.read("private"), lines(&[SOLUTION]));
        assert_eq!(folder.path("private").metadata().unwrap().permissions().mode() & 0o777, 0o640);
    }

    #[test]
    fn what_is_not_a_regular_file_is_written_directly() {
        ninefold("solve -o /dev/stdout", UNIQUE).gives(0, &lines(&[SOLUTION]));
    }

    #[test]
    fn running_out_of_room_leaves_the_old_file_whole() {
        let folder = Folder::new().with("out", "old");
        let mut limited = Command::new("sh");
        limited.args(["-c", r#"trap '' XFSZ; ulimit -f 1; exec "$0" convert -o out"#]);
        limited.arg(env!("CARGO_BIN_EXE_ninefold")).current_dir(folder.path("."));
        finish(limited, &lines(&[UNIQUE; 100])).gives(2, "").says("cannot write out: ");
        assert_eq!((folder.read("out"), folder.names()), ("old".into(), vec!["out".into()]));
    }

    #[test]
    fn the_owner_and_the_group_are_kept() {
        let folder = Folder::new().with("out", "old");
        if chown(folder.path("out"), Some(1234), Some(5678)).is_err() {
            return eprintln!("skipped: only the superuser can make a file of another owner");
        }
        let owner = || folder.path("out").metadata().map(|it| (it.uid(), it.gid())).unwrap();
        folder.run("solve -o out", UNIQUE).gives(0, "");
        assert_eq!((folder.read("out"), owner()), (lines(&[SOLUTION]), (1234, 5678)));

        // Another user may write the file, but cannot give a new one away.
        fs::copy(env!("CARGO_BIN_EXE_ninefold"), folder.path("ninefold")).unwrap();
        for (name, mode) in [(".", 0o777), ("out", 0o666), ("ninefold", 0o755)] {
            fs::set_permissions(folder.path(name), Permissions::from_mode(mode)).unwrap();
        }
        let mut other = Command::new(folder.path("ninefold"));
        other.args(["convert", "-o", "out"]).current_dir(folder.path(".")).uid(4321).gid(4321);
        finish(other, HARD).gives(0, "");
        assert_eq!((folder.read("out"), owner()), (lines(&[HARD]), (1234, 5678)));
        assert_eq!(folder.names(), ["ninefold", "out"]);
    }

    /// Starts a run that waits for its input, after the shell commands of `setup`, and signals it.
    fn signalled(folder: &Folder, setup: &str, signal: i32) -> Child {
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!(r#"{setup} exec "$0" solve -q -o out"#)]);
        shell.arg(env!("CARGO_BIN_EXE_ninefold")).current_dir(folder.path("."));
        let (child, start) = (shell.stdin(Stdio::piped()).spawn().unwrap(), Instant::now());
        while folder.names().len() < 2 && start.elapsed() < HANG {
            std::thread::sleep(Duration::from_millis(5));
        }
        let kill = ["-c", r#"kill -"$0" "$1""#, &signal.to_string(), &child.id().to_string()];
        assert!(Command::new("sh").args(kill).status().unwrap().success());
        child
    }

    /// Whether the tests themselves were started with `signal` ignored, as in the background.
    fn is_ignored(signal: i32) -> bool {
        Command::new("sh").args(["-c", &format!("kill -{signal} $$")]).status().unwrap().success()
    }

    #[test]
    fn a_signal_ends_the_run_and_leaves_no_temporary_file() {
        let signals = if cfg!(target_os = "linux") { &[1, 2, 15][..] } else { &[2, 15] };
        for &signal in signals.iter().filter(|&&signal| !is_ignored(signal)) {
            let folder = Folder::new().with("out", "old");
            let mut child = signalled(&folder, "", signal);
            let _open = child.stdin.take();
            assert_eq!(child.wait().unwrap().signal(), Some(signal));
            assert_eq!((folder.read("out"), folder.names()), ("old".into(), vec!["out".into()]));
        }
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn an_ignored_signal_stays_ignored() {
        use std::io::Write;

        for signal in [1, 2, 15] {
            let folder = Folder::new().with("out", "old");
            let mut child = signalled(&folder, &format!("trap '' {signal};"), signal);
            child.stdin.take().unwrap().write_all(lines(&[HARD; 50]).as_bytes()).unwrap();
            assert!(child.wait().unwrap().success());
            assert_eq!(folder.read("out").lines().count(), 50);
        }
    }
}
