//! Telling the text of a variant puzzle, which brings its own size and rules, from plain cells.

use ninefold_core::text::framing::{Look, long_fields};
use ninefold_core::text::{Malformed, Notation};
use ninefold_rules::{ParseError, Parsed, RuleFormat};

/// The format of `text`, if it can be nothing but a variant puzzle. A link may also be a source
/// or hold a plain grid, and cells with spaces among them may be a puzzle and its solution.
pub(super) fn format_of(text: &str) -> Option<RuleFormat> {
    let format = ninefold_rules::detect(text)?;
    let is_sure = if text.contains("://") && !text.starts_with(['{', '.', '#']) {
        let is_packed = text.contains("N4Ig") || text.contains("?q=.");
        is_packed || text.len() > 200 && long_fields(text, Notation::default(), false).is_empty()
    } else {
        format != RuleFormat::Iss
            || text.contains('~')
            || !text.trim().contains(char::is_whitespace)
    };
    is_sure.then_some(format)
}

/// The variant puzzle among the fields of a line.
pub(super) fn in_line(line: &str) -> Option<&str> {
    let line = line.split_once(" #").map_or(line, |(before, _)| before);
    line.split('\t').chain(line.split(' ')).find(|field| format_of(field).is_some())
}

/// What a field seems to hold. A plain puzzle beside a variant one is the likelier to be meant.
pub(super) fn look(text: &str, notation: Notation) -> Look {
    if format_of(text).is_some() { Look::OpenInProse } else { notation.look(text) }
}

pub(super) fn parse(text: &str, format: RuleFormat) -> Result<Parsed, Malformed> {
    ninefold_rules::parse(text, format).map_err(|error| match error {
        ParseError::Unsupported(_) => Malformed::unsupported(error),
        _ => Malformed::new(error),
    })
}

/// Why `text` cannot be read, if it is a link that holds no grid, whole or damaged.
pub(super) fn link_refusal(text: &str) -> Option<Malformed> {
    let is_bare = text.contains("://") && long_fields(text, Notation::default(), false).is_empty();
    parse(text, ninefold_rules::detect(text).filter(|_| is_bare)?).err()
}

/// Whether several `lines` of ISS text are one puzzle rather than one each; `None` if either is
/// likely. A puzzle names its shape once, and a line that is part of one is short or has a kind of
/// rule to itself.
pub(super) fn is_one_puzzle(lines: &[&str]) -> Option<bool> {
    let count = |test: fn(&&&str) -> bool| lines.iter().filter(test).count();
    if count(|line| line.contains(".Shape~")) > 1 {
        return Some(false);
    } else if 2 * count(|line| line.matches('~').count() < 15) >= lines.len() {
        return Some(true);
    }
    let mut kinds = Vec::new();
    for (at, line) in lines.iter().enumerate() {
        let items = line.trim().split('.').filter(|item| !item.is_empty());
        kinds.extend(items.map(|item| (item.split('~').next(), at)));
    }
    kinds.sort_unstable();
    kinds.dedup();
    let has_own_kinds = kinds.len() == lines.len() && kinds.windows(2).all(|it| it[0].0 != it[1].0);
    (!has_own_kinds).then_some(false)
}
