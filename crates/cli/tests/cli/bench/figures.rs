//! What is measured, and on what.

use serde_json::{Value, json};

use super::{EASY, HARD, each, two_puzzles};

/// `value` with each leaf replaced by the name of its type, and each array by its last item.
fn shape(value: &Value) -> Value {
    match value {
        Value::Object(fields) => fields.iter().map(|(name, field)| (name, shape(field))).collect(),
        Value::Array(items) => items.last().map(shape).into_iter().collect(),
        Value::Number(number) if number.is_u64() => json!("integer"),
        Value::Number(_) => json!("number"),
        Value::String(_) => json!("string"),
        other => other.clone(),
    }
}

#[test]
fn the_json_has_the_shape_of_its_format_version() {
    let folder = two_puzzles();
    folder.bench(&["two.txt", "--json", "-o", "old.json"]);
    let rival = format!("'{}' solve {{}}", env!("CARGO_BIN_EXE_ninefold"));
    let flags = ["--baseline=old.json", "--permute=1", "--max-guesses=99999", "--against", &rival];
    let mut report = folder.figures(0, &[&["two.txt", "--time-limit=99"][..], &flags].concat());
    // Whether this one is a number or null depends on the clock.
    report["files"][0]["commands"][1]["puzzles_per_second_after_startup"] = json!(0.5);
    assert_eq!(report["format_version"], 1);
    assert_eq!(shape(&report), serde_json::from_str::<Value>(include_str!("shape.json")).unwrap());
}

#[test]
fn the_tables_say_what_was_timed_and_on_what() {
    let folder = two_puzzles();
    let text = folder.bench(&["two.txt", "--simd=scalar", "--threads=2"]).stdout;
    for expected in [
        concat!("ninefold ", env!("CARGO_PKG_VERSION")),
        "SIMD       scalar",
        "Threads    2",
        "the uniqueness proof",
        "two.txt: 2 puzzles, 9×9: 2 unique",
        "p99",
        HARD,
    ] {
        assert!(text.contains(expected), "{expected} is not in\n{text}");
    }
    let first = folder.bench(&["two.txt", "--first"]).stdout;
    assert!(first.contains("the first solution") && first.contains("2 solved"), "{first}");
}

#[test]
fn slow_puzzles_have_their_own_lines_and_guesses() {
    let report = two_puzzles().figures(0, &["two.txt", "--engine=norvig"]);
    let engine = &report["files"][0]["engines"][0];
    let slowest = engine["slowest"].as_array().unwrap();
    let at = |line: u64| slowest.iter().find(|slow| slow["line"] == line).unwrap();
    assert_eq!([&at(2)["puzzle"], &at(4)["puzzle"]], [EASY, HARD]);
    assert_eq!(at(2)["guesses"], 0.0);
    assert_eq!(engine["guesses_per_puzzle"], at(4)["guesses"].as_f64().unwrap() / 2.0);
    assert_eq!(engine["share_without_guesses"], 0.5);
    assert_eq!(slowest[0]["latency_us"], engine["latency_us"]["max"]);
}

#[test]
fn each_rule_is_timed_with_each_order() {
    let flags =
        ["two.txt", "--rules=singles,naked-singles,singles", "--order=ascending,most-placed"];
    let engines = &two_puzzles().figures(0, &flags)["files"][0]["engines"];
    let names = [
        "auto",
        "norvig singles ascending",
        "norvig singles most-placed",
        "norvig naked-singles ascending",
        "norvig naked-singles most-placed",
    ];
    assert_eq!(each(engines, "name"), json!(names));
    assert!(engines[3]["guesses_per_puzzle"].as_f64() > engines[1]["guesses_per_puzzle"].as_f64());
}

#[test]
fn a_seed_names_the_permutations() {
    let folder = two_puzzles();
    let guesses = |seed: &str| {
        let report = folder.figures(0, &["two.txt", "--engine=norvig", "--permute", seed]);
        report["files"][0]["engines"][0]["guesses_per_puzzle"].clone()
    };
    assert_eq!(guesses("1"), guesses("1"));
    assert_ne!(guesses("1"), guesses("2"));
}

#[test]
fn puzzles_of_every_status_are_timed() {
    let folder = two_puzzles();
    let lines = [EASY, "", "11", "12345678.........9"].map(|start| format!("{start:.<81}\n"));
    folder.put("mixed.txt", &lines.concat());
    let engines = &folder.figures(0, &["mixed.txt", "--permute=1", "-j3"])["files"][0]["engines"];
    let statuses = json!({"unique": 1, "multiple": 1, "invalid": 1, "unsolvable": 1});
    assert_eq!(engines[0]["statuses"], statuses);
    let engines = &folder.figures(0, &["two.txt", "--max-guesses=0"])["files"][0]["engines"];
    assert_eq!(engines[0]["statuses"], json!({"unique": 1, "undecided": 1}));
}

