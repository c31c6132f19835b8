//! `ninefold check`: whether the stated answers are right.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result, ensure};
use clap::Args;
use indicatif::HumanCount;
use ninefold_batch::Value::{Absent, Json, Text};
use ninefold_batch::{AnswerColumns, AnswerFile, Checker, Entry, Input, Reporter, Stated, Verdict};
use ninefold_logic::{Hint, Techniques, hint};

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
        let fields = ["answer", "status", "reason", "cells_right", "hint"];
        let mut run = Run::start(output, threads, &fields[..if self.partial { 5 } else { 4 }])?;
        let hints = self.partial && output.has_columns();
        let checker = match self.partial {
            true => Checker::partial(self.solver.options().cancel(run.cancel_token())),
            false => Checker::new().scores(output.has_columns()),
        };
        let (file, judged) = (self.answer_file(&mut run)?, Mutex::default());
        let column = self.answer_column.clone().filter(|_| file.is_none());
        run.inputs(&input.inputs(), &input.options().solution_column(column), &|| {
            let (mut checker, this, file, judged) = (checker.clone(), &self, &file, &judged);
            Box::new(move |out| {
                let answers = this.answers(file.as_ref(), judged, out);
                let pairs = out.records().iter().zip(answers);
                let verdicts = pairs.map(|(record, answer)| checker.check(record, answer));
                out.ignore_stated_solutions();
                out.each_with(verdicts, |verdict, out| {
                    verdict.iter().for_each(|it| report(it, hints, out));
                });
            })
        })?;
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

    /// The answer to each record of the chunk. The name of their column is added to `judged`.
    fn answers(
        &self,
        file: Option<&Mutex<AnswerFile>>,
        judged: &Mutex<BTreeSet<String>>,
        out: &mut Reporter<'_>,
    ) -> Vec<Option<Stated>> {
        let records = out.records();
        let (answers, columns) = if let Some(file) = file {
            out.wait_turn();
            let mut file = file.lock().expect("no thread has panicked");
            (file.take(records), file.columns().filter(|_| out.number() == 1).cloned())
        } else {
            let columns = (out.record().number() == 1).then(|| AnswerColumns::of(records.source()));
            (records.iter().map(|record| record.solution()).collect(), columns)
        };
        let AnswerColumns { input, judged: name, others, .. } = columns.unwrap_or_default();
        judged.lock().expect("no thread has panicked").extend(name);
        for other in others.iter().filter(|_| self.answer_column.is_none()) {
            out.warn(format_args!(
                "the column {other:?} of {input} holds grids too, and is not judged; to judge it, \
                 pass --answer-column {other}"
            ));
        }
        answers
    }
}

fn report(verdict: &Verdict, hints: bool, out: &mut Reporter<'_>) {
    let answer = verdict.answer.as_ref().map_or(Absent, |answer| Text(&answer.text));
    let (status, reason) = (verdict.status(), verdict.reason.as_deref().map_or(Absent, Text));
    let share = verdict.cells_right.map(serde_json::Value::from);
    let share = share.as_ref().map_or(Absent, |it| Json(it));
    let hint = hints.then(|| next_steps(out.record().entry(), verdict.answer.as_ref()?)).flatten();
    let fields = [answer, Text(status), reason, share, hint.as_deref().map_or(Absent, Text)];
    out.count(status);
    if verdict.reason.is_none() {
        return out.row(&fields[1..2], &fields);
    }
    out.fail();
    out.row(&fields[1..3], &fields);
}

/// The sentences that lead to the next digit of a classic game with no mistake.
fn next_steps(puzzle: Entry<'_>, game: &Stated) -> Option<String> {
    let (Entry::Grid(givens), Ok(entries)) = (puzzle, &game.cells) else { return None };
    let Ok(Hint::Next(steps)) = hint(givens, &entries.to_grid()?, Techniques::ALL) else {
        return None;
    };
    Some(Vec::from_iter(steps.iter().map(ToString::to_string)).join(" "))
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
