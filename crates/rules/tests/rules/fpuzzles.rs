//! The JSON of f-puzzles, and the links that carry it.

use ninefold_core::{Count, RuleKind};
use ninefold_rules::{ParseError, ParseWarning, detect};
use serde_json::{Value, json};

use crate::support::{assert_refused, count, puzzle, read};

/// An empty 4×4 grid with these keys.
fn with(mut keys: Value) -> String {
    keys["size"] = json!(4);
    keys["grid"] = json!(vec![vec![json!({}); 4]; 4]);
    keys.to_string()
}

fn cage() -> String {
    with(json!({ "title": "π ~?>", "killercage": [{ "cells": ["R1C1", "R1C2"], "value": "3" }] }))
}

#[test]
fn every_wrapping_gives_the_same_puzzle() {
    let packed = lz_str::compress_to_base64(&cage());
    assert!(packed.contains(['+', '/']));
    let escaped = packed.replace('+', "%2B").replace('/', "%2F").replace('=', "%3D");
    for text in [
        cage(),
        packed.trim_end_matches('=').into(),
        format!("https://f-puzzles.com/?load={}", packed.replace('+', " ")),
        format!("www.f-puzzles.com/?load={escaped}"),
        format!("https://sudokupad.app/fpuz{escaped}?setting-nogrid=1"),
        format!("https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles{packed}"),
    ] {
        assert_eq!(puzzle(&text), puzzle(".Shape~4x4.Cage~3~R1C1~R1C2"), "{text}");
    }
}

#[test]
fn the_setters_words_are_kept_unless_blank() {
    let keys = json!({ "title": " π <b> ", "author": " ", "ruleset": "One.\nTwo." });
    let parsed = read(&with(keys)).unwrap();
    let words = [&parsed.title, &parsed.author, &parsed.ruleset].map(Option::as_deref);
    assert_eq!(words, [Some("π <b>"), None, Some("One.\nTwo.")]);
}

#[test]
fn other_json_is_not_mistaken_for_it() {
    assert_eq!(detect(r#"{"size": 4, "grid": [[1, 0, 0, 0]]}"#), None);
}

#[test]
fn a_players_progress_is_not_given() {
    let cells = r#"[[{"value":1,"given":true},{"value":2},{"centerPencilMarks":[3]},{"givenPencilMarks":[3,4]}]"#;
    let text = with(json!({})).replacen("[[{},{},{},{}]", cells, 1);
    assert_eq!(puzzle(&text), puzzle(".Shape~4x4.~R1C1_1~R1C4_3_4"));
}

#[test]
fn a_dot_exempts_its_edge_from_non_consecutive() {
    let dots = json!({ "nonconsecutive": true, "ratio": [{ "cells": ["R1C1", "R1C2"] }] });
    assert!(
        puzzle(&with(dots)).rules().iter().any(|rule| *rule.kind() == RuleKind::NegativeDifference)
    );
    assert_eq!(count(&puzzle(&with(json!({ "nonconsecutive": true })))), Count::Exactly(0));
}

#[test]
fn outside_clues_face_inwards() {
    let clues = json!({
        "littlekillersum": [{ "cell": "R5C1", "direction": "UR", "value": "6" }],
        "skyscraper": [{ "cell": "R2C5", "value": 3 }],
    });
    assert_eq!(puzzle(&with(clues)), puzzle(".Shape~4x4.LittleKiller~6~R4C2.Skyscraper~R2~~3"));
}

#[test]
fn drawings_that_no_rule_explains_are_warned_of() {
    let lines = json!([["R1C1", "R1C2"]]);
    let warnings = |keys| read(&with(keys)).unwrap().warnings;
    let picture = json!([{ "lines": lines, "fromConstraint": "Renban" }]);
    assert_eq!(warnings(json!({ "line": picture, "renban": [{ "lines": lines }] })), []);
    assert_eq!(warnings(json!({ "line": picture })), [ParseWarning::Drawing("line")]);
    assert_eq!(warnings(json!({ "line": [{ "lines": lines }] })), [ParseWarning::Drawing("line")]);
    assert_eq!(
        warnings(json!({ "xsum": [{ "cell": "R0C1" }] })),
        [ParseWarning::BlankClue("xsum")]
    );
}

#[test]
fn what_cannot_be_read_is_refused_by_name() {
    assert_refused(
        &with(json!({ "sweepercell": [{ "cell": "R1C1" }] })),
        "rule `sweepercell` is not",
    );
    assert_refused(&with(json!({ "negative": ["quadruple"] })), "negative rule \"quadruple\"");
    assert_refused(&cage().replace("\"3\"", "\"<5\""), "the value \"<5\" in killercage 1");
    assert_refused(&cage().replace("R1C2", "R1C5"), "killercage 1: \"R1C5\" is not a cell");
    assert_refused("https://sudokupad.app/sclN4IgxgpgNlDOIC4DaoD", "`scl`");
    assert_refused("https://sudokupad.app/abc123", "a short link");
    assert_refused("https://f-puzzles.com/?id=y2kx7abc", "a short link");
    assert_refused("https://sudokumaker.app/?puzzle=N4IgZg9gTgtg", "Sudoku Maker");
    assert_refused(&lz_str::compress_to_base64(&cage())[..60], "cut short");
}

#[test]
fn a_link_that_unpacks_to_too_much_is_refused() {
    // Each code names the phrase that it is itself adding, which is one longer than the last.
    let mut bits: Vec<usize> = [vec![0; 2], vec![1; 8]].concat();
    for code in 4..4000usize {
        bits.extend((0..=code.ilog2()).map(|bit| code >> bit & 1));
    }
    let alphabet = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let letter = |six: &[usize]| char::from(alphabet[six.iter().fold(0, |all, bit| 2 * all + bit)]);
    let packed: String = bits.chunks(6).map(letter).collect();
    assert_eq!(read(&format!("f-puzzles.com/?load={packed}")), Err(ParseError::TooLong));
}
