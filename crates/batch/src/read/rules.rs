//! Telling the text of a variant puzzle, which brings its own size and rules, from plain cells.

use ninefold_core::text::framing::{Look, long_fields};
use ninefold_core::text::{Malformed, Notation};
use ninefold_rules::{ParseError, Parsed, RuleFormat};

/// The format of `text`, if it can be nothing but a variant puzzle. A link may also be a source
/// or hold a plain grid, and cells with spaces among them may be a puzzle and its solution.
pub(super) fn format_of(text: &str) -> Option<RuleFormat> {
    let format = ninefold_rules::detect(Some(text).filter(|text| may_have_rules(text))?)?;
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

/// A quick test that most plain text fails. Only a jigsaw's short form has no letter.
fn may_have_rules(text: &str) -> bool {
    text.len() >= 8 && text.bytes().any(|byte| byte >= b'<')
        || text.len() >= 162 && !text.contains(' ')
}

/// The variant puzzle among the fields of a line.
pub(super) fn in_line(line: &str) -> Option<&str> {
    let line = Some(line).filter(|line| may_have_rules(line))?;
    let comment = line.match_indices('#').find(|&(at, _)| line[..at].ends_with(' '));
    let line = comment.map_or(line, |(at, _)| &line[..at - 1]);
    let words = line.split(' ').filter(|word| word.len() < line.len());
    line.split('\t').chain(words).find(|field| format_of(field).is_some())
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
