//! Small files of kinds that are easily misread. `NAME.expected` holds the puzzles of `NAME`.

use std::fs;
use std::path::PathBuf;

use ninefold_core::Puzzle;

use super::*;

fn path(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests", "misreads", name].iter().collect()
}

fn said(name: &str) -> Vec<String> {
    read(fs::read(path(name)).unwrap())
}

fn open(name: &str, options: &ReadOptions) -> Records {
    Reader::open(path(name), options).unwrap().next_chunk(100).unwrap().unwrap().parse()
}

fn field(name: &str, column: &str) -> Vec<String> {
    let text = |record: Record<'_>| {
        record.fields().into_iter().find(|field| field.name == column).unwrap().text.into_owned()
    };
    open(name, &ReadOptions::default()).iter().map(text).collect()
}

#[test]
fn each_file_gives_its_puzzles() {
    let files = fs::read_dir(path("")).unwrap().map(|entry| entry.unwrap().file_name());
    let names = files.filter_map(|it| Some(it.to_str()?.strip_suffix(".expected")?.to_owned()));
    let refused = ["letters-a-to-i.json", "plus-blanks.txt"];
    let names: Vec<String> = names.filter(|name| !refused.contains(&name.as_str())).collect();
    assert_eq!(names.len(), 22);
    for name in names {
        let expected = fs::read_to_string(path(&format!("{name}.expected"))).unwrap();
        let puzzles = expected.lines().map(|line| line.parse::<Puzzle>().unwrap().to_string());
        assert_eq!(said(&name), puzzles.collect::<Vec<_>>(), "{name}");
    }
}

#[test]
fn each_refusal_names_its_cause() {
    for (name, cause) in [
        ("csv-row-one-field-short.csv", "row 2: expected 9 cells, found 8"),
        ("samurai.csv", "overlapping grids"),
        ("git-lfs-pointer.csv", "Git LFS"),
        ("letters-a-to-i.json", "digits, not letters"),
        ("plus-blanks.txt", "cell 1 is '+'"),
    ] {
        assert_like(&said(name), &[cause]);
    }
}

#[test]
fn solutions_on_lines_of_their_own_are_read_with_one_warning() {
    let text = fs::read_to_string(path("solution-on-next-line.txt")).unwrap();
    assert_eq!(read(&text), text.lines().filter(|it| it.len() == 81).collect::<Vec<_>>());
    assert_like(&warnings(&text), &["3: this record solves the one before"]);
}

#[test]
fn json_by_columns_gives_rows_with_their_solutions() {
    assert_eq!(field("pandas-default.json", "id"), ["a", "b", "c"]);
    for record in open("pandas-default.json", &ReadOptions::default()).iter() {
        let Entry::Grid(puzzle) = record.entry() else { panic!() };
        assert!(Puzzle::from(*puzzle).judge(&record.solution().unwrap().cells.unwrap()).is_ok());
    }
}

#[test]
fn the_judged_column_and_its_rivals_are_named() {
    let columns = |chosen: Option<&str>| {
        let options = ReadOptions::default().solution_column(chosen.map(String::from));
        let source = open("model-all-wrong.csv", &options).source().clone();
        format!("{} {:?}", source.solution_column().unwrap(), source.other_grid_columns())
    };
    assert_eq!(columns(None), r#"answer ["prediction"]"#);
    assert_eq!(columns(Some("prediction")), r#"prediction ["answer"]"#);
}

#[test]
fn carried_text_arrives_unharmed() {
    assert_eq!(field("hash-ids.csv", "id"), ["# 1", "# 2", "3"]);
    assert_eq!(field("windows-1252.csv", "note"), ["“Best” of the week – €5…"]);
    assert_eq!(field("one-bad-byte.csv", "name"), ["café"]);
    assert_eq!(field("null-and-nan.jsonl", "rating"), ["null", "null", "2.5"]);
    let records = open("null-and-nan.jsonl", &ReadOptions::default());
    assert_eq!(records.source().columns(), ["rating", "source"]);
    let nulls = records.iter().map(|it| it.fields().iter().filter(|it| it.is_null()).count());
    assert_eq!(nulls.collect::<Vec<_>>(), [2, 2, 0]);
}
