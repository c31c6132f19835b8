//! Finding the first puzzle in JSON, and which of the values around it is its record.

use serde_json::value::RawValue;

use super::{Detected, Poll, line_at};
use crate::read::cells::Notation;
use crate::read::format::columns::Columns;
use crate::read::format::json::scan::{Member, Unended, members, skip_filler, value_end};
use crate::read::format::json::{self, Json, cells_text, holds};
use crate::read::format::names::names_a_puzzle;
use crate::read::input::{Rest, Window};
use crate::read::{InputFormat, MAX_DEPTH, ReadErrorKind, text};

/// The values that lead to a puzzle, outermost first, each with its key in the one before.
type Trail<'a> = Vec<Member<'a>>;

pub(super) fn detect(
    window: &mut Window,
    start: usize,
    mut poll: Poll<'_>,
) -> Result<Option<Detected>, ReadErrorKind> {
    let end = read_values(window, start, &mut poll)?;
    let prefix = &window.text()[start..end];
    // The view may end in the middle of a character.
    let prefix =
        text::decode(&prefix[..prefix.iter().rposition(u8::is_ascii).map_or(0, |last| last + 1)]);
    let notation = poll.outcome()?;
    let is_whole = |cells: &str| is_puzzle(cells, notation);
    let is_damaged = |cells: &str| notation.resembles(cells) && cells.len() < 3 * notation.area();
    let is_open = |cells: &str| is_whole(cells) && notation.resembles_open(cells);
    let is_sure = poll.options.format == Some(InputFormat::Json)
        || prefix.starts_with('{')
        || serde_json::from_str::<&RawValue>(&prefix).is_ok();
    let tests: [&dyn Fn(&str) -> bool; 3] =
        [&is_open, &is_whole, &|cells| is_sure && is_damaged(cells)];
    let mut outermost = outermost(&prefix);
    outermost.sort_by_key(|value| !is_ended(value));
    let found =
        tests.into_iter().find_map(|test| outermost.iter().find_map(|value| trail(value, test)));
    let Some(trail) = found else { return Ok(None) };
    let (depth, holder) = record_of(&trail, notation, poll.options.variant.jigsaw);
    let key = |member: &Member<'_>| member.key.as_deref().map(String::from);
    let nesting: Vec<String> =
        trail[depth + 1..].iter().take(holder - depth).filter_map(key).collect();
    let columns = if depth + 1 < trail.len() {
        let fields = json::fields_of(trail[depth].value, &nesting);
        let names = fields.iter().map(|field| field.name.to_string()).collect();
        Some(Columns::assign(names, &[fields], notation, poll.options)?)
    } else if poll.options.column.is_some() {
        return Err(ReadErrorKind::Options(
            "the puzzles have no keys for --column to choose from".into(),
        ));
    } else {
        None
    };
    let has_own_line = prefix.lines().any(|line| text::trim(line) == trail[0].value);
    let path = (depth > 0 || !has_own_line).then(|| trail[1..=depth].iter().map(key).collect());
    Ok(Some(Detected {
        dialect: Box::new(Json { notation, path, nesting, columns }),
        notation,
        start,
    }))
}

/// Reads outermost values until their puzzles settle the notation, and says where they end.
fn read_values(
    window: &mut Window,
    start: usize,
    poll: &mut Poll<'_>,
) -> Result<usize, ReadErrorKind> {
    let mut at = start;
    while !poll.is_settled() && !poll.has_quorum() {
        let text = window.text();
        at = skip_filler(text, at);
        let end = value_end(text, at);
        if end == Err(Unended::TooDeep) {
            return Err(ReadErrorKind::too_deep());
        }
        if end.is_err() && window.fill() {
            continue;
        }
        let end = end.unwrap_or(window.text().len());
        for value in outermost(&text::decode(&window.text()[at..end])) {
            vote(value, poll, 0);
        }
        at = end;
        if at == window.text().len() && window.rest() != Rest::Unread {
            break;
        }
    }
    // The rest of the line tells JSON Lines from values that are run together.
    Ok(line_at(window, at).map_or(at, |line| line.bytes.end))
}

