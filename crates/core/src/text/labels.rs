//! The labels of a drawn grid's rows and columns, which are known by counting up.

use alloc::vec::Vec;

use super::chars::{is_bar, range_in, tokens};

/// The number that a label stands for: `3`, `3.`, `C`, `r3`, `c3` and `row3` all give 3.
fn ordinal(label: &str) -> Option<u32> {
    let label = label.trim_end_matches(".0").trim_matches(['*', '.']);
    match label.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Some(u32::from(letter & 0x1f)),
        _ => label.trim_start_matches(|c| "rowclumnROWCLUMN_".contains(c)).parse().ok(),
    }
}

/// Whether `ordinals` go up by one from 0 or 1, or down to it. Letters often leave out `I`.
fn counts_up(ordinals: &[u32]) -> bool {
    let rises = |low: u32, high: u32| high.checked_sub(low) == Some(1) || (low, high) == (8, 10);
    let steps = || ordinals.windows(2);
    matches!(ordinals, [0 | 1, ..]) && steps().all(|pair| rises(pair[0], pair[1]))
        || matches!(ordinals, [.., 1]) && steps().all(|pair| rises(pair[1], pair[0]))
}

/// Whether `line` labels `size` columns, perhaps after a label for the corner.
pub(super) fn is_header(line: &str, size: usize) -> bool {
    let count = tokens(line).take(size + 2).count();
    let ordinals = || tokens(line).skip(count - size).map(ordinal).collect::<Option<Vec<u32>>>();
    (size..=size + 1).contains(&count) && ordinals().is_some_and(|it| counts_up(&it))
        || size <= 9 && tokens(line).flat_map(str::chars).eq(('1'..='9').take(size))
}

/// The label that `line` starts with, and the rest of the line.
pub(super) fn split_label(line: &str) -> Option<(&str, &str)> {
    let label = tokens(line).take(2).find(|token| !token.eq_ignore_ascii_case("row"))?;
    let rest = &line[range_in(line, label).end..];
    let rest = rest.strip_prefix('"').unwrap_or(rest);
    ordinal(label)
        .map(|_| (label, rest.strip_prefix([',', ';', '\t', ':', ')', ' ']).unwrap_or(rest)))
}

/// `rows` without their labels, if each starts with the next label. All may end with it too.
pub(super) fn without_labels<'a>(rows: &[&'a str]) -> Option<Vec<&'a str>> {
    let split: Vec<_> = rows.iter().map(|row| split_label(row)).collect::<Option<_>>()?;
    let inner = |&(label, rest): &(&str, &'a str)| {
        Some(rest.trim_end().strip_suffix(label)?.trim_end()).filter(|it| it.ends_with(is_bar))
    };
    let ordinals: Vec<u32> = split.iter().filter_map(|(label, _)| ordinal(label)).collect();
    let inners = counts_up(&ordinals).then(|| split.iter().map(inner).collect::<Option<_>>())?;
    inners.or_else(|| Some(split.iter().map(|(_, rest)| *rest).collect()))
}
