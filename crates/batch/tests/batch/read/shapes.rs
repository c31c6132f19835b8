//! Random puzzles, written in each shape and then damaged: each is read rightly or reported.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;

use super::*;

/// What comes before the records, one record given its puzzle and solution, and what follows.
type Shape = (&'static str, fn(&str, &str) -> String, &'static str);

fn drawn(puzzle: &str, gap: &str) -> String {
    // A cell too many goes in the last row.
    let count = (puzzle.len() + 1) / 9;
    let row = |at: usize| if at + 1 == count { &puzzle[9 * at..] } else { &puzzle[9 * at..][..9] };
    (0..count).map(|at| spaced(row(at), gap) + "\n").collect()
}

fn array(puzzle: &str) -> String {
    format!("[[{}]]", drawn(puzzle, ", ").trim().replace('\n', "],\n [").replace('.', "0"))
}

fn labelled(puzzle: &str, gap: &str) -> String {
    let rows = drawn(puzzle, gap);
    let rows = (1..).zip(rows.lines()).map(|(label, row)| format!("{label}{gap}{row}\n"));
    format!("{gap}{}\n{}\n", spaced("123456789", gap), rows.collect::<String>())
}

fn game(puzzle: &str) -> String {
    let cell = |c| if c == '.' { "0|-|1|".into() } else { format!("{c}|-|0|") };
    format!("<game data='version: 1&#10;{}'/>\n", puzzle.chars().map(cell).collect::<String>())
}

const SHAPES: [Shape; 22] = [
    ("", |puzzle, _| format!("{puzzle}\n"), ""),
    ("Title\n", |puzzle, solved| format!("a1 {puzzle} {solved} # easy\n"), ""),
    ("", |puzzle, _| spaced(puzzle, " ").replace('.', "-1") + "\n", ""),
    ("", |puzzle, _| format!("https://example.org/?p={puzzle}&d=3\n"), ""),
    ("", |puzzle, _| format!(":0000:x:+{puzzle}:::\n"), ""),
    ("id,solution,puzzle\n", |puzzle, solved| format!("7,{solved},{puzzle}\n"), ""),
    ("puzzle;note\r\n", |puzzle, _| format!("\"{puzzle}\";\"a \"\"b\"\"\nc\"\r\n"), ""),
    (
        "prompt,answer\n",
        |puzzle, solved| format!("\"Solve:\n{}\",{solved}\n", drawn(puzzle, " ")),
        "",
    ),
    ("", |puzzle, _| format!("Grid\n{}", drawn(puzzle, "")), ""),
    ("", |puzzle, _| drawn(puzzle, " ") + "\n", ""),
    ("", |puzzle, _| drawn(puzzle, ",").replace('.', "") + "\n", ""),
    ("3\n", |puzzle, _| drawn(puzzle, "\t").replace('.', "-1") + "\n", ""),
    ("", |puzzle, _| labelled(puzzle, ",").replace('.', ""), ""),
    ("", |puzzle, _| labelled(puzzle, " "), ""),
    ("", |puzzle, _| format!("grid = {}\n\n", array(puzzle)), ""),
    ("", |puzzle, _| format!("grid = {}\n", array(puzzle).replace(' ', "\n")), ""),
    ("", |puzzle, solved| format!("{}\n", json!({"a": solved, "puzzle": puzzle})), ""),
    (
        "",
        |puzzle, solved| {
            format!("{}\n", json!({"answer": solved, "prompt": format!("Do {puzzle} now")}))
        },
        "",
    ),
    ("{\"puzzles\": [\n", |puzzle, _| format!("\"{puzzle}\",\n"), "]}"),
    ("[\n", |puzzle, _| format!("{{\"board\": {}}},\n", array(puzzle)), "]"),
    ("<opensudoku>\n", |puzzle, _| format!("<game data=\"{puzzle}\"/>\n"), "</opensudoku>"),
    ("<opensudoku>\n", |puzzle, _| game(puzzle), "</opensudoku>"),
];

