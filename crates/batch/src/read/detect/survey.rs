//! Reading the first lines of plain text, until it is clear what they are.

use ninefold_core::text::Notation;
use ninefold_core::text::framing::{self, CellCounts, Rest, is_separator, long_fields, range_in};

use super::{allowed::Allowed, votes::Votes};
use crate::read::options::InputFormat;
use crate::read::rules;
use crate::read::window::{Window, count_of, utf8};

/// How many lines are looked at before an input is given up on.
const MAX_LINES: usize = 10_000;

/// What the first lines hold.
pub(super) struct Survey<'a> {
    pub(super) allowed: &'a Allowed<'a>,
    /// Where the lines that were looked at end.
    pub(super) end: usize,
    pub(super) is_whole_input: bool,
    /// A line that holds a whole puzzle votes here, for its size.
    pub(super) puzzles: Votes<'a>,
    /// A line that could be a row of a drawn grid votes here, for each size that it fits.
    pub(super) rows: Votes<'a>,
    /// Whether there is a `[Puzzle]` section.
    pub(super) is_saved_game: bool,
}

impl<'a> Survey<'a> {
    pub(super) fn of(window: &mut Window, allowed: &'a Allowed<'a>) -> Self {
        let mut survey = Self {
            allowed,
            end: 0,
            is_whole_input: false,
            puzzles: Votes::new(allowed),
            rows: Votes::new(allowed),
            is_saved_game: false,
        };
        let (mut lines, mut quotes) = (0, 0);
        while let Some(line) = window.await_line(survey.end) {
            let text = utf8(&window.text()[line.bytes]);
            if framing::is_comment(text) && !framing::is_numbered_record(text) {
                survey.end = line.next;
                continue;
            }
            let is_decisive = survey.take_votes(text);
            survey.end = line.next;
            lines += 1;
            quotes += count_of(b'"', text);
            // A quoted field that holds a drawn grid or a prompt is followed to its end.
            let is_in_field =
                quotes % 2 == 1 && (survey.puzzles.total() == 0 || !text.contains('"'));
            let has_quorum = survey.puzzles.has_quorum() || survey.rows.has_quorum();
            if is_decisive && !is_in_field || has_quorum || lines == MAX_LINES {
                return survey;
            }
        }
        survey.is_whole_input = window.rest() == Rest::Nothing;
        survey
    }

    /// The size that most rows fit, if there are enough of them for half a grid.
    pub(super) fn size_of_half_a_grid(&self) -> Option<usize> {
        self.rows.leader().filter(|&size| 2 * self.rows.count(size) >= size)
    }

    /// Counts the votes of a line, and says whether they leave no doubt.
    fn take_votes(&mut self, line: &str) -> bool {
        let format = self.allowed.options.format;
        self.is_saved_game |= framing::opens_puzzle(line);
        if framing::trim(line).is_empty() {
            let ends_a_grid = self.rows.count(9) >= 9 && self.puzzles.total() == 0;
            return ends_a_grid;
        }
        if let Some(text) = variant_in(line) {
            // A line of ISS text may be only the start of its puzzle.
            let may_go_on = line.trim_start().starts_with('.') && format.is_none();
            return self.puzzles.cast_for_variant(text) && !may_go_on;
        }
        if format != Some(InputFormat::Grid) && self.vote_as_puzzle(line) {
            return true;
        }
        if !matches!(format, Some(InputFormat::Line | InputFormat::Csv)) {
            self.vote_as_row(line);
        }
        false
    }

    /// Votes for the likeliest size that `line` holds a whole grid of, and says whether that leaves
    /// no doubt.
    fn vote_as_puzzle(&mut self, line: &str) -> bool {
        // A quick count rules out most sizes. An empty field may be a cell.
        let may_be_cell = |&c: &char| !is_separator(c) || matches!(c, ',' | ';' | '\t');
        let most_cells = 1 + line.chars().filter(may_be_cell).count();
        for &notation in self.allowed.notations.iter().filter(|it| it.area() <= most_cells) {
            let mut fields = long_fields(line, notation, false);
            let starts_line = fields.first().is_some_and(|it| range_in(line, it).start <= 1);
            fields.retain(|field| notation.is_whole(field));
            if !fields.is_empty() {
                return self.vote_for_grids(&fields, notation, self.end == 0 && starts_line);
            }
        }
        false
    }

    /// The same, given the line's whole `grids` and whether the input starts with one.
    fn vote_for_grids(&mut self, grids: &[&str], notation: Notation, opens_input: bool) -> bool {
        // A solution helps to show the symbols, but a region map does not.
        let useful = if self.allowed.options.variant.jigsaw { 1 } else { grids.len().min(2) };
        self.puzzles.cast(notation.size(), &grids[..useful].join("\n"));
        // A full grid after other lines or fields may be the solution to a damaged puzzle.
        let is_puzzle = opens_input || grids.iter().any(|grid| notation.resembles_open(grid));
        let may_be_drawn = self.is_saved_game || self.size_of_half_a_grid().is_some();
        is_puzzle && self.puzzles.is_settled() && !may_be_drawn
    }

    /// Votes for every size that `line` could be a row of.
    fn vote_as_row(&mut self, line: &str) {
        let counts = CellCounts::of(line);
        let first_mark = line.chars().find(|&c| !is_separator(c));
        for &notation in self.allowed.notations.iter().filter(|it| counts.may_be_row(it.size())) {
            // A line of dashes or stars is a row, not a ruling, if an earlier row has such blanks.
            let earlier = self.rows.samples(notation.size());
            let is_blank_row = || {
                first_mark.is_some_and(|mark| earlier.iter().any(|row| row.contains(mark)))
                    && notation.row(line).is_some()
            };
            if framing::is_row(line, notation) || is_blank_row() {
                self.rows.cast(notation.size(), line);
            }
        }
    }
}

/// The variant puzzle among the fields of a line, or of a table's row.
fn variant_in(line: &str) -> Option<&str> {
    let is_variant = |field: &&str| rules::format_of(field).is_some();
    rules::in_line(line).or_else(|| line.split([',', ';', '|', '"']).find(is_variant))
}
