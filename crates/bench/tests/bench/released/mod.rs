//! What `bench --json` of version 0.1.0 wrote, for the inputs beside it, still serves as a baseline.

use ninefold_batch::ReadOptions;
use ninefold_bench::Baseline;
use serde_json::{Value, json};

use crate::support::{brief, run};

const CLASSIC: &str = include_str!("classic.txt");

/// Asserts that each input is matched with its old speed, and returns today's report.
fn compare(stored: &str, options: &ReadOptions, inputs: &[&str]) -> Value {
    let (mut report, _) = run(brief(), options, inputs);
    Baseline::read(stored.as_bytes()).unwrap().compare(&mut report);
    let (old, new): (Value, Value) = (stored.parse().unwrap(), report.to_json().parse().unwrap());
    for index in 0..inputs.len() {
        let [old, new] = [&old, &new].map(|report| &report["files"][index]["engines"][0]);
        let [old, new] = [&old["puzzles_per_second"], &new["baseline_puzzles_per_second"]]
            .map(|speed| speed["median"].as_f64().expect("the input is matched").round());
        assert_eq!(new, old, "input {index}");
    }
    new
}

#[test]
fn every_kind_of_input_is_matched_with_its_released_figures() {
    let inputs = [CLASSIC, include_str!("6x6.txt"), include_str!("pencilmarks.txt")];
    compare(include_str!("plain-0.1.0.json"), &ReadOptions::default(), &inputs);
    let jigsaw = ReadOptions::default().variant("jigsaw".parse().unwrap());
    compare(include_str!("jigsaw-0.1.0.json"), &jigsaw, &[include_str!("jigsaw.txt")]);
}

#[test]
fn a_released_report_with_commands_and_every_setting_opens() {
    let report = compare(include_str!("full-0.1.0.json"), &ReadOptions::default(), &[CLASSIC]);
    for note in
        ["Budget in the baseline: 9999 guesses", "Timed in the baseline: the first solution"]
    {
        assert!(report["notes"].as_array().unwrap().contains(&json!(note)), "{}", report["notes"]);
    }
}
