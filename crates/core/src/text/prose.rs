//! Reading the one puzzle, or the one answer, that a text holds among other words.

use alloc::string::{String, ToString};
use alloc::{format, vec, vec::Vec};
use core::str::FromStr;

use super::block::Rest;
use super::chars::{excerpt, has_digit, is_blank_mark, range_in, tokens};
use super::fields::long_fields;
use super::infer::{infer, sizes};
use super::notation::{Cells, Malformed, Notation};
use super::scan::Scanner;
use super::symbols::Symbols;
use crate::{DigitSet, Layout, Puzzle};

/// A part of a text that was meant as a grid.
#[derive(Debug)]
pub struct Found {
    /// Where it starts.
    pub start: usize,
    /// Its text.
    pub text: String,
    /// Its cells, or how it is damaged.
    pub cells: Result<Cells, Malformed>,
    /// Whether it has blanks.
    pub is_open: bool,
}

/// Every grid in `text`, whole or damaged, but for flawed ones of fewer than `fewest_cells`.
pub(super) fn find(text: &str, notation: Notation, fewest_cells: usize) -> Vec<Found> {
    let scanner = Scanner::new(&text.lines().collect::<Vec<_>>(), notation, fewest_cells);
    let found = |part: &str, cells: Result<Cells, Malformed>| {
        let is_open =
            cells.as_deref().map_or_else(|_| notation.resembles_open(part), Notation::is_open);
        Found { start: range_in(text, part).start, text: part.into(), cells, is_open }
    };
    let pieces = scanner.scan(text, Rest::Nothing, &mut false).0.into_iter();
    let grids = pieces.flat_map(|piece| {
        let part = &text[piece.bytes];
        let cells = piece.flaw.map_or_else(|| scanner.read(part), Err);
        let lines = part.lines().filter(|_| cells.is_err());
        let fields = lines.flat_map(|line| long_fields(line, notation, false));
        let fields: Vec<_> = fields.map(|field| found(field, notation.read(field))).collect();
        if fields.is_empty() { vec![found(part, cells)] } else { fields }
    });
    grids.filter(|grid| grid.cells.is_ok() || has_digit(&grid.text)).collect()
}

/// The distinct grids in prose, where tags, bold type and full stops may touch their cells.
pub fn grids_in_prose(text: &str, notation: Notation) -> Vec<Found> {
    let is_cell = |c: &char| c.is_ascii_digit() || is_blank_mark(*c) || *c == ',';
    if 3 * text.chars().filter(is_cell).count() < notation.area() {
        return Vec::new();
    }
    let mut plain = String::new();
    for word in text.split_inclusive(|c: char| c.is_whitespace() || "<>".contains(c)) {
        let bare = word.trim_end_matches(|c: char| c.is_whitespace() || "<>".contains(c));
        let is_cells = |it: &&str| it.len() > 15 && !it.contains('.');
        let unstopped = bare.strip_suffix('.').filter(is_cells).unwrap_or(bare);
        let unbolded = unstopped.strip_prefix("**").and_then(|it| it.strip_suffix("**"));
        plain.push_str(
            unbolded.filter(|it| it.len() > 15 && !it.contains('*')).unwrap_or(unstopped),
        );
        plain.push_str(&word[bare.len()..].replace(['<', '>'], "\n\n"));
    }
    let mut grids = find(&plain, notation, notation.area() / 2);
    grids.sort_by_cached_key(|grid| {
        (
            !grid.is_open,
            grid.cells
                .as_ref()
                .ok()
                .map(|cells| cells.iter().map(|it| it.bits()).collect::<Vec<_>>()),
        )
    });
    grids.dedup_by(|one, other| one.cells.is_ok() && one.cells == other.cells);
    grids
}

/// Whether `text` has several tokens, and a word among them.
fn has_words(text: &str) -> bool {
    let is_word = |token: &str| {
        token.len() > 1
            && token.starts_with(char::is_alphabetic)
            && token.contains(char::is_lowercase)
    };
    tokens(text).nth(1).is_some() && tokens(text).any(is_word) || text.starts_with('<')
}

