//! Clues that stand outside the grid.

use super::canvas::{Canvas, Drawn, Layer, MAX_RINGS, require};
use crate::geometry::{Point, point};
use crate::shape::{Colour, Shape, Stroke, Text};

/// The kinds of clue for a row or column get these looks, in the order that they appear. Each has
/// its name, and the radius of its frame's corners.
const LOOKS: [(&str, Option<i32>); 3] = [
    ("Number outside", None),
    ("Circled number outside", Some(32)),
    ("Boxed number outside", Some(0)),
];

const THIN: Stroke = Stroke::round(Colour::INK, 3);

/// Takes the first free place behind `first`, for a clue that looks along `step`.
fn place(canvas: &mut Canvas, first: Point, step: Point, number: u32) -> Option<Point> {
    require(number < 1000)?;
    let ring = (1..=MAX_RINGS).find(|&ring| !canvas.at(first - step * ring).has_clue)?;
    canvas.at(first - step * ring).has_clue = true;
    canvas.rings = canvas.rings.max(ring);
    Some((first - step * ring).centre())
}

/// A total with an arrow along its diagonal, which must run from edge to edge.
pub(super) fn little_killer(canvas: &mut Canvas, cells: &[Point], total: u32) -> Drawn {
    let (first, last) = (cells[0], *cells.last()?);
    let fits = |&step: &Point| {
        let is_whole = !canvas.contains(first - step) && !canvas.contains(last + step);
        is_whole && cells.windows(2).all(|pair| pair[1] - pair[0] == step)
    };
    // A corner cell alone gives no step, so the steps are tried.
    let step = [point(1, 1), point(-1, 1), point(1, -1), point(-1, -1)].into_iter().find(fits)?;
    let at = place(canvas, first, step, total)?;
    let meaning = "the digits on that diagonal add up to it, and may repeat";
    canvas.explain("Number with an arrow", meaning)?;
    canvas.add(Layer::Labels, Shape::Text(Text::centred(total.to_string(), at, 40)));
    canvas.add(Layer::Labels, Shape::line([at + step * 23, at + step * 42], THIN));
    canvas.add(Layer::Labels, Shape::chevron(at + step * 42, step, 9, THIN));
    Some(())
}

pub(super) fn sandwich(canvas: &mut Canvas, cells: &[Point], total: u32) -> Drawn {
    let size = canvas.size;
    let meaning =
        format!("the sum of the digits between the 1 and the {size} in that row or column");
    beside_line(canvas, cells, total, &meaning)
}

pub(super) fn x_sum(canvas: &mut Canvas, cells: &[Point], total: u32) -> Drawn {
    beside_line(canvas, cells, total, "the sum of the nearest X digits, where X is the nearest")
}

pub(super) fn skyscraper(canvas: &mut Canvas, cells: &[Point], seen: u8) -> Drawn {
    let meaning = "how many digits are seen from there, when each hides the lower ones behind it";
    beside_line(canvas, cells, seen.into(), meaning)
}

/// A number at the start of a row or column.
fn beside_line(canvas: &mut Canvas, cells: &[Point], number: u32, meaning: &str) -> Drawn {
    let at = place(canvas, cells[0], cells[1] - cells[0], number)?;
    let (_, frame) = LOOKS.into_iter().find(|(name, _)| canvas.explain(name, meaning).is_some())?;
    if let Some(radius) = frame {
        let (corner, size) = (at - point(32, 32), point(64, 64));
        canvas.add(
            Layer::Labels,
            Shape::Box { corner, size, radius, fill: None, border: Some(THIN) },
        );
    }
    let size = if frame.is_some() { 36 } else { 48 };
    canvas.add(Layer::Labels, Shape::Text(Text::centred(number.to_string(), at, size)));
    Some(())
}
