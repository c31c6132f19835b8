//! One drawn grid: which of its lines are rows, and the cells of each.

use alloc::{format, vec::Vec};

use super::chars::{has_digit, is_bar, is_blank_mark, is_dash, is_separator, tokens};
use super::labels::{is_header, split_label, without_labels};
use super::malformed::Malformed;
use super::notation::{Cells, Notation};
use super::{candidates, infer};

/// How a text draws its grids.
#[derive(Clone, Copy, Debug)]
pub(super) struct Style {
    pub(super) notation: Notation,
    /// Whether a blank is a space.
    spaces: bool,
    /// Whether a blank is an empty field.
    empty_fields: bool,
    /// Whether a delimiter follows the last cell of each row.
    terminated: bool,
    /// Whether a blank is a dash, and whether it is a star. Both also draw rulings.
    dashes: bool,
    stars: bool,
}

impl Style {
    /// The style that the rows among `lines` show.
    pub(super) fn of(lines: &[&str], notation: Notation) -> Self {
        let is_sequence = |line: &str| notation.row(line).is_some();
        let with_digits = lines.iter().copied().filter(|line| has_digit(line));
        let terminated = with_digits.clone().filter_map(unterminated).filter(|it| is_sequence(it));
        let (rows, others): (Vec<_>, Vec<_>) = with_digits.partition(|line| is_sequence(line));
        let spaced = others.iter().filter(|line| spaced_row(line, notation).is_some());
        let marked = rows.iter().filter(|row| row.contains(|c| is_blank_mark(c) || c == '0'));
        // Under a header with an empty corner, a row's field too many is its label.
        let has_corner =
            |it: &&str| it.starts_with([',', ';', '\t']) && is_header(it, notation.size);
        let is_blank = |token| notation.cell(token) == Some(notation.blank());
        Self {
            notation,
            spaces: spaced.count() > marked.count(),
            terminated: terminated.count() > rows.len() && !lines.iter().any(has_corner),
            empty_fields: !rows.iter().any(|row| tokens(row).any(is_blank)),
            dashes: rows.iter().any(|row| row.contains(is_dash)),
            stars: rows.iter().any(|row| row.contains('*')),
        }
    }

    /// The cells of a row of clues.
    pub(super) fn row(self, line: &str) -> Option<Cells> {
        let line = self.without_ending(line);
        self.notation.row(line).or_else(|| self.spaces.then(|| spaced_row(line, self.notation))?)
    }

    /// `line` without its comment, or the delimiter after its last cell.
    fn without_ending(self, line: &str) -> &str {
        let line = without_comment(line);
        unterminated(line).filter(|_| self.terminated).unwrap_or(line)
    }

    /// The cells of a row of candidates, where `#` may mark a cell instead of opening a comment.
    pub(super) fn candidate_row(self, line: &str) -> Option<Cells> {
        let row = |line| candidates::row(line, self.notation);
        row(without_comment(line)).or_else(|| line.find('#').and_then(|_| row(line)))
    }

    /// Whether `line` is empty or a ruling, and not a row of blanks.
    pub(super) fn is_decoration(self, line: &str) -> bool {
        if line.chars().all(is_separator) {
            let allows_row = self.empty_fields || !line.contains([',', ';', '\t']);
            return !(allows_row && self.row(line).is_some());
        }
        let is_stroke = |c| is_dash(c) || "+*_~".contains(c);
        let is_no_blank = |c| c == '+' || is_dash(c) && !self.dashes || c == '*' && !self.stars;
        line.chars().all(|c| is_separator(c) || is_stroke(c) || c == '.')
            && line.contains(|c| is_stroke(c) || c == '=')
            && (line.contains(is_no_blank) || self.row(line).is_none())
    }

    /// The cells of one drawn grid of clues or of candidates.
    pub(super) fn read(self, drawing: &str) -> Result<Cells, Malformed> {
        let size = self.notation.size;
        let rows: Vec<&str> = drawing.lines().filter(|line| !self.is_decoration(line)).collect();
        if rows.len() != size {
            return Err(Malformed::new(format!("expected {size} rows, found {}", rows.len())));
        }
        match unlabelled(&rows, self.notation) {
            Some(rows) => Self::of(&rows, self.notation).read_rows(&rows),
            None => self.read_rows(&rows),
        }
    }

    fn read_rows(self, rows: &[&str]) -> Result<Cells, Malformed> {
        let size = self.notation.size;
        let clues = (1..).zip(rows).map(|(number, line)| {
            let row = self.row(line).or_else(|| self.captioned_row(line));
            // Only reading it as a plain row says what is wrong.
            let row =
                row.map_or_else(|| self.notation.sequence(self.without_ending(line), size), Ok);
            row.map_err(|cause| Malformed::new(format!("row {number}: {cause}")))
        });
        let cause = match clues.collect::<Result<Vec<Cells>, _>>() {
            Ok(cells) => return infer::check_zeros(rows, self.notation).map(|()| cells.concat()),
            Err(cause) => cause,
        };
        let candidates: Vec<_> = rows.iter().map(|row| self.candidate_row(row)).collect();
        match candidates.iter().position(Option::is_none) {
            None => Ok(candidates.into_iter().flatten().flatten().collect()),
            Some(at) if 2 * candidates.iter().flatten().count() > size => Err(Malformed::new(
                format!("row {}: expected {size} cells of ascending candidates", at + 1),
            )),
            Some(_) => Err(cause),
        }
    }

