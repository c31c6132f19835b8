//! One line of a drawn grid: what kind it is, and the cells of a row.

use crate::read::cells::{Cells, Notation, is_blank_mark};
use crate::read::format::line::long_fields;
use crate::read::{Malformed, text};

/// How an input draws its grids.
#[derive(Clone, Copy, Debug)]
pub(in crate::read) struct Style {
    pub(in crate::read) notation: Notation,
    /// Whether a blank is a space.
    spaces: bool,
    /// Whether a blank is an empty field.
    empty_fields: bool,
    /// Whether a delimiter follows the last cell of each row.
    terminated: bool,
    /// Whether a blank is `-`, and whether it is `*`. Both also draw rulings.
    strokes: [bool; 2],
}

const STROKES: [char; 2] = ['-', '*'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::read) enum Kind {
    Empty,
    Ruling,
    Row,
    /// A line that was meant as a row, by the look of it.
    BadRow,
    /// A puzzle on one line.
    Whole,
    Title,
}

impl Style {
    /// The style that the rows among `lines` show.
    pub(in crate::read) fn of(lines: &[&str], notation: Notation) -> Self {
        let with_digits =
            || lines.iter().filter(|line| line.contains(|c: char| c.is_ascii_digit()));
        let is_marked = |line: &&&str| notation.sequence(line, notation.size).is_ok();
        let marked: Vec<_> = with_digits().filter(is_marked).collect();
        let ended = with_digits().filter(|line| is_terminated_row(line, notation));
        let spaced =
            with_digits().filter(|line| !is_marked(line) && spaced_row(line, notation).is_some());
        let uses = |mark: &dyn Fn(char) -> bool| marked.iter().any(|row| row.contains(mark));
        let has_blanks = |row: &&&str| {
            text::tokens(row).any(|token| notation.cell(&row[token]) == Some(notation.blank()))
        };
        Self {
            notation,
            spaces: spaced.count()
                > marked
                    .iter()
                    .filter(|row| row.contains(is_blank_mark) || row.contains('0'))
                    .count(),
            terminated: ended.count() > marked.len(),
            empty_fields: !marked.iter().any(has_blanks),
            strokes: STROKES.map(|stroke| uses(&|c| c == stroke)),
        }
    }

    /// The cells of a row of clues.
    pub(super) fn row(self, line: &str) -> Result<Cells, Malformed> {
        let line = without_comment(line);
        let line = unterminated(line).filter(|_| self.terminated).unwrap_or(line);
        let marked = self.notation.sequence(line, self.notation.size);
        marked.or_else(|cause| spaced_row(line, self.notation).filter(|_| self.spaces).ok_or(cause))
    }

    pub(in crate::read) fn kind(self, line: &str) -> Kind {
        let is_row = || self.row(line).is_ok();
        if text::is_comment(line) {
            Kind::Title
        } else if line.chars().all(text::is_separator) {
            let has_fields = line.contains([',', ';', '\t']);
            match line.contains(|c| text::is_bar(c) || c == '=') {
                _ if is_row() && (self.empty_fields || !has_fields) => Kind::Row,
                true => Kind::Ruling,
                false => Kind::Empty,
            }
        } else if line.chars().all(|c| text::is_separator(c) || "-+*._~`".contains(c)) {
            let mut strokes = STROKES.into_iter().zip(self.strokes);
            let is_drawing =
                line.contains('+') || strokes.any(|(c, is_blank)| !is_blank && line.contains(c));
            match () {
                () if !is_drawing && is_row() => Kind::Row,
                () if line.contains(['-', '+', '*', '_', '~', '=']) => Kind::Ruling,
                () if self.is_whole(line) => Kind::Whole,
                () => Kind::BadRow,
            }
        } else if is_row() || self.notation.candidate_row(line).is_some() {
            Kind::Row
        } else if text::is_placeholder(line) || self.is_whole(line) {
            Kind::Whole
        } else if self.resembles_row(line) || !long_fields(line, self.notation, false).is_empty() {
            Kind::BadRow
        } else {
            Kind::Title
        }
    }

    fn is_whole(self, line: &str) -> bool {
        self.notation.is_puzzle(without_comment(line))
    }

    /// Whether a line is mostly cells, of this size or another, and has no word.
    fn resembles_row(self, line: &str) -> bool {
        let line = without_comment(line);
        let (cells, all) = self.notation.tally(line);
        let is_word =
            |letters: &str| letters.len() >= 3 && self.notation.tally(letters).0 < letters.len();
        let has_word = line.split(|c: char| !c.is_alphabetic() || is_blank_mark(c)).any(is_word);
        let is_larger = Notation::new(25, None).tally(line).0 == all
            && line.contains(|c: char| c.is_ascii_digit());
        all >= 4 && !is_move(line) && (2 * cells > all && !has_word || is_larger && all > 9)
    }
}

/// Whether a line is a move in the history of a Simple Sudoku game, such as `I265`.
fn is_move(line: &str) -> bool {
    let digits = text::trim(line).strip_prefix(['I', 'E']);
    digits
        .is_some_and(|digits| digits.len() < 8 && digits.bytes().all(|byte| byte.is_ascii_digit()))
}

fn unterminated(line: &str) -> Option<&str> {
    line.strip_suffix([',', ';', '\t'])
}

/// Whether a line is a row with a delimiter after its last cell.
pub(in crate::read) fn is_terminated_row(line: &str, notation: Notation) -> bool {
    unterminated(line).is_some_and(|row| notation.sequence(row, notation.size).is_ok())
}

pub(super) fn without_comment(line: &str) -> &str {
    line.split_once(" #").map_or(line, |(row, _)| row)
}

/// A row whose blanks are spaces, so that each cell is known by its place.
pub(in crate::read) fn spaced_row(line: &str, notation: Notation) -> Option<Cells> {
    let parts: Vec<&str> = line.trim_start_matches('\u{feff}').split(text::is_bar).collect();
    let framed = match parts[..] {
        [before, ref boxes @ .., after] if before.trim().is_empty() && after.trim().is_empty() => {
            boxes
        }
        _ => &[],
    };
    spaced_boxes(&parts, notation).or_else(|| spaced_boxes(framed, notation))
}

fn spaced_boxes(boxes: &[&str], notation: Notation) -> Option<Cells> {
    let width = notation
        .size
        .checked_div(boxes.len())
        .filter(|width| width * boxes.len() == notation.size)?;
    let cell = |c: char| {
        if c == ' ' {
            Some(notation.blank())
        } else {
            notation.symbol(c).filter(|cell| cell.len() == 1)
        }
    };
    let mut cells = Vec::new();
    for (index, part) in boxes.iter().enumerate() {
        // The cells touch, or have a space between them and perhaps beside each bar.
        let (margin, step) = match part.len() {
            length if length == width => (0, 1),
            length if length + 1 == 2 * width => (0, 2),
            length if length == 2 * width + 1 => (1, 2),
            length if length == 2 * width && boxes.len() > 1 => (usize::from(index > 0), 2),
            _ => return None,
        };
        for (at, byte) in part.bytes().enumerate() {
            match (at + margin) % step {
                0 => cells.push(cell(byte.into())?),
                _ if byte == b' ' => {}
                _ => return None,
            }
        }
    }
    Some(cells)
}
