//! Marks that cover cells: cages and shading.

use super::canvas::{Canvas, Drawn, Layer, colour_name, require};
use crate::geometry::{CELL, Point, SIDES, is_one_piece, outlines, point};
use crate::shape::{Anchor, Colour, Shape, Stroke, Style, Text};

/// A dashed line just inside the cells, with any total in the first of them.
pub(super) fn cage(
    canvas: &mut Canvas,
    cells: &[Point],
    total: Option<i64>,
    is_distinct: bool,
) -> Drawn {
    let total = total.map(|total| total.to_string());
    require(is_one_piece(cells) && cells.iter().all(|&cell| !canvas.at(cell).is_caged))?;
    require(total.as_ref().is_none_or(|total| total.len() <= 4))?;
    let digits = if is_distinct { "the digits differ" } else { "the digits may repeat" };
    canvas.explain("Cage", &format!("{digits}, and add up to the number in its corner, if any"))?;

    cells.iter().for_each(|&cell| canvas.at(cell).is_caged = true);
    let dashed = Stroke { colour: Colour::INK, width: 2, style: Style::Dashed };
    canvas.add(Layer::Outlines, Shape::Lines(outlines(cells, 11), dashed));
    if let Some(total) = total {
        let first = *cells.iter().min()?;
        let (corner, room) = (first * CELL + point(6, 6), point(14 * total.len() as i32 + 5, 24));
        let backing = canvas.at(first).shading.unwrap_or(Colour::PAPER);
        canvas.add(Layer::Outlines, Shape::rectangle(corner, room, backing));
        let text = Text::new(total, corner + point(2, 21), Anchor::Start, 25);
        canvas.add(Layer::Labels, Shape::Text(text));
    }
    Some(())
}

/// Grey, if that leaves no doubt where the region ends. Otherwise it has a colour of its own.
pub(super) fn extra_region(canvas: &mut Canvas, cells: &[Point]) -> Drawn {
    let mut around = cells.iter().flat_map(|&cell| SIDES.map(|side| cell + side));
    let stands_apart = around.all(|cell| canvas.at(cell).shading != Some(Colour::SHADE));
    if stands_apart && is_one_piece(cells) && is_unshaded(canvas, cells) {
        canvas.explain("Each grey area", "no digit repeats")?;
        shade(canvas, cells, Colour::SHADE);
        return Some(());
    }
    tint(canvas, cells, "cells", "no digit repeats", false)
}

/// Two areas in one colour. The second must be the first, moved but not turned.
pub(super) fn clone(canvas: &mut Canvas, cells: &[Point]) -> Drawn {
    let (first, second) = cells.split_at(cells.len() / 2);
    let is_moved = first.iter().zip(second).all(|(&a, &b)| b - a == second[0] - first[0]);
    require(is_moved && is_one_piece(first) && !first.iter().any(|cell| second.contains(cell)))?;
    require(first.len() == 1 || !is_one_piece(cells))?;
    tint(canvas, cells, "areas", "both hold the same digits in the same places", false)
}

pub(super) fn same_digit(canvas: &mut Canvas, cells: &[Point]) -> Drawn {
    tint(canvas, cells, "cells", "all hold the same digit", false)
}

pub(super) fn indexers(canvas: &mut Canvas, cells: &[Point], meaning: &str) -> Drawn {
    tint(canvas, cells, "cells", meaning, true)
}

/// Four arrowheads, which point out of a maximum and into a minimum.
pub(super) fn extreme(canvas: &mut Canvas, cell: Point, is_maximum: bool, meaning: &str) -> Drawn {
    let (noun, reach, sense) = if is_maximum {
        ("cell with arrowheads out", 42, 1)
    } else {
        ("cell with arrowheads in", 34, -1)
    };
    tint(canvas, &[cell], noun, meaning, true)?;
    for side in SIDES {
        let (tip, stroke) = (cell.centre() + side * reach, Stroke::round(Colour::INK, 3));
        canvas.add(Layer::Labels, Shape::chevron(tip, side * sense, 8, stroke));
    }
    Some(())
}

/// Shades `cells` in an unused colour or, with `may_share`, in one that has this meaning already.
fn tint(canvas: &mut Canvas, cells: &[Point], noun: &str, meaning: &str, may_share: bool) -> Drawn {
    require(is_unshaded(canvas, cells))?;
    let is_free = |&colour: &Colour| {
        let entry = canvas.legend.iter().find(|(mark, _)| mark.starts_with(&colour_name(colour)));
        entry.is_none_or(|(_, known)| may_share && known == meaning)
    };
    let colour = Colour::TINTS.into_iter().find(is_free)?;
    canvas.explain(&format!("{} {noun}", colour_name(colour)), meaning)?;
    shade(canvas, cells, colour);
    Some(())
}

fn is_unshaded(canvas: &mut Canvas, cells: &[Point]) -> bool {
    cells.iter().all(|&cell| canvas.at(cell).shading.is_none())
}

fn shade(canvas: &mut Canvas, cells: &[Point], colour: Colour) {
    for &cell in cells {
        canvas.at(cell).shading = Some(colour);
        canvas.add(Layer::Shading, Shape::cell(cell, colour));
    }
}
