//! `ninefold dedupe`: the first of each class of equivalent puzzles.

use std::path::PathBuf;
use std::sync::Mutex;

use anyhow::{Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueHint};
use indicatif::HumanCount;
use ninefold_batch::Input;
use ninefold_generate::{Deduplicator, Equivalence};
use ninefold_jobs as jobs;

use crate::args::BatchArgs;
use crate::run::{Exit, Run};

/// Keep the first of each class of equivalent puzzles
///
/// Puzzles are equivalent if they have one minlex form (see `canon`). Those kept are written as they
/// came, not in that form. The comparison is exact, and takes under 100 bytes of memory for each
/// distinct puzzle, those of --exclude included.
#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  ninefold dedupe old.txt new.txt -o all.txt
  ninefold dedupe train.csv --by solution --exclude test.csv --format csv -o clean.csv")]
pub(crate) struct Dedupe {
    /// What to compare. By solution, a puzzle that is not unique is an error
    #[arg(long, default_value = "puzzle", value_parser = equivalence())]
    by: Equivalence,
    /// Also drop the puzzles equivalent to any in FILE, and say how many; may be repeated. The
    /// input flags apply to FILE too
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    exclude: Vec<PathBuf>,
    #[command(flatten)]
    batch: BatchArgs,
}

impl Dedupe {
    pub(crate) fn run(self) -> Result<Exit> {
        let mut run = Run::start(&self.batch.output, &self.batch.threads, &[])?;
        let filter = self.read_excluded(&mut run)?;
        let excluded = filter.excluded_count();
        run.records(&self.batch.input, &jobs::Dedupe { by: self.by, filter: Mutex::new(filter) })?;
        if !self.exclude.is_empty() {
            let [kept, repeated, dropped] =
                [jobs::Dedupe::KEPT, jobs::Dedupe::REPEATED, jobs::Dedupe::EXCLUDED]
                    .map(|it| run.tally().get(it));
            run.note(format_args!(
                "equivalent to a puzzle of --exclude ({} distinct): {} of {}",
                HumanCount(excluded as u64),
                HumanCount(dropped),
                HumanCount(kept + repeated + dropped),
            ));
        }
        run.finish()
    }

    fn read_excluded(&self, run: &mut Run) -> Result<Deduplicator> {
        let files: Vec<Input> = self.exclude.iter().map(|path| path.as_path().into()).collect();
        let all = [files.clone(), self.batch.input.inputs()].concat();
        ensure!(
            !files.contains(&Input::Stdin)
                || all.iter().filter(|&it| *it == Input::Stdin).count() == 1,
            "standard input can be read only once: name a file for the input or for --exclude"
        );
        let (mut filter, options) = (Deduplicator::new(), self.batch.input.options());
        let classes = |grids: &[_]| {
            let classes = self.by.classes(grids).into_iter();
            classes.map(|class| class.map_err(jobs::Dedupe::no_solution)).collect()
        };
        for file in &files {
            run.consult(file, &options, classes, |class| filter.exclude(class))?;
        }
        Ok(filter)
    }
}

fn equivalence() -> impl TypedValueParser<Value = Equivalence> {
    let by = |name| if name == "solution" { Equivalence::Solution } else { Equivalence::Puzzle };
    PossibleValuesParser::new(["puzzle", "solution"]).map(by)
}
