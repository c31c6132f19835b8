//! `Batch`, the short way to solve a file.

use std::io::{self, Cursor};
use std::num::NonZeroUsize;

use ninefold_batch::{Batch, BatchError};
use ninefold_core::{Options, Status};

const HARD: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

fn batch(text: String) -> Batch {
    Batch::new("test", Cursor::new(text)).unwrap().threads(NonZeroUsize::new(3).unwrap())
}

#[test]
fn every_record_is_handed_over_in_order_with_its_own_answer() {
    let three = format!("{HARD}\n{}\n88{}\n", &HARD[1..], &HARD[2..]);
    let mut seen = Vec::new();
    let summary = batch(three.repeat(100)).solve(|record, answer| {
        seen.push((record.number(), answer.status()));
        Ok(())
    });
    let statuses = [Some(Status::Unique), None, Some(Status::Invalid)];
    assert!(seen.into_iter().eq((1..=300).zip(statuses.into_iter().cycle())));
    let summary = summary.unwrap();
    assert_eq!(
        [summary.records(), summary.malformed(), summary.count(Status::Unique)],
        [300, 100, 100]
    );
}

#[test]
fn options_reach_the_solver() {
    let budgeted = batch(HARD.into()).options(Options::default().max_guesses(1));
    assert_eq!(budgeted.solve(|_, _| Ok(())).unwrap().count(Status::Undecided), 1);
}

#[test]
fn the_callers_error_ends_the_run() {
    let failed = batch(format!("{HARD}\n").repeat(50)).solve(|record, _| {
        assert_eq!(record.number(), 1);
        Err(io::Error::other("enough"))
    });
    assert!(matches!(failed, Err(BatchError::Io(error)) if error.to_string() == "enough"));
}
