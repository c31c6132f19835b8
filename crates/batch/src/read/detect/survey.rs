//! Reading the first lines of plain text, each of which may vote as a puzzle and as a row.

use super::{Poll, line_at};
use crate::read::cells::Notation;
use crate::read::format::{grid, line};
use crate::read::input::{Rest, Window};
use crate::read::{InputFormat, text};

/// How many lines are looked at before an input is given up on.
const MAX_LINES: usize = 10_000;

pub(super) struct Survey<'a> {
    /// Each line, and where it starts.
    pub(super) lines: Vec<(usize, String)>,
    pub(super) end: usize,
    pub(super) is_whole_input: bool,
    pub(super) puzzles: Poll<'a>,
    pub(super) rows: Poll<'a>,
    pub(super) is_saved_game: bool,
}

impl<'a> Survey<'a> {
    pub(super) fn of(window: &mut Window, poll: Poll<'a>) -> Self {
        let (puzzles, rows) = (poll.clone(), poll);
        let mut survey = Self {
            lines: Vec::new(),
            end: 0,
            is_whole_input: false,
            puzzles,
            rows,
            is_saved_game: false,
        };
        let (mut looked_at, mut quotes) = (0, 0);
        while let Some(line) = line_at(window, survey.end) {
            let content = text::decode(&window.text()[line.bytes.clone()]).into_owned();
            let is_comment = text::is_comment(&content) && !is_numbered_row(&content);
            let is_decisive = !is_comment && survey.take_votes(&content);
            looked_at += usize::from(!is_comment);
            quotes += if is_comment { 0 } else { content.matches('"').count() };
            survey.lines.push((line.bytes.start, content));
            survey.end = line.next;
            // A quoted field that holds a drawn grid is followed to its end.
            let is_in_field = quotes % 2 == 1 && survey.puzzles.total() == 0;
            if is_decisive && !is_in_field
                || looked_at == MAX_LINES
                || survey.puzzles.has_quorum()
                || survey.rows.has_quorum()
            {
                return survey;
            }
        }
        survey.is_whole_input = window.rest() == Rest::Nothing;
        survey
    }

    pub(super) fn texts(&self) -> Vec<&str> {
        self.lines.iter().map(|(_, line)| line.as_str()).collect()
    }

    /// Counts the votes of a line, and says whether they leave no doubt.
    fn take_votes(&mut self, line: &str) -> bool {
        let format = self.puzzles.options.format;
        self.is_saved_game |= grid::opens_puzzle(line);
        if text::trim(line).is_empty() {
            return self.rows.count(9) >= 9 && self.puzzles.total() == 0;
        }
        if format != Some(InputFormat::Grid) && self.vote_as_puzzle(line) {
            return true;
        }
        if !matches!(format, Some(InputFormat::Line | InputFormat::Csv)) {
            let sizes: Vec<_> = self
                .rows
                .notations()
                .filter(|&notation| is_row(line, notation) || self.is_blank_row(line, notation))
                .collect();
            sizes.into_iter().for_each(|notation| self.rows.vote(notation.size, line));
        }
        false
    }

    /// Whether a line is all blanks of a kind that an earlier row has, and so is no ruling.
    fn is_blank_row(&self, line: &str, notation: Notation) -> bool {
        let is_used =
            |mark: char| self.rows.samples(notation.size).iter().any(|row| row.contains(mark));
        line.chars().find(|&c| !text::is_separator(c)).is_some_and(is_used)
            && notation.sequence(line, notation.size).is_ok()
    }

    fn vote_as_puzzle(&mut self, line: &str) -> bool {
        let fields_of = |notation: Notation| {
            let fields = (line.len() + 1 >= notation.area())
                .then(|| line::long_fields(line, notation, false))?;
            let fields: Vec<&str> = fields.into_iter().map(|field| &line[field]).collect();
            fields.iter().any(|field| notation.is_puzzle(field)).then_some((notation, fields))
        };
        let Some((notation, mut fields)) = self.puzzles.notations().find_map(fields_of) else {
            return false;
        };
        // A full grid after other lines or fields may be the solution to a damaged puzzle.
        let is_first = self.lines.is_empty() && text::range_in(line, fields[0]).start <= 1;
        let is_clear = is_first
            || fields
                .iter()
                .any(|field| notation.is_puzzle(field) && notation.resembles_open(field));
        fields.retain(|field| notation.is_puzzle(field));
        fields.truncate(if self.puzzles.options.variant.jigsaw { 1 } else { 2 });
        self.puzzles.vote(notation.size, &fields.join("\n"));
        let has_rivals = self.rows.leader().is_some_and(|size| 2 * self.rows.count(size) >= size);
        is_clear && self.puzzles.is_settled() && !has_rivals && !self.is_saved_game
    }
}

/// Whether a line that starts as comments do is a table's row with a name such as `#7`.
fn is_numbered_row(line: &str) -> bool {
    let first = line.split_once([',', ';', '\t']).and_then(|(first, _)| first.strip_prefix('#'));
    first.is_some_and(|number| number.len() < 10 && number.parse::<u32>().is_ok())
}

fn is_row(line: &str, notation: Notation) -> bool {
    let has_digit = || line.contains(|c: char| c.is_ascii_alphanumeric());
    let is_marked = || line.contains(['.', '_']) && !line.contains('-') || has_digit();
    line.len() >= notation.size
        && (is_marked() && notation.sequence(line, notation.size).is_ok()
            || has_digit() && grid::is_terminated_row(line, notation)
            || notation.candidate_row(line).is_some()
            || line.contains(|c: char| c.is_ascii_digit())
                && notation.size <= 9
                && grid::spaced_row(line, notation).is_some())
}
