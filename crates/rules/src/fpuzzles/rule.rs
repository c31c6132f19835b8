//! The keys of f-puzzles that hold a list of marks: cages, lines, dots and outside clues.

use std::fmt::Display;

use ninefold_core::{Cell, RuleKind as Kind};
use serde_json::Value;

use super::grid::{digits, number};
use crate::draft::Draft;
use crate::report::{ParseError, ParseWarning, excerpt};

type Read<T = ()> = Result<T, ParseError>;

pub(super) fn read<'a>(key: &'a str, marks: &Value, draft: &mut Draft<'a>) -> Read {
    let marks = marks.as_array().map_or(std::slice::from_ref(marks), Vec::as_slice);
    (1..).zip(marks).try_for_each(|(number, json)| Mark { key, number, json, draft }.read())
}

/// One entry in the list of a key.
struct Mark<'m, 'a> {
    key: &'a str,
    /// Its place in the list, from 1.
    number: usize,
    json: &'m Value,
    draft: &'m mut Draft<'a>,
}

impl Mark<'_, '_> {
    fn read(&mut self) -> Read {
        let size = self.draft.size as u8;
        match self.key {
            "killercage" => self.on_cells(Kind::Cage(self.value()?.filter(|&total| total != 0))),
            "difference" => self.on_cells(Kind::Difference(self.value()?.unwrap_or(1))),
            "ratio" => self.on_cells(Kind::Ratio(self.value()?.unwrap_or(2))),
            "whispers" => self.on_lines(&Kind::Whisper(self.value()?.unwrap_or(size.div_ceil(2)))),
            "lockout" => self.on_lines(&Kind::Lockout(self.value()?.unwrap_or(size / 2))),
            "xv" => self.xv(),
            "littlekillersum" => {
                self.outside_clue("littlekillersum", self.value()?.map(Kind::LittleKiller))
            }
            "sandwichsum" => self.outside_clue("sandwichsum", self.value()?.map(Kind::Sandwich)),
            "xsum" => self.outside_clue("xsum", self.value()?.map(Kind::XSum)),
            "skyscraper" => self.outside_clue("skyscraper", self.value()?.map(Kind::Skyscraper)),
            _ => {
                self.read_without_value()?;
                if self.has_value() { Err(self.unsupported_value()) } else { Ok(()) }
            }
        }
    }

    fn read_without_value(&mut self) -> Read {
        match self.key {
            "extraregion" => self.on_cells(Kind::Distinct),
            "rowindexer" => self.on_cells(Kind::RowIndex),
            "columnindexer" => self.on_cells(Kind::ColumnIndex),
            "boxindexer" => self.on_cells(Kind::BoxIndex),
            "thermometer" => self.on_lines(&Kind::Thermo),
            "slowthermometer" => self.on_lines(&Kind::SlowThermo),
            "doublearrow" => self.on_lines(&Kind::DoubleArrow),
            "renban" => self.on_lines(&Kind::Renban),
            "nabner" => self.on_lines(&Kind::Nabner),
            "regionsumline" => self.on_lines(&Kind::RegionSum),
            "palindrome" => self.on_lines(&Kind::Palindrome),
            "betweenline" => self.on_lines(&Kind::Between),
            "entropicline" => self.on_lines(&Kind::Entropic),
            "modularline" => self.on_lines(&Kind::Modular(3)),
            "zipperline" => self.on_lines(&Kind::Zipper),
            "odd" => self.on_cell(Kind::Odd),
            "even" => self.on_cell(Kind::Even),
            "maximum" => self.on_cell(Kind::Maximum),
            "minimum" => self.on_cell(Kind::Minimum),
            "arrow" => self.arrow(),
            "clone" => self.clone_cells(),
            "quadruple" => {
                let digits = digits(&self.json["values"], self.draft);
                self.on_cells(Kind::Quadruple(digits.map_err(|cause| self.error(cause))?))
            }
            key => Err(ParseError::Unsupported(format!("the f-puzzles rule `{}`", excerpt(key)))),
        }
    }

    fn error(&self, cause: impl Display) -> ParseError {
        ParseError::malformed(&format!("{} {}", self.key, self.number), cause)
    }

    fn unsupported_value(&self) -> ParseError {
        let value = excerpt(&self.json["value"].to_string());
        ParseError::Unsupported(format!("the value {value} in {} {}", self.key, self.number))
    }

    fn has_value(&self) -> bool {
        let value = &self.json["value"];
        !value.is_null() && value.as_str().is_none_or(|text| !text.trim().is_empty())
    }

    /// The mark's number, if it has a value. Any other value stands for a rule told in prose.
    fn value<T: TryFrom<u64>>(&self) -> Read<Option<T>> {
        let value = || number(&self.json["value"]).ok_or_else(|| self.unsupported_value());
        self.has_value().then(value).transpose()
    }

