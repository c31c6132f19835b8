//! Reading the first lines of plain text, until it is clear what they are.
//!
//! There are two counts of votes. A line that holds a whole puzzle votes for its size in one, and a
//! line that could be a row of a drawn grid votes for each size that it fits in the other.

use ninefold_core::text::Notation;
use ninefold_core::text::framing::{self, CellCounts, Rest, is_separator, long_fields, range_in};

use super::votes::Votes;
use crate::read::options::InputFormat;
use crate::read::rules;
use crate::read::window::{Window, utf8};

/// How many lines are looked at before an input is given up on.
const MAX_LINES: usize = 10_000;

pub(super) struct Survey<'a> {
    /// Where the lines that were looked at end.
    pub(super) end: usize,
    pub(super) is_whole_input: bool,
    pub(super) puzzles: Votes<'a>,
    pub(super) rows: Votes<'a>,
    pub(super) is_saved_game: bool,
}

impl<'a> Survey<'a> {
    pub(super) fn of(window: &mut Window, no_votes: &Votes<'a>) -> Self {
        let (puzzles, rows) = (no_votes.clone(), no_votes.clone());
        let mut survey =
            Self { end: 0, is_whole_input: false, puzzles, rows, is_saved_game: false };
        let (mut looked_at, mut quotes) = (0, 0);
        while let Some(line) = window.await_line(survey.end) {
            let text = utf8(&window.text()[line.bytes]);
            if framing::is_comment(text) && !framing::is_numbered_record(text) {
                survey.end = line.next;
                continue;
            }
            let is_decisive = survey.take_votes(text);
            (survey.end, looked_at, quotes) =
                (line.next, looked_at + 1, quotes + text.matches('"').count());
            // A quoted field that holds a drawn grid or a prompt is followed to its end.
            let is_in_field =
                quotes % 2 == 1 && (survey.puzzles.total() == 0 || !text.contains('"'));
            let has_quorum = survey.puzzles.has_quorum() || survey.rows.has_quorum();
            if is_decisive && !is_in_field || has_quorum || looked_at == MAX_LINES {
                return survey;
            }
        }
        Self { is_whole_input: window.rest() == Rest::Nothing, ..survey }
    }

    /// The size that most rows fit, if there are enough of them for half a grid.
    pub(super) fn size_of_half_a_grid(&self) -> Option<usize> {
        self.rows.leader().filter(|&size| 2 * self.rows.count(size) >= size)
    }

    /// Counts the votes of a line, and says whether they leave no doubt.
    fn take_votes(&mut self, line: &str) -> bool {
        let format = self.puzzles.options.format;
        self.is_saved_game |= framing::opens_puzzle(line);
        if framing::trim(line).is_empty() {
            let ends_a_grid = self.rows.count(9) >= 9 && self.puzzles.total() == 0;
            return ends_a_grid;
        }
        let in_table =
            || line.split([',', ';', '|', '"']).find(|it| rules::format_of(it).is_some());
        if let Some(text) = rules::in_line(line).or_else(in_table) {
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
        let most_cells =
            1 + line.matches(|c| !is_separator(c) || matches!(c, ',' | ';' | '\t')).count();
        let whole_grids = |&notation: &Notation| {
            let fields =
                (most_cells >= notation.area()).then(|| long_fields(line, notation, false))?;
            let whole: Vec<&str> =
                fields.iter().copied().filter(|it| notation.is_whole(it)).collect();
            (!whole.is_empty()).then(|| (notation, fields[0], whole))
        };
        let Some((notation, first, mut whole)) =
            self.puzzles.notations.iter().find_map(whole_grids)
        else {
            return false;
        };
        // A full grid after other lines or fields may be the solution to a damaged puzzle.
        let opens_input = self.end == 0 && range_in(line, first).start <= 1;
        let is_puzzle = opens_input || whole.iter().any(|field| notation.resembles_open(field));
        // A solution helps to show the symbols, but a region map does not.
        whole.truncate(if self.puzzles.options.variant.jigsaw { 1 } else { 2 });
        self.puzzles.samples[notation.size()].push(whole.join("\n"));
        let may_be_drawn = self.is_saved_game || self.size_of_half_a_grid().is_some();
        is_puzzle && self.puzzles.is_settled() && !may_be_drawn
    }

    /// Votes for every size that `line` could be a row of.
    fn vote_as_row(&mut self, line: &str) {
        let (counts, first_mark) = (CellCounts::of(line), line.chars().find(|&c| !is_separator(c)));
        for &notation in self.rows.notations.iter().filter(|it| counts.may_be_row(it.size())) {
            let earlier = &mut self.rows.samples[notation.size()];
            // Blanks of a kind that an earlier row has are no ruling.
            let is_blank_row = || {
                first_mark.is_some_and(|mark| earlier.iter().any(|row| row.contains(mark)))
                    && notation.row(line).is_some()
            };
            if framing::is_row(line, notation) || is_blank_row() {
                earlier.push(line.into());
            }
        }
    }
}
