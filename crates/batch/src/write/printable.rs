//! Users' text on a terminal.

use std::borrow::Cow;

/// `text` with its control characters escaped, so that it cannot steer a terminal.
pub fn printable(text: &str) -> Cow<'_, str> {
    let escape = |c: char| if c.is_control() { c.escape_debug().to_string() } else { c.into() };
    if text.contains(char::is_control) { text.chars().map(escape).collect() } else { text.into() }
}
