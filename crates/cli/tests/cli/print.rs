//! `ninefold print`.

use std::io::Read;

use crate::support::*;

/// The pieces of text on each page of a PDF.
fn pages(folder: &Folder, name: &str) -> Vec<Vec<String>> {
    let file = std::fs::read(folder.path(name)).unwrap();
    assert!(file.starts_with(b"%PDF-") && file.ends_with(b"%%EOF"));
    let starts = (0..file.len()).filter(|&at| file[..at].ends_with(b"\nstream\n"));
    let page = |start: usize| {
        let mut content = String::new();
        flate2::read::ZlibDecoder::new(&file[start..]).read_to_string(&mut content).unwrap();
        let texts = content.lines().filter_map(|line| line.strip_suffix(" Tj"));
        texts.map(|text| text[1..text.len() - 1].into()).collect()
    };
    starts.map(page).collect()
}

fn count(pages: &[Vec<String>], text: &str) -> usize {
    pages.iter().flatten().filter(|&it| it == text).count()
}

#[test]
#[cfg(unix)]
fn the_manuals_pipeline_makes_200_graded_puzzles_with_answers() {
    let manual = include_str!("../../../../docs/printing.md");
    let script = manual.split("```").nth(1).unwrap().strip_prefix("sh").unwrap();
    let (folder, mut shell) = (Folder::new(), std::process::Command::new("sh"));
    shell.current_dir(folder.path("")).env("NINEFOLD", env!("CARGO_BIN_EXE_ninefold"));
    shell.args(["-c", &script.replace("ninefold", "\"$NINEFOLD\"")]);
    finish(shell, "").gives(0, "");

    let pages = pages(&folder, "book.pdf");
    assert_eq!(
        (pages.len(), count(&pages, "200 Sudoku"), count(&pages, "Solutions")),
        (44, 44, 10)
    );
    assert_eq!(["easy", "medium", "hard", "expert"].map(|level| count(&pages, level)), [50; 4]);
    assert_eq!(count(&pages, "200"), 2);
    assert!((1..).zip(&pages).all(|(number, page)| page.contains(&number.to_string())));
}

#[test]
fn the_answer_is_the_solution_and_a_puzzle_without_one_is_named() {
    let folder = Folder::new();
    let ran = folder.run("print --solutions -o x.pdf", &lines(&[MULTIPLE, UNIQUE]));
    ran.gives(1, "").says("<stdin>:1: the puzzle gets no solution: its status is multiple");
    assert!(!ran.stderr.contains("whatever its name"));
    assert_eq!(pages(&folder, "x.pdf")[1].concat(), format!("2Solutions2{SOLUTION}"));
}

#[test]
fn paper_and_puzzles_per_page_are_as_asked() {
    let folder = Folder::new();
    folder.run("print --paper letter --per-page 2 -o x.pdf", &lines(&[UNIQUE; 5])).gives(0, "");
    assert_eq!(pages(&folder, "x.pdf").len(), 3);
    let file = std::fs::read(folder.path("x.pdf")).unwrap();
    assert!(String::from_utf8_lossy(&file).contains("/MediaBox [0 0 612 792]"));
    folder.run("print --per-page 0", UNIQUE).gives(2, "").says("--per-page");
    folder.run("print --paper a3", UNIQUE).gives(2, "").says("one of a4, letter");
}

#[test]
fn text_in_another_alphabet_prints_or_is_reported() {
    let folder = Folder::new();
    let table = format!("puzzle,Name\n{UNIQUE},Rätsel\n{UNIQUE},Лёгкий\n{SHORT},short\n");
    let ran = folder.run("print -q --caption name -o x.pdf", &table);
    ran.gives(2, "").says(":3: the caption is left out, because 'Л' (U+041B)").says("<stdin>:4: ");
    // Text beyond ASCII is written in hexadecimal.
    assert_eq!(pages(&folder, "x.pdf")[0][..3], ["1", "52E47473656C", "2"]);
    folder.run("print --title 数独 -o y.pdf", UNIQUE).gives(2, "").says("--title: '数'");
    assert_eq!(folder.names(), ["x.pdf"]);
}

#[test]
fn no_file_is_made_or_harmed_by_a_run_that_goes_wrong() {
    let table = format!("puzzle,level\n{UNIQUE},easy\n");
    let folder = Folder::new().with("in.csv", &table);
    let ran = folder.run("print in.csv --caption grade -o x.pdf", "");
    ran.gives(2, "").says(r#"--caption: no column "grade" among puzzle, level"#);
    folder.run("print -o x.pdf", "").gives(2, "");
    folder.run("print in.csv -o in.csv", "").gives(2, "").says("in.csv is left as it was");
    assert_eq!((folder.names(), folder.read("in.csv")), (vec!["in.csv".into()], table));
}
