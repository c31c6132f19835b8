//! `ninefold dedupe`: the first of each class of equivalent puzzles.

use std::path::PathBuf;
use std::sync::Mutex;

use anyhow::{Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueHint};
use indicatif::HumanCount;
use ninefold_batch::{Input, Reporter, Value};
use ninefold_core::Status;
use ninefold_generate::{Deduplicator, Equivalence, Novelty};

use crate::args::BatchArgs;
use crate::run::{Exit, Run};

const KEPT: &str = "kept";
const REPEATED: &str = "repeated";
const EXCLUDED: &str = "excluded";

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
        let (excluded, filter) = (filter.excluded(), &Mutex::new(filter));
        run.records(&self.batch.input, |out| keep_new(self.by, filter, out))?;
        if !self.exclude.is_empty() {
            let [kept, repeated, dropped] =
                [KEPT, REPEATED, EXCLUDED].map(|it| run.tally().get(it));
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
        let class = |grid: &_| self.by.classes(&[*grid])[0].map_err(no_solution);
        for file in &files {
            run.consult(file, &options, class, |class| filter.exclude(class))?;
        }
        Ok(filter)
    }
}

/// Writes the puzzles of a chunk whose classes are neither excluded nor seen before.
fn keep_new(by: Equivalence, filter: &Mutex<Deduplicator>, out: &mut Reporter<'_>) {
    let classes = by.classes(out.records().grids());
    // Which of a class is first must not depend on which thread gets here first.
    out.wait_turn();
    let mut filter = filter.lock().expect("inserting does not panic");
    out.each_grid_with(classes, |grid, class, out| match class.map(|it| filter.admit(it)) {
        Ok(Novelty::Excluded) => out.count(EXCLUDED),
        Ok(Novelty::New) => {
            out.count(KEPT);
            out.row(&[Value::Grid(grid)], &[]);
        }
        Ok(_) => out.count(REPEATED),
        Err(status) => out.unsupported(no_solution(status)),
    });
}

fn no_solution(status: Status) -> String {
    format!("--by solution needs a unique puzzle, and this one is {status}")
}

fn equivalence() -> impl TypedValueParser<Value = Equivalence> {
    let by = |name| if name == "solution" { Equivalence::Solution } else { Equivalence::Puzzle };
    PossibleValuesParser::new(["puzzle", "solution"]).map(by)
}
