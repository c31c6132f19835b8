//! Finding the grids in a text that draws them, or writes them as arrays, among other lines.

use alloc::{vec, vec::Vec};
use core::ops::Range;

use super::array::{self, Literal};
use super::block::{self, Line, Piece, Rest, Row};
use super::chars::{is_comment, is_dash, range_in, trim};
use super::drawing::{Style, without_comment};
use super::fields::long_fields;
use super::kind::{Kind, is_damaged_row, spacing};
use super::malformed::Malformed;
use super::notation::{Cells, Notation};

/// Finds grids that are drawn as a sample of lines draws them.
#[derive(Debug)]
pub struct Scanner {
    style: Style,
    /// How many rows come between the empty lines inside a grid, and how many of those come
    /// together. More are a break.
    spacing: (usize, usize),
    /// Whether the text is a saved game, whose sections other than `[Puzzle]` are skipped.
    has_sections: bool,
    /// A flawed grid with fewer cells than this is taken for prose or code.
    fewest_cells: usize,
    /// Whether a line is a puzzle in a format that is not known here.
    pub is_record: fn(&str) -> bool,
}

impl Scanner {
    /// The scanner for a text that starts with `lines`.
    pub fn new(lines: &[&str], notation: Notation, fewest_cells: usize) -> Self {
        let style = Style::of(lines, notation);
        let spacing = spacing(lines, style);
        let has_sections = lines.iter().any(|line| opens_puzzle(line));
        Self { style, spacing, has_sections, fewest_cells, is_record: |_| false }
    }

    /// The grids that end in view, and where the text after them starts. `is_skipping` says
    /// whether that place is in a section that holds no puzzle.
    pub fn scan(&self, text: &str, rest: Rest, is_skipping: &mut bool) -> (Vec<Piece>, usize) {
        let (mut pieces, mut at) = (Vec::new(), 0);
        while let Some(Line { bytes, next }) = line_at(text, at, rest) {
            let line = &text[bytes.clone()];
            if self.has_sections && section(line).is_some() {
                *is_skipping = !opens_puzzle(line);
            }
            let is_read = !*is_skipping && !is_comment(line);
            let array = is_read.then(|| self.array(text, bytes, rest)).flatten();
            let step = array.unwrap_or_else(|| match self.kind(line) {
                Kind::Row | Kind::BadRow | Kind::Captioned if is_read => self.block(text, at, rest),
                Kind::Whole if is_read => Some((self.records(text, line), next)),
                _ => Some((Vec::new(), next)),
            });
            let Some((found, next)) = step.filter(|(_, next)| *next > at) else { break };
            pieces.extend(found);
            at = next;
        }
        (pieces, at)
    }

    /// The cells of a piece that [`scan`](Self::scan) has found.
    ///
    /// # Errors
    ///
    /// If it is damaged, or is a line with other fields.
    pub fn read(&self, piece: &str) -> Result<Cells, Malformed> {
        let notation = self.style.notation;
        if array::flatten(piece).is_some() {
            notation.read(piece)
        } else if piece.contains('\n') {
            self.style.read(piece)
        } else {
            notation.read(without_comment(piece))
        }
    }

    fn kind(&self, line: &str) -> Kind {
        // A cell on a line of its own is what remains of an array that has lost a bracket.
        let is_item = || line.ends_with([',', ']']) && self.style.notation.tally(line) == (1, 1);
        match Kind::of(line, self.style) {
            Kind::Title | Kind::BadRow if !is_comment(line) && (self.is_record)(line) => {
                Kind::Whole
            }
            Kind::Title if self.fewest_cells > 0 && is_item() => Kind::BadRow,
            kind => kind,
        }
    }

    /// A line of `text` as one record, or each of its grids if it lists several puzzles.
    fn records(&self, text: &str, line: &str) -> Vec<Piece> {
        let notation = self.style.notation;
        let fields = long_fields(line, notation, false);
        let is_list = fields.iter().filter(|field| notation.resembles_open(field)).count() > 1;
        let parts = if is_list { fields } else { vec![line] };
        parts.into_iter().map(|part| Piece::from(range_in(text, part))).collect()
    }

