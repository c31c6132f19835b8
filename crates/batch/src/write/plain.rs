//! The two formats for people and shell tools: `line` and `grid`.

use super::{Value, draw, value::display};
use crate::Symbols;

pub(super) fn line(out: &mut Vec<u8>, values: &[Value<'_>], symbols: Symbols) {
    for (index, value) in values.iter().enumerate() {
        match (index, value) {
            (0, _) => {}
            (_, Value::Regions(_)) => out.push(b' '),
            _ => out.push(b'\t'),
        }
        match value {
            Value::Absent => out.push(b'-'),
            _ => value.write(out, symbols),
        }
    }
    out.push(b'\n');
}

/// Draws the values that are grids, puts the others on lines between them, and ends with an empty line.
pub(super) fn drawn(out: &mut Vec<u8>, values: &[Value<'_>], symbols: Symbols) {
    let is_text =
        |value: &Value<'_>| !matches!(value, Value::Grid(_) | Value::Puzzle(_) | Value::Regions(_));
    for part in values.chunk_by(|a, b| is_text(a) && is_text(b)) {
        match part {
            [Value::Grid(grid)] => display(out, format_args!("{grid:#}\n")),
            [Value::Puzzle(puzzle)] => draw::puzzle(out, puzzle, symbols),
            [Value::Regions(layout)] => {
                out.push(b'\n');
                draw::regions(out, layout);
            }
            _ => line(out, part, symbols),
        }
    }
    out.push(b'\n');
}
