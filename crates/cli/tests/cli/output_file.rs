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

#[cfg(unix)]
mod unix {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::{PermissionsExt, symlink};
    use std::os::unix::process::ExitStatusExt;
    use std::process::Command;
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
    fn a_signal_ends_an_endless_count_and_leaves_no_temporary_file() {
        for signal in [2, 15] {
            let folder = Folder::new().with("out", "old");
            let mut child = folder.spawn(&format!("count --no-limit -j1 -o out {EMPTY}"));
            let start = Instant::now();
            while folder.names().len() < 2 && start.elapsed() < HANG {
                std::thread::sleep(Duration::from_millis(5));
            }
            let kill = ["-c", r#"kill -"$0" "$1""#, &signal.to_string(), &child.id().to_string()];
            assert!(Command::new("sh").args(kill).status().unwrap().success());
            assert_eq!(child.wait().unwrap().signal(), Some(signal));
            assert_eq!((folder.read("out"), folder.names()), ("old".into(), vec!["out".into()]));
        }
    }
}
