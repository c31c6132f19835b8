//! Reading the one puzzle, or the one answer, that a text holds among other words.

use alloc::{format, string::String, vec, vec::Vec};
use core::str::FromStr;

use super::block::Rest;
use super::chars::{excerpt, has_digit, is_blank_mark, range_in, tokens};
use super::fields::long_fields;
use super::infer::{infer, sizes};
use super::malformed::Malformed;
use super::notation::{Cells, Notation};
use super::scan::Scanner;
use super::symbols::Symbols;
use crate::{DigitSet, Grid, Layout, Puzzle};

/// A part of a text that was meant as a grid.
#[derive(Debug)]
pub struct Found {
    /// Its text.
    pub text: String,
    /// Its cells, or how it is damaged.
    pub cells: Result<Cells, Malformed>,
    /// Whether it has blanks.
    pub is_open: bool,
}

/// Every grid in `text`, whole or damaged, but for flawed ones of fewer than `fewest_cells`.
fn find(text: &str, notation: Notation, fewest_cells: usize) -> Vec<Found> {
    let scanner = Scanner::new(&text.lines().collect::<Vec<_>>(), notation, fewest_cells);
    let found = |part: &str, cells: Result<Cells, Malformed>| {
        let is_open =
            cells.as_deref().map_or_else(|_| notation.resembles_open(part), Notation::is_open);
        Found { text: part.into(), cells, is_open }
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

/// Whether `texts` have enough cells among them to be taken for a grid, however damaged.
fn has_room_for_grid(texts: &[&str], notation: Notation) -> bool {
    let is_cell = |c: &char| c.is_ascii_digit() || is_blank_mark(*c) || *c == ',';
    let cells: usize = texts.iter().map(|text| text.chars().filter(is_cell).count()).sum();
    3 * cells >= notation.area()
}

/// A short cut for the usual case: 81 cells run together, among plain words on one line.
fn lone_plain_grid(text: &str, notation: Notation) -> Option<Found> {
    if notation.size != 9 || notation.symbols == Symbols::Hex {
        return None;
    }
    let word = text.split(' ').find(|word| word.len() == 81)?;
    Grid::from_ascii(word.as_bytes().as_array()?)?;
    let place = range_in(text, word);
    let others = [&text[..place.start], &text[place.end..]];
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b" .,:;!?'()".contains(&byte);
    let is_alone = others.iter().all(|it| it.bytes().all(is_plain))
        && !has_room_for_grid(&others, notation)
        && has_digit(word);
    let is_open = word.contains(['.', '0']);
    is_alone.then(|| Found { text: word.into(), cells: notation.read(word), is_open })
}

/// The distinct grids in prose, where tags, bold type and full stops may touch their cells.
pub fn grids_in_prose(text: &str, notation: Notation) -> Vec<Found> {
    if let Some(grid) = lone_plain_grid(text, notation) {
        return vec![grid];
    } else if !has_room_for_grid(&[text], notation) {
        return Vec::new();
    }
    // Chinese and Japanese put no space between a word and a grid.
    let is_break = |c: char| c.is_whitespace() || c == '<' || c == '>' || c >= '\u{3000}';
    let mut plain = String::new();
    for word in text.split_inclusive(is_break) {
        let (word, after) = word.split_at(word.trim_end_matches(is_break).len());
        // Dots and stars around a whole grid that has none are not its blanks.
        let inner = word.trim_end_matches('.').trim_matches('*');
        let is_grid = inner.len() == notation.area() && !inner.contains(['.', '*']);
        plain += if is_grid { inner } else { word };
        plain += &after.replace(['<', '>'], "\n\n").replace(|c| c >= '\u{3000}', ":");
    }
    let mut grids = find(&plain, notation, notation.area() / 2);
    // Those with blanks come first. Sorting also brings equal grids together.
    let bits = |cells: &Cells| cells.iter().map(|cell| cell.bits()).collect::<Vec<_>>();
    grids.sort_by_cached_key(|grid| (!grid.is_open, grid.cells.as_ref().ok().map(bits)));
    grids.dedup_by(|one, other| one.cells.is_ok() && one.cells == other.cells);
    grids
}

/// Whether `text` is tagged, or has several tokens and a word among them.
fn has_words(text: &str) -> bool {
    let is_word = |it: &str| it.starts_with(char::is_alphabetic) && it.contains(char::is_lowercase);
    text.starts_with('<')
        || text.contains(|c| c >= '\u{3000}')
        || tokens(text).nth(1).is_some() && tokens(text).any(is_word)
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
            let mut grids = grids_in_prose(text, self);
            let has_whole = grids.iter().any(|grid| grid.cells.is_ok());
            if wants_open || grids.iter().any(|grid| !grid.is_open) {
                grids.retain(|grid| grid.is_open == wants_open);
            }
            let noun = if wants_open { "puzzles" } else { "grids" };
            Err(Malformed::new(match grids.len() {
                1 if has_whole || has_words(text) => return grids.remove(0).cells,
                count @ 2.. => format!("the text holds {count} {noun}"),
                _ if has_whole => "the text holds a full grid, but no puzzle".into(),
                _ if has_words(text) && !text.contains('|') => {
                    format!("no grid in {}", excerpt(text))
                }
                _ => return Err(cause),
            }))
        })
    }
}

/// Reads a line of cells or pencilmarks, a drawn grid or an array, of any size from 4 to 25. Its
/// boxes are those of [`Layout::standard`]. Words may stand around a grid with blanks.
impl FromStr for Puzzle {
    type Err = Malformed;

    fn from_str(text: &str) -> Result<Self, Malformed> {
        let sample = |size| {
            let notation = Notation::new(size, Symbols::Standard);
            let mut grids = grids_in_prose(text, notation).into_iter();
            Some((size, grids.find(|grid| grid.cells.is_ok())?.text))
        };
        let fits = |&size: &usize| Notation::new(size, Symbols::Standard).read(text).is_ok();
        let sizes = sizes(true);
        let whole = sizes.iter().copied().find(fits).map(|size| (size, text.into()));
        let found = whole.or_else(|| sizes.iter().copied().find_map(sample));
        let (size, sample) = found.unwrap_or((9, String::new()));
        let unclear = || Malformed::new("0 may be a value or a blank in this 16x16 puzzle");
        let notation = infer(&[sample], size).ok_or_else(unclear)?;
        let layout = Layout::standard(size).map_err(Malformed::new)?;
        Self::from_candidates(layout, &notation.puzzle(text)?).map_err(Malformed::new)
    }
}
