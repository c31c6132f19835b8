//! The marks that stand for cells, in a classic grid and in every other notation.
#![cfg_attr(not(feature = "text"), allow(unreachable_pub, reason = "`text` exports them"))]

/// A hyphen, or a dash that a word processor or a forum has made of one.
pub fn is_dash(c: char) -> bool {
    matches!(c, '-' | '–' | '—' | '−')
}

/// A character that stands for a blank in every notation.
pub fn is_blank_mark(c: char) -> bool {
    matches!(c, '.' | '_' | '*' | 'x' | 'X' | '·') || is_dash(c)
}

/// Whether `text` holds a decimal digit.
pub fn has_digit(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit())
}
