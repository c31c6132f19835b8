//! Finding the first puzzle in JSON, and which of the values around it is its record.
//!
//! In `{"data": [{"id": 1, "game": {"board": "4..."}}]}` the *trail* to the puzzle has five values.
//! The third is the *record*, and the fourth, which has the puzzle as a member, is the *holder*.

use ninefold_core::text::framing::{Look, Rest, trim};
use ninefold_core::text::{Notation, Symbols};
use serde_json::value::RawValue;

use super::by_columns;
use super::detected::{Detection, found};
use super::votes::Votes;
use crate::read::error::{MAX_DEPTH, ReadErrorKind};
use crate::read::format::json::{Json, fields_of};
use crate::read::json::{Member, Unended, cells_text, holds, is_ended, is_one_text, members};
use crate::read::json::{skip_filler, value_end};
use crate::read::names::{PUZZLE, SOLUTION, is_among, suggests_puzzle};
use crate::read::window::{Window, utf8};
use crate::read::{columns::Columns, options::InputFormat, rules};

/// The values that lead to a puzzle, outermost first, each with its key in the one before.
type Trail<'a> = Vec<Member<'a>>;

/// A test of a value's key and cells.
type Test<'a> = &'a dyn Fn(&str, &str) -> bool;

pub(super) fn detect(window: &mut Window, mut start: usize, no_votes: &Votes<'_>) -> Detection {
    let (options, mut votes) = (no_votes.options, no_votes.clone());
    let mut end = read_values(window, start, &mut votes)?;
    if by_columns::transpose(window, start, votes.outcome().unwrap_or(votes.presumed()))? {
        (start, votes) = (0, no_votes.clone());
        end = read_values(window, start, &mut votes)?;
    }
    let (prefix, notation) = (utf8(&window.text()[start..end]), votes.outcome()?);
    let is_surely_json = options.format == Some(InputFormat::Json)
        || prefix.starts_with('{') && members(prefix).next().is_some()
        || serde_json::from_str::<&RawValue>(prefix).is_ok();
    let Some(trail) = first_puzzle(prefix, notation, is_surely_json) else { return Ok(None) };

    let (record, holder) = record_and_holder(&trail, notation, options.variant.jigsaw);
    let keys = |steps: &[Member<'_>]| steps.iter().map(|it| it.key.to_string()).collect::<Vec<_>>();
    let nesting = (record + 1 < trail.len()).then(|| keys(&trail[record + 1..=holder]));
    let columns = match &nesting {
        Some(nesting) => {
            Columns::of_record(fields_of(trail[record].value, nesting), notation, options)?
        }
        None if options.column.is_some() => {
            let cause = "the puzzles have no keys for --column to choose from";
            return Err(ReadErrorKind::Options(cause.into()));
        }
        None => Columns::fixed(&[], notation).with_labels(trail.iter().map(|step| &*step.key)),
    };
    let has_own_line = prefix.lines().any(|line| trim(line) == trail[0].value);
    let path = (record > 0 || !has_own_line).then(|| keys(&trail[1..=record]));
    found(InputFormat::Json, Json { notation, path, nesting }, columns, start)
}

/// The trail to the value that is most clearly a puzzle. Text that may not be JSON at all needs a
/// whole grid.
fn first_puzzle(prefix: &str, notation: Notation, is_surely_json: bool) -> Option<Trail<'_>> {
    let puzzle: Test<'_> = &|_, cells| is_whole(cells, notation) && notation.resembles_open(cells);
    let in_prose: Test<'_> = &|_, cells| rules::look(cells, notation) == Look::OpenInProse;
    let full_grid: Test<'_> = &|_, cells| is_whole(cells, notation);
    let damaged: Test<'_> = &|_, cells| {
        let is_many_grids = notation.resembles(cells) && cells.len() >= 3 * notation.area();
        rules::look(cells, notation) != Look::Other && !is_many_grids
    };
    let named: Test<'_> = &|key, cells| suggests_puzzle(key) && 2 * cells.len() >= notation.area();
    let weaker = [damaged, named].into_iter().filter(|_| is_surely_json);
    let mut values = outermost(prefix);
    values.sort_by_key(|value| !is_ended(value));
    let mut tests = [puzzle, in_prose, full_grid].into_iter().chain(weaker);
    tests.find_map(|test| values.iter().find_map(|value| trail(value, test)))
}

/// Reads outermost values until their puzzles settle the notation, and says where they end.
fn read_values(
    window: &mut Window,
    mut at: usize,
    votes: &mut Votes<'_>,
) -> Result<usize, ReadErrorKind> {
    // An answer alone may be from a record that has lost its puzzle, so a few more are looked at.
    let mut has_only_answers = false;
    while (!votes.are_enough() || has_only_answers && votes.total() < 8)
        && (at < window.text().len() || window.rest() == Rest::Unread)
    {
        let text = window.text();
        at += text[at..].iter().take_while(|it| it.is_ascii_whitespace() || **it == b',').count();
        let end = match value_end(text, at) {
            Err(Unended::TooDeep) => return Err(ReadErrorKind::too_deep()),
            Err(_) if window.fill() => continue,
            end => end.unwrap_or(window.text().len()),
        };
        let text = utf8(&window.text()[at..end]);
        outermost(text).iter().for_each(|value| vote(value, votes, 0));
        has_only_answers = members(text).any(|it| is_among(&it.key, SOLUTION))
            && !votes.samples[9].iter().any(|it| Notation::default().resembles_open(it));
        at = end;
    }
    // The rest of the line tells JSON Lines from values that are run together.
    Ok(window.await_line(at).map_or(at, |line| line.bytes.end))
}

