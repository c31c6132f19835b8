//! Small marks in a cell, on a side between two cells, or on a corner between four.

use ninefold_core::Digit;
use ninefold_core::text::Symbols;

use super::canvas::{Canvas, Drawn, Layer, require};
use crate::geometry::{CELL, DOWN, Point, RIGHT, point};
use crate::shape::{Colour, Shape, Stroke, Text};

const OUTLINE: Stroke = Stroke::round(Colour::INK, 2);

/// A grey circle for an odd digit, or a grey square for an even one.
pub(super) fn parity(canvas: &mut Canvas, cell: Point, is_odd: bool, meaning: &str) -> Drawn {
    canvas.explain(if is_odd { "Grey circle" } else { "Grey square" }, meaning)?;
    // The border keeps it in sight on a thermometer's bulb.
    let (fill, border) = (Some(Colour::GREY), Some(Stroke::square(Colour::PAPER, 3)));
    let (reach, radius) = (point(35, 35), if is_odd { 35 } else { 0 });
    let shape = Shape::Box { corner: cell.centre() - reach, size: reach * 2, radius, fill, border };
    canvas.add(Layer::Lines, shape);
    Some(())
}

/// A place for a mark on the side between two cells, if they share one and it has room.
fn place_between(canvas: &mut Canvas, cells: &[Point]) -> Option<Point> {
    let (first, second) = (cells[0].min(cells[1]), cells[0].max(cells[1]));
    let step = second - first;
    let side = [RIGHT, DOWN].iter().position(|&side| side == step)?;
    let count = &mut canvas.at(first).side_marks[side];
    let shift = *[0, 30, -30].get(*count)?;
    *count += 1;
    Some(first.centre() + step * (CELL / 2) + step.turned() * shift)
}

/// A kropki dot. It bears its number, unless that is the usual one.
pub(super) fn dot(
    canvas: &mut Canvas,
    cells: &[Point],
    fill: Colour,
    number: Option<u8>,
    meaning: &str,
) -> Drawn {
    let at = place_between(canvas, cells)?;
    let name = if fill == Colour::PAPER { "White dot" } else { "Black dot" };
    let Some(number) = number else {
        canvas.explain(name, meaning)?;
        canvas.add(Layer::Labels, Shape::circle(at, 11, Some(fill), Some(OUTLINE)));
        return Some(());
    };
    canvas.explain(&format!("{name} with {number}"), meaning)?;
    let colour = if fill == Colour::PAPER { Colour::INK } else { Colour::PAPER };
    let text = Text { colour, ..Text::centred(number.to_string(), at, 23) };
    canvas.add(Layer::Labels, Shape::circle(at, 15, Some(fill), Some(OUTLINE)));
    canvas.add(Layer::Labels, Shape::Text(text));
    Some(())
}

pub(super) fn letter(canvas: &mut Canvas, cells: &[Point], letter: &str, meaning: &str) -> Drawn {
    let at = place_between(canvas, cells)?;
    canvas.explain(letter, meaning)?;
    canvas.add(Layer::Labels, Shape::circle(at, 16, Some(Colour::PAPER), None));
    canvas.add(Layer::Labels, Shape::Text(Text::centred(letter, at, 32).bold()));
    Some(())
}

pub(super) fn greater_than(canvas: &mut Canvas, cells: &[Point]) -> Drawn {
    let (at, step) = (place_between(canvas, cells)?, cells[1] - cells[0]);
    canvas.explain("Sign between two cells", "it points at the lower digit")?;
    canvas.add(Layer::Labels, Shape::circle(at, 16, Some(Colour::PAPER), None));
    canvas
        .add(Layer::Labels, Shape::chevron(at + step * 7, step, 12, Stroke::round(Colour::INK, 4)));
    Some(())
}

/// A circle of up to four digits, on the corner that the four cells share.
pub(super) fn quadruple(
    canvas: &mut Canvas,
    cells: &[Point],
    digits: &[Digit],
    symbols: Symbols,
) -> Drawn {
    let first = *cells.iter().min()?;
    let is_square = [RIGHT, DOWN, RIGHT + DOWN].iter().all(|&step| cells.contains(&(first + step)));
    require(cells.len() == 4 && is_square && !canvas.at(first).has_quadruple)?;
    canvas
        .explain("Circle on a corner", "its digits are among those of the four cells round it")?;

    canvas.at(first).has_quadruple = true;
    let at = (first + RIGHT + DOWN) * CELL;
    canvas.add(Layer::Labels, Shape::circle(at, 29, Some(Colour::PAPER), Some(OUTLINE)));
    let rows = digits.chunks(2);
    let top = if rows.len() > 1 { -10 } else { 0 };
    for (row, y) in rows.zip([top, 10]) {
        let row: Vec<String> = row.iter().map(|&digit| symbols.write(digit)).collect();
        let text = row.join(" ");
        let size = if text.len() > 3 { 17 } else { 23 };
        canvas.add(Layer::Labels, Shape::Text(Text::centred(text, at + point(0, y), size)));
    }
    Some(())
}
