//! What detection has settled about one input.

use super::cells::Notation;
use super::format::Dialect;
use super::rules::Rules;
use super::{InputFormat, Symbols, Variant};

/// What is known about an input once its start has been read.
#[derive(Debug)]
pub struct Source {
    pub(super) name: String,
    pub(super) dialect: Box<dyn Dialect>,
    pub(super) notation: Notation,
    pub(super) rules: Rules,
}

impl Source {
    /// The name that diagnostics give the input.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The format.
    pub fn format(&self) -> InputFormat {
        self.dialect.format()
    }

    /// The number of rows in each puzzle.
    pub fn size(&self) -> usize {
        self.notation.size
    }

    /// How the cells are written.
    pub fn symbols(&self) -> Symbols {
        self.notation.symbols
    }

    /// The rules that the puzzles are read under.
    pub fn variant(&self) -> Variant {
        self.rules.variant
    }

    /// The distinct names of the columns other than the puzzle and its region map.
    pub fn columns(&self) -> &[String] {
        self.dialect.columns()
    }

    /// The name of the column that holds the stated solution, if there is one.
    pub fn solution_column(&self) -> Option<&str> {
        self.columns().iter().map(String::as_str).find(|name| self.is_solution(name))
    }

    /// The names of the further columns that hold grids in the first records.
    pub fn other_grid_columns(&self) -> &[String] {
        self.dialect.other_grids()
    }

    /// Whether the column of this name holds the stated solution.
    pub(crate) fn is_solution(&self, column: &str) -> bool {
        self.dialect.is_solution(column)
    }
}
