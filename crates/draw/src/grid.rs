//! What every puzzle has: the lines of its grid, and its digits.

use ninefold_core::text::Symbols;
use ninefold_core::{Digit, DigitSet, Layout, Puzzle, UnitName};

use crate::geometry::{CELL, DOWN, Point, RIGHT, point};
use crate::shape::{Colour, Shape, Stroke, Text};

/// Thin lines between all cells, and thick ones round the grid and its boxes or regions.
pub(crate) fn lines(layout: &Layout) -> [Shape; 2] {
    let size = layout.size() as i32;
    let (mut thin, side) = (Vec::new(), size * CELL);
    for at in (1..size).map(|line| line * CELL) {
        thin.extend([vec![point(at, 0), point(at, side)], vec![point(0, at), point(side, at)]]);
    }

    let mut regions = vec![None; layout.cells().len()];
    for unit in layout.units() {
        if matches!(unit.name(), UnitName::Box(_) | UnitName::Region(_)) {
            unit.cells().iter().for_each(|cell| regions[cell.index()] = Some(unit.name()));
        }
    }
    let region = |cell: Point| regions[(cell.y * size + cell.x) as usize];
    let frame = [(0, 0), (side, 0), (side, side), (0, side), (0, 0)];
    let mut thick = vec![frame.map(|(x, y)| point(x, y)).to_vec()];
    for (along, across) in [(RIGHT, DOWN), (DOWN, RIGHT)] {
        for line in 1..size {
            for cell in (0..size).map(|place| across * line + along * place) {
                if region(cell) != region(cell - across) {
                    extend_or_start(&mut thick, cell * CELL, (cell + along) * CELL);
                }
            }
        }
    }
    [
        Shape::Lines(thin, Stroke::square(Colour::HAIRLINE, 2)),
        Shape::Lines(thick, Stroke::square(Colour::INK, 8)),
    ]
}

fn extend_or_start(lines: &mut Vec<Vec<Point>>, from: Point, to: Point) {
    match lines.last_mut() {
        Some(line) if line.last() == Some(&from) => line.push(to),
        _ => lines.push(vec![from, to]),
    }
}

/// The givens, and the candidates of each cell that has lost some.
pub(crate) fn digits(puzzle: &Puzzle, symbols: Symbols) -> Vec<Shape> {
    let (layout, mut texts) = (puzzle.layout(), Vec::new());
    for (cell, &candidates) in layout.cells().zip(puzzle.candidates()) {
        let cell = Point::of(layout, cell);
        if let Some(digit) = candidates.single() {
            texts.push(large(digit, cell, symbols));
        } else if candidates.is_empty() {
            texts.push(Text::centred("×", cell.centre(), 64));
        } else if candidates != layout.digits() {
            texts.extend(pencilmarks(puzzle, candidates, cell, symbols));
        }
    }
    texts.into_iter().map(Shape::Text).collect()
}

/// The digits of `solution`: in bold where `puzzle` gave them, and elsewhere in `colour`.
pub(crate) fn solved_digits(
    puzzle: &Puzzle,
    solution: &Puzzle,
    symbols: Symbols,
    colour: Colour,
) -> Vec<Shape> {
    let layout = puzzle.layout();
    let text = |cell| {
        let text = large(solution.get(cell)?, Point::of(layout, cell), symbols);
        Some(Shape::Text(if puzzle.get(cell).is_some() {
            text.bold()
        } else {
            Text { colour, ..text }
        }))
    };
    layout.cells().filter_map(text).collect()
}

fn large(digit: Digit, cell: Point, symbols: Symbols) -> Text {
    Text::centred(symbols.write(digit), cell.centre(), 64)
}

/// Small digits, each in a place of its own within the cell.
fn pencilmarks(
    puzzle: &Puzzle,
    candidates: DigitSet,
    cell: Point,
    symbols: Symbols,
) -> impl Iterator<Item = Text> {
    let across = (puzzle.layout().size() as i32 - 1).isqrt() + 1;
    // Cages and dots need the cell's edges.
    let step = if puzzle.has_rules() { 66 } else { 87 } / across;
    let first = cell.centre() - point(1, 1) * (step * (across - 1) / 2);
    candidates.iter().map(move |digit| {
        let place = point(digit.index() as i32 % across, digit.index() as i32 / across);
        Text::centred(symbols.write(digit), first + place * step, step * 9 / 10)
    })
}
