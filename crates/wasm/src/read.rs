//! Puzzles from text, by the reader that the command line uses.

use ninefold_batch::{Entry, ReadError, ReadOptions, Reader, Record};
use ninefold_core::{Grid, Solver};
use serde_json::Value;
use wasm_bindgen::prelude::*;

use crate::Reply;

/// Every puzzle in `text`.
#[wasm_bindgen]
pub fn parse(text: &str) -> Reply {
    Ok(grids(text)?.iter().map(Grid::to_string).collect::<Value>().to_string())
}

/// The only puzzle in `text`.
pub(crate) fn grid(text: &str) -> Result<Grid, JsError> {
    if let Some(grid) = text.as_bytes().as_array().and_then(Grid::from_ascii) {
        return Ok(grid);
    }
    match grids(text)?.as_slice() {
        [grid] => Ok(*grid),
        grids => Err(JsError::new(&format!("expected one puzzle, found {}", grids.len()))),
    }
}

fn grids(text: &str) -> Result<Vec<Grid>, JsError> {
    let mut reader =
        Reader::from_text("text", text, &ReadOptions::default()).map_err(unreadable)?;
    let mut grids = Vec::new();
    while let Some(chunk) = reader.next_chunk(Solver::BATCH_SIZE).map_err(unreadable)? {
        for record in chunk.parse().iter() {
            grids.push(classic(record).map_err(|cause| at(Some(record.line()), &cause))?);
        }
    }
    Ok(grids)
}

fn classic(record: Record<'_>) -> Result<Grid, String> {
    match record.entry() {
        Entry::Grid(grid) => Ok(*grid),
        Entry::Malformed(cause) => Err(cause.to_string()),
        Entry::Puzzle(_) => Err(match record.source().size() {
            9 => "expected a classic puzzle, found pencilmarks or a variant".to_owned(),
            size => format!("expected a 9×9 puzzle, found {size}×{size}"),
        }),
    }
}

fn unreadable(error: ReadError) -> JsError {
    at(error.line(), &error.kind().to_string())
}

fn at(line: Option<u64>, cause: &str) -> JsError {
    JsError::new(&line.map_or_else(|| cause.to_owned(), |line| format!("line {line}: {cause}")))
}
