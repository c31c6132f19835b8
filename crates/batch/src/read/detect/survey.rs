//! Reading the first lines of plain text, each of which may vote as a puzzle and as a row.

use ninefold_core::text::Notation;
use ninefold_core::text::framing::{self, Rest, is_separator, long_fields, range_in, tokens};

use super::poll::Poll;
use crate::read::options::InputFormat;
use crate::read::rules;
use crate::read::window::{Window, utf8};

/// How many lines are looked at before an input is given up on.
const MAX_LINES: usize = 10_000;

pub(super) struct Survey<'a> {
    /// Where the lines that were looked at end.
    pub(super) end: usize,
    pub(super) is_whole_input: bool,
    pub(super) puzzles: Poll<'a>,
    pub(super) rows: Poll<'a>,
    pub(super) is_saved_game: bool,
}

impl<'a> Survey<'a> {
    pub(super) fn of(window: &mut Window, poll: &Poll<'a>) -> Self {
        let (puzzles, rows) = (poll.clone(), poll.clone());
        let mut survey =
            Self { end: 0, is_whole_input: false, puzzles, rows, is_saved_game: false };
        let (mut looked_at, mut quotes) = (0, 0);
        while let Some(line) = window.await_line(survey.end) {
            let content = utf8(&window.text()[line.bytes]);
            let counts = !framing::is_comment(content) || framing::is_numbered_record(content);
            let is_decisive = counts && survey.take_votes(content);
            looked_at += usize::from(counts);
            quotes += if counts { content.matches('"').count() } else { 0 };
            survey.end = line.next;
            // A quoted field that holds a drawn grid or a prompt is followed to its end.
            let is_in_field =
                quotes % 2 == 1 && (survey.puzzles.total() == 0 || !content.contains('"'));
            if is_decisive && !is_in_field
                || looked_at == MAX_LINES
                || survey.puzzles.has_quorum()
                || survey.rows.has_quorum()
            {
                return survey;
            }
        }
        Self { is_whole_input: window.rest() == Rest::Nothing, ..survey }
    }

    /// Counts the votes of a line, and says whether they leave no doubt.
    fn take_votes(&mut self, line: &str) -> bool {
        let format = self.puzzles.options.format;
        let in_table =
            || line.split([',', ';', '|', '"']).find(|it| rules::format_of(it).is_some());
        self.is_saved_game |= framing::opens_puzzle(line);
        if framing::trim(line).is_empty() {
            return self.rows.count(9) >= 9 && self.puzzles.total() == 0;
        } else if let Some(text) = rules::in_line(line).or_else(in_table) {
            // A line of ISS text may be only the start of its puzzle.
            return self.puzzles.vote_rules(text)
                && (!line.trim_start().starts_with('.') || format.is_some());
        } else if format != Some(InputFormat::Grid) && self.vote_as_puzzle(line) {
            return true;
        } else if matches!(format, Some(InputFormat::Line | InputFormat::Csv)) {
            return false;
        }
        // A row has a cell for each of its tokens, characters or fields, or is spaced out.
        let [words, marks] = [tokens(line).count(), line.matches(|c| !is_separator(c)).count()];
        let fields = [',', ';', '\t', '|', '!'].map(|delimiter| line.matches(delimiter).count());
        for notation in &self.rows.notations {
            let (size, earlier) = (notation.size(), &mut self.rows.samples[notation.size()]);
            let may_fit = [words, marks, words + fields[4]].contains(&size)
                || fields.iter().any(|count| count.abs_diff(size) <= 1)
                || marks < size && size <= 9;
            // Blanks of a kind that an earlier row has are no ruling.
            let is_used = |mark: char| earlier.iter().any(|row| row.contains(mark));
            let is_blank_row = || {
                line.chars().find(|&c| !is_separator(c)).is_some_and(is_used)
                    && notation.sequence(line, size).is_ok()
            };
            if may_fit && (framing::is_row(line, *notation) || is_blank_row()) {
                earlier.push(line.into());
            }
        }
        false
    }

    fn vote_as_puzzle(&mut self, line: &str) -> bool {
        // A quick count rules out most sizes. An empty field may be a cell.
        let cells = line.matches(|c| !is_separator(c) || ",;\t".contains(c)).count();

        let fields_of = |&notation: &Notation| {
            let fields =
                (cells + 1 >= notation.area()).then(|| long_fields(line, notation, false))?;
            let whole: Vec<&str> =
                fields.iter().copied().filter(|it| notation.is_whole(it)).collect();
            (!whole.is_empty()).then(|| (notation, fields[0], whole))
        };
        let Some((notation, first, mut whole)) = self.puzzles.notations.iter().find_map(fields_of)
        else {
            return false;
        };
        // A full grid after other lines or fields may be the solution to a damaged puzzle.
        let is_first = self.end == 0 && range_in(line, first).start <= 1;
        let is_clear = is_first || whole.iter().any(|field| notation.resembles_open(field));
        whole.truncate(if self.puzzles.options.variant.jigsaw { 1 } else { 2 });
        self.puzzles.samples[notation.size()].push(whole.join("\n"));
        let has_rivals = self.rows.leader().is_some_and(|size| 2 * self.rows.count(size) >= size);
        is_clear && self.puzzles.is_settled() && !has_rivals && !self.is_saved_game
    }
}
