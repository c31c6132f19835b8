//! Help, wrong usage, completions and man pages.

use crate::support::*;

#[test]
fn every_command_has_an_example_in_its_help_and_a_man_page() {
    let (help, folder) = (ninefold("--help", "").stdout, Folder::new());
    folder.run("man --dir pages", "").gives(0, "");
    let listed = help.lines().skip_while(|&line| line != "Commands:").skip(1);
    let listed = listed.take_while(|line| !line.is_empty()).filter(|line| !line.starts_with("   "));
    let commands: Vec<_> = listed.flat_map(|line| line.split_whitespace().next()).collect();
    assert!(commands.contains(&"solve"));
    for command in commands.into_iter().filter(|&command| command != "help") {
        let help = ninefold(&format!("{command} --help"), "").stdout;
        assert!(
            help.contains("Example") && help.contains(&format!("ninefold {command} ")),
            "{help}"
        );
        assert!(folder.read(&format!("pages/ninefold-{command}.1")).contains(".SH OPTIONS"));
    }
}

#[test]
fn a_command_shows_only_the_flags_that_apply_to_it() {
    assert!(ninefold("solve --help", "").stdout.contains("--max-guesses"));
    assert!(!ninefold("convert --help", "").stdout.contains("--max-guesses"));
    for command in ["explain", "canon", "dedupe"] {
        let help = ninefold(&format!("{command} --help"), "").stdout;
        assert!(!help.contains("--variant") && !help.contains("--engine"), "{help}");
    }
    ninefold("canon --variant diagonal", UNIQUE).gives(2, "-\tunsupported\n");
}

#[test]
fn completions_and_the_man_page_know_the_flags() {
    for shell in ["bash", "zsh", "fish"] {
        assert!(ninefold(&format!("completions {shell}"), "").stdout.contains("max-guesses"));
    }
    assert!(ninefold("man solve", "").stdout.contains(r"\-\-max\-guesses"));
}

#[test]
fn wrong_usage_exits_2_and_names_the_flag() {
    let absent =
        if cfg!(target_arch = "aarch64") { "solve --simd avx2" } else { "solve --simd neon" };
    for (args, flag) in [
        ("solve --threads 0", "--threads"),
        ("solve --format svg", "--format"),
        ("solve --rules singles", "--engine norvig"),
        ("solve --variant killer", "--variant"),
        ("count --limit 0", "--limit"),
        ("count --limit 5 --no-limit", "--no-limit"),
        (absent, "--simd"),
    ] {
        ninefold(args, "").gives(2, "").says(flag);
    }
}