#[test]
fn other_sizes_variants_and_pencilmarks_are_timed_permuted_and_passed_on() {
    let marks = |cell: char| {
        let kept = |digit: char| cell == digit || cell == '.';
        String::from_iter(('1'..='9').map(|digit| if kept(digit) { digit } else { '.' }))
    };
    let pencilmarks =
        String::from_iter(EASY.chars().map(marks)).replacen("123456789", "...45....", 1);
    let rival = format!("'{}' --version", env!("CARGO_BIN_EXE_ninefold"));
    for (line, flag, kind) in [
        ("1234341221......", "--variant=classic", "4×4"),
        ("123.............", "--variant=classic", "4×4"),
        ("123434124321....", "--variant=diagonal", "4×4 diagonal"),
        ("123.............  1112312233423444", "--variant=jigsaw", "4×4 jigsaw"),
        ("142536253614361425415263526341......", "--box=3x2", "6×6 with 3×2 boxes"),
        ("12342341341.....", "--variant=latin", "4×4 latin"),
        ("1234............", "--variant=anti-knight", "each with its own rules"),
        (&pencilmarks, "--variant=classic", "9×9 pencilmarks"),
    ] {
        let folder = two_puzzles();
        folder.put("other.txt", &format!("{line}\n"));
        let flags = ["other.txt", flag, "--permute=1", "--engine=auto,norvig", "--against", &rival];
        let file = &folder.figures(0, &flags)["files"][0];
        assert_eq!(file["kind"], kind);
        let unique = file["engines"][0]["statuses"]["unique"].as_u64().unwrap_or(0);
        assert_eq!(each(&file["commands"], "solutions_seen"), json!([unique, 0]), "{kind}");
        assert_eq!(file["commands"][0]["answers_right"], file["commands"][0]["answers_wanted"]);
    }
}

#[test]
fn puzzles_with_rules_keep_them_when_they_are_timed_and_passed_on() {
    // Without its cage, which rules out 1 in r3c2, the first has two solutions.
    let givens = "~R1C1_1~R1C2_2~R1C3_3~R2C1_3~R2C2_4~R2C3_1~R3C1_2~R3C3_4";
    let text = format!(".Shape~4x4.{givens}.Cage~5~R3C1~R3C2\n.Shape~6x6.~R1C1_1\n");
    let folder = two_puzzles().with("rules.txt", text);
    let ignoring = "--against=echo 1234341221434321 123456456123231564564231312645645312";
    let report = folder.figures(0, &["rules.txt", "--permute=1", ignoring]);
    let file = &report["files"][0];
    assert_eq!(file["engines"][0]["statuses"], json!({"unique": 1, "multiple": 1}));
    assert_eq!(file["commands"][0]["answers_right"], 2);
    let mistake = file["commands"][1]["mistake"].as_str().unwrap();
    assert!(mistake.contains("line 1 is wrong") && mistake.contains("cage"), "{mistake}");
    assert_eq!(report["notes"][0], "rules.txt: puzzles with rules are timed as given");
}

#[test]
fn what_cannot_be_read_is_reported_and_the_rest_is_timed() {
    let folder = two_puzzles();
    folder.put("short.txt", &format!("{EASY}\n{}\n{HARD}\n", &EASY[1..]));
    let ran = folder.bench(&["missing.txt", "short.txt"]);
    assert_eq!(ran.code, 2);
    assert!(ran.stderr.contains("missing.txt: ") && ran.stderr.contains("short.txt:2: "));
    assert!(ran.stdout.contains("short.txt: 2 puzzles"), "{}", ran.stdout);
    assert_eq!(folder.bench(&["short.txt"]).code, 2);
}

#[test]
fn results_never_replace_an_input_or_each_other() {
    let folder = two_puzzles();
    let before = folder.read("two.txt");
    for flags in [&["-o", "./two.txt"][..], &["--report=two.txt"], &["-o", "x", "--report=./x"]] {
        assert_eq!(folder.bench(&[&["two.txt"], flags].concat()).code, 2, "{flags:?}");
    }
    assert_eq!(folder.read("two.txt"), before);
    assert_eq!(folder.bench(&["missing.txt", "-o", "x", "--report=y"]).code, 2);
    assert!(!folder.path("x").exists() && !folder.path("y").exists());
}
