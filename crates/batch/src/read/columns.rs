//! The columns of an input, and how the fields of a record fill them.

use std::borrow::Cow;
use std::collections::HashMap;

use ninefold_core::DigitSet;
use ninefold_core::text::framing::{Look, excerpt, trim};
use ninefold_core::text::{Malformed, Notation};

use super::names::{self, SOLUTION, THE_PUZZLE, is_among, suggests_answer, unnamed};
use super::roles::{Roles, Sample, answers_as_puzzles, unread};
use super::{error::ReadErrorKind, field::Field, flags::Flags, options::ReadOptions, rules};

/// The most columns that an input may have.
const MAX_COLUMNS: usize = 1024;

#[derive(Debug, Default)]
pub(super) struct Columns {
    pub(super) notation: Notation,
    pub(super) names: Vec<String>,
    /// The place of each name, and of each in lower case.
    places: HashMap<String, usize>,
    /// How many columns the roles were assigned among. Later ones are in some records only.
    assigned: usize,
    pub(super) roles: Roles,
    pub(super) carried: Vec<String>,
    pub(super) other_grids: Vec<String>,
    /// Whether each record names its fields, so that lacking one differs from having an empty one.
    has_keys: bool,
    /// Whether the caller chose the puzzle's column.
    is_chosen: bool,
    /// A warning about how the whole input is read, which its first record gets.
    doubt: Option<String>,
    /// A key or title such as `answer` that stands by the first grid, where no column is named.
    answer_label: Option<String>,
}

impl Columns {
    /// The columns of a format that names its own fields: the puzzle, its regions, and `others`.
    pub(super) fn fixed(others: &[&str], notation: Notation) -> Self {
        let names = ["puzzle", "regions"].iter().chain(others).map(|&name| name.into()).collect();
        let solution = others.iter().position(|&name| name == "solution").map(|at| at + 2);
        Self::new(names, Roles { solution, regions: Some(1), ..Roles::default() }, notation)
    }

    /// The columns with these names, of which `rows` are a sample.
    pub(super) fn of(
        names: Vec<String>,
        rows: &[&[Field<'_>]],
        notation: Notation,
        options: &ReadOptions,
    ) -> Result<Self, ReadErrorKind> {
        if names.len() > MAX_COLUMNS {
            let cause = format!("more columns than the limit of {MAX_COLUMNS}");
            return Err(ReadErrorKind::Limit(cause));
        }
        // If the first record is too damaged to have fields, no later key may become the puzzle's.
        let names = if names.is_empty() { vec!["puzzle".into()] } else { names::distinct(names) };
        let sample = Sample::new(&names, rows, notation);
        let is_chosen = options.column.is_some();
        let roles = sample.roles(options)?;
        let doubt = if is_chosen { None } else { sample.doubt(&roles, options.flags) };
        Ok(Self { is_chosen, doubt, ..Self::new(names, roles, notation) })
    }

    /// The columns of a record whose fields bring their names.
    pub(super) fn of_record(
        fields: Vec<Field<'_>>,
        notation: Notation,
        options: &ReadOptions,
    ) -> Result<Self, ReadErrorKind> {
        let names = fields.iter().map(|field| String::from(&*field.name)).collect();
        Ok(Self { has_keys: true, ..Self::of(names, &[&fields], notation, options)? })
    }

    pub(super) fn with_doubt(self, doubt: Option<String>) -> Self {
        Self { doubt, ..self }
    }

    /// Notes the first of the `words` around the first grid that would make it an answer.
    pub(super) fn with_labels(self, words: &[&str]) -> Self {
        let label = words.iter().find(|word| suggests_answer(word));
        Self { answer_label: label.map(|&word| word.into()), ..self }
    }

    /// Any warning about the whole input, given whether its first record is a full grid.
    pub(super) fn doubt(&self, is_full: bool) -> Option<String> {
        let label = || self.answer_label.as_deref().filter(|_| is_full);
        self.doubt.clone().or_else(|| label().map(answers_as_puzzles))
    }

    fn new(names: Vec<String>, roles: Roles, notation: Notation) -> Self {
        let mut places = HashMap::new();
        // An exact name wins over one in another case, and of those the first.
        for (at, name) in names.iter().enumerate().rev() {
            places.insert(name.to_ascii_lowercase(), at);
        }
        let mut carried = Vec::new();
        for (at, name) in names.iter().enumerate() {
            places.insert(name.clone(), at);
            if at != roles.puzzle && Some(at) != roles.regions {
                carried.push(name.clone());
            }
        }
        places.insert(THE_PUZZLE.into(), roles.puzzle);
        let other_grids = roles.others.iter().map(|&at| names[at].clone()).collect();
        let assigned = names.len();
        Self { notation, names, places, assigned, roles, carried, other_grids, ..Self::default() }
    }

    /// Adds a column that only a later record has.
    pub(super) fn extend(&mut self, name: &str) {
        let at = self.names.len();
        if self.place(name).is_none() && !name.is_empty() && at < MAX_COLUMNS {
            self.roles.solution = self.roles.solution.or(self.is_solution(name).then_some(at));
            self.places.insert(name.into(), at);
            self.names.push(name.into());
            self.carried.push(name.into());
        }
    }

    fn place(&self, name: &str) -> Option<usize> {
        self.places.get(name).or_else(|| self.places.get(&name.to_ascii_lowercase())).copied()
    }

    /// Whether the field of this name is taken for the solution.
    pub(super) fn is_solution(&self, name: &str) -> bool {
        match self.roles.solution {
            Some(at) => self.names[at] == name,
            None => is_among(name, &SOLUTION[..5]) && self.place(name).is_none(),
        }
    }

    /// Puts fields that come with names in the order of the columns, and any others after them.
    pub(super) fn arrange<'a>(&self, fields: Vec<Field<'a>>) -> Result<Vec<Field<'a>>, Malformed> {
        if fields.iter().all(|field| field.name.is_empty()) {
            return Ok(fields);
        }
        let missing =
            |at| Field { is_missing: self.has_keys || at >= self.assigned, ..Field::default() };
        let mut row: Vec<_> = (0..self.names.len()).map(missing).collect();
        for (index, field) in fields.into_iter().enumerate() {
            let is_in_place = self.names.get(index).is_some_and(|name| *name == field.name);
            match is_in_place.then_some(index).or_else(|| self.place(&field.name)) {
                Some(at) if row[at].name.is_empty() => row[at] = field,
                Some(at) if at == self.roles.puzzle => {
                    return Err(Malformed::new(format!("{} is given twice", excerpt(&field.name))));
                }
                _ => row.push(field),
            }
        }
        Ok(row)
    }

