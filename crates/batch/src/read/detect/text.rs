//! Plain text, which is tried in turn as one puzzle over several lines, a table, drawn grids or
//! source code, and lines of puzzles.

use ninefold_core::text::Notation;
use ninefold_core::text::framing::{self, Scanner, is_comment, trim};
use ninefold_rules::RuleFormat;

use super::detected::{Detection, found};
use super::iss::{self, Arrangement};
use super::{allowed::Allowed, lines, survey::Survey, table, votes::Votes};
use crate::read::format::grid::{Grids, Wrapped};
use crate::read::window::{Window, utf8};
use crate::read::{columns::Columns, error::ReadErrorKind, names, options::InputFormat, rules};

/// The start of an input, and what a survey has found there.
struct Start<'a> {
    survey: Survey<'a>,
    text: &'a str,
    lines: Vec<&'a str>,
    /// The lines that are neither empty nor comments.
    filled: Vec<&'a str>,
}

pub(super) fn detect(window: &mut Window, allowed: &Allowed<'_>) -> Detection {
    let survey = Survey::of(window, allowed);
    let text = utf8(&window.text()[..survey.end]);
    let lines: Vec<&str> = text.lines().collect();
    let mut filled = lines.clone();
    filled.retain(|line| !trim(line).is_empty() && !is_comment(line));
    let start = Start { survey, text, lines, filled };

    if let Some(variant) = start.one_variant_puzzle()? {
        return Ok(Some(variant));
    }
    let code = if start.may_be_drawn() { start.votes_of_source_code() } else { None };
    if start.may_be_drawn() && code.is_none() && start.is_one_wrapped_puzzle() {
        return one_puzzle(allowed.presumed(), None);
    }

    let grid_size = code.as_ref().map_or_else(|| start.size_of_drawn_grids(), Votes::leader);
    let notation = match grid_size {
        Some(size) => code.as_ref().unwrap_or(&start.survey.rows).notation(size)?,
        None => start.survey.puzzles.outcome()?,
    };
    // The commas of a list in source code make no table.
    let is_list = code.is_some() && start.assigns_array();
    if allowed.includes(InputFormat::Csv)
        && !is_list
        && let Some(table) = table::detect(text, notation, allowed.options)?
    {
        return Ok(Some(table));
    }
    match grid_size {
        // In code, a few numbers together are seldom a damaged grid.
        Some(_) if code.is_some() => start.grids(notation, notation.area() / 2),
        Some(_) => start.grids(notation, 0),
        None => start.lines_of_puzzles(notation),
    }
}

/// The detection of an input that is all one record.
fn one_puzzle(notation: Notation, doubt: Option<String>) -> Detection {
    found(InputFormat::Grid, Box::new(Wrapped), Columns::fixed(&[], notation).with_doubt(doubt), 0)
}

impl<'a> Start<'a> {
    fn may_be_drawn(&self) -> bool {
        let allowed = self.survey.allowed;
        allowed.includes(InputFormat::Grid) && allowed.options.column.is_none()
    }

    /// Detects lines that are together one variant puzzle: the rows of a killer, or ISS text.
    fn one_variant_puzzle(&self) -> Detection {
        let (options, votes) = (self.survey.allowed.options, &self.survey.puzzles);
        if self.filled.len() < 2 || options.format.is_some() || votes.has_plain_puzzles() {
            return Ok(None);
        }
        let doubt = match rules::format_of(self.text) {
            Some(RuleFormat::Killer) if rules::format_of(self.filled[0]).is_none() => None,
            Some(RuleFormat::Iss) => match iss::arrangement(&self.filled, options)? {
                Arrangement::OnePuzzle { doubt } => doubt,
                Arrangement::PuzzleOnEachLine => return Ok(None),
            },
            _ => return Ok(None),
        };
        one_puzzle(votes.outcome()?, doubt)
    }

    /// Whether some line is code that assigns an array to a name.
    fn assigns_array(&self) -> bool {
        self.filled.iter().filter_map(|line| line.split_once('=')).any(|(name, value)| {
            !name.contains([',', '"', '\t']) && name.len() < 80 && value.contains(['[', '{'])
        })
    }