    /// The first array of about the right size that opens in `line`, and any grids before it.
    fn array(&self, text: &str, line: Range<usize>, rest: Rest) -> Option<Step> {
        let (notation, area) = (self.style.notation, self.style.notation.area());
        let fits = |cells: &str| {
            let items = cells.split([',', '\n']).count();
            let count = if cells.contains(',') { items } else { notation.tally(cells).1 };
            let is_list = cells.contains('\n') && cells.lines().any(|it| it.len() + 1 >= 2 * area);
            count.abs_diff(area) < area / 2 && !is_list && notation.resembles(cells)
        };
        let mut starts = array::starts(&text[line.clone()]).map(|offset| line.start + offset);
        starts.find_map(|at| match array::literal(&text[at..]) {
            Literal::Array(length, cells) if fits(&cells) => {
                let before = long_fields(&text[line.start..at], notation, false).into_iter();
                let ranges = before.map(|field| range_in(text, field)).chain(Some(at..at + length));
                Some(Some((ranges.map(Piece::from).collect(), at + length)))
            }
            Literal::Unclosed if rest.may_show_more(line.start) => Some(None),
            _ => None,
        })
    }

    /// The grids among the rows from `start` up to the next break.
    fn block(&self, text: &str, start: usize, rest: Rest) -> Step {
        let notation @ Notation { size, .. } = self.style.notation;
        let (mut rows, is_horizontal) = (Vec::<Row>::new(), |c| is_dash(c) || "=─━═".contains(c));
        let (mut at, mut end, mut gap, mut rulings) = (start, start, 0, 0);
        while gap <= self.spacing.1 && rulings <= 1 {
            let Some(Line { bytes, next }) = line_at(text, at, rest) else {
                if rest.may_show_more(start) {
                    return None;
                } else if rest == Rest::Nothing {
                    break;
                }
                // The block goes on beyond the view, so only whole grids are taken.
                rows.truncate(rows.len() / size * size);
                let end = line_at(text, rows.last()?.bytes.start, rest)?.next;
                return Some((block::divide(&rows, size, self.spacing.0), end));
            };
            let line = &text[bytes.clone()];
            let last = rows.last().map(|row| (row.kind, &text[row.bytes.clone()]));
            let is_inside = || rows.len() % size > 0 && rows.iter().any(|it| it.kind == Kind::Row);
            let kind = match (self.kind(line), last) {
                (Kind::Captioned, Some((Kind::Row | Kind::BadRow, _))) => break,
                (Kind::Title, Some((_, last)))
                    if is_inside() && is_damaged_row(line, last, notation) =>
                {
                    Kind::BadRow
                }
                (kind, _) => kind,
            };
            match kind {
                Kind::Empty => gap += 1,
                Kind::Ruling => rulings += usize::from(line.contains(is_horizontal)),
                Kind::Title | Kind::Whole => break,
                kind => {
                    rows.push(Row { bytes, kind, follows_gap: gap > 0 });
                    (end, gap, rulings) = (next, 0, 0);
                }
            }
            at = next;
        }
        if rows.len() % size > 0 && notation.tally(&text[start..end]).0 < self.fewest_cells {
            rows.clear();
        }
        block::drop_non_rows(&mut rows, text, size);
        Some((block::divide(&rows, size, self.spacing.0), end))
    }
}

/// Some grids and where the text after them starts; `None` if their end is not in view.
type Step = Option<(Vec<Piece>, usize)>;

fn line_at(text: &str, start: usize, rest: Rest) -> Option<Line> {
    Line::at(text.as_bytes(), start, text[start..].find('\n'), rest)
}

/// The name of the section that a line opens. It has a letter that no cell has.
fn section(line: &str) -> Option<&str> {
    let name = trim(line).strip_prefix('[')?.strip_suffix(']')?;
    name.contains(|c: char| matches!(c.to_ascii_lowercase(), 'q'..='w' | 'y' | 'z')).then_some(name)
}

/// Whether a line opens the puzzle's section of a saved game.
pub fn opens_puzzle(line: &str) -> bool {
    section(line).is_some_and(|name| name.eq_ignore_ascii_case("puzzle"))
}
