//! Finding the grids in a text that draws them, or writes them as arrays, among other lines.

use alloc::{vec, vec::Vec};

use super::array::{self, Literal};
use super::block::{self, Kind, Line, Piece, Rest, Row};
use super::chars::{has_digit, is_bar, is_blank_mark, is_comment, is_dash, is_placeholder};
use super::chars::{is_separator, trim};
use super::drawing::{Style, is_row, without_comment};
use super::fields::long_fields;
use super::labels::split_label;
use super::notation::{Cells, Malformed, Notation};
use super::symbols::Symbols;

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
        let (style, has_sections) =
            (Style::of(lines, notation), lines.iter().any(|it| opens_puzzle(it)));
        let scanner =
            Self { style, spacing: (0, 0), has_sections, fewest_cells, is_record: |_| false };
        let kinds = lines.iter().map(|line| match scanner.kind(line) {
            Kind::BadRow | Kind::Captioned => Kind::Row,
            kind => kind,
        });
        Self { spacing: spacing(&kinds.collect::<Vec<_>>(), notation.size), ..scanner }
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
            let step = if *is_skipping || is_comment(line) {
                Some((Vec::new(), next))
            } else {
                match self.array(text, bytes.clone(), rest) {
                    Some(found) => found,
                    None => match self.kind(line) {
                        Kind::Row | Kind::BadRow | Kind::Captioned => self.block(text, at, rest),
                        Kind::Whole => Some((vec![Piece { bytes, flaw: None }], next)),
                        _ => Some((Vec::new(), next)),
                    },
                }
            };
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

    /// The first array of about the right size that opens in `line`, if there is one, and where it
    /// ends, if that is in view.
    fn array(&self, text: &str, line: core::ops::Range<usize>, rest: Rest) -> Option<Step> {
        let (notation, area) = (self.style.notation, self.style.notation.area());
        let fits = |cells: &str| {
            let count = if cells.contains(',') {
                cells.split([',', '\n']).count()
            } else {
                notation.tally(cells).1
            };
            let is_square =
                !cells.contains('\n') || cells.lines().all(|row| row.len() < 2 * area - 1);
            (area / 2 + 1..area + area / 2).contains(&count)
                && is_square
                && notation.resembles(cells)
        };
        array::starts(&text[line.clone()]).find_map(|offset| {
            let start = line.start + offset;
            match array::literal(&text[start..]) {
                Literal::Array(length, cells) if fits(&cells) => Some(Some((
                    vec![Piece { bytes: start..start + length, flaw: None }],
                    start + length,
                ))),
                Literal::Unclosed if rest.may_show_more(line.start) => Some(None),
                _ => None,
            }
        })
    }

    /// The grids among the rows from `start` up to the next break.
    fn block(&self, text: &str, start: usize, rest: Rest) -> Step {
        let (size, mut rows) = (self.style.notation.size, Vec::<Row>::new());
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
            match self.kind_after(&rows, line) {
                Kind::Empty => gap += 1,
                Kind::Ruling => {
                    rulings += usize::from(line.contains(|c| is_dash(c) || "=─━═".contains(c)))
                }
                Kind::Title | Kind::Whole => break,
                kind => {
                    rows.push(Row { bytes, kind, follows_gap: gap > 0 });
                    (end, gap, rulings) = (next, 0, 0);
                }
            }
            at = next;
        }
        if !rows.len().is_multiple_of(size)
            && self.style.notation.tally(&text[start..end]).0 < self.fewest_cells
        {
            rows.clear();
        }
        block::drop_non_rows(&mut rows, text, size);
        Some((block::divide(&rows, size, self.spacing.0), end))
    }

    /// Within a grid, a line that is short or garbled is a damaged row rather than a title, and a
    /// caption after bare rows starts another grid.
    fn kind_after(&self, rows: &[Row], line: &str) -> Kind {
        let notation = self.style.notation;
        match (self.kind(line), rows.last()) {
            (Kind::Captioned, Some(last)) if last.kind != Kind::Captioned => Kind::Title,
            (Kind::Title, Some(last)) if !rows.len().is_multiple_of(notation.size) => {
                let (cells, all) = notation.tally(line);
                let has_fields = line.matches([',', ';', '\t']).count() + 1 == notation.size;
                let is_alike = has_fields || line.len() == last.bytes.len();
                let fits = cells == all && all > 0 || is_alike && !line.starts_with(['#', '[']);
                let is_damaged = fits && rows.iter().any(|it| it.kind == Kind::Row);
                if is_damaged { Kind::BadRow } else { Kind::Title }
            }
            (kind, _) => kind,
        }
    }

    fn kind(&self, line: &str) -> Kind {
        let (style, notation) = (self.style, self.style.notation);
        let fields = || long_fields(line, notation, false);
        let is_labelled =
            |(_, rest): (&str, &str)| is_row(rest, notation) || style.row(rest).is_ok();
        // A cell on a line of its own is what remains of an array that has lost a bracket.
        let is_item = || {
            self.fewest_cells > 0 && line.ends_with([',', ']']) && notation.tally(line) == (1, 1)
        };
        if is_comment(line) {
            Kind::Title
        } else if style.is_decoration(line) {
            let is_ruling = line.contains(|c| !is_separator(c) || is_bar(c) || c == '=');
            if is_ruling { Kind::Ruling } else { Kind::Empty }
        } else if style.row(line).is_ok() || style.candidate_row(line).is_some() {
            Kind::Row
        } else if is_placeholder(line)
            || (self.is_record)(line)
            || notation.is_whole(without_comment(line))
        {
            Kind::Whole
        } else if split_label(line).is_some_and(is_labelled) {
            Kind::BadRow
        } else if fields().iter().any(|field| notation.is_whole(field)) {
            Kind::Whole
        } else if style.captioned_row(line).is_some() {
            Kind::Captioned
        } else if resembles_row(without_comment(line), notation)
            || is_item()
            || !fields().is_empty()
        {
            Kind::BadRow
        } else {
            Kind::Title
        }
    }
}

