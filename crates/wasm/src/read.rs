//! Puzzles from text.

use ninefold_core::Grid;
use ninefold_core::text::grids_in;
use serde_json::Value;
use wasm_bindgen::prelude::*;

use crate::Reply;

/// Every puzzle in `text`.
#[wasm_bindgen]
pub fn parse(text: &str) -> Reply {
    Ok(grids_in(text)?.iter().map(Grid::to_string).collect::<Value>().to_string())
}

/// The only puzzle in `text`.
pub(crate) fn grid(text: &str) -> Result<Grid, JsError> {
    if let Some(grid) = text.as_bytes().as_array().and_then(Grid::from_ascii) {
        return Ok(grid);
    }
    match grids_in(text)?.as_slice() {
        [grid] => Ok(*grid),
        grids => Err(JsError::new(&format!("expected one puzzle, found {}", grids.len()))),
    }
}
