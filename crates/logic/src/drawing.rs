//! A position's candidates, with what the last step changed.

use std::fmt;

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
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Drawing<'a> {
    before: &'a Position,
    after: &'a Position,
    /// The cells that the step rests on.
    pattern: &'a [Cell],
    colour: bool,
}

/// What a cell holds, and what it has just lost.
type Parts = [(Style, String); 2];

impl<'a> Drawing<'a> {
    /// The drawing of a position, with no changes marked.
    pub fn new(position: &'a Position) -> Self {
        Self { before: position, after: position, pattern: &[], colour: false }
    }

    /// Marks the changes that `step` made to the position `before` it.
    pub fn changed_by(self, step: &'a Step, before: &'a Position) -> Self {
        Self { before, pattern: step.cells(), ..self }
    }

    /// Whether to use a terminal's colours: placements green, removals red, the step's cells cyan.
    pub fn colour(self, colour: bool) -> Self {
        Self { colour, ..self }
    }

    fn parts(&self, cell: Cell) -> Parts {
        let (had, has) = (self.before.candidates(cell), self.after.candidates(cell));
        let nothing = (Style::new(), String::new());
        match self.after.grid().get(cell) {
            Some(digit) if had.is_empty() => [(FILLED, format!("[{digit}]")), nothing],
            Some(digit) => [(PLACED, format!("={digit}")), nothing],
            None => {
                let style = if self.pattern.contains(&cell) { PATTERN } else { Style::new() };
                let lost = if had == has { nothing } else { (REMOVED, format!("-{}", had - has)) };
                [(style, has.to_string()), lost]
            }
        }
    }
}

impl fmt::Display for Drawing<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cells: Vec<Parts> = (0..81).map(|index| self.parts(Cell::new(index))).collect();
        let length = |parts: &Parts| parts.iter().map(|(_, text)| text.len()).sum::<usize>();
        let widest = |column| cells[column..].iter().step_by(9).map(length).fold(2, usize::max);
        let widths: [usize; 9] = std::array::from_fn(widest);
        // The names of the rows take the first four characters of each line.
        let gap = |column: usize| if matches!(column, 3 | 6) { " | " } else { " " };
        let head = (0..9).map(|at| format!("{}c{:<2$}", gap(at), at + 1, widths[at] - 1));
        let head: String = head.collect();
        let rule: String = head.chars().map(|c| if c == '|' { '+' } else { '-' }).collect();
        writeln!(f, "   {}", head.replace('|', " ").trim_end())?;
        for (row, cells) in cells.chunks(9).enumerate() {
            if matches!(row, 3 | 6) {
                writeln!(f, "    {}", &rule[1..])?;
            }
            let mut line = format!("r{} ", row + 1);
            for (column, parts) in cells.iter().enumerate() {
                line += gap(column);
                for (style, text) in parts {
                    let style = if self.colour { *style } else { Style::new() };
                    line += &format!("{style}{text}{style:#}");
                }
                line += &" ".repeat(widths[column] - length(parts));
            }
            writeln!(f, "{}", line.trim_end())?;
        }
        Ok(())
    }
}
