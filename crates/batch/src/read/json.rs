//! JSON values as text. Their ends are found by matching brackets, because a value may be cut short
//! by the view or damaged, and must still be told from its neighbours. `serde_json` judges them.

use std::borrow::Cow;

use memchr::memchr3;
use ninefold_core::text::framing::flatten;
use serde_json::value::RawValue;

use super::error::MAX_DEPTH;

/// Why a value has no end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unended {
    /// The text ends first.
    Cut,
    /// A line ends inside a string.
    OpenString,
    TooDeep,
}

/// The place of the first character from `at` on that is not space, a comma or a byte-order mark.
pub(super) fn skip_filler(text: &str, at: usize) -> usize {
    let is_filler = |c: char| c.is_ascii_whitespace() || ",\u{1a}\u{feff}".contains(c);
    text.len() - text[at..].trim_start_matches(is_filler).len()
}

fn string_end(bytes: &[u8], quote: usize) -> Result<usize, Unended> {
    let mut at = quote + 1;
    loop {
        at += bytes.get(at..).and_then(|it| memchr3(b'"', b'\\', b'\n', it)).ok_or(Unended::Cut)?;
        match bytes[at] {
            b'"' => return Ok(at + 1),
            b'\\' => at += 2,
            _ => return Err(Unended::OpenString),
        }
    }
}

/// The end of the value that starts at `start`. It is past `start`.
pub(super) fn value_end(bytes: &[u8], start: usize) -> Result<usize, Unended> {
    let (mut at, mut depth) = (start, 0);
    loop {
        match bytes.get(at).ok_or(Unended::Cut)? {
            b'"' if at == start => return string_end(bytes, at),
            b'[' | b'{' if at == start => depth = 1,
            b',' | b']' | b'}' | b'\r' | b'\n' | b' ' | b'\t' if depth == 0 && at > start => {
                return Ok(at);
            }
            _ if depth == 0 => {}
            b'"' => at = string_end(bytes, at)? - 1,
            b'[' | b'{' if depth == MAX_DEPTH => return Err(Unended::TooDeep),
            b'[' | b'{' => depth += 1,
            b']' | b'}' if depth == 1 => return Ok(at + 1),
            b']' | b'}' => depth -= 1,
            _ => {}
        }
        at += 1;
    }
}

/// Checks that `text` is one value of JSON.
pub(super) fn validate(text: &str) -> serde_json::Result<()> {
    serde_json::from_str::<&RawValue>(text).map(drop)
}

pub(super) fn is_ended(value: &str) -> bool {
    value_end(value.as_bytes(), 0).is_ok()
}

/// The key at `start`, and where its value starts.
pub(super) fn key_at(text: &str, start: usize) -> Result<(Cow<'_, str>, usize), Unended> {
    let end = string_end(text.as_bytes(), start)?;
    let gap = text[end..].find(|c: char| c != ':' && !c.is_ascii_whitespace());
    Ok((unquote(&text[start..end]), end + gap.ok_or(Unended::Cut)?))
}

/// The text of a string, or any other value as it is.
pub(super) fn unquote(value: &str) -> Cow<'_, str> {
    match value.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(inside) if !inside.contains('\\') => inside.into(),
        Some(_) => serde_json::from_str::<String>(value).map_or(value.into(), Cow::Owned),
        None => value.into(),
    }
}

/// What an array or an object holds.
pub(super) struct Member<'a> {
    /// Empty in an array.
    pub(super) key: Cow<'a, str>,
    pub(super) value: &'a str,
}

/// The members of a container; none for any other value. If the text is cut short, so is the last.
pub(super) fn members(container: &str) -> Members<'_> {
    Members { container, at: if container.starts_with(['[', '{']) { 1 } else { container.len() } }
}

#[derive(Clone)]
pub(super) struct Members<'a> {
    container: &'a str,
    at: usize,
}

impl<'a> Iterator for Members<'a> {
    type Item = Member<'a>;

    fn next(&mut self) -> Option<Member<'a>> {
        let container = self.container;
        let start = skip_filler(container, self.at);
        let (key, start) = match (container.as_bytes().get(start)?, container.starts_with('{')) {
            (b'"', true) => key_at(container, start).ok()?,
            (b']' | b'}', _) | (_, true) => return None,
            _ => ("".into(), start),
        };
        self.at = value_end(container.as_bytes(), start).unwrap_or(container.len());
        Some(Member { key, value: &container[start..self.at] })
    }
}

/// Whether `value` is the messages of a chat, which are one text and not a list of records.
fn is_chat(value: &str) -> bool {
    let opens_chat = |it: Member<'_>| {
        matches!(&*it.key, "role" | "from")
            && matches!(&*unquote(it.value), "system" | "developer" | "user" | "human")
    };
    value.starts_with('[')
        && value[1..].trim_start().starts_with('{')
        && members(value).take(1).any(|first| members(first.value).any(opens_chat))
}

/// Whether `value` is a puzzle of f-puzzles.
fn is_f_puzzles(value: &str) -> bool {
    let is_grid =
        |it: Member<'_>| it.key == "grid" && it.value.starts_with('[') && it.value.contains('{');
    value.starts_with('{') && members(value).any(is_grid) && ninefold_rules::detect(value).is_some()
}

/// Whether `value` is a container that is read as one text.
pub(super) fn is_one_text(value: &str) -> bool {
    is_chat(value) || is_f_puzzles(value)
}

/// A value as the text that its cells are read from. Empty for what cannot hold them.
pub(super) fn cells_text(value: &str) -> Cow<'_, str> {
    fn strings(value: &str, depth: usize) -> String {
        let inner = members(value).filter(|_| depth > 0).map(|it| strings(it.value, depth - 1));
        if value.starts_with('"') {
            unquote(value).into_owned() + "\n\n#\n"
        } else {
            inner.collect()
        }
    }
    // The strings of an array are its rows, unless they are too long or have other letters.
    let is_text = |it: Member<'_>| {
        it.value.starts_with('"')
            && (it.value.len() > 110
                || it.value.contains(['o', 's', 't', '~']) && it.value.len() > 30)
    };
    match value.as_bytes() {
        _ if is_f_puzzles(value) => value.into(),
        _ if is_chat(value) => strings(value, 4).into(),
        [b'[', ..] if !value.contains('{') && !members(value).take(1).any(is_text) => {
            flatten(value).unwrap_or_default().into()
        }
        b"null" | [b'[' | b'{', ..] => "".into(),
        _ => unquote(value),
    }
}

/// Whether the text of `value`, or of anything inside it, passes `test`.
pub(super) fn holds(value: &str, test: &dyn Fn(&str) -> bool) -> bool {
    fn within(value: &str, test: &dyn Fn(&str) -> bool, depth: usize) -> bool {
        test(&cells_text(value))
            || depth > 0 && members(value).any(|it| within(it.value, test, depth - 1))
    }
    within(value, test, MAX_DEPTH / 8)
}
