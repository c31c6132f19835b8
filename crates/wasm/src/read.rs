//! `parse`, `read` and `draw`.

use ninefold_batch::Record;
use ninefold_core::{DigitSet, Grid};
use ninefold_draw::Drawing;
use ninefold_rules::Reading;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::Reply;
use crate::input;
use crate::kind::{Kind, Words};

/// Every puzzle in `text`, if all are plain classic ones.
#[wasm_bindgen]
pub fn parse(text: &str) -> Reply {
    let grids = input::each(text, Kind::default(), &input::classic)?;
    Ok(grids.iter().map(Grid::to_string).collect::<Value>().to_string())
}

/// Every puzzle in `text`, of any kind, with what is known about it.
#[wasm_bindgen]
pub fn read(text: &str, kind: Words) -> Reply {
    let kind = Kind::new(&kind)?;
    let readings = input::each(text, kind, &|it| Ok(describe(it, kind)?.to_string()))?;
    Ok(format!("[{}]", readings.join(",")))
}

fn describe(record: Record<'_>, kind: Kind) -> Result<Value, String> {
    let input = input::any(record, kind)?;
    let (puzzle, all) = (&input.puzzle, input.puzzle.layout().digits());
    // Text with rules is kept as it came: ISS text has no title, and no mark for some rules.
    let own = record.text();
    let parsed = ninefold_rules::detect(&own).and_then(|it| ninefold_rules::parse(&own, it).ok());
    let text = match parsed {
        Some(_) => own.trim().into(),
        None => input.write(puzzle),
    };
    let given = |&digits: &DigitSet| if digits.len() == 1 { digits } else { all };
    let givens = puzzle.with_candidates(&Vec::from_iter(puzzle.candidates().iter().map(given)));
    let marks = |digits: &DigitSet| digits.iter().map(|it| input.symbols.write(it)).collect();
    let candidates: Option<Vec<String>> =
        puzzle.has_pencilmarks().then(|| puzzle.candidates().iter().map(marks).collect());
    let parsed = parsed.as_ref();
    Ok(json!({
        "puzzle": text,
        "size": puzzle.layout().size(),
        "symbols": input.symbols.to_string(),
        "isClassic": puzzle.is_classic(),
        "grid": input.cells(&givens.map_err(|error| error.to_string())?),
        "candidates": candidates,
        "title": parsed.and_then(|it| it.title.clone()).or_else(|| title_field(record)),
        "author": parsed.and_then(|it| it.author.as_ref()),
        "ruleset": parsed.and_then(|it| it.ruleset.as_ref()),
        "warnings": Vec::from_iter(record.warning().map(ToString::to_string)),
    }))
}

fn title_field(record: Record<'_>) -> Option<String> {
    let is_title = |name: &str| ["title", "name"].iter().any(|it| it.eq_ignore_ascii_case(name));
    let field = record.fields().into_iter().find(|field| is_title(&field.name))?;
    (!field.text.is_empty() && !field.is_null()).then(|| field.text.into())
}

/// The puzzle as SVG, with the notes that go under it.
#[wasm_bindgen]
pub fn draw(puzzle: &str, kind: Words, digits: bool) -> Reply {
    let Reading { puzzle, symbols, .. } = input::puzzle(puzzle, &kind)?;
    let drawing = Drawing::new(&puzzle, symbols);
    let drawing = if digits { drawing } else { drawing.without_digits() };
    let reply =
        json!({ "svg": drawing.to_svg(), "margin": drawing.margin(), "notes": drawing.notes() });
    Ok(reply.to_string())
}
