//! `hint`.

use ninefold_core::text::Symbols;
use ninefold_core::{Cell, Puzzle, Solver};
use ninefold_logic::Hint;
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::Reply;
use crate::input;
use crate::kind::Words;

/// The wrong entries, or else the next digit. The entries have the puzzle's symbols, unless the
/// caller gave a list of integers, which comes here in the standard ones.
#[wasm_bindgen]
pub fn hint(
    puzzle: &str,
    kind: Words,
    entries: Option<String>,
    was_list: bool,
    techniques: &str,
) -> Reply {
    let mut game = input::puzzle(puzzle, &kind)?;
    let (size, symbols) = (game.puzzle.layout().size(), game.symbols);
    if was_list {
        game.symbols = Symbols::Standard;
    }
    let entries = entries.map(|text| game.answer(&text)).transpose();
    let entries = entries.map_err(|cause| JsError::new(&format!("entries: {cause}")))?;
    let entries = entries.unwrap_or_else(|| Puzzle::empty(game.puzzle.layout().clone()));
    let hint = Hint::new(&mut Solver::new(), &game.puzzle, &entries, techniques.parse()?)?;
    let name = |cell: &Cell| cell.name(size).to_string();
    let placement = hint.placement();
    let reply = json!({
        "status": hint.status().name(),
        "text": hint.describe(|digit| symbols.write(digit)),
        "wrongCells": Vec::from_iter(hint.wrong_cells().iter().map(name)),
        "placement": placement.map(|(cell, it)| json!({ "cell": name(&cell), "digit": it.get() })),
        "steps": hint.steps(),
    });
    Ok(reply.to_string())
}
