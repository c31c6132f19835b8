//! `generate`. The seeded lines here are a promise: a change to them changes users' data.

use crate::support::{Folder, HARD, MULTIPLE, lines, ninefold};

const SEED_1: [&str; 3] = [
    "4..9.18...528.........4....5.....98.87.....3..9......4.853.........2...1.3...527.",
    ".7.2..15..2..6..9.....41..83.....9....1......76.4.......6....1.5.3.9....9..1.3.2.",
    "9..........1.46.32...7....5....7.6...1...8...36.....98...8..2.....29.453....5..81",
];

#[test]
fn a_seed_gives_known_puzzles_and_fewer_are_the_first_of_more() {
    ninefold("generate -n 3 --seed 1", "").gives(0, &lines(&SEED_1)).says("3 made");
    ninefold("generate --seed 1", "").gives(0, &lines(&SEED_1[..1]));
    ninefold("generate -n 0 --seed 1", "").gives(0, "");
}

#[test]
fn csv_has_the_solution() {
    let row = "1,..7.51..3...8.3......24.7.552.1..9.78.4...1.21.3..2.642.5.17......6.8...6..49.2..,\
        467951823952873416318246795526134987874569132193782564285317649749628351631495278,";
    ninefold("generate --seed 1 --symmetry rotate180 --clues 30..34 --format csv", "")
        .gives(0, &lines(&["record,puzzle,solution,error", row]));
}

#[test]
fn threads_and_simd_level_change_nothing() {
    for request in ["-n 1100", "-n 40 --clues ..22", "-n 5 --hard --rounds 1"] {
        let run =
            |flags| ninefold(&format!("generate --seed 2 --format csv {request} {flags}"), "");
        let expected = run("--threads 1").stdout;
        assert!(expected.lines().count() > 5);
        run("--threads 3").gives(0, &expected);
    }
    ninefold("generate -n 3 --seed 1 --simd scalar", "").gives(0, &lines(&SEED_1));
}

#[test]
fn a_fresh_seed_is_shown_and_repeats_the_run() {
    let (first, second) = (ninefold("generate -n 2", ""), ninefold("generate -n 2", ""));
    assert_ne!(first.stdout, second.stdout);
    let seed = first.stderr.split("--seed ").nth(1).unwrap().lines().next().unwrap();
    ninefold(&format!("generate -n 2 --seed {seed}"), "").gives(0, &first.stdout);
}

#[test]
fn rate_agrees_with_the_rating_asked_for() {
    for (request, low, high) in [("--difficulty hard", 2.6, 4.4), ("--rating ..1.5", 1.0, 1.5)] {
        let made = ninefold(&format!("generate -n 5 --seed 1 {request}"), "");
        let rated = ninefold("rate", &made.stdout).stdout;
        let ratings = rated.lines().map(|line| line.split('\t').nth(1).unwrap().parse().unwrap());
        assert_eq!(ratings.filter(|rating: &f64| (low..=high).contains(rating)).count(), 5);
    }
}

#[test]
fn a_request_that_cannot_be_met_is_refused_and_writes_no_file() {
    for (request, cause) in [
        ("--clues 16", "no puzzle with one solution has 16 clues"),
        ("--clues 90..", "no puzzle with one solution has 90 or more clues"),
        ("--clues 30..25", "30 is more than 25"),
        ("--clues 25-30", "write MIN..MAX"),
        ("--clues 30 --symmetry rotate90", "30 clues cannot have rotate90 symmetry"),
        ("--rating 3.1", "no puzzle is rated 3.1"),
        ("--rating 2..3 --difficulty easy", "cannot be used with"),
        ("--hard --symmetry flip", "cannot be used with"),
        ("--rounds 5", "--hard"),
    ] {
        let folder = Folder::new();
        folder.run(&format!("generate {request} -o out.txt"), "").gives(2, "").says(cause);
        assert!(folder.names().is_empty());
    }
}

#[test]
fn an_unlikely_request_keeps_what_it_made_and_says_so_even_when_quiet() {
    let request = "generate -n 100 --seed 1 --clues ..23";
    let (all, folder) = (ninefold(request, "").stdout, Folder::new());
    let ran = folder.run(&format!("{request} --max-attempts 12 --quiet -o out.txt"), "");
    let kept = folder.read("out.txt");
    assert!(!kept.is_empty() && all.starts_with(&kept));
    let made = kept.lines().count();
    ran.gives(1, "").says(&format!("made {made} of 100: 12 attempts in a row failed"));
}

#[test]
fn hard_starts_from_a_file_and_names_a_start_that_is_not_unique() {
    let folder = Folder::new().with("start.txt", lines(&[HARD, MULTIPLE]));
    let ran = folder.run("generate --hard -n 3 --seed 1 --rounds 1 --start start.txt", "");
    ran.says("start.txt:2: cannot start from a puzzle that is multiple");
    assert_eq!((ran.code, ran.stdout.lines().count()), (2, 3));
    for puzzle in ran.stdout.lines() {
        let shared = puzzle.bytes().zip(HARD.bytes()).filter(|&(a, b)| a == b && a != b'.');
        assert!(puzzle != HARD && shared.count() >= 15, "{puzzle}");
    }
}

#[test]
fn hard_leaves_out_the_equivalents_of_excluded_puzzles() {
    let request = "generate --hard --seed 1 --rounds 1";
    let found = ninefold(&format!("{request} -n 5"), "").stdout;
    let found = Vec::from_iter(found.lines());
    let folder = Folder::new().with("known.txt", ninefold("shuffle", &lines(&found[..2])).stdout);
    folder.run(&format!("{request} -n 3 --exclude known.txt"), "").gives(0, &lines(&found[2..]));
    folder.run("generate --exclude known.txt", "").gives(2, "").says("--hard");
}