    pub(super) fn puzzle_text<'a>(&self, row: &'a [Field<'_>]) -> Option<Cow<'a, str>> {
        text_at(row, Some(self.roles.puzzle))
    }

    pub(super) fn regions_text<'a>(&self, row: &'a [Field<'_>]) -> Option<Cow<'a, str>> {
        text_at(row, self.roles.regions)
    }

    pub(super) fn solution_text<'a>(&self, row: &'a [Field<'_>]) -> Option<Cow<'a, str>> {
        let further = || (self.names.len()..row.len()).find(|&at| self.is_solution(&row[at].name));
        text_at(row, self.roles.solution.or_else(further))
    }

    /// The cells of a row's puzzle. A solution that a missing or extra field has moved into the
    /// puzzle's column is refused.
    pub(super) fn cells(
        &self,
        row: &[Field<'_>],
        flags: Flags,
    ) -> Result<Vec<DigitSet>, Malformed> {
        let name = || excerpt(self.names.get(self.roles.puzzle).map_or("puzzle", |name| name));
        let missing = || {
            let has_value =
                row.get(self.roles.puzzle).is_some_and(|it| it.is_json && !it.is_null());
            let fault = if has_value { "holds no grid" } else { "is empty or missing" };
            Malformed::new(format!("the field {} {fault}", name()))
        };
        let cells = self.notation.puzzle(&self.puzzle_text(row).ok_or_else(missing)?)?;
        if self.is_chosen || Notation::is_open(&cells) {
            return Ok(cells);
        }
        let is_open =
            |at: usize| rules::look(&row[at].cells_text(), self.notation) >= Look::OpenInProse;
        let mut others =
            (0..row.len()).filter(|&at| at != self.roles.puzzle && Some(at) != self.roles.regions);
        if let Some(at) = others.find(|&at| is_open(at)) {
            let (used, name) = (self.roles.puzzle + 1, &row[at].name);
            let other = if name.is_empty() { (at + 1).to_string() } else { excerpt(name) };
            Err(Malformed::new(format!(
                "field {used} holds a full grid and field {other} a puzzle; say which to read with {}",
                flags.option("column")
            )))
        } else if row.len() < self.assigned
            && self.roles.solution.is_some_and(|at| at > self.roles.puzzle)
        {
            Err(Malformed::new(
                "a field is missing, and the one in the puzzle's place is a solution",
            ))
        } else {
            Ok(cells)
        }
    }

    /// Whether a row has places for fields that the sample lacked.
    pub(super) fn has_later_fields(&self, row: &[Field<'_>]) -> bool {
        row.len() > self.assigned
    }

    /// The warning that a field which the sample lacked holds a further puzzle.
    pub(super) fn unread_in(&self, row: &[Field<'_>], flags: Flags) -> Option<String> {
        let is_puzzle = |text: &str| {
            text.len() >= self.notation.area()
                && self.notation.puzzle(text).is_ok_and(|it| Notation::is_open(&it))
        };
        let mut later = row.iter().skip(self.assigned);
        later
            .find(|it| is_puzzle(&it.cells_text()) && !is_among(&it.name, SOLUTION))
            .map(|it| unread(&it.name, flags))
    }

    /// The fields of a row that are carried along, named.
    pub(super) fn carry<'a>(&'a self, mut row: Vec<Field<'a>>) -> Vec<Field<'a>> {
        let missing = Field { is_missing: self.has_keys, ..Field::default() };
        row.resize(row.len().max(self.names.len()), missing);
        let named = |(at, field): (usize, Field<'a>)| match self.names.get(at) {
            _ if at == self.roles.puzzle || Some(at) == self.roles.regions => None,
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
