//! Marks that run through cells: diagonals, thermometers, arrows and coloured lines.

use super::canvas::{Canvas, Drawn, Layer, colour_name, require};
use crate::geometry::{CELL, DOWN, Point, RIGHT, SIDES, is_path, point};
use crate::shape::{Colour, Shape, Stroke};

/// The radius of a circle that holds a digit.
const RADIUS: i32 = 39;
const THIN: Stroke = Stroke::round(Colour::SLATE, 5);
/// The layer and the width of a coloured line, and of one that runs on top of another.
const DEPTHS: [(Layer, i32); 2] = [(Layer::Lines, 18), (Layer::Outlines, 8)];

fn centres(cells: &[Point]) -> Vec<Point> {
    cells.iter().map(|cell| cell.centre()).collect()
}

/// A thin line from corner to corner.
pub(super) fn diagonal(canvas: &mut Canvas, cells: &[Point]) -> Drawn {
    canvas.explain("Diagonal line", "no digit repeats")?;
    let half = (cells[1] - cells[0]) * (CELL / 2);
    let ends = [cells[0].centre() - half, cells.last()?.centre() + half];
    canvas.add(Layer::Lines, Shape::line(ends, Stroke::round(Colour::SILVER, 4)));
    Some(())
}

/// A slow thermometer is hollow.
pub(super) fn thermometer(canvas: &mut Canvas, cells: &[Point], is_slow: bool) -> Drawn {
    require(is_path(cells))?;
    match is_slow {
        true => canvas.explain("Hollow thermometer", "the digits never fall from the bulb on")?,
        false => canvas.explain("Thermometer", "the digits rise from the bulb on")?,
    }
    let mut paint = |layer: Layer, colour: Colour, inset: i32| {
        canvas.add(layer, Shape::line(centres(cells), Stroke::round(colour, 30 - 2 * inset)));
        canvas.add(layer, Shape::circle(cells[0].centre(), RADIUS - inset, Some(colour), None));
    };
    paint(Layer::Thermometers, Colour::GREY, 0);
    if is_slow {
        paint(Layer::Hollows, Colour::PAPER, 6);
    }
    Some(())
}

/// A bulb of several cells is a pill, which must read from the left or from the top.
pub(super) fn arrow(canvas: &mut Canvas, bulb: &[Point], shaft: &[Point]) -> Drawn {
    let runs = |step: Point| bulb.windows(2).all(|pair| pair[1] - pair[0] == step);
    require(runs(RIGHT) || runs(DOWN))?;
    let touching = bulb.iter().filter(|&&cell| (shaft[0] - cell).is_king_step());
    let start = *touching.min_by_key(|&&cell| (shaft[0] - cell).is_diagonal())?;
    let path = [&[start], shaft].concat();
    require(is_path(&path) && !shaft.iter().any(|cell| bulb.contains(cell)))?;
    canvas.explain("Arrow", "the digits along it add up to the number in its bulb")?;

    let (mut points, last) = (centres(&path), shaft.len());
    let direction = path[last] - path[last - 1];
    points[0] = points[0] + (path[1] - start).with_length(RADIUS);
    points[last] = points[last] + direction.with_length(20);
    canvas.add(Layer::Outlines, Shape::chevron(points[last], direction, 16, THIN));
    canvas.add(Layer::Outlines, Shape::line(points, THIN));
    let reach = point(RADIUS, RADIUS);
    let (corner, size) = (bulb[0].centre() - reach, (*bulb.last()? - bulb[0]) * CELL + reach * 2);
    let outline = Shape::Box { corner, size, radius: RADIUS, fill: None, border: Some(THIN) };
    canvas.add(Layer::Outlines, outline);
    Some(())
}

/// What stands at both ends of a thin line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ends {
    Circles,
    /// Circles, each with an arrowhead that points at it.
    Arrows,
    Diamonds,
}

pub(super) fn with_ends(canvas: &mut Canvas, cells: &[Point], ends: Ends, meaning: &str) -> Drawn {
    require(is_path(cells))?;
    let (name, stroke) = match ends {
        Ends::Circles => ("Line between circles", THIN),
        Ends::Arrows => ("Double arrow", THIN),
        Ends::Diamonds => ("Line between diamonds", Stroke::round(Colour::BLUE, 6)),
    };
    canvas.explain(name, meaning)?;
    let (mut points, last) = (centres(cells), cells.len() - 1);
    for (end, next) in [(0, 1), (last, last - 1)] {
        let (centre, step) = (cells[end].centre(), cells[next] - cells[end]);
        if ends == Ends::Diamonds {
            let corners = [0, 1, 2, 3, 0].map(|side| centre + SIDES[side] * 44);
            canvas.add(Layer::Outlines, Shape::line(corners, stroke));
            points[end] = centre + step * if step.is_diagonal() { 22 } else { 44 };
        } else {
            canvas.add(Layer::Outlines, Shape::circle(centre, RADIUS, None, Some(stroke)));
            points[end] = centre + step.with_length(RADIUS);
        }
        if ends == Ends::Arrows {
            let tip = centre + step.with_length(RADIUS + 20);
            canvas.add(Layer::Outlines, Shape::chevron(tip, step * -1, 16, stroke));
        }
    }
    canvas.add(Layer::Outlines, Shape::line(points, stroke));
    Some(())
}

/// A line for a rule about neighbours along it, so that it may meet others of its colour.
pub(super) fn branching(
    canvas: &mut Canvas,
    cells: &[Point],
    usual: Colour,
    meaning: &str,
) -> Drawn {
    [usual]
        .into_iter()
        .chain(Colour::LINES)
        .find_map(|colour| coloured(canvas, cells, colour, meaning))
}

/// A line for a rule about all its cells. If it met another of its colour, they would read as one.
pub(super) fn separate(
    canvas: &mut Canvas,
    cells: &[Point],
    usual: Colour,
    meaning: &str,
) -> Drawn {
    [usual].into_iter().chain(Colour::LINES).find_map(|colour| {
        require(
            cells.iter().all(|&cell| canvas.at(cell).lines.iter().all(|line| line.0 != colour)),
        )?;
        coloured(canvas, cells, colour, meaning)
    })
}

/// A line in this colour, unless the colour has another meaning.
fn coloured(canvas: &mut Canvas, cells: &[Point], colour: Colour, meaning: &str) -> Drawn {
    require(is_path(cells))?;
    let steps = || cells.windows(2).map(|pair| (pair[0], pair[1] - pair[0]));
    let beneath = |(cell, step): (Point, Point)| {
        canvas.at(cell).lines.iter().filter(|line| line.0 != colour && line.1 == step).count()
    };
    let depth = steps().map(beneath).max()?;
    let (layer, width) = *DEPTHS.get(depth)?;
    canvas.explain(&format!("{} line", colour_name(colour)), meaning)?;

    for (cell, step) in steps().flat_map(|(cell, step)| [(cell, step), (cell + step, step * -1)]) {
        let lines = &mut canvas.at(cell).lines;
        lines.extend((!lines.contains(&(colour, step))).then_some((colour, step)));
    }
    canvas.add(layer, Shape::line(centres(cells), Stroke::round(colour, width)));
    Some(())
}
