//! Which column is the puzzle, which its solution and which its regions: first by what some rows
//! hold, and then by the columns' names.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::ops::Range;

use ninefold_core::DigitSet;
use ninefold_core::text::Notation;
use ninefold_core::text::framing::{Look, excerpt};

use super::names::{self, REGIONS, SOLUTION, is_among, is_inside_answer};
use super::names::{suggests_answer, suggests_puzzle};
use super::{error::ReadErrorKind, field::Field, flags::Flags, options::ReadOptions, rules};

/// The places of the columns that hold grids.
#[derive(Clone, Debug, Default)]
pub(super) struct Roles {
    pub(super) puzzle: usize,
    pub(super) solution: Option<usize>,
    pub(super) regions: Option<usize>,
    /// The rest of them.
    pub(super) others: Vec<usize>,
}

/// The first rows of an input, by which its columns are judged.
pub(super) struct Sample<'a> {
    names: &'a [String],
    rows: &'a [&'a [Field<'a>]],
    notation: Notation,
    /// For each column, the most that any row's field looks like a puzzle.
    looks: Vec<Look>,
}

impl<'a> Sample<'a> {
    pub(super) fn new(
        names: &'a [String],
        rows: &'a [&'a [Field<'a>]],
        notation: Notation,
    ) -> Self {
        let sample = Self { names, rows, notation, looks: Vec::new() };
        let look = |at| sample.texts(at).map(|text| rules::look(&text, notation)).max();
        Self {
            looks: sample.columns().map(|at| look(at).unwrap_or(Look::Other)).collect(),
            ..sample
        }
    }

    pub(super) fn roles(&self, options: &ReadOptions) -> Result<Roles, ReadErrorKind> {
        let chosen =
            |name: &Option<String>| name.as_ref().map(|it| names::find(self.names, it)).transpose();
        let puzzle = chosen(&options.column)?.unwrap_or_else(|| self.puzzle());
        let mut free: Vec<usize> = self.columns().filter(|&at| at != puzzle).collect();
        let regions = self.regions(&free, options)?;
        free.retain(|&at| Some(at) != regions);
        let solution = chosen(&options.solution_column)?
            .or_else(|| self.pick(&free, SOLUTION, &|at| self.is_grid(at)))
            .or_else(|| free.iter().copied().find(|&at| self.looks[at] == Look::FullInProse));
        free.retain(|&at| Some(at) != solution && self.looks[at] != Look::Other);
        Ok(Roles { puzzle, solution, regions, others: free })
    }

    /// A warning that the wrong column may be read as the puzzles, or that more are left unread.
    pub(super) fn doubt(&self, roles: &Roles, flags: Flags) -> Option<String> {
        if self.may_hold_answers(roles.puzzle) {
            return Some(answers_as_puzzles(&self.names[roles.puzzle]));
        }
        let own = self.puzzles_in(roles.puzzle);
        let holds_more = |&at: &usize| {
            // Our own tables keep an earlier form of the puzzle as `input_puzzle`.
            let is_expected = self.is_named(at, SOLUTION) || self.names[at].starts_with("input_");
            let is_free = at != roles.puzzle && Some(at) != roles.regions && !is_expected;
            is_free
                && self.looks[at] != Look::Other
                && self.puzzles_in(at).iter().any(|it| Notation::is_open(it) && !own.contains(it))
        };
        self.columns().find(holds_more).map(|at| unread(&self.names[at], flags))
    }

    /// Whether the grids in a column may be answers, to prompts that are missing or unreadable.
    fn may_hold_answers(&self, at: usize) -> bool {
        let (name, is_full) = (&self.names[at], self.looks[at] == Look::Full);
        let has_prompt = self.columns().any(|at| self.may_be_prompt(at));
        if !self.is_grid(at) {
            false
        } else if suggests_puzzle(name) {
            is_full && is_inside_answer(name)
        } else if suggests_answer(name) {
            is_full || has_prompt
        } else {
            is_full && has_prompt
        }
    }

    /// The cells of each field of a column that can be read as a puzzle.
    fn puzzles_in(&self, at: usize) -> Vec<Vec<DigitSet>> {
        self.texts(at).filter_map(|text| self.notation.puzzle(&text).ok()).collect()
    }

    /// The column that looks most like puzzles. Names break a tie.
    fn puzzle(&self) -> usize {
        let has_only_answers =
            self.columns().all(|at| !self.is_grid(at) || suggests_answer(&self.names[at]));
        let rank = |&at: &usize| {
            let is_answer = self.is_named(at, SOLUTION);
            let look = match self.looks[at] {
                // A prompt that cannot be read keeps its role, so that no answer takes it.
                look if has_only_answers && self.may_be_prompt(at) => look.max(Look::Full),
                // An answer with blanks does not outrank the prompt that holds its puzzle.
                Look::Open if is_answer => Look::OpenInProse,
                look => look,
            };
            let name = &self.names[at];
            (
                Reverse(look),
                !suggests_puzzle(name),
                is_answer || self.is_named(at, REGIONS),
                suggests_answer(name),
            )
        };
        self.columns().min_by_key(rank).unwrap_or(0)
    }

    /// Whether a column is named for the puzzle, or has no grid but a text long enough to set a task.
    fn may_be_prompt(&self, at: usize) -> bool {
        let is_short = |text: Cow<'_, str>| (1..16).contains(&text.len());
        let is_remark = self.is_named(at, &["text", "message"]) && self.texts(at).any(is_short);
        let is_long =
            |it: &Field<'_>| it.text.len() > 64 || it.text.split_whitespace().nth(3).is_some();
        let has_long_text = self.looks[at] == Look::Other && self.fields(at).any(is_long);
        suggests_puzzle(&self.names[at]) && !is_remark
            || has_long_text && !suggests_answer(&self.names[at])
    }

    fn regions(
        &self,
        free: &[usize],
        options: &ReadOptions,
    ) -> Result<Option<usize>, ReadErrorKind> {
        let is_map =
            |at| self.texts(at).any(|text| self.notation.tally(&text).1 >= self.notation.area());
        if options.variant.jigsaw {
            Ok(self.pick(free, REGIONS, &|at| is_map(at) && !self.is_named(at, SOLUTION)))
        } else if free.iter().any(|&at| self.is_named(at, REGIONS) && self.is_grid(at)) {
            let jigsaw = options.flags.setting("variant", "jigsaw");
            let cause = format!("the puzzles come with region maps; pass {jigsaw} to read them");
            Err(ReadErrorKind::Ambiguous(cause))
        } else {
            Ok(None)
        }
    }

    /// The first `free` column with a `known` name that `fits` or is empty; else the first that
    /// fits; else the first with one of the two plainest names.
    fn pick(&self, free: &[usize], known: &[&str], fits: &dyn Fn(usize) -> bool) -> Option<usize> {
        let first = |test: &dyn Fn(usize) -> bool| free.iter().copied().find(|&at| test(at));
        let is_empty = |at| self.texts(at).all(|text| text.is_empty());
        first(&|at| self.is_named(at, known) && (fits(at) || is_empty(at)))
            .or_else(|| first(fits))
            .or_else(|| first(&|at| self.is_named(at, &known[..2])))
    }

    fn columns(&self) -> Range<usize> {
        0..self.names.len()
    }

    fn fields(&self, at: usize) -> impl Iterator<Item = &'a Field<'a>> + use<'a> {
        self.rows.iter().filter_map(move |row| row.get(at))
    }

    fn texts(&self, at: usize) -> impl Iterator<Item = Cow<'a, str>> + use<'a> {
        self.fields(at).map(Field::cells_text)
    }

    fn is_grid(&self, at: usize) -> bool {
        matches!(self.looks[at], Look::Full | Look::Open)
    }

    fn is_named(&self, at: usize, known: &[&str]) -> bool {
        is_among(&self.names[at], known)
    }
}

/// The warning that the field of this name holds further puzzles.
pub(super) fn unread(name: &str, flags: Flags) -> String {
    format!(
        "the field {} holds a puzzle too, which is not read; {} chooses it",
        excerpt(name),
        flags.option("column")
    )
}

/// The warning that the grids under this name are taken for want of any others.
pub(super) fn answers_as_puzzles(name: &str) -> String {
    format!(
        "the grids under {} may be answers, but are read as the puzzles for want of any others",
        excerpt(name)
    )
}
