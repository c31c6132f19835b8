//! Finding the first puzzle in JSON, and which of the values around it is its record.

use ninefold_core::text::framing::{Look, Rest, trim};
use ninefold_core::text::{Notation, Symbols};
use serde_json::value::RawValue;

use super::by_columns;
use super::poll::{Detected, Poll};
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

pub(super) fn detect(
    window: &mut Window,
    mut start: usize,
    blank: &Poll<'_>,
) -> Result<Option<Detected>, ReadErrorKind> {
    let (options, mut poll) = (blank.options, blank.clone());
    let mut end = read_values(window, start, &mut poll)?;
    if by_columns::transpose(window, start, poll.outcome().unwrap_or(poll.presumed()))? {
        (start, poll) = (0, blank.clone());
        end = read_values(window, start, &mut poll)?;
    }
    let (prefix, notation) = (utf8(&window.text()[start..end]), poll.outcome()?);
    let is_sure = options.format == Some(InputFormat::Json)
        || prefix.starts_with('{') && members(prefix).next().is_some()
        || serde_json::from_str::<&RawValue>(prefix).is_ok();
    // The best evidence first: a puzzle, one in prose, a full grid, a damaged one, and a key's name.
    let tests: [Test<'_>; 5] = [
        &|_, cells| is_whole(cells, notation) && notation.resembles_open(cells),
        &|_, cells| rules::look(cells, notation) == Look::OpenInProse,
        &|_, cells| is_whole(cells, notation),
        &|_, cells| {
            is_sure
                && rules::look(cells, notation) != Look::Other
                && (!notation.resembles(cells) || cells.len() < 3 * notation.area())
        },
        &|key, cells| is_sure && suggests_puzzle(key) && 2 * cells.len() >= notation.area(),
    ];
    let mut values = outermost(prefix);
    values.sort_by_key(|value| !is_ended(value));
    let found = tests.into_iter().find_map(|test| values.iter().find_map(|it| trail(it, test)));
    let Some(trail) = found else { return Ok(None) };

    let (depth, holder) = record_of(&trail, notation, options.variant.jigsaw);
    let keys =
        |members: &[Member<'_>]| members.iter().map(|it| it.key.to_string()).collect::<Vec<_>>();
    let nesting = (depth + 1 < trail.len()).then(|| keys(&trail[depth + 1..=holder]));
    let columns = if let Some(nesting) = &nesting {
        let fields = fields_of(trail[depth].value, nesting);
        let names = fields.iter().map(|field| field.name.to_string()).collect();
        Columns::of(names, &[fields], notation, options)?
    } else if options.column.is_some() {
        let cause = "the puzzles have no keys for --column to choose from";
        return Err(ReadErrorKind::Options(cause.into()));
    } else {
        Columns::fixed(&[], notation)
    };
    let has_own_line = prefix.lines().any(|line| trim(line) == trail[0].value);
    let path = (depth > 0 || !has_own_line).then(|| keys(&trail[1..=depth]));
    let framing = Box::new(Json { notation, path, nesting });
    Ok(Some(Detected { format: InputFormat::Json, framing, columns, start }))
}

/// Reads outermost values until their puzzles settle the notation, and says where they end.
fn read_values(
    window: &mut Window,
    mut at: usize,
    poll: &mut Poll<'_>,
) -> Result<usize, ReadErrorKind> {
    // An answer alone may be from a record that has lost its puzzle, so a few more are looked at.
    let mut has_only_answers = false;
    while (!poll.is_over() || has_only_answers && poll.total() < 8)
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
        outermost(text).iter().for_each(|value| vote(value, poll, 0));
        has_only_answers = members(text).any(|it| is_among(&it.key, SOLUTION))
            && !poll.samples[9].iter().any(|it| Notation::default().resembles_open(it));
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

fn vote(value: &str, poll: &mut Poll<'_>, depth: usize) {
    let cells = cells_text(value);
    // The items of an array that is not one grid vote for themselves.
    let is_one = !value.starts_with('[')
        || is_one_text(value)
        || poll.notations.iter().any(|&it| is_whole(&cells, it));
    if !(is_one && poll.vote_field(&cells)) && depth < MAX_DEPTH {
        for member in members(value) {
            if poll.has_quorum() || poll.total() > 1 && poll.is_settled() {
                return;
            }
            vote(member.value, poll, depth + 1);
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

/// The places in `trail` of the record, and of the container that holds its puzzle. A record is
/// the largest value around a puzzle that holds no other and is not a list.
fn record_of(trail: &Trail<'_>, notation: Notation, jigsaw: bool) -> (usize, usize) {
    let look = |value: &str| rules::look(&cells_text(value), notation);
    let count = |value: &str, test: &dyn Fn(&str) -> bool| {
        members(value).filter(|member| holds(member.value, test)).take(3).count()
    };
    let is_puzzle = |cells: &str| rules::look(cells, notation) >= Look::OpenInProse;
    let is_bare = |it: &str| notation.look(it) == Look::Open || rules::format_of(it).is_some();
    let last = trail.len() - 1;
    let Some(holder) = last.checked_sub(1) else { return (last, last) };
    let (container, Member { key, value }) = (trail[holder].value, &trail[last]);
    let is_record = if container.starts_with('{') {
        // Grids whose keys differ only in a number are a collection, even if none has blanks.
        let is_sibling = |other: Member<'_>| {
            let is_alike =
                other.key.trim_matches(char::is_numeric) == key.trim_matches(char::is_numeric);
            is_alike && other.key != *key && look(other.value) == look(value)
        };
        let is_alone = count(container, &is_bare) <= 1 + usize::from(jigsaw);
        is_among(key, PUZZLE) || key == "clues" || is_alone && !members(container).any(is_sibling)
    } else {
        // An array in a list is a row of a table if the puzzle is not its like.
        let is_in_list = holder > 0 && trail[holder - 1].value.starts_with('[');
        is_in_list && members(container).count() > 1 && count(container, &is_puzzle) == 1
    };
    if !is_record || !is_ended(container) {
        return (last, last);
    }
    let wraps = |outer: &&Member<'_>| {
        outer.value.starts_with('{') && is_ended(outer.value) && count(outer.value, &is_puzzle) <= 1
    };
    (holder - trail[..holder].iter().rev().take_while(wraps).count(), holder)
}