    /// If the text is source code, the votes of its arrays, or else of the strings that they list.
    fn votes_of_source_code(&self) -> Option<Votes<'a>> {
        let Survey { allowed, puzzles, rows, .. } = &self.survey;
        // Code may give each cell a line of its own, and then no line has voted.
        if !self.assigns_array() && puzzles.total() + rows.count(9) > 0 {
            return None;
        }
        let mut arrays = Votes::new(allowed);
        for cells in framing::arrays(self.text, 1000) {
            arrays.cast_for_field(&cells);
        }
        match arrays.total() {
            0 => (puzzles.count(9) > 0).then(|| puzzles.clone()),
            _ => Some(arrays),
        }
    }

    /// Whether the whole input is 81 cells on lines that are neither puzzles nor rows of a grid.
    fn is_one_wrapped_puzzle(&self) -> bool {
        let Survey { allowed, puzzles, rows, .. } = &self.survey;
        let has_records = rows.count(9) >= 7 || puzzles.count(4) >= 5 || puzzles.count(9) > 0;
        self.survey.is_whole_input
            && allowed.presumed().size() == 9
            && !matches!(self.filled.len(), 1 | 9)
            && !has_records
            && framing::unwrapped(self.text).is_ok()
    }

    /// The size of the drawn grids, if that is what the text holds: their rows have labels, or more
    /// cells were read as rows than as whole puzzles.
    fn size_of_drawn_grids(&self) -> Option<usize> {
        let Survey { allowed, puzzles, rows, .. } = &self.survey;
        if allowed.includes(InputFormat::Grid)
            && let Some(size) = framing::labelled_size(&self.lines, &allowed.notations)
            // Numbered 4×4 puzzles are no labelled rows of a 16×16, which would have larger values.
            && !(size == 16 && 2 * puzzles.count(4) >= size)
        {
            return Some(size);
        }
        let must_be_drawn = self.survey.is_saved_game || allowed.is_only(InputFormat::Grid);
        let Some(size) = self.survey.size_of_half_a_grid() else {
            return must_be_drawn.then(|| puzzles.leader().unwrap_or(allowed.presumed().size()));
        };
        let cells_in_rows = rows.count(size) * size;
        let cells_in_puzzles = puzzles.leader().map_or(0, |size| puzzles.count(size) * size * size);
        // Sixteen cells with no value above 4 count as both. Rulings break that tie.
        let is_ruled = self.text.contains("-+-") || self.text.contains('┼');
        (must_be_drawn || cells_in_rows + usize::from(is_ruled) > cells_in_puzzles).then_some(size)
    }

    /// The detection of drawn grids or arrays. A flawed one with under `fewest_cells` is skipped.
    fn grids(&self, notation: Notation, fewest_cells: usize) -> Detection {
        let options = self.survey.allowed.options;
        if !self.may_be_drawn() {
            let column = options.flags.option("column");
            let cause = format!("drawn grids have no columns for {column} to choose from");
            return Err(ReadErrorKind::Options(cause));
        }
        let mut scanner = Scanner::new(&self.lines, notation, fewest_cells);
        scanner.is_record = |line| rules::in_line(line).is_some();
        let grids = Grids { scanner, jigsaw: options.variant.jigsaw };
        let columns = Columns::fixed(&[], notation).with_labels(&names::first_words(&self.filled));
        found(InputFormat::Grid, Box::new(grids), columns, 0)
    }

    fn lines_of_puzzles(&self, notation: Notation) -> Detection {
        let allowed = self.survey.allowed;
        let lines = lines::detect(self.text, &self.lines, notation, allowed)?;
        let is_variant =
            || allowed.options.rule_format.is_some() || ninefold_rules::detect(self.text).is_some();
        match lines {
            _ if allowed.is_only(InputFormat::Grid) => Ok(None),
            // The parser of variants says what is wrong with a short link, or with a named format.
            None if is_variant() => one_puzzle(notation, None),
            _ => Ok(lines),
        }
    }
}
