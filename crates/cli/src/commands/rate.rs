//! `ninefold rate`: each puzzle's difficulty, and a histogram of them all.

use anyhow::Result;
use clap::Args;
use indicatif::HumanCount;
use ninefold_jobs as jobs;
use ninefold_logic::{Histogram, RatingProgress};

use crate::args::{BatchArgs, SolverArgs};
use crate::run::{Exit, Run};

/// Rate each puzzle on the scale of Sudoku Explainer 1.2.1
///
/// A line is the puzzle, its rating and the hardest technique that it needs. Without --nested, a
/// puzzle that needs nested chains is rated 9.5+, which is above every number, and its trial depth
/// is given instead. A puzzle that is not unique gets a dash and its status, and makes the exit
/// status 1. A pencilmark puzzle is rated from the candidates that it has.
#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  ninefold rate --nested puzzles.txt | sort -k2,2n
  ninefold rate puzzles.csv --format csv -o rated.csv")]
pub(crate) struct Rate {
    /// Go on with nested chains, so that the hardest puzzles get a number too
    #[arg(long)]
    nested: bool,
    /// Give ER/EP/ED: the hardest step of all, up to the first placement, and up to the first
    /// elimination. It implies --nested
    #[arg(long)]
    ed: bool,
    /// Give every puzzle's trial depth, from 0 to 3, in place of its hardest technique. Other sizes
    /// and variants are then taken too, and get a difficulty and a grade
    #[arg(long)]
    trial_depth: bool,
    #[command(flatten)]
    batch: BatchArgs,
    #[command(flatten)]
    solver: SolverArgs,
}

impl Rate {
    pub(crate) fn run(self) -> Result<Exit> {
        let mut job = jobs::Rate {
            options: self.solver.options(),
            nested: self.nested || self.ed,
            ed: self.ed,
            trial_depth: self.trial_depth,
            histogram: Histogram::default(),
            on_progress: None,
        };
        let mut run = Run::start(&self.batch.output, &self.batch.threads, job.fields())?;
        job.options = job.options.cancel(run.cancel_token());
        if let Some(bar) = run.bar().filter(|_| job.nested) {
            job.on_progress =
                Some(Box::new(move |number, RatingProgress { steps, rating, .. }| {
                    bar.set_message(format!("puzzle {number}: {rating} after {steps} steps"));
                }));
        }
        run.records(&self.batch.input, &job)?;
        if !job.nested && job.histogram.beyond() > 0 {
            run.note("--nested gives a number in place of 9.5+");
        }
        let lines = job.histogram.lines(|count| HumanCount(count).to_string());
        lines.iter().for_each(|line| run.note(line));
        run.finish()
    }
}
