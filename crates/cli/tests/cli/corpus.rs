//! Other people's collections, against their known answers.

use std::fs;
use std::path::{Path, PathBuf};

use ninefold_core::SimdLevel;
use sha2::{Digest, Sha256};

use crate::support::*;

fn on(path: &Path, args: &str) -> Ran {
    let folder = Folder::new();
    let mut command = folder.command(args);
    command.arg(path);
    finish(command, "")
}

fn files(folder: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(corpus(folder)).unwrap().map(|entry| entry.unwrap().path());
    let files: Vec<_> = entries.filter(|path| path.is_file()).collect();
    assert!(!files.is_empty());
    files
}

fn name(path: &Path) -> &str {
    path.file_name().unwrap().to_str().unwrap()
}

/// Every file of other sizes, variants and pencilmarks, with the flags that it needs.
fn other_layouts() -> Vec<(PathBuf, String)> {
    let variant = |path: PathBuf| {
        let list = name(&path).trim_end_matches(".txt").replace('-', ",");
        (path, format!("--variant {list}"))
    };
    let detected = [files("sizes"), files("pencilmark")].concat().into_iter();
    detected
        .map(|path| (path, String::new()))
        .chain(files("variants").into_iter().map(variant))
        .collect()
}

#[test]
#[ignore = "needs NINEFOLD_CORPUS"]
fn every_benchmark_set_gives_its_counts_and_checksum() {
    let expected = fs::read_to_string(corpus("bench/expected.tsv")).unwrap();
    assert!(expected.lines().count() > 1);
    for row in expected.lines().skip(1) {
        let row: Vec<&str> = row.split('\t').collect();
        let solved = on(&corpus("bench").join(row[0]), "solve").stdout;
        let unique = solved.lines().filter(|line| !line.contains('\t')).count();
        let [multiple, unsolvable] = ["multiple", "unsolvable"].map(|s| solved.matches(s).count());
        let counts = [solved.lines().count(), unique, multiple, unsolvable].map(|n| n.to_string());
        assert_eq!(counts, row[1..5], "{}", row[0]);
        if row[5] != "-" {
            assert_eq!(format!("{:x}", Sha256::digest(&solved)), row[5], "{}", row[0]);
        }
    }
}

#[test]
#[ignore = "needs NINEFOLD_CORPUS"]
fn output_does_not_depend_on_threads_simd_level_or_neighbours() {
    for file in ["serg.txt", "random17.txt", "top1465.txt", "hardest-1106.txt"] {
        let path = corpus("bench").join(file);
        let expected = on(&path, "solve -q --threads 1");
        let levels = SimdLevel::ALL.iter().filter(|level| level.is_available());
        let flags = levels.map(|level| format!("--simd {level}"));
        for flag in flags.chain(["--threads 2".into(), "--threads 7".into()]) {
            assert!(on(&path, &format!("solve -q {flag}")) == expected, "{file} {flag}");
        }
        // Each argument is an input of its own, and so is solved alone.
        let puzzles = on(&path, "convert").stdout;
        let [puzzles, answers] = [&puzzles, &expected.stdout]
            .map(|text| lines(&text.lines().step_by(37).take(300).collect::<Vec<_>>()));
        assert_eq!(ninefold(&format!("solve {puzzles}"), "").stdout, answers, "{file}");
    }
}

#[test]
#[ignore = "needs NINEFOLD_CORPUS"]
fn convert_reproduces_every_expected_reading() {
    for path in files("formats") {
        let expected = corpus(&format!("formats/expected/{}.txt", name(&path)));
        on(&path, "convert").gives(0, &fs::read_to_string(expected).unwrap());
    }
}

#[test]
#[ignore = "needs NINEFOLD_CORPUS"]
fn every_sample_reads_back_the_same_from_every_format() {
    let classic = files("formats").into_iter().map(|path| (path, String::new()));
    for (path, flags) in classic.chain(other_layouts()) {
        let expected = on(&path, &format!("convert {flags}")).stdout;
        for format in ["line", "grid", "csv", "jsonl"] {
            let written = on(&path, &format!("convert {flags} --format {format}")).stdout;
            let read = ninefold(&format!("convert {flags}"), &written);
            assert!(
                read.code == 0 && read.stdout == expected,
                "{path:?} as {format}: {}",
                read.stderr
            );
        }
    }
}

#[test]
#[ignore = "needs NINEFOLD_CORPUS"]
fn other_sizes_variants_and_pencilmarks_give_answers_that_check_accepts() {
    for (path, flags) in other_layouts() {
        let solved = on(&path, &format!("solve {flags}"));
        let is_ambiguous = name(&path) == "6x6-spaced.txt";
        assert_eq!(solved.code, i32::from(is_ambiguous), "{path:?}: {}", solved.stderr);
        let folder = Folder::new().with("puzzles", fs::read(&path).unwrap());
        folder
            .run(&format!("check puzzles --answers - {flags}"), &solved.stdout)
            .gives(0, &"correct\n".repeat(solved.stdout.lines().count()));
    }
    on(&corpus("sizes/6x6-spaced.txt"), "count").gives(0, "2\n");
}
