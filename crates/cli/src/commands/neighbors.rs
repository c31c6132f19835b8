//! `ninefold neighbors`: the unique puzzles that are a few clues away from those given.

use anyhow::Result;
use clap::Args;
use indicatif::HumanCount;
use ninefold_batch::Table;
use ninefold_jobs as jobs;

use crate::args::BatchArgs;
use crate::run::{Exit, Run};

/// Write every unique puzzle reached by removing N clues and adding M, one of each class
///
/// A clue may be added in any blank cell, and may be one that was removed, so with N = M a unique
/// puzzle is among its own neighbours. No two puzzles written are equivalent, even if they come from
/// different inputs. In csv and jsonl, `record` is the first input that led to the puzzle.
#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  ninefold neighbors 18-clue.txt --drop 2 --add 1
  ninefold neighbors hard.txt | ninefold dedupe --exclude hard.txt | ninefold rate --nested")]
pub(crate) struct Neighbors {
    /// How many clues to remove
    #[arg(long, value_name = "N", default_value_t = 1)]
    drop: usize,
    /// How many clues to add. Each one more takes about a hundred times as long
    #[arg(long, value_name = "M", default_value_t = 1)]
    add: usize,
    #[command(flatten)]
    batch: BatchArgs,
}

impl Neighbors {
    pub(crate) fn run(self) -> Result<Exit> {
        let mut run = Run::start(&self.batch.output, &self.batch.threads, &[])?;
        run.adjust_table(Table::omit_stated_solution);
        let (drop, add, threads, cancel) = (self.drop, self.add, run.threads(), run.cancel_token());
        let job = jobs::Neighbors { drop, add, threads, cancel, ..jobs::Neighbors::default() };
        run.records(&self.batch.input, &job)?;
        let written = HumanCount(job.filter.lock().map_or(0, |filter| filter.new_count() as u64));
        run.note(format_args!("{written} neighbours, no two of them equivalent"));
        run.finish()
    }
}
