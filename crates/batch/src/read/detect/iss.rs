//! Whether several lines of ISS text are one puzzle, or a puzzle each.
//!
//! The text allows a line break anywhere, and any run of items is a puzzle, so both readings parse.
//! Only `.Shape` settles it, because a puzzle names its shape once.

use std::collections::BTreeSet;

use crate::read::{error::ReadErrorKind, options::ReadOptions};

/// A line with fewer arguments than this is seldom a whole puzzle.
const SHORT: usize = 15;

pub(super) enum Reading {
    PuzzleOnEachLine,
    OnePuzzle {
        /// A warning, unless the text leaves no doubt.
        doubt: Option<String>,
    },
}

/// How to read `lines`, none of which is empty or a comment.
pub(super) fn reading(lines: &[&str], options: &ReadOptions) -> Result<Reading, ReadErrorKind> {
    let count = |test: &dyn Fn(&str) -> bool| lines.iter().filter(|line| test(line.trim())).count();
    let (shapes, has_fields) =
        (count(&|it| it.contains(".Shape~")), count(&|it| it.contains(['\t', ','])) > 0);
    let has_lone_shape = count(&|it| it.starts_with(".Shape~") && items(it).count() == 1) > 0;
    let are_short = 2 * count(&|it| it.matches('~').count() < SHORT) >= lines.len();
    let are_single_items = count(&|it| items(it).count() == 1) == lines.len();
    let is_wrapped = are_short && count(&|it| !it.starts_with('.')) > 0;
    let ambiguous = |cause: &str| Err(ReadErrorKind::Ambiguous(cause.into()));
    match shapes {
        _ if has_fields => Ok(Reading::PuzzleOnEachLine),
        2.. if shapes < lines.len() && (has_lone_shape || is_wrapped) => ambiguous(
            "this ISS text seems to be several puzzles that each run over lines; put each on one \
             line, or pass --from line if each line is a puzzle",
        ),
        2.. => Ok(Reading::PuzzleOnEachLine),
        _ if has_lone_shape => Ok(Reading::OnePuzzle { doubt: None }),
        _ if !are_short && !have_a_kind_each(lines) => Ok(Reading::PuzzleOnEachLine),
        _ if is_wrapped || are_short && are_single_items || options.rule_format.is_some() => {
            let doubt = "these lines of ISS text are read as one puzzle; if each is a puzzle, pass \
                         --from line, and if not, a first line such as .Shape~9x9 says so";
            Ok(Reading::OnePuzzle { doubt: Some(doubt.into()) })
        }
        _ => ambiguous(
            "these lines of ISS text may be one puzzle or one each; \
             pass --from iss if they are one, or else --from line",
        ),
    }
}

fn items(line: &str) -> impl Iterator<Item = &str> {
    line.trim().split('.').filter(|item| !item.is_empty())
}

/// Whether each line has one kind of rule, which no other line has.
fn have_a_kind_each(lines: &[&str]) -> bool {
    let mut seen = BTreeSet::new();
    lines.iter().all(|line| {
        let kinds: BTreeSet<_> = items(line).map(|item| item.split('~').next()).collect();
        kinds.len() == 1 && seen.insert(kinds)
    })
}
