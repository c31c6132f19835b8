//! `ninefold check`: whether the stated answers are right.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result, ensure};
use clap::Args;
use indicatif::HumanCount;
use ninefold_batch::{AnswerFile, Checker, Input};
use ninefold_core::Solver;
use ninefold_jobs as jobs;

use crate::args::{BatchArgs, SolverArgs};
use crate::run::{Exit, Run};

/// Judge answers by the rules and the givens
///
/// The answers are those in the input's solution column, or in a file of their own. Any valid answer
/// to a puzzle with several is correct, and it may have prose around it. A line is `correct`, or
/// `wrong`, a tab and the first reason. The exit status is 1 if an answer is wrong.
#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  ninefold check kaggle.csv
  ninefold check kaggle.csv --format csv | grep -v ,correct, > bad-rows.csv
  ninefold check results.jsonl --answer-column prediction
  ninefold check puzzles.txt --answers solutions.txt
  ninefold check puzzle.txt --answers game.txt --partial")]
pub(crate) struct Check {
    /// Take the answers from FILE, one for each puzzle and in the same order
    #[arg(long, value_name = "FILE")]
    answers: Option<PathBuf>,
    /// The column or JSON key that holds the answers: its name, or its position from 1
    #[arg(long, value_name = "NAME")]
    answer_column: Option<String>,
    /// Judge games in progress: correct if the entries so far lead to a solution, and otherwise
    /// wrong, with the cells at fault. In csv and jsonl, a correct game gets a hint
    #[arg(long)]
    partial: bool,
    #[command(flatten)]
    batch: BatchArgs,
    #[command(flatten)]
    solver: SolverArgs,
}

impl Check {
    pub(crate) fn run(self) -> Result<Exit> {
        let BatchArgs { input, output, threads } = &self.batch;
        ensure!(self.partial || self.solver.max_guesses.is_none(), "--max-guesses needs --partial");
        let fields = if self.partial { jobs::Check::PARTIAL_FIELDS } else { jobs::Check::FIELDS };
        let mut run = Run::start(output, threads, fields)?;
        let options = self.solver.options().cancel(run.cancel_token());
        let hints =
            (self.partial && output.has_columns()).then(|| Solver::with_options(options.clone()));
        let checker = match self.partial {
            true => Checker::partial(options),
            false => Checker::new().scores(output.has_columns()),
        };
        let (file, is_column_chosen) = (self.answer_file(&mut run)?, self.answer_column.is_some());
        let column = self.answer_column.clone().filter(|_| file.is_none());
        let job = jobs::Check { checker, file, is_column_chosen, hints, judged: Mutex::default() };
        run.inputs(&input.inputs(), &input.options().solution_column(column), &job)?;
        let jobs::Check { file, judged, .. } = job;
        match file.map(|file| file.into_inner().unwrap_or_else(PoisonError::into_inner).finish()) {
            Some(Err(error)) => run.abandon(error),
            _ => summarize(&judged.into_inner()?, &mut run),
        }
        run.finish()
    }

    fn answer_file(&self, run: &mut Run) -> Result<Option<Mutex<AnswerFile>>> {
        let Some(file) = self.answers.as_deref().map(Input::from) else { return Ok(None) };
        ensure!(
            file != Input::Stdin || !self.batch.input.inputs().contains(&Input::Stdin),
            "the puzzles and the answers cannot both come from standard input"
        );
        if let Input::File(path) = &file {
            path.metadata().with_context(|| path.display().to_string())?;
        }
        run.protect(&file)?;
        Ok(Some(AnswerFile::new(file, self.answer_column.clone()).into()))
    }
}

/// As in `2 of 3 correct (66.66%) in the column "solution"`.
fn summarize(judged: &BTreeSet<String>, run: &mut Run) {
    let (correct, all) = (run.tally().get("correct"), run.tally().total());
    let place: Vec<String> = judged.iter().map(|name| format!(" in the column {name:?}")).collect();
    if all > 0 {
        // Rounded down, so that 100% means all.
        let share = (correct as f64 * 10_000.0 / all as f64).floor() / 100.0;
        let (correct, all, place) = (HumanCount(correct), HumanCount(all), place.join(" and"));
        run.note(format_args!("{correct} of {all} correct ({share}%){place}"));
    }
}
