//! The picture of one puzzle.

use ninefold_core::Puzzle;
use ninefold_core::text::{Symbols, Writer};

use crate::geometry::CELL;
use crate::shape::{Colour, Shape};
use crate::{grid, marks, svg};

/// A puzzle as shapes, with notes to show under it. No rule is left out: each has its customary
/// mark, or else a note states it.
///
/// The grid's top left corner is at (0, 0), and a cell's side is [`CELL`](Self::CELL).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drawing {
    /// The number of rows.
    size: i32,
    margin: i32,
    /// The grid and its marks, in the order of painting.
    background: Vec<Shape>,
    digits: Vec<Shape>,
    notes: Vec<String>,
}

impl Drawing {
    /// The side of a cell.
    pub const CELL: i32 = CELL;

    /// Draws `puzzle`, with its digits in these symbols if they suit it.
    pub fn new(puzzle: &Puzzle, symbols: Symbols) -> Self {
        let (layout, symbols) = (puzzle.layout(), suitable(symbols, puzzle));
        let marks = marks::draw(puzzle, symbols);
        let mut background = marks.under_grid;
        background.extend(grid::lines(layout));
        background.extend(marks.over_grid);
        let (size, digits) = (layout.size() as i32, grid::digits(puzzle, symbols));
        Self { size, margin: marks.margin, background, digits, notes: marks.notes }
    }

    /// Draws `puzzle` with its givens in bold, and the other digits of `solution` in a second colour.
    pub fn solved(puzzle: &Puzzle, solution: &Puzzle, symbols: Symbols) -> Self {
        let digits =
            grid::solved_digits(puzzle, solution, suitable(symbols, puzzle), Colour::ENTRY);
        Self { digits, ..Self::new(puzzle, symbols) }
    }

    /// A solution in a book, which is printed small and so has no marks of rules and no notes.
    pub(crate) fn small_solution(puzzle: &Puzzle, solution: &Puzzle, symbols: Symbols) -> Self {
        let digits = grid::solved_digits(puzzle, solution, suitable(symbols, puzzle), Colour::INK);
        let empty = Self::new(&Puzzle::empty(puzzle.layout().clone()), symbols);
        Self { digits, notes: Vec::new(), ..empty }
    }

    /// The drawing with no givens or pencilmarks, to lie under the cells of a game.
    #[must_use]
    pub fn without_digits(self) -> Self {
        Self { digits: Vec::new(), ..self }
    }

    /// The room that the drawing needs on each side of the grid, for its border and outside clues.
    pub fn margin(&self) -> i32 {
        self.margin
    }

    /// Sentences that say what each mark means, and that state the rules which have no mark.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// The drawing, without its notes, as an SVG image that has no background and no set size.
    ///
    /// Its colours are for white paper. A style sheet can change them through classes such as
    /// `stroke-ink` and `fill-paper`; black text takes the image's `fill`.
    pub fn to_svg(&self) -> String {
        svg::image(-self.margin, self.side(), &mut self.shapes())
    }

    /// The width and height, with the margins.
    pub(crate) fn side(&self) -> i32 {
        self.size * CELL + 2 * self.margin
    }

    pub(crate) fn shapes(&self) -> impl Iterator<Item = &Shape> {
        self.background.iter().chain(&self.digits)
    }
}

/// Symbols that start from 0 would make a rule's sums look wrong.
fn suitable(symbols: Symbols, puzzle: &Puzzle) -> Symbols {
    let has_marks = puzzle.rules().iter().any(|rule| !rule.cells().is_empty());
    match Writer::default().symbols(symbols).symbols_for(puzzle) {
        Symbols::Hex if has_marks => Symbols::Standard,
        symbols => symbols,
    }
}
