//! `ninefold explain`: the steps that a person could take, in words or as data.

use std::io;

use anyhow::Result;
use clap::{Args, ColorChoice};
use ninefold_jobs as jobs;
use ninefold_logic::Techniques;

use crate::args::BatchArgs;
use crate::run::{Exit, Run};

/// Solve each puzzle step by step, as a person would
///
/// Each step is the easiest there is, and none is a guess. When the techniques run out, it says
/// that it is stuck and shows the candidates left. The exit status is then 1, as it is for a puzzle
/// with no solution. A pencilmark puzzle is taken up from the candidates that it has.
#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  ninefold explain puzzle.txt --grids
  ninefold explain puzzle.txt --techniques singles,x-wing
  ninefold explain puzzles.txt --format jsonl")]
pub(crate) struct Explain {
    /// The techniques or families to use, with commas between them
    #[arg(long, value_name = "LIST", default_value = "all", long_help = techniques_help())]
    techniques: Techniques,

    /// Go on with nested chains where the other techniques run out
    #[arg(long)]
    nested: bool,

    /// Draw the candidates after each step, with its changes marked
    #[arg(long)]
    grids: bool,

    /// When to colour the changes; auto does on a terminal, unless NO_COLOR is set
    #[arg(long, value_name = "WHEN", default_value = "auto", alias = "colour")]
    #[allow(clippy::doc_markdown)]
    color: ColorChoice,

    #[command(flatten)]
    batch: BatchArgs,
}

fn techniques_help() -> String {
    let mut families: Vec<(&str, Vec<&str>)> = Vec::new();
    for technique in (Techniques::ALL | Techniques::NESTED).iter() {
        match families.iter_mut().find(|(family, _)| *family == technique.family()) {
            Some((_, names)) => names.push(technique.name()),
            None => families.push((technique.family(), vec![technique.name()])),
        }
    }
    let lines = families.iter().map(|(family, names)| format!("\n{family}: {}", names.join(", ")));
    format!(
        "The techniques or families to use, with commas between them\n{}",
        String::from_iter(lines)
    )
}

impl Explain {
    pub(crate) fn run(self) -> Result<Exit> {
        let mut run = Run::start(&self.batch.output, &self.batch.threads, jobs::Explain::FIELDS)?;
        let techniques = match self.nested {
            true => self.techniques | Techniques::NESTED,
            false => self.techniques,
        };
        let (grids, colour, cancel) = (self.grids, self.has_colour(), run.cancel_token());
        let job = jobs::Explain { techniques, grids, colour, cancel, is_stuck: false.into() };
        run.records(&self.batch.input, &job)?;
        if job.is_stuck.into_inner() && techniques == Techniques::ALL {
            run.note("--nested goes on where these techniques run out");
        }
        run.finish()
    }

    fn has_colour(&self) -> bool {
        let is_wanted = anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never;
        match self.color {
            ColorChoice::Auto => is_wanted && self.batch.output.output.is_none(),
            choice => choice == ColorChoice::Always,
        }
    }
}
