//! Records of named fields: which is the puzzle, which the solution, and which are carried along.

use std::borrow::Cow;
use std::collections::HashMap;

use ninefold_core::DigitSet;
use ninefold_core::text::framing::{Look, excerpt, trim};
use ninefold_core::text::{Malformed, Notation};

use super::names::{self, REGIONS, SOLUTION, distinct, find, is_among, unnamed};
use super::{error::ReadErrorKind, field::Field, options::ReadOptions, rules};

/// The most columns that an input may have.
const MAX_COLUMNS: usize = 1024;

/// The role of each column of an input.
#[derive(Debug)]
pub(super) struct Columns {
    pub(super) notation: Notation,
    pub(super) names: Vec<String>,
    /// The place of each name, and of each in lower case.
    places: HashMap<String, usize>,
    /// How many columns the roles were assigned among. Later ones are in some records only.
    assigned: usize,
    pub(super) puzzle: usize,
    pub(super) solution: Option<usize>,
    regions: Option<usize>,
    pub(super) carried: Vec<String>,
    pub(super) other_grids: Vec<String>,
    /// The warning that another column holds puzzles too.
    pub(super) unread: Option<String>,
    /// Whether the caller chose the puzzle's column.
    is_chosen: bool,
}

impl Columns {
    /// The columns of a format that names its own fields: the puzzle, its regions, and `others`.
    pub(super) fn fixed(
        others: &[&str],
        notation: Notation,
        options: &ReadOptions,
    ) -> Result<Self, ReadErrorKind> {
        let names = ["puzzle", "regions"].iter().chain(others).map(|&name| name.into()).collect();
        let mut columns = Self::new(names, notation, 0, Some(1));
        let chosen = options.solution_column.as_ref().map(|name| find(&columns.names, name));
        columns.solution = chosen.transpose()?.or(columns.places.get("solution").copied());
        Ok(columns)
    }

    fn new(names: Vec<String>, notation: Notation, puzzle: usize, regions: Option<usize>) -> Self {
        let lower = names.iter().map(|name| name.to_ascii_lowercase()).zip(0..names.len()).rev();
        let exact = names.iter().cloned().zip(0..).chain([(names::THE_PUZZLE.into(), puzzle)]);
        let places = lower.chain(exact).collect();
        let is_carried = |at: &usize| *at != puzzle && Some(*at) != regions;
        let carried = (0..names.len()).filter(is_carried).map(|at| names[at].clone()).collect();
        let (assigned, (solution, other_grids, unread, is_chosen)) =
            (names.len(), Default::default());
        Self {
            notation,
            names,
            places,
            assigned,
            puzzle,
            solution,
            regions,
            carried,
            other_grids,
            unread,
            is_chosen,
        }
    }

