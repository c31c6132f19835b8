//! Telling the rows of drawn grids from the lines around them.

use alloc::vec::Vec;
use core::cell::LazyCell;

use super::chars::{has_digit, is_bar, is_blank_mark, is_comment, is_placeholder, is_separator};
use super::drawing::{Style, is_row, without_comment};
use super::fields::long_fields;
use super::labels::split_label;
use super::{chars::trim, notation::Notation, symbols::Symbols};

/// What a line is, among drawn grids.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Empty,
    Ruling,
    Row,
    /// A row after some words or code.
    Captioned,
    /// A line that was meant as a row, by the look of it, or a row with a label.
    BadRow,
    /// A line that holds a whole puzzle.
    Whole,
    Title,
}

impl Kind {
    pub(super) fn of(line: &str, style: Style) -> Self {
        let (notation, bare) = (style.notation, without_comment(line));
        let fields = LazyCell::new(|| long_fields(line, notation, false));
        let is_whole = || notation.is_whole(bare) || is_placeholder(line);
        let is_unlabelled_row = |(_, rest)| is_row(rest, notation) || style.row(rest).is_some();
        if is_comment(line) {
            Self::Title
        } else if style.is_decoration(line) {
            let is_ruling = line.contains(|c| !is_separator(c) || is_bar(c) || c == '=');
            if is_ruling { Self::Ruling } else { Self::Empty }
        } else if style.row(line).is_some() || style.candidate_row(line).is_some() {
            Self::Row
        } else if split_label(line).is_some_and(is_unlabelled_row) {
            Self::BadRow
        } else if is_whole() || fields.iter().any(|field| notation.is_whole(field)) {
            Self::Whole
        } else if style.captioned_row(line).is_some() {
            Self::Captioned
        } else if resembles_row(bare, notation) || !fields.is_empty() {
            Self::BadRow
        } else {
            Self::Title
        }
    }
}

/// Whether a line inside a grid, after the row `last`, is a short or garbled row and not a title.
pub(super) fn is_damaged_row(line: &str, last: &str, notation: Notation) -> bool {
    let (cells, all) = notation.tally(line);
    let has_fields = line.matches([',', ';', '\t']).count() + 1 == notation.size;
    let is_alike = has_fields || line.len() == last.len();
    cells == all && all > 0 || is_alike && !line.starts_with(['#', '['])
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

/// The number of rows between the empty lines inside a grid, and how many of those come together.
/// Grids are spaced by bands or single rows if most runs of rows among `lines` are so.
pub(super) fn spacing(lines: &[&str], style: Style) -> (usize, usize) {
    let size = style.notation.size;
    if !lines.iter().skip(1).any(|line| line.chars().all(is_separator)) {
        return (size, 0);
    }
    let kind = |line: &&str| match Kind::of(line, style) {
        Kind::BadRow | Kind::Captioned => Kind::Row,
        kind => kind,
    };
    let kinds: Vec<Kind> = lines.iter().map(kind).collect();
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
