//! A position's candidates, with what the last step changed.

use std::fmt::{self, Write};

use anstyle::{AnsiColor, Style};
use ninefold_core::Cell;

use crate::position::Position;
use crate::step::Step;

const FILLED: Style = Style::new().dimmed();
const PLACED: Style = AnsiColor::Green.on_default().bold();
const REMOVED: Style = AnsiColor::Red.on_default().bold();
const PATTERN: Style = AnsiColor::Cyan.on_default().bold();

/// A position's candidates, displayed as a grid of text.
///
/// The changes read without colour too: `[5]` is a filled cell, `=5` one just filled, and `26-4`
/// a cell that has just lost its 4.
///
/// ```
/// use ninefold_logic::{CandidateGrid, Position, Techniques};
///
/// let line = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// let before = Position::new(&line.parse()?)?;
/// let mut explanation = before.clone().explain(Techniques::ALL);
/// let step = explanation.next().unwrap();
/// let grid = CandidateGrid::new(explanation.position()).changed_by(&step, &before);
/// assert!(grid.to_string().contains("=8"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct CandidateGrid<'a> {
    before: &'a Position,
    after: &'a Position,
    /// The cells that the step rests on.
    pattern: &'a [Cell],
    color: bool,
}

impl<'a> CandidateGrid<'a> {
    /// The grid of a position, with no changes marked.
    pub fn new(position: &'a Position) -> Self {
        Self { before: position, after: position, pattern: &[], color: false }
    }

    /// Marks the changes that `step` made to the position `before` it.
    pub fn changed_by(self, step: &'a Step, before: &'a Position) -> Self {
        Self { before, pattern: step.cells(), ..self }
    }

    /// Whether to use a terminal's colours: placements green, removals red, the step's cells cyan.
    pub fn color(self, color: bool) -> Self {
        Self { color, ..self }
    }

    /// What a cell holds and what it has just lost, and the length of that without colours.
    fn text(&self, cell: Cell) -> (String, usize) {
        let (had, has) = (self.before.candidates(cell), self.after.candidates(cell));
        let (style, held) = match self.after.grid().get(cell) {
            Some(digit) if had.is_empty() => (FILLED, format!("[{digit}]")),
            Some(digit) => (PLACED, format!("={digit}")),
            None if self.pattern.contains(&cell) => (PATTERN, has.to_string()),
            None => (Style::new(), has.to_string()),
        };
        let mut text = self.styled(style, &held);
        if had == has || self.after.grid().get(cell).is_some() {
            return (text, held.len());
        }
        let lost = format!("-{}", had - has);
        text += &self.styled(REMOVED, &lost);
        (text, held.len() + lost.len())
    }

    fn styled(&self, style: Style, text: &str) -> String {
        let style = if self.color { style } else { Style::new() };
        format!("{style}{text}{style:#}")
    }
}

impl fmt::Display for CandidateGrid<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut cells, mut widths) = (Vec::new(), [2; 9]);
        for index in 0..81 {
            let (text, length) = self.text(Cell::new(index as u16));
            widths[index % 9] = length.max(widths[index % 9]);
            cells.push((text, length));
        }
        // The names of the rows take the first three characters of each line.
        let (mut head, mut rule) = (String::from("   "), String::from("   "));
        for (column, &width) in widths.iter().enumerate() {
            let (gap, joint) = match column {
                0 => (" ", " "),
                3 | 6 => ("   ", "-+-"),
                _ => (" ", "-"),
            };
            write!(head, "{gap}c{:<1$}", column + 1, width - 1)?;
            write!(rule, "{joint}{:-<width$}", "")?;
        }
        writeln!(f, "{}", head.trim_ascii_end())?;
        for row in 0..9 {
            if matches!(row, 3 | 6) {
                writeln!(f, "{rule}")?;
            }
            let mut line = format!("r{} ", row + 1);
            for (column, &width) in widths.iter().enumerate() {
                let gap = if matches!(column, 3 | 6) { " | " } else { " " };
                let (text, length) = &cells[9 * row + column];
                write!(line, "{gap}{text}{:1$}", "", width - length)?;
            }
            writeln!(f, "{}", line.trim_ascii_end())?;
        }
        Ok(())
    }
}
