//! The size and the cells of an f-puzzles grid: givens, given candidates and regions.

use ninefold_core::{Cell, Digit, Layout};
use serde_json::{Map, Value};

use crate::draft::Draft;
use crate::groups::Groups;
use crate::report::{ParseError, ParseWarning, excerpt};

pub(super) fn read<'a>(puzzle: &Map<String, Value>) -> Result<Draft<'a>, ParseError> {
    let rows = puzzle.get("grid").and_then(Value::as_array);
    let rows = rows.ok_or_else(|| ParseError::malformed("grid", "expected a list of rows"))?;
    let size = rows.len();
    if puzzle.get("size").is_some_and(|stated| number(stated) != Some(size)) {
        return Err(ParseError::malformed("size", format!("the grid has {size} rows")));
    }
    let mut draft = Draft::new(size)?;
    // With a prime size, each row is a box.
    let shape = Layout::standard(size).ok().and_then(|layout| layout.box_shape());
    let (height, width) = shape.unwrap_or((1, size));
    let (mut regions, mut has_boxes) = (Groups::default(), true);
    for (row, cells) in rows.iter().enumerate() {
        let cells = cells.as_array().filter(|cells| cells.len() == size).ok_or_else(|| {
            ParseError::malformed("grid", format!("row {} does not have {size} cells", row + 1))
        })?;
        for (column, entry) in cells.iter().enumerate() {
            let cell = Cell::new((row * size + column) as u16);
            let error =
                |cause| ParseError::malformed(&format!("grid, r{}c{}", row + 1, column + 1), cause);
            read_digits(cell, entry, &mut draft).map_err(error)?;
            let own_box = row / height * height + column / width;
            let region = match entry.get("region") {
                None => Some(own_box),
                Some(Value::Null) => None,
                Some(region) => {
                    Some(number(region).ok_or_else(|| error("bad region number".into()))?)
                }
            };
            has_boxes &= region == Some(own_box);
            if let Some(region) = region {
                regions.add(region, cell);
            }
        }
    }
    if let Some((region, cells)) = regions.iter().find(|(_, cells)| cells.len() > size) {
        let cause = format!("the region numbered {region} has {} cells, not {size}", cells.len());
        return Err(ParseError::malformed("grid", cause));
    }
    if !has_boxes {
        (draft.has_boxes, draft.regions) = (false, regions.into_cells());
    }
    Ok(draft)
}

/// A value that is not `given`, and the other kinds of pencilmark, are a player's progress.
fn read_digits(cell: Cell, entry: &Value, draft: &mut Draft<'_>) -> Result<(), String> {
    if !entry.is_object() {
        return Err("expected an object".into());
    }
    if !matches!(entry["given"], Value::Null | Value::Bool(_)) {
        return Err("`given` is not true or false".into());
    }
    if entry["given"] == true && !entry["value"].is_null() {
        draft.restrict(cell, digit(&entry["value"], draft)?.into());
    }
    let marks = digits(&entry["givenPencilMarks"], draft)?;
    if !marks.is_empty() {
        draft.restrict(cell, marks.into_iter().collect());
    }
    if entry["c"].as_str().is_some_and(|colour| !colour.eq_ignore_ascii_case("#ffffff")) {
        draft.warn(ParseWarning::Drawing("coloured cells"));
    }
    Ok(())
}

/// A whole number, which f-puzzles writes with or without quotes.
pub(super) fn number<T: TryFrom<u64>>(value: &Value) -> Option<T> {
    value.as_u64().or_else(|| value.as_str()?.trim().parse().ok())?.try_into().ok()
}

fn digit(value: &Value, draft: &Draft<'_>) -> Result<Digit, String> {
    let cause = || format!("{} is not from 1 to {}", excerpt(&value.to_string()), draft.size);
    number(value).and_then(|value| draft.digit(value)).ok_or_else(cause)
}

/// A list of digits, which may be absent.
pub(super) fn digits(list: &Value, draft: &Draft<'_>) -> Result<Vec<Digit>, String> {
    match list {
        Value::Null => Ok(Vec::new()),
        Value::Array(values) => values.iter().map(|value| digit(value, draft)).collect(),
        _ => Err("expected a list of digits".into()),
    }
}
