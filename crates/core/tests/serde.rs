//! Values come back from JSON as they were, and values that break a rule do not come back at all.

use std::fmt::Debug;

use ninefold_core::{
    Cell, Count, Digit, DigitSet, Grid, Layout, Options, Outcome, Puzzle, Rule, RuleKind, Solver,
    Status,
};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

const PUZZLE: &str =
    "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......";

fn round_trip<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) -> Value {
    let text = serde_json::to_string(value).unwrap();
    assert_eq!(&serde_json::from_str::<T>(&text).unwrap(), value);
    text.parse().unwrap()
}

#[track_caller]
fn refused<T: DeserializeOwned + Debug>(value: Value, cause: &str) {
    let error = serde_json::from_value::<T>(value).unwrap_err().to_string();
    assert!(error.contains(cause), "{error}");
}

fn clashing() -> Grid {
    format!("{:.<81}", "11").parse().unwrap()
}

#[test]
fn small_values_have_plain_forms() {
    assert_eq!(round_trip(&PUZZLE.parse::<Grid>().unwrap()), json!(PUZZLE));
    assert_eq!(round_trip(&Cell::new(80)), json!(80));
    assert_eq!(round_trip(&DigitSet::full(3)), json!([1, 2, 3]));
    assert_eq!(round_trip(&Status::Unique), json!("unique"));
    assert_eq!(round_trip(&Count::AtLeast(5)), json!({ "at_least": 5 }));
}

#[test]
fn every_kind_of_layout_comes_back() {
    let corners = [[0, 3, 12, 15].map(Cell::new)];
    let bases = [
        Layout::standard(4),
        Layout::latin(4),
        Layout::jigsaw(b"DDDBCDBBCCABCAAA"),
        Layout::from_units(4, corners),
    ];
    for base in bases.map(Result::unwrap) {
        round_trip(&base);
        round_trip(&base.with_units(corners).unwrap().with_diagonals().with_windows().unwrap());
    }
    round_trip(&Layout::boxed(3, 2).unwrap());
    assert_eq!(round_trip(&Layout::classic())["base"], json!({ "boxes": [3, 3] }));
}

#[test]
fn outcomes_of_every_shape_come_back() {
    let unsolvable = format!("{:.<81}", "12345678.........9").parse().unwrap();
    let grids = [PUZZLE.parse().unwrap(), Grid::EMPTY, clashing(), unsolvable];
    let mut solver = Solver::new();
    let statuses = grids.map(|grid| {
        round_trip(&solver.solve(&Puzzle::from(grid)));
        round_trip(&solver.solve(&grid))["status"].clone()
    });
    assert_eq!(statuses, ["unique", "multiple", "invalid", "unsolvable"]);
    round_trip(&Solver::with_options(Options::default().max_guesses(1)).solve(&Grid::EMPTY));
    round_trip(&solver.stats());
}

#[test]
fn values_out_of_range_are_refused() {
    refused::<Digit>(json!(0), "0 is not a digit");
    refused::<DigitSet>(json!([1, 26]), "26 is not a digit");
    refused::<Grid>(json!(PUZZLE[1..]), "expected 81 cells, found 80");

    let mut puzzle = round_trip(&Puzzle::empty(Layout::standard(4).unwrap()));
    puzzle["candidates"][1] = json!([5]);
    refused::<Puzzle>(puzzle.clone(), "r1c2: 5 is above 4");
    puzzle["candidates"] = json!([[1]]);
    refused::<Puzzle>(puzzle, "expected 16 cells, found 1");
}

#[test]
fn layouts_that_cannot_be_built_are_refused() {
    refused::<Layout>(json!({ "size": 9, "base": { "boxes": [2, 3] } }), "has size 6");
    refused::<Layout>(json!({ "size": 26, "base": "latin" }), "26");
    refused::<Layout>(json!({ "size": 4, "base": "latin", "units": [[0, 1, 2, 16]] }), "unit 1");
    refused::<Layout>(json!({ "size": 4, "base": "latin", "diagonal": true }), "unknown field");
}

#[test]
fn outcomes_that_no_solver_gives_are_refused() {
    refused::<Outcome>(json!({ "status": "unique" }), "do not fit the status unique");
    refused::<Outcome>(json!({ "status": "invalid" }), "do not fit the status invalid");
    refused::<Outcome>(json!({ "status": "unique", "solution": PUZZLE }), "has a blank");
    refused::<Outcome>(json!({ "status": "solved", "solution": "1".repeat(81) }), "breaks a rule");

    let invalid = round_trip(&Solver::new().solve(&clashing()));
    for (field, value) in [("size", json!(0)), ("digit", json!(10)), ("cells", json!([0, 9]))] {
        let mut changed = invalid.clone();
        changed["clash"][field] = value;
        refused::<Outcome>(changed, "clash");
    }
}

#[test]
fn rules_come_back_and_leave_the_form_of_other_puzzles_alone() {
    let plain = Puzzle::empty(Layout::standard(4).unwrap());
    assert_eq!(round_trip(&plain).as_object().unwrap().len(), 2);

    let cage = Rule::new(RuleKind::Cage(Some(3)), [0, 1].map(Cell::new));
    let killer = plain.with_rules([cage, Rule::global(RuleKind::AntiKing)]).unwrap();
    let mut form = round_trip(&killer);
    assert_eq!(form["rules"][0], json!({ "kind": { "cage": 3 }, "cells": [0, 1] }));

    // By position, as in a compact format, an extra set of candidates announces the rules.
    let candidates = [form["candidates"].as_array().unwrap().clone(), vec![json!([])]].concat();
    let by_position = json!([form["layout"], candidates, form["rules"]]);
    assert_eq!(serde_json::from_value::<Puzzle>(by_position).unwrap(), killer);

    form["rules"][0]["cells"] = json!([0, 16]);
    refused::<Puzzle>(form, "has a cell outside the grid");
}
