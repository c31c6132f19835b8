//! Puzzles to print, as one SVG image.

use std::fmt::{self, Display, Formatter};

use ninefold_core::Puzzle;
use ninefold_core::text::Symbols;
use ninefold_draw::{Book, BookPuzzle};

/// Numbered puzzles that display as a printable SVG image, of A4 pages one below the other.
///
/// For a title, captions, solutions or PDF, use a [`Book`].
#[derive(Clone, Debug, Default)]
pub struct Svg(Book);

impl Svg {
    /// Adds a puzzle, to be written in these symbols.
    pub fn push(&mut self, puzzle: Puzzle, symbols: Symbols) {
        self.0.push(BookPuzzle::new(puzzle, symbols));
    }

    /// Leaves a place empty, so that later puzzles keep their numbers.
    pub fn skip(&mut self) {
        self.0.skip("malformed");
    }
}

impl Display for Svg {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.to_svg())
    }
}
