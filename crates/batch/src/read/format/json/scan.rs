//! Finding where JSON values end, without parsing them. `serde_json` judges each record later.

use std::borrow::Cow;

use memchr::memchr3;

use crate::read::MAX_DEPTH;

/// Why a value has no end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::read) enum Unended {
    /// The text ends first.
    Cut,
    /// A line ends inside a string.
    OpenString,
    TooDeep,
}

/// The place of the first byte from `at` on that is not space, a comma or a byte-order mark.
pub(in crate::read) fn skip_filler(bytes: &[u8], at: usize) -> usize {
    let is_filler = |byte: &&u8| byte.is_ascii_whitespace() || b",\x1a\xef\xbb\xbf".contains(byte);
    at + bytes[at..].iter().take_while(is_filler).count()
}

fn string_end(bytes: &[u8], quote: usize) -> Result<usize, Unended> {
    let mut at = quote + 1;
    loop {
        at += bytes
            .get(at..)
            .and_then(|rest| memchr3(b'"', b'\\', b'\n', rest))
            .ok_or(Unended::Cut)?;
        match bytes[at] {
            b'"' => return Ok(at + 1),
            b'\\' => at += 2,
            _ => return Err(Unended::OpenString),
        }
    }
}

/// The end of the value that starts at `start`. It is past `start`.
pub(in crate::read) fn value_end(bytes: &[u8], start: usize) -> Result<usize, Unended> {
    match bytes.get(start).ok_or(Unended::Cut)? {
        b'"' => return string_end(bytes, start),
        b'[' | b'{' => {}
        _ => {
            let length = bytes[start + 1..].iter().position(|byte| b",]}\r\n \t".contains(byte));
            return length.map(|length| start + 1 + length).ok_or(Unended::Cut);
        }
    }
    let (mut at, mut depth) = (start, 0);
    loop {
        match bytes.get(at).ok_or(Unended::Cut)? {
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

/// The end of the key at `start`, and the start of its value.
pub(super) fn key_end(bytes: &[u8], start: usize) -> Result<(usize, usize), Unended> {
    let end = if bytes[start] == b'"' {
        string_end(bytes, start)?
    } else {
        return Err(Unended::OpenString);
    };
    let gap = bytes[end..].iter().position(|&byte| byte != b':' && !byte.is_ascii_whitespace());
    Ok((end, end + gap.ok_or(Unended::Cut)?))
}

/// The text of a string, or any other value as it is.
pub(in crate::read) fn unquote(value: &str) -> Cow<'_, str> {
    match value.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(inside) if !inside.contains('\\') => inside.into(),
        Some(_) => serde_json::from_str::<String>(value).map_or(value.into(), Cow::Owned),
        None => value.into(),
    }
}

/// What an array or an object holds.
pub(in crate::read) struct Member<'a> {
    /// `None` in an array.
    pub(in crate::read) key: Option<Cow<'a, str>>,
    pub(in crate::read) value: &'a str,
}

/// The members of a container; none for any other value. If the text is cut short, so is the last.
pub(in crate::read) fn members(container: &str) -> impl Iterator<Item = Member<'_>> + Clone {
    let bytes = container.as_bytes();
    let mut at = if container.starts_with(['[', '{']) { 1 } else { bytes.len() };
    std::iter::from_fn(move || {
        let start = skip_filler(bytes, at);
        bytes.get(start).filter(|byte| !b"]}".contains(byte))?;
        let (key, start) = if bytes[0] == b'{' {
            let (end, value) = key_end(bytes, start).ok()?;
            (Some(unquote(container.get(start..end)?)), value)
        } else {
            (None, start)
        };
        at = value_end(bytes, start).unwrap_or(bytes.len());
        Some(Member { key, value: container.get(start..at)? })
    })
}

/// A value as the text of its cells: commas between the cells of an array, and a line for each
/// row of a nested one. Empty for what cannot be cells.
pub(in crate::read) fn cells_text(value: &str) -> String {
    /// No array of cells is longer, however it is indented.
    const LONGEST: usize = 1 << 16;
    fn flat(value: &str) -> Cow<'_, str> {
        let cell = |member: Member<'_>| match unquote(member.value).as_ref() {
            "null" | "" | " " => ".".to_owned(),
            cell if cell.len() > 4 || cell.starts_with(['[', '{']) => "?".to_owned(),
            cell => cell.to_owned(),
        };
        if value.starts_with('[') {
            members(value).map(cell).collect::<Vec<_>>().join(",").into()
        } else {
            unquote(value)
        }
    }
    let is_row = |value: &str| value.starts_with('[') || value.starts_with('"') && value.len() > 5;
    if value == "null" || value.starts_with('{') || value.starts_with('[') && value.len() > LONGEST
    {
        String::new()
    } else if members(value).next().is_some_and(|first| is_row(first.value)) {
        members(value).map(|row| flat(row.value)).collect::<Vec<_>>().join("\n")
    } else {
        flat(value).into_owned()
    }
}
