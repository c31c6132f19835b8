//! Telling the text of a variant puzzle, which brings its own size and rules, from plain cells.

use ninefold_core::text::Notation;
use ninefold_core::text::framing::long_fields;

use crate::format::{RuleFormat, detect};

/// The format of `text`, if it can be nothing but a variant puzzle. A link may also be a source
/// or hold a plain grid, and cells with spaces among them may be a puzzle and its solution.
#[doc(hidden)]
#[inline]
pub fn detect_surely(text: &str) -> Option<RuleFormat> {
    if may_have_rules(text) { sure_format(text) } else { None }
}

fn sure_format(text: &str) -> Option<RuleFormat> {
    let format = detect(text)?;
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
#[doc(hidden)]
#[inline]
pub fn may_have_rules(text: &str) -> bool {
    text.len() >= 8 && text.bytes().any(|byte| byte >= b'<')
        || text.len() >= 162 && !text.contains(' ')
}
