//! The strings in which two Sudoku programs save a position.

use alloc::{format, vec::Vec};

use super::chars::excerpt;
use super::malformed::Malformed;
use super::notation::{Cells, Notation};
use crate::Digit;

/// The cells of `text`, if it is such a string.
pub(super) fn read(text: &str, notation: Notation) -> Option<Result<Cells, Malformed>> {
    if let Some((_, cells, deleted)) = hodoku_fields(text) {
        return Some(hodoku(cells, deleted, notation));
    }
    let (version, cells) = text.strip_prefix("version: ")?.split_once(char::is_whitespace)?;
    cells.contains('|').then(|| open_sudoku(version, cells, notation))
}

/// A `HoDoKu` line is `:technique:digits:cells:deleted candidates:` and then the step's result.
/// If its cells need more than reading, this gives where they end, the cells and the deletions.
pub(super) fn hodoku_fields(line: &str) -> Option<(usize, &str, &str)> {
    let fields: Vec<&str> = line.strip_prefix(':')?.splitn(5, ':').take(4).collect();
    let (cells, deleted) = (*fields.get(2)?, fields.get(3).copied().unwrap_or_default());
    let end = fields.iter().map(|field| field.len() + 1).sum();
    (cells.len() > 40 && (cells.contains('+') || !deleted.is_empty()))
        .then_some((end, cells, deleted))
}

/// A `+` precedes a placed digit, and a deleted candidate is its digit, row and column.
fn hodoku(cells: &str, deleted: &str, notation: Notation) -> Result<Cells, Malformed> {
    let mut cells = notation.sequence(&cells.replace('+', ""), notation.area())?;
    for candidate in deleted.split_whitespace() {
        let place =
            |byte: u8| Digit::new(byte.wrapping_sub(b'0')).filter(|it| it.index() < notation.size);
        let places = candidate.as_bytes().as_array().map(|bytes| bytes.map(place));
        let Some([Some(digit), Some(row), Some(column)]) = places else {
            let found = excerpt(candidate);
            return Err(Malformed::new(format!("{found} is not a deleted candidate, such as 511")));
        };
        let cell = &mut cells[row.index() * notation.size + column.index()];
        *cell = cell.without(digit);
    }
    Ok(cells)
}

/// Where the string of `OpenSudoku` starts, if `line` has one.
pub(super) fn open_sudoku_start(line: &str) -> Option<usize> {
    (line.len() > 200 && line.matches('|').count() > 200).then(|| line.find("version: "))?
}

/// Each cell is `value|notes|editable|`. The puzzle is the cells that the player cannot edit.
fn open_sudoku(version: &str, cells: &str, notation: Notation) -> Result<Cells, Malformed> {
    // Versions 4 and 5 each add a field before the last, and version 2 has a stray bar.
    let width = match version {
        "1" | "2" | "3" => 3,
        "4" => 4,
        "5" => 5,
        _ => {
            return Err(Malformed::new(format!(
                "OpenSudoku version {} is not read",
                excerpt(version)
            )));
        }
    };
    let fields: Vec<&str> = cells.split('|').map(str::trim).filter(|it| !it.is_empty()).collect();
    let cell = |fields: &[&str]| match (notation.cell(fields[0])?, *fields.get(width - 1)?) {
        (given, "0") => Some(given),
        (_, editable) => (editable == "1").then(|| notation.blank()),
    };
    let cells = fields.chunks(width).map(cell).collect::<Option<Cells>>();
    cells.filter(|cells| cells.len() == notation.area()).ok_or_else(|| {
        Malformed::new(format!("expected {} cells of value|notes|editable", notation.area()))
    })
}
