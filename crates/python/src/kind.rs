//! The kind of puzzle that a call means, and reading values as that kind.

use std::borrow::Cow;
use std::str::FromStr;

use ninefold_core::text::{Malformed, OptionError};
use ninefold_core::{Grid, GridError, Puzzle};
use ninefold_rules::{Parser, Reading};
use pyo3::prelude::*;

use crate::errors::{malformed, warn, wrong_value};
use crate::value::{Value, cell_name};

/// A puzzle that has been read.
pub(crate) enum Item {
    /// A classic one, which the libraries have faster calls for.
    Grid(Grid),
    Other(Reading),
}

impl Item {
    pub(crate) fn into_reading(self) -> Reading {
        match self {
            Self::Grid(grid) => grid.into(),
            Self::Other(reading) => reading,
        }
    }
}

/// How a call reads its puzzles.
#[pyclass(frozen, module = "ninefold._native")]
pub(crate) struct Kind {
    /// `None` takes a classic grid and nothing else.
    pub(crate) parser: Option<Parser>,
    /// Whether 81 digits are a classic puzzle.
    pub(crate) takes_grids: bool,
}

#[pymethods]
impl Kind {
    #[new]
    fn new(
        size: Option<usize>,
        box_shape: Option<&str>,
        variant: Option<&str>,
        symbols: Option<&str>,
    ) -> PyResult<Self> {
        let box_shape = option("box", box_shape)?;
        let (variant, symbols) = (option("variant", variant)?, option("symbols", symbols)?);
        let parser = Parser::new(size, box_shape, variant.unwrap_or_default(), symbols);
        let parser = parser.map_err(wrong_value)?;
        let takes_grids = parser.parse_digits(&[0; 81]).is_ok_and(|it| it.puzzle.is_classic());
        Ok(Self { parser: Some(parser), takes_grids })
    }

    #[staticmethod]
    fn classic() -> Self {
        Self { parser: None, takes_grids: true }
    }

    /// The number of rows, unless each puzzle is left to show it.
    #[getter]
    pub(crate) fn size(&self) -> Option<usize> {
        self.parser.as_ref().map_or(Some(9), Parser::size)
    }
}

impl Kind {
    /// The puzzle that is a call's argument.
    pub(crate) fn argument(&self, object: &Bound<'_, PyAny>) -> PyResult<Item> {
        let value = Value::from_argument(object, self.size())?;
        let item = self.puzzle(&value).map_err(|cause| malformed(self.advise(&value, cause)))?;
        if let Item::Other(reading) = &item {
            reading.warnings.iter().try_for_each(|doubt| warn(object.py(), doubt))?;
        }
        Ok(item)
    }

    #[inline]
    pub(crate) fn puzzle(&self, value: &Value) -> Result<Item, Malformed> {
        match value {
            Value::Grid(grid) if self.takes_grids => Ok(Item::Grid(*grid)),
            _ => self.unusual_puzzle(value),
        }
    }

    fn unusual_puzzle(&self, value: &Value) -> Result<Item, Malformed> {
        let reading = match (&self.parser, value) {
            (None, Value::Text(text)) => {
                return text.parse().map(Item::Grid).map_err(Malformed::new);
            }
            (None, _) => return grid(&digits(value, Some(9))?).map(Item::Grid),
            (Some(parser), Value::Text(text)) => parser.parse(text)?,
            (Some(parser), _) => parser.parse_digits(&digits(value, parser.size())?)?,
        };
        let grid = reading.puzzle.to_grid().filter(|_| reading.warnings.is_empty());
        Ok(grid.map_or(Item::Other(reading), Item::Grid))
    }

    /// `cause`, with the argument to pass if `value` is a good puzzle of a kind not asked for.
    pub(crate) fn advise(&self, value: &Value, cause: Malformed) -> String {
        let any = Self { parser: Some(Parser::default()), takes_grids: true };
        let (None, Ok(item)) = (&self.parser, any.puzzle(value)) else { return cause.to_string() };
        let puzzle = item.into_reading().puzzle;
        let size = puzzle.layout().size();
        let what = match size {
            _ if puzzle.has_rules() => "a puzzle with rules".into(),
            _ if puzzle.has_pencilmarks() => "pencilmarks".into(),
            9 if puzzle.is_classic() => "a puzzle in this form".into(),
            9 => "a variant puzzle".into(),
            _ => format!("a {size}x{size} puzzle"),
        };
        format!("{cause}; to read {what}, pass size={size} to a function that takes it")
    }
}

/// The cells of an answer to `puzzle`, or of a player's entries. `None` if none is given.
pub(crate) fn answer(puzzle: &Reading, value: &Value) -> Option<Result<Puzzle, Malformed>> {
    let layout = puzzle.puzzle.layout();
    match value {
        Value::Missing(_) => None,
        Value::Text(text) if text.trim().is_empty() => None,
        Value::Text(text) => Some(puzzle.answer(text)),
        _ => Some(digits(value, Some(layout.size())).and_then(|digits| {
            Puzzle::from_digits(layout.clone(), &digits).map_err(Malformed::new)
        })),
    }
}

/// The cells of a value that is not text, for a puzzle of `size` rows if that is known.
fn digits(value: &Value, size: Option<usize>) -> Result<Cow<'_, [u8]>, Malformed> {
    let numbers = match value {
        Value::Grid(grid) => return Ok(grid.digits()[..].into()),
        Value::Numbers(numbers) => numbers,
        Value::Text(cause) | Value::Missing(cause) | Value::Fault(cause) => {
            return Err(Malformed::new(cause));
        }
    };
    let (found, size) = (numbers.len(), size.unwrap_or(numbers.len().isqrt()));
    if found != size * size {
        return Err(Malformed::new(format!("expected {} cells, found {found}", size * size)));
    }
    let digit = |(index, &number): (usize, &i128)| {
        u8::try_from(number).ok().filter(|&digit| usize::from(digit) <= size).ok_or_else(|| {
            Malformed::new(format!("{}: {number} is not from 0 to {size}", cell_name(index, found)))
        })
    };
    numbers.iter().enumerate().map(digit).collect()
}

fn grid(digits: &[u8]) -> Result<Grid, Malformed> {
    let digits = digits.as_array().ok_or(GridError::Length { found: digits.len() });
    digits.and_then(|&digits| Grid::from_digits(digits)).map_err(Malformed::new)
}

/// The argument called `name`, which is one of a few words.
pub(crate) fn option<T: FromStr<Err = OptionError>>(
    name: &str,
    word: Option<&str>,
) -> PyResult<Option<T>> {
    word.map(str::parse).transpose().map_err(|error| wrong_value(format!("{name}: {error}")))
}
