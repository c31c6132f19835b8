//! Records of named fields: which is the puzzle, which the solution, and which are carried along.

use std::borrow::Cow;

use super::names::{
    PUZZLE_NAMES, REGION_NAMES, SOLUTION_NAMES, distinct, find, is_among, names_a_solution, unnamed,
};
use super::{Parts, json};
use crate::read::cells::{Cells, Notation};
use crate::read::{Field, Malformed, ReadErrorKind, ReadOptions, text};

/// The most columns that an input may have.
const MAX_COLUMNS: usize = 1024;

/// The role of each column of an input.
#[derive(Debug)]
pub(in crate::read) struct Columns {
    notation: Notation,
    names: Vec<String>,
    pub(super) puzzle: usize,
    pub(super) solution: Option<usize>,
    regions: Option<usize>,
    pub(super) carried: Vec<String>,
    pub(super) other_grids: Vec<String>,
    /// Whether the caller chose the puzzle's column.
    is_chosen: bool,
}

impl Columns {
    /// Assigns the roles by what some `rows` hold, and then by the columns' names.
    pub(in crate::read) fn assign(
        names: Vec<String>,
        rows: &[Vec<Field<'_>>],
        notation: Notation,
        options: &ReadOptions,
    ) -> Result<Self, ReadErrorKind> {
        if names.len() > MAX_COLUMNS {
            return Err(ReadErrorKind::Limit(format!(
                "more columns than the limit of {MAX_COLUMNS}"
            )));
        }
        let names = distinct(names);
        let texts = |at: usize| rows.iter().filter_map(move |row| row.get(at)).map(cells_text);
        let is_long = |at: usize| texts(at).any(|text| notation.resembles(&text));
        let is_open = |at: usize| texts(at).any(|text| notation.resembles_open(&text));
        let is_named = |at: usize, known: &[&str]| is_among(&names[at], known);
        let puzzle = match &options.column {
            Some(column) => find(&names, column)?,
            None => {
                // A column named for the puzzle keeps its role when only solutions are left.
                let is_answer = |at: usize| !is_open(at) && is_named(at, &SOLUTION_NAMES);
                let is_lost = (0..names.len()).all(|at| !is_long(at) || is_answer(at));
                let rank = |&at: &usize| {
                    let is_other = is_named(at, &SOLUTION_NAMES) || is_named(at, &REGION_NAMES);
                    let is_puzzle = is_named(at, &PUZZLE_NAMES);
                    (!is_open(at), !(is_long(at) || is_puzzle && is_lost), !is_puzzle, is_other)
                };
                (0..names.len()).min_by_key(rank).unwrap_or(0)
            }
        };
        // The best column by name that is not evidently something else, or else the first by content.
        let pick = |known: &[&str], taken: Option<usize>, fits: &dyn Fn(usize) -> bool| {
            let free = || (0..names.len()).filter(move |&at| at != puzzle && Some(at) != taken);
            let named =
                |test: &dyn Fn(usize) -> bool| free().find(|&at| is_named(at, known) && test(at));
            named(&|at| fits(at) || texts(at).all(|text| text.is_empty()))
                .or_else(|| free().find(|&at| fits(at)))
                .or_else(|| free().find(|&at| is_named(at, &known[..2])))
        };
        let is_map = |at: usize| texts(at).any(|text| notation.tally(&text).1 >= notation.area());
        let regions = if options.variant.jigsaw {
            pick(&REGION_NAMES, None, &|at| is_map(at) && !is_named(at, &SOLUTION_NAMES))
        } else if (0..names.len())
            .any(|at| at != puzzle && is_named(at, &REGION_NAMES) && is_long(at))
        {
            let cause = "the puzzles come with region maps; pass --variant jigsaw to read them";
            return Err(ReadErrorKind::Ambiguous(cause.into()));
        } else {
            None
        };
        let solution = match &options.solution_column {
            Some(column) => Some(find(&names, column)?),
            None => pick(&SOLUTION_NAMES, regions, &is_long),
        };
        let is_other = |at: &usize| ![Some(puzzle), regions, solution].contains(&Some(*at));
        let others = (0..names.len()).filter(|at| is_other(at) && is_long(*at));
        let other_grids = others.map(|at| names[at].clone()).collect();
        let is_carried = |at: &usize| *at != puzzle && Some(*at) != regions;
        let carried = (0..names.len()).filter(is_carried).map(|at| names[at].clone()).collect();
        let is_chosen = options.column.is_some();
        Ok(Self { notation, names, puzzle, solution, regions, carried, other_grids, is_chosen })
    }

    pub(super) fn len(&self) -> usize {
        self.names.len()
    }

    /// Whether [`split`](Self::split) takes the field of this name for the solution.
    pub(super) fn is_solution(&self, name: &str) -> bool {
        match self.solution {
            Some(at) => self.names[at] == name,
            None => names_a_solution(name) && !self.names.iter().any(|known| known == name),
        }
    }

    /// Puts fields that come with names in the order of the columns, with strangers last.
    pub(super) fn arrange<'a>(&self, fields: Vec<Field<'a>>) -> Result<Vec<Field<'a>>, Malformed> {
        let mut row = vec![Field::default(); self.len()];
        for field in fields {
            let exact = self.names.iter().position(|name| *name == field.name);
            match exact.or_else(|| {
                self.names.iter().position(|name| name.eq_ignore_ascii_case(&field.name))
            }) {
                Some(at) if row[at].name.is_empty() => row[at] = field,
                Some(at) if at == self.puzzle => {
                    return Err(Malformed::new(format!(
                        "{} is given twice",
                        text::excerpt(&field.name)
                    )));
                }
                _ => row.push(field),
            }
        }
        Ok(row)
    }

    /// The parts of a row whose fields are in the order of the columns.
    pub(super) fn split<'a>(&self, row: &[Field<'a>]) -> Parts<'a> {
        let text = |at: Option<usize>| {
            Some(cells_text(row.get(at?)?)).filter(|text| !text::trim(text).is_empty())
        };
        let late_solution = || (self.len()..row.len()).find(|&at| names_a_solution(&row[at].name));
        let cells = match text(Some(self.puzzle)) {
            Some(field) => self.notation.read(&field).and_then(|cells| self.unshifted(cells, row)),
            None => {
                let name = text::excerpt(self.names.get(self.puzzle).map_or("puzzle", |name| name));
                Err(Malformed::new(format!("the field {name} is empty or missing")))
            }
        };
        Parts {
            cells,
            regions: text(self.regions),
            solution: text(self.solution.or_else(late_solution)),
        }
    }

    /// Refuses a solution that a missing or extra field has moved into the puzzle's column.
    fn unshifted(&self, cells: Cells, row: &[Field<'_>]) -> Result<Cells, Malformed> {
        if self.is_chosen || self.notation.is_open(&cells) {
            return Ok(cells);
        }
        let holds_puzzle = |at: usize| {
            Some(at) != self.regions && self.notation.resembles_open(&cells_text(&row[at]))
        };
        if let Some(at) = (0..row.len()).find(|&at| holds_puzzle(at)) {
            let (used, other) = (self.puzzle + 1, at + 1);
            return Err(Malformed::new(format!(
                "field {used} holds a full grid and field {other} a puzzle; say which to read with --column"
            )));
        }
        if row.len() < self.len() && self.solution.is_some_and(|at| at > self.puzzle) {
            return Err(Malformed::new(
                "a field is missing, and the one in the puzzle's place is a solution",
            ));
        }
        Ok(cells)
    }

    /// The fields of a row that are carried along, named.
    pub(super) fn carry<'a>(&'a self, mut row: Vec<Field<'a>>) -> Vec<Field<'a>> {
        row.resize(row.len().max(self.len()), Field::default());
        let named = |(at, field): (usize, Field<'a>)| match self.names.get(at) {
            _ if at == self.puzzle || Some(at) == self.regions => None,
            Some(name) => Some(Field { name: name.into(), ..field }),
            None if !field.name.is_empty() => Some(field),
            None => (!field.text.is_empty()).then(|| Field { name: unnamed(at).into(), ..field }),
        };
        row.into_iter().enumerate().filter_map(named).collect()
    }
}

/// A field's text as cells are read from it.
pub(in crate::read) fn cells_text<'a>(field: &Field<'a>) -> Cow<'a, str> {
    let is_nested = field.text.starts_with("[[") || field.text.starts_with("[\"");
    if field.is_json || is_nested {
        json::cells_text(&field.text).into()
    } else {
        field.text.clone()
    }
}
