//! Writing a puzzle of any layout, on one line or drawn.

use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use super::symbols::{OptionError, Symbols};
use crate::{Digit, DigitSet, Grid, Layout, Puzzle};

const STANDARD: &[u8] = b"123456789ABCDEFGHIJKLMNOP";
const HEX: &[u8] = b"0123456789ABCDEF";

/// The mark written for a blank: `.`, the default, or one of `0`, `_`, `-`, `*` and `x`.
/// These are the marks that read back as blanks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Blank(u8);

impl Default for Blank {
    fn default() -> Self {
        Self(b'.')
    }
}

impl fmt::Display for Blank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        char::from(self.0).fmt(f)
    }
}

impl FromStr for Blank {
    type Err = OptionError;

    fn from_str(text: &str) -> Result<Self, OptionError> {
        OptionError::position(&[".", "0", "_", "-", "*", "x"], text)?;
        Ok(Self(text.trim().as_bytes()[0]))
    }
}

/// Appends puzzles to a buffer as ASCII text. The default writes them as they are displayed.
///
/// ```
/// use ninefold_core::text::{Symbols, Writer};
/// use ninefold_core::{Layout, Puzzle};
///
/// let digits = [1, 0, 0, 4, 0, 0, 1, 0, 0, 3, 0, 0, 4, 0, 0, 3];
/// let (puzzle, mut text) = (Puzzle::from_digits(Layout::standard(4)?, &digits)?, Vec::new());
/// Writer::default().symbols(Symbols::Numbers).blank("0".parse()?).line(&mut text, &puzzle);
/// assert_eq!(text, b"1 0 0 4 0 0 1 0 0 3 0 0 4 0 0 3");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Writer {
    symbols: Symbols,
    blank: Blank,
}

impl Writer {
    /// Writes values in these symbols. `0-F` applies only to 16×16, and numbers do not apply to
    /// pencilmarks; there the standard symbols are written.
    #[must_use]
    pub fn symbols(self, symbols: Symbols) -> Self {
        Self { symbols, ..self }
    }

    /// Writes this mark for a blank. Among the symbols `0-F`, a dot is written in place of `0`.
    #[must_use]
    pub fn blank(self, blank: Blank) -> Self {
        Self { blank, ..self }
    }

    /// The symbols that `puzzle` is written in.
    #[doc(hidden)]
    pub fn symbols_for(self, puzzle: &Puzzle) -> Symbols {
        match self.symbols {
            Symbols::Hex if puzzle.layout().size() == 16 => Symbols::Hex,
            Symbols::Numbers if !puzzle.has_pencilmarks() => Symbols::Numbers,
            _ => Symbols::Standard,
        }
    }

    /// Appends what [`line`](Self::line) would for a classic grid, but faster.
    #[inline]
    pub fn grid(self, out: &mut Vec<u8>, grid: &Grid) {
        if self.symbols == Symbols::Numbers {
            return self.line(out, &Puzzle::from(*grid));
        }
        let mut line = *grid.digits();
        for byte in &mut line {
            *byte = if *byte == 0 { self.blank.0 } else { byte.wrapping_add(b'0') };
        }
        out.extend_from_slice(&line);
    }

    /// Appends a symbol for each cell, or for each cell and digit of a pencilmark puzzle.
    /// It writes the cells only, and no line end.
    pub fn line(self, out: &mut Vec<u8>, puzzle: &Puzzle) {
        let (writer, marked) = (self.symbols(self.symbols_for(puzzle)), puzzle.has_pencilmarks());
        for (index, &candidates) in puzzle.candidates().iter().enumerate() {
            if writer.symbols == Symbols::Numbers && index > 0 {
                out.push(b' ');
            }
            if marked {
                for mark in puzzle.layout().digits() {
                    writer.cell(out, candidates.contains(mark).then_some(mark));
                }
            } else {
                writer.cell(out, candidates.single());
            }
        }
    }

    /// Appends a line for each row, with rulings between the boxes.
    pub fn drawing(self, out: &mut Vec<u8>, puzzle: &Puzzle) {
        let (writer, marked) = (self.symbols(self.symbols_for(puzzle)), puzzle.has_pencilmarks());
        let text = |&candidates: &DigitSet| {
            let mut text = Vec::new();
            match (marked, candidates.is_empty()) {
                (false, _) => writer.cell(&mut text, candidates.single()),
                // A dot would say that the cell may hold anything.
                (true, true) => text.push(b'!'),
                (true, false) => candidates.iter().for_each(|it| writer.cell(&mut text, Some(it))),
            }
            text
        };
        draw(out, &puzzle.candidates().iter().map(text).collect::<Vec<_>>(), puzzle.layout());
    }

    /// Appends each cell's region, counted from 1, if the layout has a region map.
    pub fn regions(self, out: &mut Vec<u8>, layout: &Layout) {
        out.extend(layout.region_map().into_iter().flatten().map(|it| STANDARD[usize::from(it)]));
    }

    /// Appends the same regions with a line for each row.
    pub fn drawn_regions(self, out: &mut Vec<u8>, layout: &Layout) {
        let mut map = Vec::new();
        self.regions(&mut map, layout);
        draw(out, &map.chunks(1).map(<[u8]>::to_vec).collect::<Vec<_>>(), layout);
    }

    fn cell(self, out: &mut Vec<u8>, digit: Option<Digit>) {
        match (digit, self.symbols) {
            (None, Symbols::Hex) if self.blank.0 == b'0' => out.push(b'.'),
            (None, _) => out.push(self.blank.0),
            (Some(digit), Symbols::Hex) => out.push(HEX[digit.index()]),
            (Some(digit), Symbols::Numbers) if digit.get() > 9 => {
                out.extend([b'0' + digit.get() / 10, b'0' + digit.get() % 10]);
            }
            (Some(digit), _) => out.push(STANDARD[digit.index()]),
        }
    }
}

/// Sets out each cell's text, aligned to the right of its column.
fn draw(out: &mut Vec<u8>, texts: &[Vec<u8>], layout: &Layout) {
    let size = layout.size();
    let (box_height, box_width) = layout.box_shape().unwrap_or((size, size));
    let width = |column: usize| texts.iter().skip(column).step_by(size).map(Vec::len).max();
    for (row, texts) in texts.chunks(size).enumerate() {
        let mut line = Vec::new();
        for (column, text) in texts.iter().enumerate() {
            line.extend_from_slice(match column {
                0 => b"",
                _ if column % box_width == 0 => b" | ",
                _ => b" ",
            });
            line.resize(line.len() + width(column).unwrap_or(0) - text.len(), b' ');
            line.extend_from_slice(text);
        }
        if row > 0 && row % box_height == 0 {
            out.extend(line.iter().map(|&byte| if byte == b'|' { b'+' } else { b'-' }));
            out.push(b'\n');
        }
        out.append(&mut line);
        out.push(b'\n');
    }
}
