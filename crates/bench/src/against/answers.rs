//! Finding the answers in a command's output, whose format we do not know, and judging them.
//!
//! An answer is a full grid, and the answers come in the order of the puzzles. A puzzle that has no
//! solution gets none. All else is passed over: headings, counts, statuses and echoed puzzles.

use std::collections::{HashMap, HashSet};
use std::io::Cursor;

use ninefold_batch::{Entry, ReadOptions, Reader};
use ninefold_core::{Solver, Status};

use crate::timed::Timed;

/// The cells of a full grid, in the symbols `1-9A-P`.
type Word = Vec<u8>;

/// What a command's output is held against.
pub(super) struct Expected<P> {
    /// The puzzles that need an answer, each with its line in the input.
    puzzles: Vec<(u64, P)>,
    /// The solutions of the unique puzzles, and how many puzzles have each.
    solutions: HashMap<Word, usize>,
    /// The numbers of cells that the puzzles have.
    lengths: Vec<usize>,
    /// What looks like an answer in the input itself: a full puzzle, or a jigsaw's regions.
    echoes: HashSet<Word>,
}

/// How one run of a command did.
#[derive(Debug)]
pub(super) struct Score {
    /// How many puzzles it answered rightly.
    pub(super) right: usize,
    /// For how many of the unique puzzles the solution was anywhere in the output.
    pub(super) solutions_seen: usize,
    /// Why it cannot be ranked, if it cannot.
    pub(super) mistake: Option<String>,
}

impl<P: Timed> Expected<P> {
    /// For `puzzles`, which start on these `lines` of the input and are passed on as `text`.
    pub(super) fn new(puzzles: Vec<P>, lines: &[u64], text: &[u8], solver: &mut Solver) -> Self {
        let mut lengths = Vec::new();
        for length in puzzles.iter().map(P::cells) {
            if !lengths.contains(&length) {
                lengths.push(length);
            }
        }
        let (outcomes, echoes) = (solver.solve_batch(&puzzles), words(text, &lengths).collect());
        let mut expected = Self { puzzles: Vec::new(), solutions: HashMap::new(), lengths, echoes };
        for ((puzzle, outcome), &line) in puzzles.into_iter().zip(outcomes).zip(lines) {
            if let (Status::Unique, Some(solution)) = (outcome.status(), outcome.solution()) {
                *expected.solutions.entry(solution.word()).or_default() += 1;
            }
            if !matches!(outcome.status(), Status::Unsolvable | Status::Invalid) {
                expected.puzzles.push((line, puzzle));
            }
        }
        expected
    }

    /// How many puzzles need an answer.
    pub(super) fn len(&self) -> usize {
        self.puzzles.len()
    }

    pub(super) fn score(&self, output: &[u8]) -> Score {
        let mut answers = Vec::from_iter(words(output, &self.lengths));
        if answers.is_empty() {
            answers = drawn_grids(output.to_vec(), &self.lengths);
        }
        let (right, mistake) = self.judge(&answers);
        Score { right, solutions_seen: self.solutions_seen(&answers), mistake }
    }

    /// How many puzzles are answered rightly, and the first mistake.
    fn judge(&self, answers: &[Word]) -> (usize, Option<String>) {
        let (mut next, mut right, mut first_mistake) = (0_usize, 0, None);
        for answer in answers {
            let verdict = |index: usize| {
                let (line, puzzle) = self.puzzles.get(index)?;
                let wrong = |why| format!("its answer to line {line} is wrong: {why}");
                Some(puzzle.judge_word(answer).map_err(wrong))
            };
            // A puzzle that is answered rightly may be answered again, as with a second solution.
            let is_repeat = || right == next && next > 0 && verdict(next - 1) == Some(Ok(()));
            match verdict(next) {
                Some(Ok(())) => right += 1,
                _ if self.echoes.contains(answer) || is_repeat() => continue,
                Some(Err(why)) => _ = first_mistake.get_or_insert(why),
                None => _ = first_mistake.get_or_insert_with(|| SURPLUS.into()),
            }
            next += 1;
        }
        let missing = match (next, self.len()) {
            (_, 0) => Some("no puzzle has a solution, so there is no answer to judge".into()),
            (0, _) => Some("it printed no full grid".into()),
            (given, wanted) if given < wanted => {
                Some(format!("it printed {given} of the {wanted} answers"))
            }
            _ => None,
        };
        (right, missing.or(first_mistake))
    }

    fn solutions_seen(&self, answers: &[Word]) -> usize {
        let (mut unseen, mut seen) = (self.solutions.clone(), 0);
        for answer in answers {
            if let Some(puzzles @ 1..) = unseen.get_mut(answer) {
                *puzzles -= 1;
                seen += 1;
            }
        }
        seen
    }
}

const SURPLUS: &str = "it printed more answers than there are puzzles with a solution";

/// The runs of letters and digits that are as long as a grid and have no blank.
fn words<'a>(text: &'a [u8], lengths: &'a [usize]) -> impl Iterator<Item = Word> + 'a {
    let is_symbol = |byte: &u8| matches!(byte.to_ascii_uppercase(), b'1'..=b'9' | b'A'..=b'P');
    let runs = text.split(|byte| !byte.is_ascii_alphanumeric());
    runs.filter(move |run| lengths.contains(&run.len()))
        .filter(move |run| run.iter().all(is_symbol))
        .map(<[u8]>::to_ascii_uppercase)
}

/// The full grids of an output in any other format that we read, such as nine rows to a grid.
fn drawn_grids(output: Vec<u8>, lengths: &[usize]) -> Vec<Word> {
    let mut lines = Vec::new();
    let reader = Reader::new("output", Cursor::new(output), &ReadOptions::default());
    let Ok(mut reader) = reader else { return Vec::new() };
    while let Ok(Some(chunk)) = reader.next_chunk(Solver::BATCH_SIZE) {
        for record in chunk.parse().iter() {
            match record.entry() {
                Entry::Grid(grid) => lines.extend(grid.word()),
                Entry::Puzzle(puzzle) => lines.extend(puzzle.word()),
                Entry::Malformed(_) => {}
            }
            lines.push(b'\n');
        }
    }
    words(&lines, lengths).collect()
}
