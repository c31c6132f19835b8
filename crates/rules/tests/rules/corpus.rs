//! Other people's puzzles, with their known answers.

use std::collections::HashMap;

use ninefold_core::{Layout, Options, Puzzle, Solver, Status};
use ninefold_rules::{ParseError, Parsed};

use crate::support::read;

type Row = HashMap<String, String>;

fn rows(file: &str) -> Vec<Row> {
    let corpus = std::env::var("NINEFOLD_CORPUS").expect("NINEFOLD_CORPUS names the corpus");
    let text = std::fs::read_to_string(format!("{corpus}/rules/{file}.tsv")).unwrap();
    let mut lines = text.lines().map(|line| line.split('\t').map(String::from));
    let header = lines.next().unwrap();
    let rows: Vec<Row> = lines.map(|fields| header.clone().zip(fields).collect()).collect();
    assert!(rows.len() > 30);
    rows
}

#[track_caller]
fn assert_answer(puzzle: &Puzzle, row: &Row) {
    // A search that needs far more guesses than ISS has lost its way, and ends with another status.
    let budget = 5000 + 4 * row["iss_guesses"].parse().unwrap_or(1_000_000);
    let outcome = Solver::with_options(Options::default().max_guesses(budget)).solve(puzzle);
    let status = match row["solutions"].as_str() {
        "0" => Status::Unsolvable,
        "1" => Status::Unique,
        _ => Status::Multiple,
    };
    assert_eq!(outcome.status(), status, "{}", row["name"]);
    if let Some(solution) = outcome.solution() {
        assert_eq!(puzzle.broken_rule(solution.candidates()), None, "{}", row["name"]);
        assert!(
            status != Status::Unique || *solution == known(puzzle.layout(), row),
            "{}",
            row["name"]
        );
    }
}

fn assert_answers(file: &str) {
    rows(file).iter().for_each(|row| assert_answer(&read(&row["puzzle"]).unwrap().puzzle, row));
}

/// Above size 9, the corpus writes digits as letters from `A`.
fn known(layout: &Layout, row: &Row) -> Puzzle {
    let zero = if layout.size() > 9 { b'@' } else { b'0' };
    let digits: Vec<u8> = row["solution"].bytes().map(|byte| byte - zero).collect();
    Puzzle::from_digits(layout.clone(), &digits).unwrap()
}

#[test]
#[ignore = "needs NINEFOLD_CORPUS"]
fn every_known_solution_keeps_its_rules_as_read_and_as_written() {
    for row in ["killers", "iss", "fpuzzles"].into_iter().flat_map(rows) {
        let Parsed { puzzle, warnings, .. } = read(&row["puzzle"]).expect(&row["name"]);
        assert_eq!(
            !warnings.is_empty(),
            row["rules"].contains("drawing"),
            "{} {warnings:?}",
            row["name"]
        );
        let written = read(&puzzle.to_iss().unwrap()).unwrap().puzzle;
        if row["solutions"] == "1" {
            let solution = known(puzzle.layout(), &row);
            assert_eq!(puzzle.broken_rule(solution.candidates()), None, "{}", row["name"]);
            assert_eq!(written.broken_rule(solution.candidates()), None, "{}", row["name"]);
        }
    }
}

#[test]
#[ignore = "needs NINEFOLD_CORPUS"]
fn every_killer_gives_its_answer() {
    assert_answers("killers");
}

#[test]
#[ignore = "needs NINEFOLD_CORPUS"]
fn every_iss_puzzle_gives_its_answer() {
    assert_answers("iss");
}

#[test]
#[ignore = "needs NINEFOLD_CORPUS"]
fn every_f_puzzle_gives_its_answer() {
    assert_answers("fpuzzles");
}

#[test]
#[ignore = "needs NINEFOLD_CORPUS"]
fn f_puzzles_give_the_same_answers_when_written_as_iss_text() {
    for row in rows("fpuzzles").into_iter().filter(|row| row["iss_guesses"].len() < 5) {
        let text = read(&row["puzzle"]).unwrap().puzzle.to_iss().unwrap();
        assert_answer(&read(&text).unwrap().puzzle, &row);
    }
}

#[test]
#[ignore = "needs NINEFOLD_CORPUS"]
fn other_rules_are_refused_by_name_or_answered_rightly() {
    for row in rows("iss-beyond") {
        match read(&row["puzzle"]) {
            Ok(parsed) => assert_answer(&parsed.puzzle, &row),
            Err(ParseError::Unsupported(what)) => {
                let name = what.split('`').nth(1).unwrap();
                assert!(row["puzzle"].contains(&format!(".{name}")), "{what}");
            }
            Err(error) => panic!("{}: {error}", row["name"]),
        }
    }
}
