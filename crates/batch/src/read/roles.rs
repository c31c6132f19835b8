//! Which column is the puzzle, which its solution and which its regions: first by what some rows
//! hold, and then by the columns' names.

use std::cmp::Reverse;

use ninefold_core::text::{Notation, framing::Look};

use super::names::{self, REGIONS, SOLUTION, is_among};
use super::{error::ReadErrorKind, field::Field, options::ReadOptions, rules};

/// The places of the columns that hold grids.
#[derive(Clone, Debug, Default)]
pub(super) struct Roles {
    pub(super) puzzle: usize,
    pub(super) solution: Option<usize>,
    pub(super) regions: Option<usize>,
    /// The rest of them.
    pub(super) others: Vec<usize>,
    /// A column that holds other puzzles, which the caller may not know to be left out.
    pub(super) unread: Option<usize>,
}

impl Roles {
    pub(super) fn of(
        names: &[String],
        rows: &[Vec<Field<'_>>],
        notation: Notation,
        options: &ReadOptions,
    ) -> Result<Self, ReadErrorKind> {
        let texts = |at: usize| rows.iter().filter_map(move |row| Some(row.get(at)?.cells_text()));
        let all = || 0..names.len();
        let look = |at| texts(at).map(|text| rules::look(&text, notation)).max();
        let looks: Vec<Look> = all().map(|at| look(at).unwrap_or(Look::Other)).collect();
        let is_grid = |at: usize| matches!(looks[at], Look::Full | Look::Open);
        let is_named = |at: usize, known: &[&str]| is_among(&names[at], known);
        let chosen = |name: &Option<String>| name.as_ref().map(|it| names::find(names, it));

        let has_only_answers = all().all(|at| !is_grid(at) || is_named(at, SOLUTION));
        let is_short = |at| texts(at).any(|text| (1..16).contains(&text.len()));
        let is_remark = |at| is_named(at, &["text", "message"]) && is_short(at);
        let rank = |&at: &usize| {
            let (is_puzzle, is_answer) =
                (names::suggests_puzzle(&names[at]), is_named(at, SOLUTION));
            let look = match looks[at] {
                // A column named for the puzzle keeps its role when its text cannot be read.
                look if is_puzzle && has_only_answers && !is_remark(at) => look.max(Look::Full),
                // An answer with blanks does not outrank the prompt that holds its puzzle.
                Look::Open if is_answer => Look::OpenInProse,
                look => look,
            };
            (Reverse(look), !is_puzzle, is_answer || is_named(at, REGIONS))
        };
        let puzzle = chosen(&options.column).transpose()?.or(all().min_by_key(rank)).unwrap_or(0);

        // The first column so named that is not evidently something else, or else the first that fits.
        let free = |taken| all().filter(move |&at| at != puzzle && Some(at) != taken);
        let pick = |known: &[&str], taken: Option<usize>, fits: &dyn Fn(usize) -> bool| {
            let may_fit = |at: usize| fits(at) || texts(at).all(|text| text.is_empty());
            (free(taken).find(|&at| is_named(at, known) && may_fit(at)))
                .or_else(|| free(taken).find(|&at| fits(at)))
                .or_else(|| free(taken).find(|&at| is_named(at, &known[..2])))
        };
        let is_map = |at| texts(at).any(|text| notation.tally(&text).1 >= notation.area());
        let regions = if options.variant.jigsaw {
            pick(REGIONS, None, &|at| is_map(at) && !is_named(at, SOLUTION))
        } else if free(None).any(|at| is_named(at, REGIONS) && is_grid(at)) {
            let cause = "the puzzles come with region maps; pass --variant jigsaw to read them";
            return Err(ReadErrorKind::Ambiguous(cause.into()));
        } else {
            None
        };
        let solution = (chosen(&options.solution_column).transpose()?)
            .or_else(|| pick(SOLUTION, regions, &is_grid))
            .or_else(|| free(regions).find(|&at| looks[at] == Look::FullInProse));

        let grids = || free(regions).filter(|&at| looks[at] != Look::Other);
        let own: Vec<_> = texts(puzzle).filter_map(|text| notation.puzzle(&text).ok()).collect();
        let is_new = |text: &str| {
            notation.puzzle(text).is_ok_and(|it| Notation::is_open(&it) && !own.contains(&it))
        };
        // Our own tables keep an earlier form of the puzzle as `input_puzzle`.
        let is_expected = |at: usize| is_named(at, SOLUTION) || names[at].starts_with("input_");
        let unread = grids().find(|&at| !is_expected(at) && texts(at).any(|text| is_new(&text)));
        let (unread, others) = (unread.filter(|_| options.column.is_none()), grids());
        let others = others.filter(|&at| Some(at) != solution).collect();
        Ok(Self { puzzle, solution, regions, others, unread })
    }
}
