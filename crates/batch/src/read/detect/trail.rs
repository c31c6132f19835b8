//! The way through JSON to its first puzzle, and which of the values on that way is its record.
//!
//! In `{"data": [{"id": 1, "game": {"board": "4..."}}]}` the *trail* to the puzzle has five values.
//! The third is the *record*, and the fourth, which has the puzzle as a member, is the *holder*.

use ninefold_core::text::framing::Look;
use ninefold_core::text::{Notation, Symbols};

use crate::read::error::MAX_DEPTH;
use crate::read::json::{Member, cells_text, holds, is_ended, is_one_text, members};
use crate::read::names::{PUZZLE, is_among, suggests_puzzle};
use crate::read::rules;

/// The values that lead to a puzzle, outermost first, each with its key in the one before.
pub(super) type Trail<'a> = Vec<Member<'a>>;

/// A reason to take a value for a puzzle, from the strongest to the weakest.
#[derive(Clone, Copy)]
enum Sign {
    WholePuzzle,
    PuzzleInProse,
    FullGrid,
    DamagedGrid,
    Name,
}

impl Sign {
    fn is_shown_by(self, member: &Member<'_>, notation: Notation) -> bool {
        let cells = &*cells_text(member.value);
        match self {
            Self::WholePuzzle => is_one_grid(cells, notation) && notation.resembles_open(cells),
            Self::PuzzleInProse => rules::look(cells, notation) == Look::OpenInProse,
            Self::FullGrid => is_one_grid(cells, notation),
            Self::DamagedGrid => {
                let is_many_grids = notation.resembles(cells) && cells.len() >= 3 * notation.area();
                rules::look(cells, notation) != Look::Other && !is_many_grids
            }
            Self::Name => suggests_puzzle(&member.key) && 2 * cells.len() >= notation.area(),
        }
    }
}

/// Whether `cells` are one whole grid. Sixteen rows with no value above 4 are a list of 4×4 puzzles.
pub(super) fn is_one_grid(cells: &str, notation: Notation) -> bool {
    let is_small = |row: &str| Notation::new(4, Symbols::Standard).is_whole(row);
    let is_list = || {
        cells.contains('\n') && cells.contains(['1', '2', '3', '4']) && cells.lines().all(is_small)
    };
    notation.is_whole(cells) && !is_list()
}

/// The trail to what is most clearly a puzzle inside `values`. Text that may not be JSON at all
/// needs a whole grid.
pub(super) fn to_first_puzzle<'a>(
    values: &[&'a str],
    notation: Notation,
    is_surely_json: bool,
) -> Option<Trail<'a>> {
    let strong = [Sign::WholePuzzle, Sign::PuzzleInProse, Sign::FullGrid];
    let weak: &[Sign] = if is_surely_json { &[Sign::DamagedGrid, Sign::Name] } else { &[] };
    for &sign in strong.iter().chain(weak) {
        // A value that is cut short is the last resort.
        for wants_ended in [true, false] {
            for &value in values.iter().filter(|value| is_ended(value) == wants_ended) {
                let mut trail = vec![Member { key: "".into(), value }];
                if extend(&mut trail, sign, notation) {
                    return Some(trail);
                }
            }
        }
    }
    None
}

/// Extends `trail` to the first value that shows `sign`, and says whether there is one.
fn extend(trail: &mut Trail<'_>, sign: Sign, notation: Notation) -> bool {
    let last = &trail[trail.len() - 1];
    if sign.is_shown_by(last, notation) {
        return true;
    }
    if trail.len() > MAX_DEPTH || is_one_text(last.value) {
        return false;
    }
    for member in members(last.value) {
        trail.push(member);
        if extend(trail, sign, notation) {
            return true;
        }
        trail.pop();
    }
    false
}

/// The places in `trail` of the record and of the holder. A record is the largest value around a
/// puzzle that holds no other and is not a list. Both are the puzzle itself if it is in a collection.
pub(super) fn record_and_holder(
    trail: &[Member<'_>],
    notation: Notation,
    jigsaw: bool,
) -> (usize, usize) {
    let is_puzzle = |cells: &str| rules::look(cells, notation) >= Look::OpenInProse;
    let is_in_record = match trail {
        [.., holder, _] if !is_ended(holder.value) => false,
        [.., holder, puzzle] if holder.value.starts_with('{') => {
            is_one_game(holder.value, puzzle, notation, jigsaw)
        }
        // An array in a list is a row of a table, if its other items are not puzzles.
        [.., list, row, _] if list.value.starts_with('[') => {
            members(row.value).count() > 1 && count_holding(row.value, &is_puzzle) == 1
        }
        _ => false,
    };
    if !is_in_record {
        return (trail.len() - 1, trail.len() - 1);
    }
    let wraps_one = |outer: &str| {
        outer.starts_with('{') && is_ended(outer) && count_holding(outer, &is_puzzle) <= 1
    };
    let holder = trail.len() - 2;
    let mut record = holder;
    while record > 0 && wraps_one(trail[record - 1].value) {
        record -= 1;
    }
    (record, holder)
}

/// Whether `object` is about its member `puzzle`, rather than a collection of puzzles by name.
fn is_one_game(object: &str, puzzle: &Member<'_>, notation: Notation, jigsaw: bool) -> bool {
    if is_among(&puzzle.key, PUZZLE) || puzzle.key == "clues" {
        return true;
    }
    let is_bare = |it: &str| notation.look(it) == Look::Open || rules::format_of(it).is_some();
    // Grids whose keys differ only in a number are a collection, even if none has blanks.
    let look = |value: &str| rules::look(&cells_text(value), notation);
    let is_sibling = |other: Member<'_>| {
        other.key != puzzle.key
            && other.key.trim_matches(char::is_numeric) == puzzle.key.trim_matches(char::is_numeric)
            && look(other.value) == look(puzzle.value)
    };
    // A region map may look like a puzzle too.
    count_holding(object, &is_bare) <= 1 + usize::from(jigsaw) && !members(object).any(is_sibling)
}

/// How many members of `value`, up to three, hold a text that passes `test`.
fn count_holding(value: &str, test: &dyn Fn(&str) -> bool) -> usize {
    members(value).filter(|member| holds(member.value, test)).take(3).count()
}
