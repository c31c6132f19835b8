//! Telling the text of a variant puzzle, which brings its own size and rules, from plain cells.

use std::collections::BTreeSet;

use ninefold_core::text::framing::{Look, long_fields};
use ninefold_core::text::{Malformed, Notation};
use ninefold_rules::{ParseError, Parsed, RuleFormat};

use super::{error::ReadErrorKind, options::ReadOptions};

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
    let line = line.split_once(" #").map_or(line, |(before, _)| before);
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

/// Whether the `lines` of `text` are together one variant puzzle: the rows of a killer, or ISS
/// text. That names its shape once, and its lines are short or each have a kind of rule to
/// themselves. The last is also true of some lists of puzzles.
pub(super) fn is_one_puzzle(
    text: &str,
    lines: &[&str],
    options: &ReadOptions,
) -> Result<bool, ReadErrorKind> {
    let format = format_of(text).filter(|_| lines.len() > 1 && options.format.is_none());
    let count = |test: fn(&&&str) -> bool| lines.iter().filter(test).count();
    if format != Some(RuleFormat::Iss) || count(|line| line.trim().contains(['\t', ','])) > 0 {
        return Ok(format == Some(RuleFormat::Killer) && format_of(lines[0]).is_none());
    }
    let mut kinds = BTreeSet::new();
    let has_own_kind = |line: &&str| {
        let items = line.trim().split('.').filter(|item| !item.is_empty());
        let own: BTreeSet<_> = items.map(|item| item.split('~').next().map(String::from)).collect();
        own.len() == 1 && kinds.insert(own)
    };
    let are_short = 2 * count(|line| line.matches('~').count() < 15) >= lines.len();
    let may_be_one =
        count(|it| it.contains(".Shape~")) <= 1 && (are_short || lines.iter().all(has_own_kind));
    if may_be_one && !are_short && options.rule_format.is_none() {
        let cause = "these lines of ISS text may be one puzzle or one each; \
                     pass --from iss if they are one, or else --from line";
        return Err(ReadErrorKind::Ambiguous(cause.into()));
    }
    Ok(may_be_one)
}
