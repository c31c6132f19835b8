//! Lists the records of a file that are not proper puzzles, using every core:
//! `cargo run --release --example batch FILE`.

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use ninefold_batch::{Answer, Batch, BatchError};
use ninefold_core::Status;

fn main() -> ExitCode {
    let Some(path) = std::env::args_os().nth(1) else {
        eprintln!("usage: batch FILE");
        return ExitCode::FAILURE;
    };
    let audited = audit(path.as_ref(), io::stdout()).inspect_err(|error| eprintln!("{error}"));
    if audited.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn audit(path: &Path, mut out: impl Write + Send) -> Result<(), BatchError> {
    // The format is detected, and the closure is called in the order of the file.
    let summary = Batch::open(path)?.solve(|record, answer| match (answer, answer.status()) {
        (Answer::Malformed(cause), _) => writeln!(out, "line {}: {cause}", record.line()),
        (_, Some(Status::Unique) | None) => Ok(()),
        (_, Some(status)) => writeln!(out, "line {}: {status}", record.line()),
    })?;
    Ok(writeln!(out, "{} of {} are unique", summary.count(Status::Unique), summary.records())?)
}

#[test]
fn the_improper_puzzles_are_listed_in_order() {
    let mut out = Vec::new();
    audit(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../data/cases.tsv"), &mut out).unwrap();
    let report = String::from_utf8(out).unwrap();
    assert!(report.starts_with("line 10: multiple\nline 11: unsolvable\n"), "{report}");
    assert!(report.ends_with("9 of 16 are unique\n"), "{report}");
}
