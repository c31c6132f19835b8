//! What a caller can say about an input instead of leaving it to detection.

use std::fmt;
use std::str::FromStr;

use ninefold_core::text::{OptionError, Symbols};
use ninefold_rules::RuleFormat;
pub use ninefold_rules::{BoxShape, Variant};

use super::flags::Flags;

/// Overrides for what a [`Reader`](crate::Reader) would detect. The default overrides nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    pub(super) format: Option<InputFormat>,
    pub(super) rule_format: Option<RuleFormat>,
    pub(super) column: Option<String>,
    pub(super) solution_column: Option<String>,
    pub(super) size: Option<usize>,
    pub(super) box_shape: Option<BoxShape>,
    pub(super) symbols: Option<Symbols>,
    pub(super) variant: Variant,
    pub(super) encoding: Option<String>,
    pub(super) flags: Flags,
}

impl ReadOptions {
    /// Reads the input as this format.
    #[must_use]
    pub fn format(self, format: impl Into<Option<InputFormat>>) -> Self {
        let format = format.into();
        // These name the text of a puzzle, which may still be a line or a table's field.
        let rule_format = match format {
            Some(InputFormat::Iss) => Some(RuleFormat::Iss),
            Some(InputFormat::FPuzzles) => Some(RuleFormat::FPuzzles),
            Some(InputFormat::Killer) => Some(RuleFormat::Killer),
            _ => None,
        };
        Self { format: format.filter(|_| rule_format.is_none()), rule_format, ..self }
    }

    /// Takes the puzzle from this column or JSON key: a name in any case, or a position from 1.
    #[must_use]
    pub fn column(self, column: impl Into<Option<String>>) -> Self {
        Self { column: column.into(), ..self }
    }

    /// Takes the stated solution from this column or JSON key, named in the same way.
    #[must_use]
    pub fn solution_column(self, column: impl Into<Option<String>>) -> Self {
        Self { solution_column: column.into(), ..self }
    }

    /// Reads puzzles with this many rows, from 4 to 25.
    #[must_use]
    pub fn size(self, size: impl Into<Option<usize>>) -> Self {
        Self { size: size.into(), ..self }
    }

    /// Gives the boxes this shape, which also fixes the size.
    #[must_use]
    pub fn box_shape(self, shape: impl Into<Option<BoxShape>>) -> Self {
        Self { box_shape: shape.into(), ..self }
    }

    /// Reads cells as these symbols.
    #[must_use]
    pub fn symbols(self, symbols: impl Into<Option<Symbols>>) -> Self {
        Self { symbols: symbols.into(), ..self }
    }

    /// Decodes the input from the encoding with this label, such as `latin2` or `shift_jis`, unless
    /// it starts with a byte-order mark.
    #[must_use]
    pub fn encoding(self, label: impl Into<Option<String>>) -> Self {
        Self { encoding: label.into(), ..self }
    }

    /// Reads every puzzle under these rules.
    #[must_use]
    pub fn variant(self, variant: Variant) -> Self {
        Self { variant, ..self }
    }

    /// Makes messages advise a program's own flags, such as `--variant jigsaw` in place of
    /// `variant="jigsaw"`. Each flag follows the name of its option: `format`, `column`, `size`,
    /// `box`, `symbols` or `variant`.
    #[doc(hidden)]
    #[must_use]
    pub fn flags(self, flags: &'static [(&'static str, &'static str)]) -> Self {
        Self { flags: Flags(flags), ..self }
    }
}

/// How an input sets out its puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum InputFormat {
    /// A puzzle on each line, perhaps with other fields around it.
    Line,
    /// Drawn grids of clues or of candidates, a row on each line.
    Grid,
    /// A table with a puzzle in each row, whatever its separator.
    Csv,
    /// JSON or JSON Lines.
    Json,
    /// The XML of the `OpenSudoku` app.
    Xml,
    /// The text of the Interactive Sudoku Solver.
    Iss,
    /// The JSON of f-puzzles, or a link that holds it.
    FPuzzles,
    /// A `SumoCue` string, or a killer of 81 characters.
    Killer,
}

impl InputFormat {
    /// The names that formats are displayed as and parsed from.
    pub const NAMES: &[&str] = &["line", "grid", "csv", "json", "xml", "iss", "fpuzzles", "killer"];
    const ALL: [Self; 8] = [
        Self::Line,
        Self::Grid,
        Self::Csv,
        Self::Json,
        Self::Xml,
        Self::Iss,
        Self::FPuzzles,
        Self::Killer,
    ];
}

/// Also accepts `tsv`, `jsonl` and `opensudoku`.
impl FromStr for InputFormat {
    type Err = OptionError;

    fn from_str(text: &str) -> Result<Self, OptionError> {
        match text.to_ascii_lowercase().as_str() {
            "tsv" => Ok(Self::Csv),
            "jsonl" => Ok(Self::Json),
            "opensudoku" => Ok(Self::Xml),
            _ => OptionError::position(Self::NAMES, text).map(|place| Self::ALL[place]),
        }
    }
}

impl fmt::Display for InputFormat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(Self::NAMES[*self as usize])
    }
}
