//! Reading the first values of JSON, until it is clear which of them are the records.

use ninefold_core::text::Notation;
use ninefold_core::text::framing::{Rest, trim};

use super::detected::{Detection, found};
use super::{allowed::Allowed, by_columns, trail, votes::Votes};
use crate::read::error::{MAX_DEPTH, ReadErrorKind};
use crate::read::format::json::{Json, fields_of};
use crate::read::json::{Member, Unended, cells_text, is_one_text, members};
use crate::read::json::{skip_filler, validate, value_end};
use crate::read::names::{SOLUTION, is_among};
use crate::read::window::{Window, utf8};
use crate::read::{columns::Columns, options::InputFormat};

/// An answer alone may be from a record that has lost its puzzle, so this many are looked at.
const MAX_LONE_ANSWERS: usize = 8;

/// The JSON begins at `start`.
pub(super) fn detect(window: &mut Window, mut start: usize, allowed: &Allowed<'_>) -> Detection {
    let options = allowed.options;
    let (mut votes, mut end) = survey(window, start, allowed)?;
    if by_columns::transpose(window, start, votes.outcome().unwrap_or(allowed.presumed()))? {
        start = 0;
        (votes, end) = survey(window, start, allowed)?;
    }
    let text = utf8(&window.text()[start..end]);
    let notation = votes.outcome()?;
    let is_surely_json = allowed.is_only(InputFormat::Json)
        || text.starts_with('{') && members(text).next().is_some()
        || validate(text).is_ok();
    let Some(trail) = trail::to_first_puzzle(&outermost(text), notation, is_surely_json) else {
        return Ok(None);
    };

    let (record, holder) = trail::record_and_holder(&trail, notation, options.variant.jigsaw);
    let has_fields = record + 1 < trail.len();
    let nesting = has_fields.then(|| keys(&trail[record + 1..=holder]));
    let columns = if let Some(nesting) = &nesting {
        Columns::of_record(fields_of(trail[record].value, nesting), notation, options)?
    } else if options.column.is_some() {
        let column = options.flags.option("column");
        let cause = format!("the puzzles have no keys for {column} to choose from");
        return Err(ReadErrorKind::Options(cause));
    } else {
        let labels: Vec<&str> = trail.iter().map(|step| &*step.key).collect();
        Columns::fixed(&[], notation).with_labels(&labels)
    };
    let is_json_lines = record == 0 && text.lines().any(|line| trim(line) == trail[0].value);
    let path = (!is_json_lines).then(|| keys(&trail[1..=record]));
    found(InputFormat::Json, Box::new(Json { notation, path, nesting }), columns, start)
}

fn keys(members: &[Member<'_>]) -> Vec<String> {
    members.iter().map(|member| String::from(&*member.key)).collect()
}

/// Reads values from `at` on until their puzzles settle the notation. It returns their votes, and
/// where they end.
fn survey<'a>(
    window: &mut Window,
    mut at: usize,
    allowed: &'a Allowed<'a>,
) -> Result<(Votes<'a>, usize), ReadErrorKind> {
    let mut votes = Votes::new(allowed);
    let mut has_only_answers = false;
    while (!votes.are_enough() || has_only_answers && votes.total() < MAX_LONE_ANSWERS)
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
        for value in outermost(text) {
            vote(value, &mut votes, allowed, 0);
        }
        has_only_answers = members(text).any(|member| is_among(&member.key, SOLUTION))
            && !votes.samples(9).iter().any(|sample| Notation::default().resembles_open(sample));
        at = end;
    }
    // The rest of the line tells JSON Lines from values that are run together.
    Ok((votes, window.await_line(at).map_or(at, |line| line.bytes.end)))
}

/// Lets `value` vote, or else the values inside it.
fn vote(value: &str, votes: &mut Votes<'_>, allowed: &Allowed<'_>, depth: usize) {
    let cells = cells_text(value);
    // The items of an array that is not one grid vote for themselves.
    let is_one_field = !value.starts_with('[')
        || is_one_text(value)
        || allowed.notations.iter().any(|&notation| trail::is_one_grid(&cells, notation));
    if is_one_field && votes.cast_for_field(&cells) || depth == MAX_DEPTH {
        return;
    }
    for member in members(value) {
        if votes.has_quorum() || votes.total() > 1 && votes.is_settled() {
            return;
        }
        vote(member.value, votes, allowed, depth + 1);
    }
}

/// The values of `text` that are inside no other.
fn outermost(text: &str) -> Vec<&str> {
    let mut values = Vec::new();
    let mut start = skip_filler(text, 0);
    while let Some(opener) = text[start..].chars().next() {
        let end = value_end(text.as_bytes(), start)
            .unwrap_or_else(|_| start + length_of_unended(&text[start..], opener));
        values.push(&text[start..end]);
        start = skip_filler(text, end);
    }
    values
}

/// How much of `text` belongs to a value that starts with `opener` and never ends: one line if more
/// such values follow on lines of their own, for it is then a damaged line of JSON Lines.
fn length_of_unended(text: &str, opener: char) -> usize {
    let Some((first, rest)) = text.split_once('\n') else { return text.len() };
    let mut lines = rest.lines().map(str::trim_end).filter(|line| !line.is_empty());
    let is_value =
        |line: &str| line.starts_with(opener) && value_end(line.as_bytes(), 0) == Ok(line.len());
    let is_json_lines = lines.next().is_some_and(is_value)
        && lines.next().is_none_or(|line| line.starts_with(opener));
    if is_json_lines { first.len() } else { text.len() }
}