/// What a field seems to hold, from the least to the most likely to be the puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Look {
    /// No grid.
    Other,
    /// Words, and a full grid.
    FullInProse,
    /// A full grid, damaged or not.
    Full,
    /// Words, and a grid with blanks.
    OpenInProse,
    /// A grid with blanks, damaged or not.
    Open,
}

impl Notation {
    /// What `text` seems to hold.
    #[doc(hidden)]
    pub fn look(self, text: &str) -> Look {
        let bare = |is_open| if is_open { Look::Open } else { Look::Full };
        if self.is_whole(text) {
            return bare(self.read(text).is_ok_and(|cells| Self::is_open(&cells)));
        }
        // In a small size, a date would pass for a damaged grid.
        let mut grids = has_words(text).then(|| grids_in_prose(text, self)).into_iter().flatten();
        match grids.find(|grid| grid.cells.is_ok() || self.size >= 9) {
            Some(grid) if grid.is_open => Look::OpenInProse,
            Some(_) => Look::FullInProse,
            None if self.resembles(text) => bare(self.resembles_open(text)),
            None => Look::Other,
        }
    }

    /// The cells of `text` as [`read`](Self::read) gives them, or else those of the one grid with
    /// blanks that it holds among other words.
    ///
    /// # Errors
    ///
    /// If there is no such grid or more than one, or it is damaged.
    pub fn puzzle(self, text: &str) -> Result<Vec<DigitSet>, Malformed> {
        self.one_grid(text, true)
    }

    /// The cells of `text` as [`read`](Self::read) gives them, or else those of the one full grid
    /// that it holds among other words. If it holds none, a grid with blanks will do.
    ///
    /// # Errors
    ///
    /// If there is no such grid or more than one, or it is damaged.
    pub fn answer(self, text: &str) -> Result<Vec<DigitSet>, Malformed> {
        self.one_grid(text, false)
    }

    fn one_grid(self, text: &str, wants_open: bool) -> Result<Cells, Malformed> {
        self.read(text).or_else(|cause| {
            let (mut wanted, mut others): (Vec<_>, Vec<_>) =
                grids_in_prose(text, self).into_iter().partition(|it| it.is_open == wants_open);
            if wanted.is_empty() && !wants_open {
                wanted.append(&mut others);
            }

            Err(match (wanted.len(), wants_open) {
                (1, _) if wanted[0].cells.is_ok() || has_words(text) => {
                    return wanted.remove(0).cells;
                }
                (count @ 2.., true) => Malformed::new(format!("the text holds {count} puzzles")),
                (count @ 2.., false) => Malformed::new(format!("the text holds {count} grids")),
                _ if others.iter().any(|it| it.cells.is_ok()) => {
                    Malformed::new("the text holds a full grid, but no puzzle")
                }
                _ if !has_words(text) || text.starts_with("version: ") => cause,
                _ => Malformed::new(format!("no grid in {}", excerpt(text))),
            })
        })
    }
}

/// Reads a line of cells or pencilmarks, a drawn grid or an array, of any size from 4 to 25. Its
/// boxes are those of [`Layout::standard`]. Words may stand around a grid with blanks.
impl FromStr for Puzzle {
    type Err = Malformed;

    fn from_str(text: &str) -> Result<Self, Malformed> {
        let notations = || sizes(true).map(|size| Notation::new(size, Symbols::Standard));
        let found_in_prose = |notation: Notation| {
            let grid = grids_in_prose(text, notation).into_iter().find(|it| it.cells.is_ok())?;
            Some((notation.size, grid.text))
        };
        let whole =
            notations().find(|it| it.read(text).is_ok()).map(|it| (it.size, text.to_string()));
        let (size, sample) =
            whole.or_else(|| notations().find_map(found_in_prose)).unwrap_or((9, String::new()));
        let notation = infer(&[sample], size)
            .ok_or_else(|| Malformed::new("0 may be a value or a blank in this 16x16 puzzle"))?;
        let layout = Layout::standard(size).map_err(Malformed::new)?;
        Self::from_candidates(layout, &notation.puzzle(text)?).map_err(Malformed::new)
    }
}