/// A puzzle and its solution: a known grid with its digits renamed, and some cells blanked.
fn puzzle() -> impl Strategy<Value = (String, String)> {
    let digits = Just(b"123456789".to_vec()).prop_shuffle();
    (digits, prop::array::uniform::<_, 81>(0..5u8)).prop_map(|(digits, draws)| {
        let solved: String =
            SOLVED_A.bytes().map(|it| char::from(digits[usize::from(it - b'1')])).collect();
        (
            solved.chars().zip(draws).map(|(c, draw)| if draw < 2 { c } else { '.' }).collect(),
            solved,
        )
    })
}

/// Loses, repeats or garbles a cell, or loses or repeats a row's worth.
fn damage(puzzle: &str, kind: usize, at: usize) -> String {
    let row = at.min(72);
    match kind {
        0 => [&puzzle[..at], &puzzle[at + 1..]].concat(),
        1 => [&puzzle[..=at], &puzzle[at..]].concat(),
        2 => [&puzzle[..at], "q", &puzzle[at + 1..]].concat(),
        3 => [&puzzle[..row], &puzzle[row + 9..]].concat(),
        _ => [&puzzle[..row + 9], &puzzle[row..]].concat(),
    }
}

fn write((before, record, after): Shape, puzzles: &[(String, String)]) -> String {
    let records = puzzles.iter().map(|(puzzle, solved)| record(puzzle, solved));
    format!("{before}{}{after}", records.collect::<String>()).replace(",\n]", "\n]")
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 12, rng_seed: RngSeed::Fixed(9), failure_persistence: None, max_shrink_iters: 0, ..ProptestConfig::default()
    })]

    #[test]
    fn every_shape_is_read(puzzles in prop::collection::vec(puzzle(), 1..4)) {
        let expected: Vec<&str> = puzzles.iter().map(|(puzzle, _)| puzzle.as_str()).collect();
        for file in SHAPES.map(|shape| write(shape, &puzzles)) {
            prop_assert_eq!(&read(&file), &expected, "{}", file);
        }
    }

    #[test]
    fn a_damaged_puzzle_is_reported_and_its_neighbours_are_read(
        mut puzzles in prop::collection::vec(puzzle(), 3), victim in 0..3usize, kind in 0..5usize, at in 0..81usize,
    ) {
        puzzles[victim].0 = damage(&puzzles[victim].0, kind, at);
        for file in SHAPES.map(|shape| write(shape, &puzzles)) {
            let said = read(&file);
            prop_assert_eq!(said.len(), 3, "{}\n{:#?}", file, said);
            for (place, (said, (puzzle, _))) in said.iter().zip(&puzzles).enumerate() {
                prop_assert!(if place == victim { said.contains(": ") } else { said == puzzle }, "{}\n{}", file, said);
            }
        }
    }

    #[test]
    fn a_file_that_loses_or_gains_a_byte_yields_no_puzzle_that_it_does_not_hold(
        puzzles in prop::collection::vec(puzzle(), 3), at in any::<prop::sample::Index>(), gains: bool,
    ) {
        for mut file in SHAPES.map(|shape| write(shape, &puzzles)) {
            let at = at.index(file.len());
            // In these two shapes, one byte is all that tells a blank from a given.
            let changes_a_cell = !gains && (file.contains("-1") || file.contains(",,"));
            if gains { file.insert(at, '~') } else if !changes_a_cell { file.remove(at); }
            let said = read(&file);
            let is_reported = said.iter().any(|entry| entry.contains(": "));
            let is_held = |entry: &String| puzzles.iter().any(|(puzzle, _)| puzzle == entry);
            prop_assert!(said.iter().all(|it| is_held(it) || it.contains(": ")), "{}\n{:#?}", file, said);
            prop_assert!(said.len() == 3 || is_reported, "{}\n{:#?}", file, said);
        }
    }
}
