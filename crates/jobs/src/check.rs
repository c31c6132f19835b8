//! Whether the stated answers are right.

use std::collections::BTreeSet;
use std::sync::Mutex;

use ninefold_batch::Value::{Absent, Json, Text};
use ninefold_batch::{AnswerColumns, AnswerFile, Checker, Entry, Record, Stated};
use ninefold_core::Solver;
use ninefold_logic::{Hint, Techniques};

use crate::report::{Job, Reporter, Worker};

/// The job of `check`.
#[derive(Debug)]
pub struct Check {
    /// What judges each answer.
    pub checker: Checker,
    /// Where the answers are, if not in the input.
    pub file: Option<Mutex<AnswerFile>>,
    /// Whether the user has named the column of the answers, so that others need no warning.
    pub is_column_chosen: bool,
    /// The solver for hints, if a correct game gets one.
    pub hints: Option<Solver>,
    /// The names of the columns judged so far.
    pub judged: Mutex<BTreeSet<String>>,
}

impl Job for Check {
    fn worker(&self) -> Worker<'_> {
        let (mut checker, mut hints) = (self.checker.clone(), self.hints.clone());
        Box::new(move |out| {
            let mut in_file = self.answers_in_file(out).map(Vec::into_iter);
            let shows_answers = out.has_columns();
            let verdicts = out.records().iter().map(|record| match &mut in_file {
                Some(answers) => checker.check(record, answers.next().flatten()),
                None if shows_answers => checker.check(record, record.solution()),
                None => check_quickly(&mut checker, record),
            });
            out.ignore_stated_solutions();
            out.each_with(verdicts, |verdict, out| {
                verdict.iter().for_each(|it| report(it, hints.as_mut(), out));
            });
        })
    }
}

impl Check {
    /// Its columns for finished answers.
    pub const FIELDS: &[&str] = &["answer", "status", "reason", "cells_right"];
    /// Its columns for games in progress.
    pub const PARTIAL_FIELDS: &[&str] = &["answer", "status", "reason", "cells_right", "hint"];

    /// The answer to each record of the chunk, if they have a file. It also notes their column.
    fn answers_in_file(&self, out: &mut Reporter<'_>) -> Option<Vec<Option<Stated>>> {
        let records = out.records();
        let (answers, columns) = if let Some(file) = &self.file {
            out.wait_turn();
            let mut file = file.lock().expect("no thread has panicked");
            (Some(file.take(records)), file.columns().filter(|_| out.number() == 1).cloned())
        } else {
            let columns = (out.record().number() == 1).then(|| AnswerColumns::of(records.source()));
            (None, columns)
        };
        let AnswerColumns { input, judged: name, others, .. } = columns.unwrap_or_default();
        self.judged.lock().expect("no thread has panicked").extend(name);
        for other in others.iter().filter(|_| !self.is_column_chosen) {
            out.warn(format_args!(
                "the column {other:?} of {input} holds grids too, and is not judged; to judge it, \
                 pass --answer-column {other}"
            ));
        }
        answers
    }
}

/// Judges the answer that a record states, but may leave that answer out of the verdict.
fn check_quickly(checker: &mut Checker, record: Record<'_>) -> Option<ninefold_batch::Check> {
    match (record.entry(), record.solution_grid()) {
        (Entry::Grid(puzzle), Some(answer)) => Some(checker.check_grid(puzzle, &answer)),
        _ => checker.check(record, record.solution()),
    }
}

fn report(verdict: &ninefold_batch::Check, hints: Option<&mut Solver>, out: &mut Reporter<'_>) {
    let answer = verdict.answer.as_ref().map_or(Absent, |answer| Text(&answer.text));
    let (status, reason) = (verdict.status(), verdict.reason.as_deref().map_or(Absent, Text));
    let share = verdict.cells_right.map(serde_json::Value::from);
    let share = share.as_ref().map_or(Absent, |it| Json(it));
    let hint = hints.and_then(|solver| next_steps(solver, verdict, out));
    let fields = [answer, Text(status), reason, share, hint.as_deref().map_or(Absent, Text)];
    out.count(status);
    if verdict.reason.is_none() {
        return out.row(&fields[1..2], &fields);
    }
    out.fail();
    out.row(&fields[1..3], &fields);
}

/// The sentences that lead to the next digit of a game with no mistake.
fn next_steps(
    solver: &mut Solver,
    verdict: &ninefold_batch::Check,
    out: &Reporter<'_>,
) -> Option<String> {
    let game = verdict.answer.as_ref().filter(|_| verdict.reason.is_none())?.cells.as_ref().ok()?;
    let (puzzle, symbols) = (out.record().puzzle().ok()?.to_puzzle(), out.symbols());
    let hint = Hint::new(solver, &puzzle, game, Techniques::ALL).ok()?;
    hint.placement().map(|_| hint.describe(|digit| symbols.write(digit)))
}
