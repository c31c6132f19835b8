//! `ninefold shuffle`: random puzzles that are equivalent to those given.

use anyhow::Result;
use clap::{Args, value_parser};
use ninefold_batch::Table;
use ninefold_jobs as jobs;

use crate::args::{BatchArgs, SeedArgs};
use crate::run::{Exit, Run};

/// Write a random equivalent of each puzzle
///
/// Digits are renamed; bands, stacks, and the rows and columns within them are reordered; and half
/// the time the grid is transposed. The logic and the number of solutions stay the same. A variant
/// changes only in ways that keep its rules. In csv and
/// jsonl, a record's solution is transformed with its puzzle and moves to the `solution` column. The
/// input's other columns follow as they came.
#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  ninefold shuffle puzzles.txt --seed 1
  ninefold shuffle train.csv --copies 100 --format csv -o augmented.csv")]
pub(crate) struct Shuffle {
    /// How many equivalents to write for each puzzle
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = value_parser!(u64).range(1..))]
    copies: u64,
    #[command(flatten)]
    seed: SeedArgs,
    #[command(flatten)]
    batch: BatchArgs,
}

impl Shuffle {
    pub(crate) fn run(self) -> Result<Exit> {
        let mut run = Run::start(&self.batch.output, &self.batch.threads, jobs::Shuffle::FIELDS)?;
        let job = jobs::Shuffle { seed: run.seed(&self.seed), copies: self.copies };
        run.adjust_table(Table::omit_stated_solution);
        run.records(&self.batch.input, &job)?;
        run.finish()
    }
}