/// The values that are inside no other. After a value that never ends, these are the lines, as
/// long as they are not the items of a list: the first line of JSON Lines may be damaged.
fn outermost(prefix: &str) -> Vec<&str> {
    let (bytes, mut values, mut at) = (prefix.as_bytes(), Vec::new(), 0);
    while skip_filler(bytes, at) < bytes.len() {
        let start = skip_filler(bytes, at);
        let line_end =
            memchr::memchr(b'\n', &bytes[start..]).map_or(bytes.len(), |length| start + length);
        at = value_end(bytes, start).unwrap_or_else(|_| {
            if starts_lines(&bytes[line_end..], bytes[start]) { line_end } else { bytes.len() }
        });
        values.extend(prefix.get(start..at));
    }
    values
}

/// Whether `rest` goes on with a line that is one value, and then with another or nothing.
fn starts_lines(rest: &[u8], opener: u8) -> bool {
    let mut lines = rest
        .split(|&byte| byte == b'\n')
        .map(<[u8]>::trim_ascii_end)
        .filter(|line| !line.is_empty());
    let is_value = |line: &[u8]| line[0] == opener && value_end(line, 0) == Ok(line.len());
    lines.next().is_some_and(is_value) && lines.next().is_none_or(|line| line[0] == opener)
}

fn is_ended(value: &str) -> bool {
    value_end(value.as_bytes(), 0).is_ok()
}

/// Sixteen rows with no value above 4 are a list of 4×4 puzzles.
fn is_puzzle(cells: &str, notation: Notation) -> bool {
    let is_small = |row: &str| Notation::new(4, None).is_puzzle(row);
    let is_list =
        notation.size == 16 && cells.contains(['1', '2', '3', '4']) && cells.lines().all(is_small);
    notation.is_puzzle(cells) && !is_list
}

fn vote(value: &str, poll: &mut Poll<'_>, depth: usize) {
    let cells = cells_text(value);
    let found = poll.notations().find(|&notation| is_puzzle(&cells, notation));
    match found {
        Some(notation) => poll.vote(notation.size, &cells),
        None if depth < MAX_DEPTH => {
            for member in members(value) {
                if poll.has_quorum() || poll.total() > 1 && poll.is_settled() {
                    return;
                }
                vote(member.value, poll, depth + 1);
            }
        }
        None => {}
    }
}

/// The way from `value` to the first value inside it whose cells pass `test`.
fn trail<'a>(value: &'a str, test: &dyn Fn(&str) -> bool) -> Option<Trail<'a>> {
    fn extend<'a>(trail: &mut Trail<'a>, member: Member<'a>, test: &dyn Fn(&str) -> bool) -> bool {
        let value = member.value;
        trail.push(member);
        let is_found = test(&cells_text(value))
            || trail.len() <= MAX_DEPTH && members(value).any(|inner| extend(trail, inner, test));
        trail.truncate(trail.len() - usize::from(!is_found));
        is_found
    }
    let mut trail = Vec::new();
    extend(&mut trail, Member { key: None, value }, test).then_some(trail)
}

/// The places in `trail` of the record, and of the container that holds its puzzle. A record is
/// the largest value around a puzzle that holds no other and is not a list.
fn record_of(trail: &Trail<'_>, notation: Notation, jigsaw: bool) -> (usize, usize) {
    let is_open = |cells: &str| notation.resembles_open(cells);
    let puzzles_in =
        |value: &str| members(value).filter(|inner| holds(inner.value, &is_open)).take(3).count();

    let last = trail.len() - 1;
    let Some(holder) = last.checked_sub(1) else { return (last, last) };
    let container = trail[holder].value;
    let is_record = is_ended(container)
        && match &trail[last].key {
            Some(key) => {
                names_a_puzzle(key)
                    || key == "clues"
                    || puzzles_in(container) <= 1 + usize::from(jigsaw)
            }
            // An array in a list is a row of a table if the puzzle is not its like.
            None => {
                holder > 0
                    && trail[holder].key.is_none()
                    && members(container).count() > 1
                    && puzzles_in(container) == 1
            }
        };
    if !is_record {
        return (last, last);
    }
    let wraps = |outer: &&Member<'_>| {
        outer.value.starts_with('{') && is_ended(outer.value) && puzzles_in(outer.value) <= 1
    };
    (holder - trail[..holder].iter().rev().take_while(wraps).count(), holder)
}
