//! `ninefold check`: whether the stated answers are right.

mod answers;
mod judge;

use std::path::PathBuf;
use std::sync::Mutex;
use std::vec::IntoIter;

use anyhow::{Result, ensure};
use clap::Args;
use indicatif::HumanCount;
use ninefold_batch::{Records, Value};
use ninefold_core::{Grid, Puzzle};

use self::answers::{Answer, Answers};
use crate::args::{BatchArgs, Input};
use crate::run::{Exit, Job, Out, Run};

/// Judge answers by the rules and the givens
///
/// The answers are those in the input's solution column, or in a file of their own. Any valid answer
/// to a puzzle with several is correct. A line is `correct`, or `wrong`, a tab and the first reason.
/// The exit status is 1 if an answer is wrong.
#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  ninefold check kaggle.csv
  ninefold check kaggle.csv --format csv | grep -v ,correct, > bad-rows.csv
  ninefold check puzzles.txt --answers solutions.txt")]
pub(crate) struct Check {
    /// Take the answers from FILE, one for each puzzle and in the same order
    #[arg(long, value_name = "FILE")]
    answers: Option<PathBuf>,
    #[command(flatten)]
    batch: BatchArgs,
}

impl Check {
    pub(crate) fn run(self) -> Result<Exit> {
        let BatchArgs { input, output, threads } = &self.batch;
        let file = self.answers.as_deref().map(Input::from);
        ensure!(
            file != Some(Input::Stdin) || !input.inputs().contains(&Input::Stdin),
            "the puzzles and the answers cannot both come from standard input"
        );
        let mut run = Run::start(output, threads, &["answer", "status", "reason"])?;
        file.iter().try_for_each(|file| run.protect(file))?;
        let answers = file.map(Answers::new).transpose()?.map(Mutex::new);
        run.records(input, &Checking { file: answers.as_ref(), answers: IntoIter::default() })?;

        let correct = run.counted("correct");
        let all = correct + run.counted("wrong") + run.counted("malformed");
        let answers = answers.map(|file| file.into_inner().expect("no thread has panicked"));
        if let Some(Err(error)) = answers.map(Answers::finish) {
            run.abandon(error);
        } else if all > 0 {
            // Rounded down, so that 100% means all.
            let share = (correct as f64 * 10_000.0 / all as f64).floor() / 100.0;
            run.note(format_args!(
                "{} of {} correct ({share}%)",
                HumanCount(correct),
                HumanCount(all)
            ));
        }
        run.finish()
    }
}

#[derive(Clone)]
struct Checking<'a> {
    file: Option<&'a Mutex<Answers>>,
    /// The file's answers to the chunk in hand.
    answers: IntoIter<Answer>,
}

impl Job for Checking<'_> {
    const JUDGES_SOLUTIONS: bool = true;

    fn prepare(&mut self, records: &Records, out: &mut Out<'_>) {
        if let Some(file) = self.file {
            out.wait_turn();
            self.answers = file.lock().expect("no thread has panicked").take(records).into_iter();
        }
    }

    fn grid(&mut self, grid: &Grid, out: &mut Out<'_>) {
        self.puzzle(&Puzzle::from(*grid), out);
    }

    fn puzzle(&mut self, puzzle: &Puzzle, out: &mut Out<'_>) {
        let answer = match self.file {
            Some(_) => self.answers.next(),
            None => out.record().and_then(|record| record.solution()).map(Answer::from),
        };
        let Answer { text, cells } = answer.unwrap_or_else(Answer::missing);
        let verdict = cells.and_then(|cells| judge::judge(puzzle, &cells, out.symbols()));
        let text = if text.is_empty() { Value::Absent } else { Value::Text(&text) };
        match verdict {
            Ok(()) => {
                out.count("correct");
                out.row(&[Value::Text("correct")], &[text, Value::Text("correct")]);
            }
            Err(reason) => {
                let fields = [text, Value::Text("wrong"), Value::Text(&reason)];
                out.count("wrong");
                out.disappoint();
                out.row(&fields[1..], &fields);
            }
        }
    }

    fn refuse(&mut self, status: &'static str, cause: &str, out: &mut Out<'_>) {
        self.answers.next();
        out.refuse(&[Value::Absent, Value::Text(status)], status, cause);
    }
}
