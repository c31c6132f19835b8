//! Irregular regions, which ISS writes as a label for each cell.

use ninefold_core::Cell;

use crate::draft::Draft;
use crate::groups::Groups;
use crate::report::{ParseError, Parsed};

/// The cells of each label.
pub(super) fn regions(labels: &str) -> Vec<Vec<Cell>> {
    let mut regions = Groups::default();
    for (label, index) in labels.chars().zip(0..u16::MAX) {
        regions.add(label as usize, Cell::new(index));
    }
    regions.into_cells()
}

/// The givens and the labels of a jigsaw in ISS's short form, which runs the two together.
pub(super) fn split_short_form(text: &str) -> Option<(&str, &str)> {
    let size = (4..=16).find(|size| 2 * size * size == text.len())?;
    let (givens, labels) = text.split_at_checked(size * size)?;
    // A solution has each symbol as often as a region map does, but never twice side by side.
    let touching = labels.as_bytes().windows(2).filter(|pair| pair[0] == pair[1]).count();
    let is_map = || regions(labels).iter().all(|region| region.len() == size);
    let is_plain = text.bytes().all(|byte| byte == b'.' || byte.is_ascii_alphanumeric());
    (is_plain && touching >= size && is_map()).then_some((givens, labels))
}

/// Above size 9, the digits are written as letters from `A`.
pub(super) fn parse_short_form(givens: &str, labels: &str) -> Result<Parsed, ParseError> {
    let mut draft = Draft::new(givens.len().isqrt())?;
    let zero = if draft.size > 9 { b'A' - 1 } else { b'0' };
    for (cell, symbol) in (0..).map(Cell::new).zip(givens.bytes()) {
        if let Some(digit) = draft.digit(symbol.wrapping_sub(zero)) {
            draft.restrict(cell, digit.into());
        } else if !matches!(symbol, b'.' | b'0') {
            let cause = format!("{:?} is not a digit or a blank", char::from(symbol));
            return Err(ParseError::malformed(&cell.name(draft.size).to_string(), cause));
        }
    }
    (draft.has_boxes, draft.regions) = (false, regions(labels));
    draft.finish()
}