/// The values that are inside no other. After a value that never ends, these are the lines, as
/// long as they are not the items of a list: the first line of JSON Lines may be damaged.
fn outermost(prefix: &str) -> Vec<&str> {
    let (mut values, mut start) = (Vec::new(), skip_filler(prefix, 0));
    while let Some(opener) = prefix[start..].chars().next() {
        let end = value_end(prefix.as_bytes(), start).unwrap_or_else(|_| {
            let line_end = prefix[start..].find('\n').map_or(prefix.len(), |it| start + it);
            let mut lines =
                prefix[line_end..].lines().map(str::trim_end).filter(|it| !it.is_empty());
            let is_value =
                |it: &str| it.starts_with(opener) && value_end(it.as_bytes(), 0) == Ok(it.len());
            let has_lines = lines.next().is_some_and(is_value)
                && lines.next().is_none_or(|it| it.starts_with(opener));
            if has_lines { line_end } else { prefix.len() }
        });
        values.push(&prefix[start..end]);
        start = skip_filler(prefix, end);
    }
    values
}

/// Sixteen rows with no value above 4 are a list of 4×4 puzzles.
fn is_list(cells: &str) -> bool {
    let is_small = |row: &str| Notation::new(4, Symbols::Standard).is_whole(row);
    cells.contains('\n') && cells.contains(['1', '2', '3', '4']) && cells.lines().all(is_small)
}

fn is_whole(cells: &str, notation: Notation) -> bool {
    notation.is_whole(cells) && !is_list(cells)
}

/// Lets `value` vote, or else the values inside it.
fn vote(value: &str, votes: &mut Votes<'_>, depth: usize) {
    let cells = cells_text(value);
    // The items of an array that is not one grid vote for themselves.
    let is_one = !value.starts_with('[')
        || is_one_text(value)
        || votes.notations.iter().any(|&it| is_whole(&cells, it));
    if !(is_one && votes.cast_for_field(&cells)) && depth < MAX_DEPTH {
        for member in members(value) {
            if votes.has_quorum() || votes.total() > 1 && votes.is_settled() {
                return;
            }
            vote(member.value, votes, depth + 1);
        }
    }
}

/// The way from `value` to the first value inside it whose key and cells pass `test`.
fn trail<'a>(value: &'a str, test: Test<'_>) -> Option<Trail<'a>> {
    fn find<'a>(member: Member<'a>, test: Test<'_>, depth: usize) -> Option<Trail<'a>> {
        let mut inner =
            members(member.value).filter(|_| depth < MAX_DEPTH && !is_one_text(member.value));
        let is_found = test(&member.key, &cells_text(member.value));
        let mut trail =
            if is_found { Vec::new() } else { inner.find_map(|it| find(it, test, depth + 1))? };
        trail.insert(0, member);
        Some(trail)
    }
    find(Member { key: "".into(), value }, test, 0)
}

/// The places in `trail` of the record and of the holder. A record is the largest value around a
/// puzzle that holds no other and is not a list. Both are the puzzle itself if it is in a collection.
fn record_and_holder(trail: &Trail<'_>, notation: Notation, jigsaw: bool) -> (usize, usize) {
    let is_puzzle = |cells: &str| rules::look(cells, notation) >= Look::OpenInProse;
    let is_in_record = match &trail[..] {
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
    let wraps_one = |outer: &&Member<'_>| {
        outer.value.starts_with('{')
            && is_ended(outer.value)
            && count_holding(outer.value, &is_puzzle) <= 1
    };
    let holder = trail.len() - 2;
    (holder - trail[..holder].iter().rev().take_while(wraps_one).count(), holder)
}

/// Whether `object` is about its member `puzzle`, rather than a collection of puzzles by name.
fn is_one_game(object: &str, puzzle: &Member<'_>, notation: Notation, jigsaw: bool) -> bool {
    let look = |value: &str| rules::look(&cells_text(value), notation);
    // Grids whose keys differ only in a number are a collection, even if none has blanks.
    let is_sibling = |other: Member<'_>| {
        let [own, others] = [&puzzle.key, &other.key].map(|key| key.trim_matches(char::is_numeric));
        own == others && other.key != puzzle.key && look(other.value) == look(puzzle.value)
    };
    let is_bare = |it: &str| notation.look(it) == Look::Open || rules::format_of(it).is_some();
    let is_alone = || {
        count_holding(object, &is_bare) <= 1 + usize::from(jigsaw)
            && !members(object).any(is_sibling)
    };
    is_among(&puzzle.key, PUZZLE) || puzzle.key == "clues" || is_alone()
}

/// How many members of `value`, up to three, hold a text that passes `test`.
fn count_holding(value: &str, test: &dyn Fn(&str) -> bool) -> usize {
    members(value).filter(|member| holds(member.value, test)).take(3).count()
}