/// Some grids and where the text after them starts; `None` if their end is not in view.
type Step = Option<(Vec<Piece>, usize)>;

fn line_at(text: &str, start: usize, rest: Rest) -> Option<Line> {
    Line::at(text.as_bytes(), start, text[start..].find('\n'), rest)
}

/// Whether a line is mostly cells, of this size or another, and has no word.
fn resembles_row(line: &str, notation: Notation) -> bool {
    let (cells, all) = notation.tally(line);
    let is_word = |letters: &str| letters.len() >= 3 && notation.tally(letters).0 < letters.len();
    let has_word = line.split(|c: char| !c.is_alphabetic() || is_blank_mark(c)).any(is_word);
    let is_larger = Notation::new(25, Symbols::Standard).tally(line).0 == all && has_digit(line);
    // A move in the history of a Simple Sudoku game, such as `I265`.
    let digits = trim(line).strip_prefix(['I', 'E']);
    let is_move = digits.is_some_and(|it| it.len() <= 8 && it.parse::<u32>().is_ok());
    let is_dots = line.contains('.') && line.chars().all(|c| c == '.' || is_separator(c));
    is_dots || all >= 4 && !is_move && (2 * cells > all && !has_word || is_larger && all > 9)
}

/// The spacing of lines of these kinds: by bands or single rows if most runs of rows are so.
fn spacing(kinds: &[Kind], size: usize) -> (usize, usize) {
    let runs = kinds.split(|kind| matches!(kind, Kind::Empty | Kind::Title | Kind::Whole));
    let lengths = runs.map(|run| run.iter().filter(|&&kind| kind == Kind::Row).count());
    let lengths: Vec<usize> = lengths.filter(|&rows| rows > 0).collect();
    let is_usual =
        |rows: &usize| 2 * lengths.iter().filter(|&it| it == rows).count() > lengths.len();
    let Some(rows) = (1..size).filter(|&rows| size.is_multiple_of(rows)).find(is_usual) else {
        return (size, 0);
    };
    let groups: Vec<_> = kinds.chunk_by(|a, b| a == b).collect();
    let is_drawn = |group: &[Kind]| matches!(group[0], Kind::Row | Kind::Ruling);
    let is_gap =
        |near: &&[&[Kind]]| is_drawn(near[0]) && near[1][0] == Kind::Empty && is_drawn(near[2]);
    (rows, groups.windows(3).filter(is_gap).map(|near| near[1].len()).min().unwrap_or(0))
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