    /// The row that follows some words or code, as in `Solve this: 5 3 .` or `rows.add([5, 3, 0`.
    pub(super) fn captioned_row(self, line: &str) -> Option<Cells> {
        let (words, row) = without_comment(line).rsplit_once(['=', ':', '('])?;
        // A few digits in a title are more likely a year or a rating.
        let is_distinct =
            (self.notation.size >= 9 || tokens(row).count() > 1) && !row.contains('/');
        let is_captioned = is_distinct && has_digit(row) && words.contains(char::is_alphabetic);
        is_captioned.then(|| self.row(row))?
    }
}

/// Whether `line` is a row in some style, and no ruling.
pub fn is_row(line: &str, notation: Notation) -> bool {
    let is_sequence = |line: &str| notation.row(line).is_some();
    let has_symbol = line.contains(|c: char| c.is_ascii_alphanumeric());
    let has_blanks = line.contains(['.', '_', '·']) && !line.contains(is_dash);
    line.len() >= notation.size
        && ((has_symbol || has_blanks) && is_sequence(line)
            || has_symbol && unterminated(line).is_some_and(is_sequence)
            || candidates::row(line, notation).is_some()
            || notation.size <= 9 && has_digit(line) && spaced_row(line, notation).is_some())
}

/// `rows` without their labels, if they have labels and the rest is mostly rows.
fn unlabelled<'a>(rows: &[&'a str], notation: Notation) -> Option<Vec<&'a str>> {
    let rests = without_labels(rows)?;
    let fits = |rest: &&&str| is_row(rest, notation) || rest.chars().all(is_separator);
    (2 * rests.iter().filter(fits).count() > rests.len()).then_some(rests)
}

/// The size of the grids in `lines`, if their rows have labels and so look one cell longer.
pub fn labelled_size(lines: &[&str], notations: &[Notation]) -> Option<usize> {
    // Runs of lines that start with a label or a blank, apart from rulings and column labels.
    let is_drawn = |line: &&str| line.contains(|c: char| c.is_alphanumeric() || c == '.');
    let lines: Vec<&str> = lines.iter().copied().filter(is_drawn).collect();
    let runs =
        lines.split(|line| line.len() < 5 || split_label(line).is_none() && !line.contains('.'));
    let has_labels = |run: &[&str], notation: Notation| {
        let size = notation.size;
        let is_labelled = |rows: &[&str]| unlabelled(&rows[..size], notation).is_some();
        // A larger grid whose first column happens to count up has a row too many.
        let stands_alone = run.len() == size
            || run.len() >= 2 * size
            || run.len() > size && is_header(run[size], size);
        // No 10×10 has nine rows that count up and hold no 10.
        stands_alone && is_labelled(run)
            || size == 9 && run.windows(size).any(is_labelled)
            || run.windows(size + 1).any(|rows| is_header(rows[0], size) && is_labelled(&rows[1..]))
    };
    let mut sizes = runs.filter_map(|run| notations.iter().find(|&&it| has_labels(run, it)));
    sizes.next().map(|notation| notation.size)
}

fn unterminated(line: &str) -> Option<&str> {
    line.strip_suffix([',', ';', '\t'])
}

pub(super) fn without_comment(line: &str) -> &str {
    let opens_comment = |rest: &[u8]| matches!(rest, [b' ', b'#', ..] | [b' ', b'/', b'/', ..]);
    &line[..(0..line.len()).find(|&at| opens_comment(&line.as_bytes()[at..])).unwrap_or(line.len())]
}

/// A row whose blanks are spaces, so that each cell is known by its place.
fn spaced_row(line: &str, notation: Notation) -> Option<Cells> {
    let parts: Vec<&str> = line.trim_start_matches('\u{feff}').split(is_bar).collect();
    spaced_boxes(&parts, notation).or_else(|| match parts[..] {
        [before, ref boxes @ .., after] if before.trim().is_empty() && after.trim().is_empty() => {
            spaced_boxes(boxes, notation)
        }
        _ => None,
    })
}

fn spaced_boxes(boxes: &[&str], notation: Notation) -> Option<Cells> {
    let width = notation.size.is_multiple_of(boxes.len()).then(|| notation.size / boxes.len())?;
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
            match ((at + margin) % step, byte) {
                (0, b' ') => cells.push(notation.blank()),
                (0, _) => cells.push(notation.symbol(byte.into()).filter(|it| it.len() == 1)?),
                (_, b' ') => {}
                _ => return None,
            }
        }
    }
    Some(cells)
}
