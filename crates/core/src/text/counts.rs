//! Counting a line's cells without reading them, which rules out most sizes in one pass.

use super::chars::is_separator;

/// How many cells a line would have, in each of the ways that they can be written.
#[derive(Debug, Default)]
pub struct CellCounts {
    /// The characters that are not separators.
    marks: usize,
    tokens: usize,
    /// The commas, semicolons, tabs, bars and exclamation marks.
    delimiters: [usize; 5],
}

impl CellCounts {
    /// Those of `line`.
    pub fn of(line: &str) -> Self {
        let (mut counts, mut is_in_token) = (Self::default(), false);
        for c in line.chars() {
            let is_mark = !is_separator(c);
            if is_mark {
                counts.marks += 1;
                counts.tokens += usize::from(!is_in_token);
            } else if let Some(kind) = [',', ';', '\t', '|', '!'].iter().position(|&it| it == c) {
                counts.delimiters[kind] += 1;
            }
            is_in_token = is_mark;
        }
        counts
    }

    /// Whether the line has `count` characters, tokens or fields, give or take a delimiter at its ends.
    pub(super) fn may_be(&self, count: usize) -> bool {
        self.marks == count
            || self.tokens == count
            || self.delimiters.iter().any(|it| it.abs_diff(count) <= 1)
    }

    /// The same for a row, where a `!` may be a cell with no candidate, and a space a blank.
    pub fn may_be_row(&self, size: usize) -> bool {
        self.may_be(size)
            || self.tokens + self.delimiters[4] == size
            || self.marks < size && size <= 9
    }
}