    /// Assigns the roles by what some `rows` hold, and then by the columns' names.
    pub(super) fn assign(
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
        let (all, names) = (0..names.len(), distinct(names));
        let texts = |at: usize| rows.iter().filter_map(move |row| Some(row.get(at)?.cells_text()));
        let look =
            |at| texts(at).map(|text| rules::look(&text, notation)).max().unwrap_or(Look::Other);
        let looks: Vec<Look> = all.clone().map(look).collect();
        let is_long = |at: usize| matches!(looks[at], Look::Full | Look::Open);
        let is_named = |at: usize, known: &[&str]| is_among(&names[at], known);
        // A column named for the puzzle keeps its role when only answers are left.
        let is_lost = all.clone().all(|at| !is_long(at) || is_named(at, SOLUTION));
        let rank = |&at: &usize| {
            let (look, is_puzzle) = (looks[at], names::suggests_puzzle(&names[at]));
            let is_other = is_named(at, SOLUTION) || is_named(at, REGIONS);
            let look = if is_puzzle && is_lost { look.max(Look::Full) } else { look };
            // An answer with blanks does not outrank the prompt that holds its puzzle.
            let look = if is_named(at, SOLUTION) { look.min(Look::OpenInProse) } else { look };
            (std::cmp::Reverse(look), !is_puzzle, is_other)
        };
        let chosen = |name: &Option<String>| name.as_ref().map(|it| find(&names, it)).transpose();
        let puzzle = chosen(&options.column)?.or(all.clone().min_by_key(rank)).unwrap_or(0);
        // The best column by name that is not evidently something else, or else the first by content.
        let pick = |known: &[&str], taken: Option<usize>, fits: &dyn Fn(usize) -> bool| {
            let free = || all.clone().filter(move |&at| at != puzzle && Some(at) != taken);
            let may_fit = |at: usize| fits(at) || texts(at).all(|text| text.is_empty());
            (free().find(|&at| is_named(at, known) && may_fit(at)))
                .or_else(|| free().find(|&at| fits(at)))
                .or_else(|| free().find(|&at| is_named(at, &known[..2])))
                .or_else(|| free().find(|&at| looks[at] == Look::FullInProse && known == SOLUTION))
        };
        let is_map = |at: usize| texts(at).any(|text| notation.tally(&text).1 >= notation.area());
        let regions = if options.variant.jigsaw {
            pick(REGIONS, None, &|at| is_map(at) && !is_named(at, SOLUTION))
        } else if all.clone().any(|at| at != puzzle && is_named(at, REGIONS) && is_long(at)) {
            let cause = "the puzzles come with region maps; pass --variant jigsaw to read them";
            return Err(ReadErrorKind::Ambiguous(cause.into()));
        } else {
            None
        };
        let solution =
            chosen(&options.solution_column)?.or_else(|| pick(SOLUTION, regions, &is_long));
        let others =
            all.filter(|&at| at != puzzle && Some(at) != regions && looks[at] != Look::Other);
        let other_grids =
            others.clone().filter(|&at| Some(at) != solution).map(|at| names[at].clone()).collect();
        let is_chosen = options.column.is_some();
        let has_rules = texts(puzzle).any(|text| rules::format_of(&text).is_some());
        let is_unread = |&at: &usize| {
            !is_chosen
                && !has_rules
                && !is_named(at, SOLUTION)
                && !names[at].starts_with("input_")
                && texts(at).any(|text| {
                    holds_puzzle(&text, notation)
                        && texts(puzzle).all(|it| notation.puzzle(&it) != notation.puzzle(&text))
                })
        };
        let unread = others.into_iter().find(is_unread).map(|at| unread(&names[at]));
        Ok(Self {
            solution,
            other_grids,
            unread,
            is_chosen,
            ..Self::new(names, notation, puzzle, regions)
        })
    }

    /// Adds a column that only a later record has.
    pub(super) fn extend(&mut self, name: &str) {
        if self.place(name).is_none() && !name.is_empty() && self.names.len() < MAX_COLUMNS {
            self.solution = self.solution.or(is_among(name, SOLUTION).then_some(self.names.len()));
            self.places.insert(name.into(), self.names.len());
            self.names.push(name.into());
            self.carried.push(name.into());
        }
    }

    fn place(&self, name: &str) -> Option<usize> {
        self.places.get(name).or_else(|| self.places.get(&name.to_ascii_lowercase())).copied()
    }

    /// Whether the field of this name is taken for the solution.
    pub(super) fn is_solution(&self, name: &str) -> bool {
        match self.solution {
            Some(at) => self.names[at] == name,
            None => is_among(name, &SOLUTION[..5]) && self.place(name).is_none(),
        }
    }