    /// The row and column in `R10C12`, from 0. Those of a clue are just outside the grid.
    fn position(&self, name: &Value) -> Read<(isize, isize)> {
        let line = |number: &str| Some(isize::from(number.parse::<u8>().ok()?) - 1);
        let parts =
            name.as_str().and_then(|name| name.strip_prefix(['R', 'r'])?.split_once(['C', 'c']));
        let position = parts.and_then(|(row, column)| line(row).zip(line(column)));
        position.ok_or_else(|| self.not_a_cell(name))
    }

    fn not_a_cell(&self, name: &Value) -> ParseError {
        let (name, size) = (excerpt(&name.to_string()), self.draft.size);
        self.error(format!("{name} is not a cell of a {size}×{size} grid"))
    }

    fn cell(&self, name: &Value) -> Read<Cell> {
        let (row, column) = self.position(name)?;
        self.draft.cell(row, column).ok_or_else(|| self.not_a_cell(name))
    }

    fn cells(&self, names: &Value) -> Read<Vec<Cell>> {
        let names = names.as_array().ok_or_else(|| self.error("expected a list of cells"))?;
        names.iter().map(|name| self.cell(name)).collect()
    }

    fn lines(&self) -> Read<Vec<Vec<Cell>>> {
        let lines = self.json["lines"].as_array().ok_or_else(|| self.error("expected `lines`"))?;
        lines.iter().map(|line| self.cells(line)).collect()
    }

    fn add(&mut self, kind: Kind, cells: Vec<Cell>) -> Read {
        self.draft.add(self.key, kind, cells)
    }

    fn on_cell(&mut self, kind: Kind) -> Read {
        self.add(kind, vec![self.cell(&self.json["cell"])?])
    }

    fn on_cells(&mut self, kind: Kind) -> Read {
        self.add(kind, self.cells(&self.json["cells"])?)
    }

    /// A line of one cell, which a stray click leaves, asks nothing.
    fn on_lines(&mut self, kind: &Kind) -> Read {
        let mut lines = self.lines()?.into_iter().filter(|line| line.len() > 1);
        lines.try_for_each(|line| self.add(kind.clone(), line))
    }

    fn xv(&mut self) -> Read {
        match self.json["value"].as_str() {
            Some("X" | "x") => self.on_cells(Kind::X),
            Some("V" | "v") => self.on_cells(Kind::V),
            _ if self.has_value() => Err(self.unsupported_value()),
            _ => {
                self.draft.warn(ParseWarning::BlankClue("xv"));
                Ok(())
            }
        }
    }

    /// Each line is an arrow of its own, and starts in the bulb.
    fn arrow(&mut self) -> Read {
        let (bulb, mut lines) = (self.cells(&self.json["cells"])?, self.lines()?);
        lines.retain(|line| line.len() > 1);
        if lines.is_empty() {
            self.draft.warn(ParseWarning::BlankClue("arrow"));
        }
        for line in lines {
            if !bulb.contains(&line[0]) {
                return Err(self.error("a line does not start in the bulb"));
            }
            self.add(Kind::Arrow { bulb: bulb.len() }, [&bulb, &line[1..]].concat())?;
        }
        Ok(())
    }

    fn clone_cells(&mut self) -> Read {
        let halves = [self.cells(&self.json["cells"])?, self.cells(&self.json["cloneCells"])?];
        if halves[0].len() != halves[1].len() {
            return Err(self.error("`cells` and `cloneCells` differ in length"));
        }
        self.add(Kind::Clone, halves.concat())
    }

    fn outside_clue(&mut self, key: &'static str, kind: Option<Kind>) -> Read {
        let Some(kind) = kind else {
            self.draft.warn(ParseWarning::BlankClue(key));
            return Ok(());
        };
        let (row, column) = self.position(&self.json["cell"])?;
        let inwards =
            |line: isize| isize::from(line < 0) - isize::from(line >= self.draft.size as isize);
        let step = match (&kind, self.json["direction"].as_str()) {
            (Kind::LittleKiller(_), Some("UL")) => (-1, -1),
            (Kind::LittleKiller(_), Some("UR")) => (-1, 1),
            (Kind::LittleKiller(_), Some("DL")) => (1, -1),
            (Kind::LittleKiller(_), Some("DR")) => (1, 1),
            (Kind::LittleKiller(_), _) => return Err(self.error("expected a direction such as UL")),
            _ => (inwards(row), inwards(column)),
        };
        let cells = self.draft.ray((row + step.0, column + step.1), step);
        if cells.is_empty() || self.draft.cell(row, column).is_some() {
            return Err(self.error("the clue is not beside the grid, facing it"));
        }
        if self.json.get("cells").is_some() && self.cells(&self.json["cells"])? != cells {
            return Err(self.error("its cells are not those that the clue faces"));
        }
        self.add(kind, cells)
    }
}
