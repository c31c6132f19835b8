//! What detection has settled about one input, and how that turns a record into a puzzle.

use ninefold_core::text::{Malformed, Notation, Symbols, framing};
use ninefold_core::{Grid, Layout, Puzzle};
use ninefold_rules::RuleFormat;

use super::format::{Framing, Row, plain_pair};
use super::options::{InputFormat, Variant};
use super::{columns::Columns, flags::Flags, layouts::Layouts, rules, warning::Warning};

/// What is known about an input once its start has been read.
#[derive(Debug)]
pub struct Source {
    pub(super) name: String,
    pub(super) format: InputFormat,
    /// The format of every puzzle's text, if the caller has named one with rules.
    pub(super) rule_format: Option<RuleFormat>,
    pub(super) flags: Flags,
    pub(super) framing: Box<dyn Framing>,
    pub(super) columns: Columns,
    pub(super) layouts: Layouts,
}

impl Source {
    /// The name that diagnostics give the input.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The format.
    pub fn format(&self) -> InputFormat {
        self.format
    }

    /// The number of rows in each puzzle.
    pub fn size(&self) -> usize {
        self.columns.notation.size()
    }

    /// How the cells are written.
    pub fn symbols(&self) -> Symbols {
        self.columns.notation.symbols()
    }

    /// The rules that the puzzles are read under.
    pub fn variant(&self) -> Variant {
        self.layouts.variant
    }

    /// The distinct names of the columns other than the puzzle and its region map.
    pub fn columns(&self) -> &[String] {
        &self.columns.carried
    }

    /// The name of the column that holds the puzzle, in a format that has columns.
    pub fn puzzle_column(&self) -> Option<&str> {
        let has_columns =
            matches!(self.format, InputFormat::Csv | InputFormat::Json | InputFormat::Xml);
        self.columns
            .names
            .get(self.columns.roles.puzzle)
            .filter(|_| has_columns)
            .map(String::as_str)
    }

    /// The name of the column that holds the stated solution, if there is one.
    pub fn solution_column(&self) -> Option<&str> {
        self.columns().iter().map(String::as_str).find(|name| self.is_solution(name))
    }

    /// The names of the further columns that hold grids in the first records.
    pub fn other_grid_columns(&self) -> &[String] {
        &self.columns.other_grids
    }

    /// Whether the column of this name holds the stated solution.
    pub(crate) fn is_solution(&self, column: &str) -> bool {
        self.columns.is_solution(column)
    }

    /// Whether plain cells are read as classic puzzles.
    pub(super) fn is_classic(&self) -> bool {
        self.layouts.is_classic() && self.rule_format.is_none()
    }

    /// The fields of a record, in the order of the columns.
    pub(super) fn split<'a>(&self, record: &'a str) -> Row<'a> {
        let Row { fields, cells } = self.framing.split(record);
        match self.columns.arrange(fields) {
            Ok(fields) => Row { fields, cells },
            Err(cause) => cause.into(),
        }
    }

    /// A short cut to the classic puzzle that [`read`](Self::read) would give with no warning.
    pub(super) fn plain_in(&self, row: &Row<'_>) -> Option<Grid> {
        if row.cells.is_some() || self.columns.has_later_fields(&row.fields) {
            return None;
        }
        let puzzle = self.columns.puzzle_text(&row.fields)?;
        let solution = self.columns.solution_text(&row.fields);
        Some(plain_pair(puzzle.as_bytes(), solution.as_deref().map(str::as_bytes))?.puzzle)
    }

    /// The puzzle of a record, and any doubts about it.
    pub(super) fn read(&self, row: Row<'_>) -> Result<(Puzzle, Warning), Malformed> {
        let Row { fields, cells } = row;
        let (columns, mut warning) = (&self.columns, Warning::NONE);
        let text = columns.puzzle_text(&fields).unwrap_or_default();
        let format = self.rule_format.or_else(|| rules::format_of(&text));
        let puzzle = if let Some(format) = format.filter(|_| !text.is_empty()) {
            let parsed = rules::parse(&text, format)?;
            warning.doubts = parsed.warnings.iter().map(ToString::to_string).collect();
            self.variant().extend(parsed.puzzle)?
        } else {
            let cells = cells.unwrap_or_else(|| columns.cells(&fields, self.flags));
            let cells = cells.map_err(|cause| self.explain(cause, &text))?;
            self.layouts.puzzle(&cells, columns.regions_text(&fields).as_deref())?
        };
        if let Some(text) = columns.solution_text(&fields)
            && let Ok(stated) = self.stated(&text, puzzle.layout())
        {
            warning.contradiction = contradiction(&puzzle, &stated, self.flags);
        }
        warning.doubts.extend(columns.unread_in(&fields, self.flags));
        Ok((puzzle, warning))
    }

    /// Why `text` is no puzzle, given the `cause` that reading it as cells has found.
    #[cold]
    fn explain(&self, cause: Malformed, text: &str) -> Malformed {
        if cause.needs_symbols() {
            return Malformed::new(format!("{cause} with {}", self.flags.option("symbols")));
        }
        rules::link_refusal(text).unwrap_or(cause)
    }

    /// The text of a record's solution: its field, or else prose that holds the puzzle as well.
    pub(super) fn stated_text(&self, record: &str) -> Option<String> {
        let (Row { fields, cells }, notation) = (self.split(record), self.columns.notation);
        let has_full_grid = |text: &&str| {
            let is_full = |grid: &framing::Found| !grid.is_open && grid.cells.is_ok();
            notation.read(text).is_err()
                && framing::grids_in_prose(text, notation).iter().any(is_full)
        };
        let prose = self
            .columns
            .puzzle_text(&fields)
            .filter(|it| cells.is_none() && rules::format_of(it).is_none());
        let own = self.columns.solution_text(&fields);
        own.as_deref().or_else(|| prose.as_deref().filter(has_full_grid)).map(String::from)
    }

    pub(super) fn stated(&self, text: &str, layout: &Layout) -> Result<Puzzle, Malformed> {
        let own = Some(self.columns.notation).filter(|own| own.size() == layout.size());
        let cells = own.unwrap_or(Notation::new(layout.size(), Symbols::Standard)).answer(text)?;
        Puzzle::from_candidates(layout.clone(), &cells).map_err(Malformed::new)
    }
}

fn contradiction(puzzle: &Puzzle, stated: &Puzzle, flags: Flags) -> Option<String> {
    let (layout, allowed) = (puzzle.layout(), puzzle.candidates());
    let is_wrong = |cell| stated.get(cell).is_some_and(|it| !allowed[cell.index()].contains(it));
    let place = layout.cells().find(|&cell| is_wrong(cell))?.name(layout.size());
    // In a region map, most cells hold the same label as the next.
    let repeats = stated.candidates().windows(2).filter(|it| it[0] == it[1] && it[0].len() == 1);
    let mut text = format!("the stated solution contradicts the puzzle at {place}");
    if 3 * repeats.count() > allowed.len() {
        text += &format!("; if it is a region map, pass {}", flags.setting("variant", "jigsaw"));
    }
    Some(text)
}
