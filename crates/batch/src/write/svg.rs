//! Puzzles to print: one SVG image, in millimetres, made of A4 pages one below the other.

use std::fmt::{self, Display, Formatter};

use ninefold_core::text::{Symbols, Writer};
use ninefold_core::{Cell, Digit, Layout, Puzzle, UnitName};

const PAGE_WIDTH: usize = 210;
const PAGE_HEIGHT: usize = 297;

/// A grid is drawn with cells of this side, and then scaled into its place.
const CELL: usize = 60;

/// Numbered puzzles that display as a printable SVG image. Classic ones go six to a page; a lone
/// one, or one with more to read, gets the page's width.
#[derive(Clone, Debug, Default)]
pub struct Svg {
    /// Each puzzle, or the word for why its place is empty.
    places: Vec<Result<(Puzzle, Symbols), &'static str>>,
}

impl Svg {
    /// Adds a puzzle, to be written in these symbols. Rules cannot be drawn, so a puzzle that has
    /// any leaves its place empty, marked `unsupported`.
    pub fn push(&mut self, puzzle: Puzzle, symbols: Symbols) {
        let symbols = Writer::default().symbols(symbols).symbols_for(&puzzle);
        self.places.push(if puzzle.has_rules() {
            Err("unsupported")
        } else {
            Ok((puzzle, symbols))
        });
    }

    /// Leaves a place empty, so that later puzzles keep their numbers.
    pub fn skip(&mut self) {
        self.places.push(Err("malformed"));
    }

    /// The places across and down a page, and the side of a grid.
    fn arrangement(&self) -> (usize, usize, usize) {
        let is_dense = |puzzle: &Puzzle| puzzle.layout().size() > 12 || puzzle.has_pencilmarks();
        let is_dense = self.places.iter().flatten().any(|(puzzle, _)| is_dense(puzzle));
        if is_dense || self.places.len() == 1 { (1, 1, 180) } else { (2, 3, 80) }
    }
}

impl Display for Svg {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (across, down, side) = self.arrangement();
        let height = PAGE_HEIGHT * self.places.len().div_ceil(across * down).max(1);
        writeln!(
            f,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{PAGE_WIDTH}mm" height="{height}mm" viewBox="0 0 {PAGE_WIDTH} {height}" font-family="Helvetica, Arial, sans-serif">"#
        )?;
        writeln!(f, r#"<rect width="100%" height="100%" fill="white"/>"#)?;
        let gap = (PAGE_WIDTH - across * side) / (across + 1);
        for (index, place) in self.places.iter().enumerate() {
            let (page, row) = (index / across / down, index / across % down);
            let x = gap + index % across * (side + gap) + 1;
            let y = page * PAGE_HEIGHT + 17 + row * (side + 12);
            let note = place.as_ref().err().map(|why| format!(" ({why})")).unwrap_or_default();
            writeln!(
                f,
                r#"<text x="{x}" y="{}" font-size="3.5">{}{note}</text>"#,
                y - 2,
                index + 1
            )?;
            if let Ok((puzzle, symbols)) = place {
                let scale = side as f64 / (CELL * puzzle.layout().size()) as f64;
                writeln!(
                    f,
                    r#"<g transform="translate({x} {y}) scale({scale:.5})" text-anchor="middle">"#
                )?;
                shading(f, puzzle.layout())?;
                lines(f, puzzle.layout())?;
                digits(f, puzzle, *symbols)?;
                writeln!(f, "</g>")?;
            }
        }
        writeln!(f, "</svg>")
    }
}

/// The top left corner of `cell`.
fn corner(layout: &Layout, cell: Cell) -> (usize, usize) {
    let (row, column) = layout.position(cell);
    (column * CELL, row * CELL)
}

/// Greys the cells of diagonals and windows.
fn shading(f: &mut Formatter<'_>, layout: &Layout) -> fmt::Result {
    for unit in layout.units() {
        if matches!(unit.name(), UnitName::Diagonal(_) | UnitName::Window(_)) {
            write!(f, r#"<path fill-opacity="0.13" d=""#)?;
            for (x, y) in unit.cells().iter().map(|&cell| corner(layout, cell)) {
                write!(f, "M{x} {y}h{CELL}v{CELL}h-{CELL}z")?;
            }
            writeln!(f, r#""/>"#)?;
        }
    }
    Ok(())
}

/// Thin lines between all cells, and thick ones around boxes or regions.
fn lines(f: &mut Formatter<'_>, layout: &Layout) -> fmt::Result {
    let (size, side) = (layout.size(), layout.size() * CELL);
    write!(f, r#"<path stroke="gray" stroke-width="1.2" d=""#)?;
    (1..size).try_for_each(|line| write!(f, "M{0} 0v{side}M0 {0}h{side}", line * CELL))?;
    write!(
        f,
        r#""/><path stroke="black" stroke-width="4" stroke-linecap="square" fill="none" d=""#
    )?;
    write!(f, "M0 0h{side}v{side}h-{side}z")?;
    let enclosure = |cell: Cell| {
        let mut names = layout.units_of(cell).map(|unit| unit.name());
        names.find(|name| matches!(name, UnitName::Box(_) | UnitName::Region(_)))
    };
    for cell in layout.cells() {
        let ((row, column), (x, y)) = (layout.position(cell), corner(layout, cell));
        let is_wall = |other: Option<Cell>| other.is_some_and(|o| enclosure(o) != enclosure(cell));
        if is_wall(layout.cell(row, column + 1)) {
            write!(f, "M{} {y}v{CELL}", x + CELL)?;
        }
        if is_wall(layout.cell(row + 1, column)) {
            write!(f, "M{x} {}h{CELL}", y + CELL)?;
        }
    }
    writeln!(f, r#""/>"#)
}

/// Givens large, and pencilmarks small, each digit in a place of its own within the cell.
fn digits(f: &mut Formatter<'_>, puzzle: &Puzzle, symbols: Symbols) -> fmt::Result {
    let (layout, marked) = (puzzle.layout(), puzzle.has_pencilmarks());
    let across = (layout.size() - 1).isqrt() + 1;
    let step = (CELL - 6) / across;
    let mut text = |x: usize, y: usize, size: usize, digit: Digit| {
        // A baseline this far below the middle centres a figure.
        let (y, symbol) = (y + size * 36 / 100, symbols.write(digit));
        write!(f, r#"<text x="{x}" y="{y}" font-size="{size}">{symbol}</text>"#)
    };
    for (cell, candidates) in layout.cells().zip(puzzle.candidates()) {
        let (x, y) = corner(layout, cell);
        let offset = |place: usize| 3 + step / 2 + place * step;
        if let Some(digit) = candidates.single() {
            text(x + CELL / 2, y + CELL / 2, CELL * 2 / 3, digit)?;
        } else if marked {
            for mark in candidates.iter() {
                let (right, below) = (offset(mark.index() % across), offset(mark.index() / across));
                text(x + right, y + below, step * 5 / 6, mark)?;
            }
        }
    }
    Ok(())
}