    /// Puts fields that come with names in the order of the columns, with strangers last.
    pub(super) fn arrange<'a>(&self, fields: Vec<Field<'a>>) -> Result<Vec<Field<'a>>, Malformed> {
        if fields.iter().all(|field| field.name.is_empty()) {
            return Ok(fields);
        }
        let mut row = vec![Field::default(); self.assigned];
        row.resize(self.names.len(), Field { is_json: true, ..Field::new("", "null") });
        for (index, field) in fields.into_iter().enumerate() {
            let is_in_place = self.names.get(index).is_some_and(|name| *name == field.name);
            match is_in_place.then_some(index).or_else(|| self.place(&field.name)) {
                Some(at) if row[at].name.is_empty() => row[at] = field,
                Some(at) if at == self.puzzle => {
                    return Err(Malformed::new(format!("{} is given twice", excerpt(&field.name))));
                }
                _ => row.push(field),
            }
        }
        Ok(row)
    }

    pub(super) fn puzzle_text<'a>(&self, row: &'a [Field<'_>]) -> Option<Cow<'a, str>> {
        text_at(row, Some(self.puzzle))
    }

    pub(super) fn regions_text<'a>(&self, row: &'a [Field<'_>]) -> Option<Cow<'a, str>> {
        text_at(row, self.regions)
    }

    pub(super) fn solution_text<'a>(&self, row: &'a [Field<'_>]) -> Option<Cow<'a, str>> {
        let stranger = || (self.names.len()..row.len()).find(|&at| self.is_solution(&row[at].name));
        text_at(row, self.solution.or_else(stranger))
    }

    /// The cells of a row's puzzle. A solution that a missing or extra field has moved into the
    /// puzzle's column is refused.
    pub(super) fn cells(&self, row: &[Field<'_>]) -> Result<Vec<DigitSet>, Malformed> {
        let name = || excerpt(self.names.get(self.puzzle).map_or("puzzle", |name| name));
        let missing = || Malformed::new(format!("the field {} is empty or missing", name()));
        let cells = self.notation.puzzle(&self.puzzle_text(row).ok_or_else(missing)?)?;
        if self.is_chosen || Notation::is_open(&cells) {
            return Ok(cells);
        }
        let is_open =
            |at: usize| rules::look(&row[at].cells_text(), self.notation) >= Look::OpenInProse;
        if let Some(at) = (0..row.len()).find(|&at| Some(at) != self.regions && is_open(at)) {
            let (used, other) = (self.puzzle + 1, at + 1);
            Err(Malformed::new(format!(
                "field {used} holds a full grid and field {other} a puzzle; say which to read with --column"
            )))
        } else if row.len() < self.assigned && self.solution.is_some_and(|at| at > self.puzzle) {
            Err(Malformed::new(
                "a field is missing, and the one in the puzzle's place is a solution",
            ))
        } else {
            Ok(cells)
        }
    }

    /// The warning that a field which the first records lacked holds a puzzle.
    pub(super) fn unread_in(&self, row: &[Field<'_>]) -> Option<String> {
        let mut later = row.iter().skip(self.assigned).filter(|it| !is_among(&it.name, SOLUTION));
        later.find(|it| holds_puzzle(&it.cells_text(), self.notation)).map(|it| unread(&it.name))
    }

    /// The fields of a row that are carried along, named.
    pub(super) fn carry<'a>(&'a self, mut row: Vec<Field<'a>>) -> Vec<Field<'a>> {
        row.resize(row.len().max(self.names.len()), Field::default());
        let named = |(at, field): (usize, Field<'a>)| match self.names.get(at) {
            _ if at == self.puzzle || Some(at) == self.regions => None,
            Some(name) => Some(Field { name: name.into(), ..field }),
            None if !field.name.is_empty() => Some(field),
            None => (!field.text.is_empty()).then(|| Field { name: unnamed(at).into(), ..field }),
        };
        row.into_iter().enumerate().filter_map(named).collect()
    }
}

fn text_at<'a>(row: &'a [Field<'_>], at: Option<usize>) -> Option<Cow<'a, str>> {
    Some(row.get(at?)?.cells_text()).filter(|text| !trim(text).is_empty())
}

fn holds_puzzle(text: &str, notation: Notation) -> bool {
    rules::look(text, notation) == Look::OpenInProse
        || notation.resembles_open(text) && notation.is_whole(text)
}

fn unread(name: &str) -> String {
    format!(
        "the field {} holds a puzzle too, which is not read; --column chooses it",
        excerpt(name)
    )
}
