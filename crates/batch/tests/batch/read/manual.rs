//! The examples in the manual.

use super::*;

#[test]
fn every_example_in_the_manual_reads_as_the_puzzle_that_it_shows() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/formats.md");
    let manual = std::fs::read_to_string(path).unwrap();
    let blocks: Vec<_> =
        manual.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n')).collect();
    assert!(blocks.len() >= 10);
    for (_, example) in blocks.into_iter().filter(|(language, _)| *language != "sh") {
        let said = read(example);
        let is_shown = |puzzle: &String| {
            [A, "1..4..1..3..4..3"].contains(&puzzle.as_str())
                || puzzle.starts_with("1....23..23....4")
        };
        assert!(said.iter().all(is_shown), "{example}\n{said:#?}");
    }
}
