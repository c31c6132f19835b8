//! The two formats for people and shell tools: `line` and `grid`.

use ninefold_core::text::Writer;

use super::value::{Value, display};

pub(super) fn line(out: &mut Vec<u8>, values: &[Value<'_>], writer: Writer) {
    for (index, value) in values.iter().enumerate() {
        match (index, value) {
            (0, _) => {}
            (_, Value::Regions(_)) => out.push(b' '),
            _ => out.push(b'\t'),
        }
        match value {
            Value::Absent => out.push(b'-'),
            _ => value.write(out, writer),
        }
    }
    out.push(b'\n');
}

/// Draws the values that are grids, puts the others on lines between them, and ends with an empty line.
pub(super) fn drawn(out: &mut Vec<u8>, values: &[Value<'_>], writer: Writer) {
    for part in values.chunk_by(|a, b| !a.is_cells() && !b.is_cells()) {
        match part {
            [Value::Grid(grid)] if writer == Writer::default() => {
                display(out, format_args!("{grid:#}\n"));
            }
            [Value::Grid(grid)] => writer.drawing(out, &(**grid).into()),
            [Value::Puzzle(puzzle)] if !puzzle.has_rules() => writer.drawing(out, puzzle),
            [Value::Regions(layout)] => {
                out.push(b'\n');
                writer.drawn_regions(out, layout);
            }
            _ => line(out, part, writer),
        }
    }
    out.push(b'\n');
}
