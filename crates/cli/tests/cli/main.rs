//! Tests that run the real binary and compare its whole output.

mod analyze;
mod bench;
mod check;
mod convert;
mod corpus;
mod count;
mod curate;
mod data;
mod enumerate;
mod explain;
mod generate;
mod generate_variants;
mod inputs;
mod neighbors;
mod output_file;
mod pipes;
mod print;
mod rate;
mod rules;
mod solve;
mod support;
#[cfg(target_os = "linux")]
mod terminal;
#[cfg(unix)]
mod transcripts;
mod usage;
