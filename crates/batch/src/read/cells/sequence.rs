//! A known number of cells on one line: run together, spaced, or delimited.

use ninefold_core::DigitSet;

use super::{Cells, Notation, is_blank_mark};
use crate::read::{Malformed, Symbols, text};

/// What stands before a cell.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Gap {
    None,
    Space,
    Mark,
}

impl Notation {
    /// Exactly `count` cells: a row or a whole puzzle.
    pub(in crate::read) fn sequence(self, line: &str, count: usize) -> Result<Cells, Malformed> {
        if let Some(cells) = self.delimited(line, count) {
            return Ok(cells);
        }
        let (cells, gaps) = self.scan(line)?;
        if cells.len() != count {
            return Err(Malformed::new(format!("expected {count} cells, found {}", cells.len())));
        }
        if !self.is_regular(&gaps) {
            return Err(Malformed::new("the cells are grouped unevenly, so one may be misplaced"));
        }
        Ok(cells)
    }

    /// Cells with one delimiter between each two, where an empty field may be a blank.
    fn delimited(self, line: &str, count: usize) -> Option<Cells> {
        let has_count = |delimiter: &char| line.matches(*delimiter).count() + 1 == count;
        let delimiter = [',', ';', '\t'].into_iter().find(has_count)?;
        let is_padding = |c| text::is_space(c) || "[](){}\"'".contains(c);
        let fields = line.split(delimiter).map(|field| field.trim_matches(is_padding));
        let mut marked = fields.clone().filter_map(|field| self.cell(field));
        let empty = (!marked.any(|cell| cell == self.blank())).then(|| self.blank());
        fields.map(|field| if field.is_empty() { empty } else { self.cell(field) }).collect()
    }

    /// The cell that a whole token stands for: a symbol, or a number such as `12` or `5.0`.
    pub(in crate::read) fn cell(self, token: &str) -> Option<DigitSet> {
        match token.strip_suffix(".0").unwrap_or(token).as_bytes() {
            [symbol] => self.symbol(char::from(*symbol)),
            [tens @ b'0'..=b'2', ones @ b'0'..=b'9'] if self.allows_numbers() => {
                self.number(u32::from((tens - b'0') * 10 + (ones - b'0')))
            }
            b".." | b"--" | b"__" if self.allows_numbers() => Some(self.blank()),
            _ => None,
        }
    }

    fn allows_numbers(self) -> bool {
        self.size > 9 && self.symbols != Symbols::Hex
    }

    /// Every cell of `line`, and the gap before each.
    fn scan(self, line: &str) -> Result<(Cells, Vec<Gap>), Malformed> {
        let is_number = |token: &str| {
            token.len() <= 2 && token.chars().all(|c| c.is_ascii_digit() || is_blank_mark(c))
        };
        let numbers =
            self.allows_numbers() && text::tokens(line).all(|token| is_number(&line[token]));
        let (mut cells, mut gaps, mut end) = (Vec::new(), Vec::new(), 0);
        for token in text::tokens(line) {
            let (before, word) = (&line[end..token.start], &line[token.clone()]);
            if end > 0 && before.matches([',', ';']).count() > 1 {
                return Err(Malformed::new(format!(
                    "the field after cell {} is empty",
                    cells.len()
                )));
            }
            gaps.push(if before.chars().all(text::is_space) { Gap::Space } else { Gap::Mark });
            if numbers {
                cells.push(self.cell(word).ok_or_else(|| self.unknown(word, cells.len()))?);
            } else {
                for c in word.chars() {
                    cells.push(
                        self.symbol(c).ok_or_else(|| self.unknown(&c.to_string(), cells.len()))?,
                    );
                }
            }
            gaps.resize(cells.len(), Gap::None);
            end = token.end;
        }
        Ok((cells, gaps))
    }

    fn unknown(self, found: &str, index: usize) -> Malformed {
        let (place, size) = (index + 1, self.size);
        let found = found.escape_debug();
        Malformed::new(format!(
            "cell {place} is '{found}', which is no value or blank of a {size}x{size} puzzle"
        ))
    }

    /// Whether each kind of gap recurs at an even step, so that no neighbour makes up for a
    /// missing cell. The end of a row may have any gap.
    fn is_regular(self, gaps: &[Gap]) -> bool {
        let inner = || (1..gaps.len()).filter(|at| at % self.size != 0);
        [Gap::Space, Gap::Mark].into_iter().all(|kind| {
            let Some(step) = inner().find(|&at| gaps[at] >= kind) else { return true };
            self.size.is_multiple_of(step)
                && inner().all(|at| (gaps[at] >= kind) == (at % step == 0))
        })
    }
}
