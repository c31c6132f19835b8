//! The arguments of a call, as text, puzzles and kinds of puzzle.

use std::sync::Arc;

use ninefold_core::Grid;
use ninefold_rules::{ParseWarning, Parser, Reading};
use rusqlite::functions::Context;
use rusqlite::types::ValueRef;

/// The classic puzzle in the first argument.
pub(crate) fn grid(call: &Context<'_>) -> Result<Grid, String> {
    text(call, 0, "the puzzle")?.parse().map_err(|error| format!("{error}"))
}

/// The puzzle in the first argument, as `parser` reads it.
pub(crate) fn reading(call: &Context<'_>, parser: &Parser) -> Result<Reading, String> {
    let reading = parser.parse(text(call, 0, "the puzzle")?).map_err(|error| error.to_string())?;
    // SQL has no warnings, and an answer that leaves out a rule must not pass in silence.
    match reading.warnings.iter().find(|it| matches!(it, ParseWarning::Drawing(_))) {
        Some(doubt) => Err(doubt.to_string()),
        None => Ok(reading),
    }
}

/// The parser for the kind of puzzle that the argument at `index` names, if the call has so many.
/// SQLite keeps it from row to row for as long as that argument is the same.
pub(crate) fn parser(call: &Context<'_>, index: usize) -> Result<Option<Arc<Parser>>, String> {
    if index >= call.len() {
        return Ok(None);
    }
    if let Ok(Some(parser)) = call.get_aux(index as _) {
        return Ok(Some(parser));
    }
    let ValueRef::Text(kind) = call.get_raw(index) else {
        return Err("the kind must be text, such as 'auto' or 'size=6'".into());
    };
    let parser = String::from_utf8_lossy(kind).parse::<Parser>();
    let parser = parser.map_err(|cause| format!("the kind: {cause}"))?;
    call.set_aux(index as _, parser).map(Some).map_err(|error| error.to_string())
}

/// The argument at `index`, which an error calls `name`.
pub(crate) fn text<'a>(call: &'a Context<'_>, index: usize, name: &str) -> Result<&'a str, String> {
    let (ValueRef::Text(bytes) | ValueRef::Blob(bytes)) = call.get_raw(index) else {
        return Err(format!("{name} is a number, which cannot hold its digits; store it as TEXT"));
    };
    str::from_utf8(bytes).map_err(|error| format!("{name} is not text: {error}"))
}
