//! Puzzles that bring their own rules, and rules that the options add.

use ninefold_batch::{InputFormat, RuleFormat};
use serde_json::json;

use super::*;

const ISS: &str = ".Shape~4x4.~R3C1_2.Thermo~R1C1~R1C2~R1C3";

/// Each row is a cage, but for one cell that points down and to the left with a comma.
fn killer() -> String {
    let row = "j<<<<<<<<";
    format!("e<<<<<<<,{}{}", "j<<<<<<<5", row.repeat(7))
}

fn f_puzzles(more: &str) -> String {
    let grid = json!(vec![vec![json!({}); 4]; 4]);
    format!(r#"{{"size":4,"grid":{grid},"antiknight":true{more}}}"#)
}

fn shown(text: &str, format: RuleFormat) -> String {
    ninefold_rules::parse(text, format).unwrap().puzzle.to_string()
}

#[test]
fn each_format_is_read_from_a_line_a_column_or_a_key() {
    for (text, format) in [
        (ISS.into(), RuleFormat::Iss),
        (killer(), RuleFormat::Killer),
        (f_puzzles(""), RuleFormat::FPuzzles),
    ] {
        let quoted = text.replace('"', "\"\"");
        for file in [
            format!("{text}\n{text}\n"),
            format!("name\tsolution\ttext\na\t{SOLVED_A}\t{text}\nb\t\t{text}\n"),
            format!("1,\"{quoted}\"\n2,\"{quoted}\"\n"),
            json!([{"id": 1, "link": text}, {"id": 2, "link": text}]).to_string(),
            json!([text, text]).to_string(),
        ] {
            assert_eq!(read(&file), [shown(&text, format), shown(&text, format)], "{file}");
            assert_eq!(records(&file).iter().next().unwrap().rule_format(), Some(format));
        }
    }
}

#[test]
fn one_puzzle_may_fill_a_file() {
    let lines = format!("# A title\n{}\n", ISS.replace('.', "\n."));
    assert_eq!(read(lines), [shown(ISS, RuleFormat::Iss)]);
    assert_eq!(read(rows(&killer(), "").concat()), [shown(&killer(), RuleFormat::Killer)]);
    let indented = format!("{:#}", f_puzzles("").parse::<serde_json::Value>().unwrap());
    assert_eq!(read(indented), [shown(&f_puzzles(""), RuleFormat::FPuzzles)]);
}

#[test]
fn long_lines_of_one_kind_of_rule_each_need_the_format_named() {
    let file = format!("{}\n{}\n", ".Cage~3~R1C1~R1C2".repeat(6), ".Thermo~R2C1~R2C2".repeat(9));
    assert_like(&read(&file), &["one puzzle or one each"]);
    let count = |format| read_with(&file, &ReadOptions::default().format(format)).len();
    assert_eq!([count(InputFormat::Iss), count(InputFormat::Line)], [1, 2]);
}

#[test]
fn short_lines_with_no_shape_are_never_merged_in_silence() {
    let (cage, thermo) = (".Cage~3~R1C1~R1C2", ".Thermo~R2C1~R2C2");
    let count = |file: &str, format| read_with(file, &ReadOptions::default().format(format)).len();
    for file in [
        format!("{cage}{thermo}\n.~R5C5_1{cage}\n"),
        format!("{cage}{cage}\n\n{thermo}\n"),
        format!(".Shape~6x6{cage}\n{thermo}\n"),
    ] {
        assert_like(&read(&file), &["one puzzle or one each"]);
        assert_eq!([count(&file, InputFormat::Iss), count(&file, InputFormat::Line)], [1, 2]);
        let options = ReadOptions::default().format(InputFormat::Iss);
        let chunk = Reader::from_text("in", &file, &options).unwrap().next_chunk(1).unwrap();
        assert!(chunk.unwrap().parse().iter().all(|record| record.warning().is_some()));
    }
    // An item to a line is how the text is usually kept, and a long line is broken anywhere.
    for file in [format!("{cage}\n{thermo}\n"), format!("{cage}.Thermo~R2\nC1~R2C2\n")] {
        assert_eq!(read(&file), [shown(&format!("{cage}{thermo}"), RuleFormat::Iss)]);
        assert_like(&warnings(&file), &["1: these lines of ISS text are read as one puzzle"]);
    }
}

#[test]
fn a_shape_on_a_line_of_its_own_starts_a_puzzle_that_runs_over_lines() {
    let long = ".Cage~3~R1C1~R1C2".repeat(6);
    let one = format!(".Shape~6x6\n{long}\n{long}.AntiKing\n");
    assert_eq!((read(&one), warnings(&one)), (vec![shown(&one, RuleFormat::Iss)], vec![]));
    assert_like(&read(format!("{one}\n{one}")), &["several puzzles that each run over lines"]);
    assert_eq!(read(".Shape~4x4\n.Shape~4x4.AntiKing\n").len(), 2);
}

#[test]
fn warnings_and_refusals_are_passed_on() {
    let drawing = r#","circle":[{"cells":["R1C1"]}]"#;
    assert_like(&warnings(&f_puzzles(drawing)), &["drawings (circle)"]);
    for text in [".SumLine~10~R1C1~R1C2", "https://sudokupad.app/abc123"] {
        let records = records(text);
        let Entry::Malformed(cause) = records.iter().next().unwrap().entry() else { panic!() };
        assert!(cause.is_unsupported(), "{cause}");
    }
    let options = ReadOptions::default().format(InputFormat::Killer);
    assert_like(&read_with(format!("{A}\n"), &options), &["1: "]);
}

#[test]
fn a_link_to_the_source_is_no_puzzle_and_a_variant_among_drawings_is_one() {
    let link = "https://example.org/puzzles";
    assert_eq!(read(format!("{link}\n{A}\n")), [A]);
    assert_eq!(read(format!("url,cells\n{link},{A}\n")), [A]);
    assert_eq!(read(format!("{ISS}\n{A}\n")), [shown(ISS, RuleFormat::Iss), A.into()]);
    let file = format!("{}\n{ISS}\n", rows(A, " ").concat());
    assert_eq!(read(file), [A.into(), shown(ISS, RuleFormat::Iss)]);
}

#[test]
fn the_options_add_rules_to_any_puzzle() {
    let with = |list: &str, text: &str| {
        read_with(text, &ReadOptions::default().variant(list.parse().unwrap()))
    };
    for (name, word) in [
        ("disjoint", ".DisjointSets"),
        ("anti-knight", ".AntiKnight"),
        ("anti-king", ".AntiKing"),
        ("non-consecutive", ".AntiConsecutive"),
    ] {
        assert_like(&with(name, A), &[word]);
        assert!(
            [word, ".Thermo", ".Diagonal"]
                .iter()
                .all(|it| with(&format!("{name},diagonal"), ISS)[0].contains(it))
        );
    }
    let square = "1...5.3....5....2....1..4";
    assert_eq!(with("latin", square), [square]);
}
