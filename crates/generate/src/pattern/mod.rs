//! The cells on which a puzzle's clues are to stand.

mod search;

use std::str::FromStr;

use ninefold_core::{Layout, UnitName};

use crate::error::RequestError;
use crate::kind::Kind;
use crate::symmetry::Symmetry;

/// The cells on which a puzzle's clues are to stand.
///
/// It is parsed from a character for each cell, in reading order: `.`, `0` or `_` for a blank, and
/// any other letter or digit, `*` or `#` for a clue. So a puzzle stands for its own pattern. White
/// space, `|`, `+` and `-` are passed over.
///
/// ```
/// use ninefold_core::Layout;
/// use ninefold_generate::{Generator, Request};
///
/// let request = Request::default().pattern("x..x .x.. ..x. x..x".parse()?);
/// let made = Generator::of_kind(42, Layout::standard(4)?.into(), request)?.next().unwrap();
/// assert_eq!(made.puzzle.to_string().replace(char::is_numeric, "x"), "x..x.x....x.x..x");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pattern {
    size: usize,
    /// The cells that have a clue, in reading order.
    cells: Vec<usize>,
}

/// Why some text is not a [`Pattern`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}; write a pattern cell by cell, with x for a clue and a dot for a blank")]
pub struct PatternError(String);

impl FromStr for Pattern {
    type Err = PatternError;

    fn from_str(text: &str) -> Result<Self, PatternError> {
        let marks =
            text.chars().filter(|&mark| !mark.is_whitespace() && !matches!(mark, '|' | '+' | '-'));
        let (mut cells, mut length) = (Vec::new(), 0_usize);
        for mark in marks {
            match mark {
                '.' | '0' | '_' => {}
                '*' | '#' | '1'..='9' | 'a'..='z' | 'A'..='Z' => cells.push(length),
                _ => return Err(PatternError(format!("cell {} is {mark:?}", length + 1))),
            }
            length += 1;
        }
        let size = length.isqrt();
        if size * size != length || !(4..=25).contains(&size) {
            return Err(PatternError(format!("{length} cells fit no grid from 4×4 to 25×25")));
        }
        if cells.len() == length {
            return Err(PatternError("no cell is blank".into()));
        }
        Ok(Self { size, cells })
    }
}

impl Pattern {
    /// The number of rows in its grid.
    pub fn size(&self) -> usize {
        self.size
    }

    pub(crate) fn cells(&self) -> &[usize] {
        &self.cells
    }

    pub(crate) fn has_symmetry(&self, symmetry: Symmetry) -> bool {
        self.cells.iter().all(|&cell| self.cells.contains(&symmetry.image(cell, self.size)))
    }

    pub(crate) fn check_size(&self, kind: &Kind) -> Result<(), RequestError> {
        let (pattern, puzzle) = (self.size, kind.size());
        if pattern == puzzle { Ok(()) } else { Err(RequestError::PatternSize { pattern, puzzle }) }
    }

    /// Refuses two lines with no clue in one band or stack, where boxes are the only other units.
    pub(crate) fn check_lines(&self, kind: &Kind) -> Result<(), RequestError> {
        let (layout, size) = (kind.empty.layout(), self.size);
        let Some((height, width)) = layout.box_shape() else { return Ok(()) };
        if kind.has_rules() || kind.is_jigsaw || Layout::boxed(height, width).as_ref() != Ok(layout)
        {
            return Ok(());
        }
        let (mut rows, mut columns) = ([false; 25], [false; 25]);
        for &cell in &self.cells {
            (rows[cell / size], columns[cell % size]) = (true, true);
        }
        match (empty_pair(&rows[..size], height), empty_pair(&columns[..size], width)) {
            (Some([a, b]), _) => Err(RequestError::EmptyLines(UnitName::Row(a), UnitName::Row(b))),
            (_, Some([a, b])) => {
                Err(RequestError::EmptyLines(UnitName::Column(a), UnitName::Column(b)))
            }
            _ => Ok(()),
        }
    }
}

/// The first two lines with no clue in one band or stack, which has `together` lines.
fn empty_pair(has_clue: &[bool], together: usize) -> Option<[u8; 2]> {
    let mut last = None;
    for line in (0..has_clue.len()).filter(|&line| !has_clue[line]) {
        if let Some(last) = last.replace(line).filter(|last| last / together == line / together) {
            return Some([last as u8, line as u8]);
        }
    }
    None
}
