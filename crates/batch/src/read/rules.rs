//! Telling the text of a variant puzzle, which brings its own size and rules, from plain cells.

use ninefold_core::text::framing::{Look, long_fields};
use ninefold_core::text::{Malformed, Notation};
pub(super) use ninefold_rules::detect_surely as format_of;
use ninefold_rules::{Parsed, RuleFormat, may_have_rules};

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
    ninefold_rules::parse(text, format).map_err(Malformed::from)
}

/// Why `text` cannot be read, if it is a link that holds no grid, whole or damaged.
pub(super) fn link_refusal(text: &str) -> Option<Malformed> {
    let is_bare = text.contains("://") && long_fields(text, Notation::default(), false).is_empty();
    parse(text, ninefold_rules::detect(text).filter(|_| is_bare)?).err()
}
