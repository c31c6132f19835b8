//! A puzzle together with how it was written, so that answers are read and written likewise.

use ninefold_core::text::{Malformed, Notation, Symbols, Writer};
use ninefold_core::{Grid, Puzzle};

use crate::report::{MAX_LENGTH, ParseError, ParseWarning};

/// What a [`Parser`](crate::Parser) has read: a puzzle of any kind, and how it was written. For the
/// title and author of a puzzle with rules, use [`parse`](crate::parse).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// How its cells are written.
    pub symbols: Symbols,
    /// Signs that its setter may have meant more.
    pub warnings: Vec<ParseWarning>,
    states_rules: bool,
}

impl Reading {
    /// `puzzle` as written in `symbols`. If its text `states_rules`, and so its layout too, it is
    /// [written](Self::write) as ISS text.
    #[doc(hidden)]
    pub fn new(puzzle: Puzzle, symbols: Symbols, states_rules: bool) -> Self {
        Self { puzzle, symbols, warnings: Vec::new(), states_rules }
    }

    /// The cells of an answer or of a game in progress, which may have words around it.
    ///
    /// # Errors
    ///
    /// Unless the text holds one grid of the puzzle's size.
    pub fn answer(&self, text: &str) -> Result<Puzzle, Malformed> {
        if text.len() > MAX_LENGTH {
            return Err(ParseError::TooLong.into());
        }
        let layout = self.puzzle.layout();
        let cells = Notation::new(layout.size(), self.symbols).answer(text)?;
        Puzzle::from_candidates(layout.clone(), &cells).map_err(Malformed::new)
    }

    /// The cells of `grid`, such as a solution, on one line.
    pub fn cells(&self, grid: &Puzzle) -> String {
        let mut line = Vec::new();
        Writer::default().symbols(self.symbols).line(&mut line, grid);
        String::from_utf8(line).expect("cells are ASCII")
    }

    /// This puzzle or one made from it, on one line that the same parser reads back.
    pub fn write(&self, puzzle: &Puzzle) -> String {
        let needs_iss = self.states_rules && !puzzle.is_classic();
        needs_iss.then(|| puzzle.to_iss()).flatten().unwrap_or_else(|| {
            let mut map = Vec::new();
            Writer::default().regions(&mut map, puzzle.layout());
            let gap = if map.is_empty() { "" } else { " " };
            self.cells(puzzle) + gap + &String::from_utf8_lossy(&map)
        })
    }
}

impl From<Grid> for Reading {
    fn from(grid: Grid) -> Self {
        Self::new(grid.into(), Symbols::Standard, false)
    }
}
