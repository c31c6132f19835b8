//! `ninefold canon`: the one form that a puzzle shares with all its equivalents.

use anyhow::Result;
use clap::Args;
use ninefold_batch::Value;

use crate::args::BatchArgs;
use crate::run::{Exit, Run};

/// Print each puzzle's minlex form, which all equivalent puzzles share
///
/// Puzzles are equivalent if one becomes the other by renaming digits, transposing, and reordering
/// bands, stacks, and the rows or columns within them. The minlex form is the first of them in
/// dictionary order, blanks coming lowest. Nothing is solved, so any clues will do.
#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  ninefold canon puzzles.txt
  ninefold canon puzzles.csv --format csv")]
pub(crate) struct Canon {
    #[command(flatten)]
    batch: BatchArgs,
}

impl Canon {
    pub(crate) fn run(self) -> Result<Exit> {
        let mut run = Run::start(&self.batch.output, &self.batch.threads, &["canon"])?;
        run.records(&self.batch.input, |out| {
            out.each_grid(|grid, out| {
                let (form, _) = grid.canon();
                out.count("done");
                out.row(&[Value::Grid(&form)], &[Value::Grid(&form)]);
            });
        })?;
        run.finish()
    }
}
