//! Facts about each puzzle, or its true candidates.

use ninefold_batch::{OutputFormat, Symbols, Value};
use ninefold_core::{DigitSet, Options, Puzzle, Status};
use ninefold_logic::Analyzer;

use crate::report::{Job, Reporter, Worker};

/// The job of `analyze`.
#[derive(Debug)]
pub struct Analyze {
    /// How to search.
    pub options: Options,
    /// Whether to give the true candidates in place of the facts.
    pub candidates: bool,
}

impl Analyze {
    /// Its columns.
    pub fn fields(&self) -> &'static [&'static str] {
        match self.candidates {
            true => &["candidates", "status"],
            false => &["clues", "minimal", "automorphisms", "backdoor", "status"],
        }
    }
}

impl Job for Analyze {
    fn worker(&self) -> Worker<'_> {
        let report = if self.candidates { candidates } else { facts };
        let mut analyzer = Analyzer::with_options(self.options.clone());
        Box::new(move |out| {
            out.each(&mut |puzzle, out| report(&mut analyzer, &puzzle.to_puzzle(), out));
        })
    }
}

fn facts(analyzer: &mut Analyzer, puzzle: &Puzzle, out: &mut Reporter<'_>) {
    let facts = analyzer.analyze(puzzle);
    let line = [
        Value::Puzzle(puzzle),
        Value::Number(facts.clues as u64),
        facts.minimal.as_ref().map_or(Value::Absent, |minimal| Value::Json(minimal)),
        facts.automorphisms.map_or(Value::Absent, |count| Value::Number(count.into())),
        facts.backdoor.map_or(Value::Absent, |cells| Value::Number(cells.len() as u64)),
        Value::Text(facts.status.name()),
    ];
    let is_unique = facts.status == Status::Unique;
    out.count(facts.status.name());
    if !is_unique {
        out.fail();
    }
    out.row(if is_unique { &line[..5] } else { &line }, &line[1..]);
}

fn candidates(analyzer: &mut Analyzer, puzzle: &Puzzle, out: &mut Reporter<'_>) {
    match analyzer.true_candidates(puzzle) {
        Ok(marks) => {
            let marks = marks.without_rules();
            let is_unique = marks.clues() == marks.candidates().len();
            let status = if is_unique { Status::Unique } else { Status::Multiple }.name();
            let line = pencilmarks(&marks, out.symbols());
            let fields = [Value::Text(&line), Value::Text(status)];
            out.count(status);
            let is_drawn = out.format() == OutputFormat::Grid;
            out.row(&[if is_drawn { Value::Puzzle(&marks) } else { fields[0] }], &fields);
        }
        Err(status) => {
            let fields = [Value::Absent, Value::Text(status.name())];
            out.count(status.name());
            out.fail();
            out.row(&fields, &fields);
        }
    }
}

/// A character for each cell and digit. A puzzle's own line has those only if some cell needs them.
fn pencilmarks(puzzle: &Puzzle, symbols: Symbols) -> String {
    let symbols = if symbols == Symbols::Hex { symbols } else { Symbols::Standard };
    let mark =
        |set: DigitSet, digit| if set.contains(digit) { symbols.write(digit) } else { ".".into() };
    let cell = |&set: &DigitSet| puzzle.layout().digits().iter().map(move |digit| mark(set, digit));
    puzzle.candidates().iter().flat_map(cell).collect()
}
