//! Whether several lines of ISS text are one puzzle, or a puzzle each.
//!
//! The text allows a line break anywhere, and any run of items is a puzzle, so both readings parse.
//! Only `.Shape` settles it, because a puzzle names its shape once.

use crate::read::{error::ReadErrorKind, options::ReadOptions, window::count_of};

/// A line with fewer arguments than this is seldom a whole puzzle.
const SHORT: usize = 15;

pub(super) enum Arrangement {
    PuzzleOnEachLine,
    OnePuzzle {
        /// A warning, unless the text leaves no doubt.
        doubt: Option<String>,
    },
}

/// How many of the lines are of each kind.
#[derive(Default)]
struct Counts {
    with_shape: usize,
    /// With a `.Shape` and no other item.
    only_shape: usize,
    with_fields: usize,
    short: usize,
    one_item: usize,
    /// Starting within an item of the line before.
    continued: usize,
}

impl Counts {
    fn of(lines: &[&str]) -> Self {
        let mut counts = Self::default();
        for line in lines.iter().map(|line| line.trim()) {
            let is_one_item = kinds(line).len() == 1;
            counts.with_shape += usize::from(line.contains(".Shape~"));
            counts.only_shape += usize::from(is_one_item && line.starts_with(".Shape~"));
            counts.with_fields += usize::from(line.contains(['\t', ',']));
            counts.short += usize::from(count_of(b'~', line) < SHORT);
            counts.one_item += usize::from(is_one_item);
            counts.continued += usize::from(!line.starts_with('.'));
        }
        counts
    }
}

/// How to read `lines`, none of which is empty or a comment.
pub(super) fn arrangement(
    lines: &[&str],
    options: &ReadOptions,
) -> Result<Arrangement, ReadErrorKind> {
    let counts = Counts::of(lines);
    let are_short = 2 * counts.short >= lines.len();
    let are_wrapped = are_short && counts.continued > 0;
    let are_items = are_short && counts.one_item == lines.len();
    let as_lines = options.flags.setting("format", "line");
    match counts.with_shape {
        _ if counts.with_fields > 0 => Ok(Arrangement::PuzzleOnEachLine),
        shapes @ 2.. if shapes < lines.len() && (counts.only_shape > 0 || are_wrapped) => {
            Err(ReadErrorKind::Ambiguous(format!(
                "this ISS text seems to be several puzzles that each run over lines; put each on \
                 one line, or pass {as_lines} if each line is a puzzle"
            )))
        }
        2.. => Ok(Arrangement::PuzzleOnEachLine),
        _ if counts.only_shape > 0 => Ok(Arrangement::OnePuzzle { doubt: None }),
        _ if !are_short && !have_a_kind_each(lines) => Ok(Arrangement::PuzzleOnEachLine),
        _ if are_wrapped || are_items || options.rule_format.is_some() => {
            let doubt = format!(
                "these lines of ISS text are read as one puzzle; if each is a puzzle, pass \
                 {as_lines}, and if not, a first line such as .Shape~9x9 says so"
            );
            Ok(Arrangement::OnePuzzle { doubt: Some(doubt) })
        }
        _ => Err(ReadErrorKind::Ambiguous(format!(
            "these lines of ISS text may be one puzzle or one each; pass {} if they are one, or \
             else {as_lines}",
            options.flags.setting("format", "iss")
        ))),
    }
}

/// The name of each item of a line, such as `Cage`.
fn kinds(line: &str) -> Vec<&str> {
    let items = line.trim().split('.').filter(|item| !item.is_empty());
    items.map(|item| item.split_once('~').map_or(item, |(name, _)| name)).collect()
}

/// Whether each line has one kind of rule, which no other line has.
fn have_a_kind_each(lines: &[&str]) -> bool {
    let mut seen = Vec::new();
    for line in lines {
        match &kinds(line)[..] {
            [kind, others @ ..] if others.iter().all(|it| it == kind) && !seen.contains(kind) => {
                seen.push(*kind);
            }
            _ => return false,
        }
    }
    true
}
