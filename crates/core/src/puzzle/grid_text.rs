//! Reading one classic grid from text.

use alloc::vec::Vec;
use core::str::FromStr;

use super::marks::{has_digit, is_blank_mark};
use super::{Grid, GridError};

/// Reads a line of 81 cells or a drawn grid. A blank is `.`, `0`, `_`, `-`, `*` or `x`. Spaces,
/// commas, brackets and rulings are skipped wherever they stand, so unlike
/// the parser of a [`Puzzle`](crate::Puzzle), this takes cells that are grouped unevenly.
impl FromStr for Grid {
    type Err = GridError;

    fn from_str(text: &str) -> Result<Self, GridError> {
        if let Some(grid) = text.as_bytes().as_array().and_then(Grid::from_ascii) {
            return Ok(grid);
        }
        let dash_is_blank = text.lines().any(|line| line.contains('-') && has_digit(line));
        let mut rows = Vec::new();
        for (line, text) in (1..).zip(text.trim_start_matches('\u{feff}').lines()) {
            let cells = cells_of(line, text)?;
            if !cells.is_empty() && !is_ruling(text, cells.len(), dash_is_blank) {
                rows.push((line, cells));
            }
        }
        // Nine lines are nine rows: a long one must not make up for a short one.
        if let (9, Some((line, cells))) = (rows.len(), rows.iter().find(|row| row.1.len() != 9)) {
            return Err(GridError::Row { line: *line, found: cells.len() });
        }
        let cells: Vec<u8> = rows.into_iter().flat_map(|(_, cells)| cells).collect();
        cells.as_array().map(|&digits| Grid(digits)).ok_or(GridError::Length { found: cells.len() })
    }
}

fn cells_of(line: usize, text: &str) -> Result<Vec<u8>, GridError> {
    let cell = |(column, found): (usize, char)| match found {
        '0'..='9' => Some(Ok(found as u8 - b'0')),
        ..='\x7f' if is_blank_mark(found) => Some(Ok(0)),
        '|' | '+' | '=' | ',' | ';' | '[' | ']' | '\u{2500}'..='\u{257f}' => None,
        _ if found.is_whitespace() => None,
        _ => Some(Err(GridError::Character { line, column, found })),
    };
    (1..).zip(text.chars()).filter_map(cell).collect()
}

/// Dashes draw rulings and also stand for blanks, so a line of them needs its context.
fn is_ruling(text: &str, cells: usize, dash_is_blank: bool) -> bool {
    let could_be_blanks = !text.contains('+') && (cells == 81 || cells == 9 && dash_is_blank);
    text.contains('-') && !has_digit(text) && !could_be_blanks
}
