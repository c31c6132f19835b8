//! Inferring the symbols of a text from samples of its cells. The hard case is `0` in 16×16, which
//! is a value among the symbols `0-F` and a blank among the others.

use alloc::{string::String, vec, vec::Vec};

use super::chars::{is_blank_mark, tokens};
use super::malformed::Malformed;
use super::notation::Notation;
use super::symbols::Symbols;
use crate::Digit;

/// The sizes that a text is tried at, the classic one first. Without boxes any size will do.
pub fn sizes(needs_boxes: bool) -> Vec<usize> {
    let has_boxes = |size: usize| (2..size).any(|rows| size.is_multiple_of(rows));
    let mut sizes = vec![9];
    sizes.extend((4..26).filter(|&size| size != 9 && (!needs_boxes || has_boxes(size))));
    sizes
}

/// The characters in some cells that tell what `0` means.
struct Marks {
    zero: bool,
    other_blank: bool,
    letter: bool,
    /// Whether the letter of the largest digit appears, as `G` is in 16×16.
    last_letter: bool,
}

impl Marks {
    fn of(texts: &[impl AsRef<str>], size: usize) -> Self {
        let has = |test: &dyn Fn(char) -> bool| texts.iter().any(|it| it.as_ref().contains(test));
        Self {
            zero: has(&|c| c == '0'),
            other_blank: has(&is_blank_mark),
            letter: has(&|c| c.is_ascii_alphabetic() && !is_blank_mark(c)),
            last_letter: has(&|c| c.to_digit(36) == Some(size as u32)),
        }
    }

    fn zero_is_value(&self) -> bool {
        self.zero && self.other_blank && self.letter && !self.last_letter
    }
}

/// What samples of a text's cells show.
#[derive(Clone, Copy, Debug)]
pub struct Evidence {
    /// Whether they have letters, which no damaged 9×9 puzzle has.
    pub has_letters: bool,
    /// Whether they show what `0` means.
    pub explains_zero: bool,
}

impl Evidence {
    /// That of `samples`, which are rows or puzzles of this size.
    pub fn of(samples: &[String], size: usize) -> Self {
        let marks = Marks::of(samples, size);
        let explains_zero = size != 16 || marks.last_letter || marks.zero_is_value();
        Self { has_letters: marks.letter, explains_zero }
    }
}

/// The notation of `samples`, which are rows or puzzles of this size; `None` if `0` may be a value
/// or a blank.
pub fn infer(samples: &[String], size: usize) -> Option<Notation> {
    let marks = Marks::of(samples, size);
    let is_short = |token: &str| token.len() <= 4 || token.contains('+') || token.contains("---");
    let is_separated = |it: &String| tokens(it).count() >= size && tokens(it).all(is_short);
    let symbols = match size {
        ..=9 => return Some(Notation::new(size, Symbols::Standard)),
        _ if !marks.letter && samples.iter().any(is_separated) => Symbols::Numbers,
        16 if marks.zero && !marks.last_letter => marks.other_blank.then_some(Symbols::Hex)?,
        _ => Symbols::Standard,
    };
    Some(Notation { size, symbols, assumes_zero_is_blank: symbols != Symbols::Hex })
}

/// Whether `samples`, which are rows or puzzles of this size, hold only 1 to 9 and repeat those
/// within a row, as overlapping 9×9 grids do.
pub fn is_overlapping(samples: &[String], size: usize) -> bool {
    if size < 12 {
        return false;
    }
    let (notation, mut cells) = (Notation::new(size, Symbols::Standard), Vec::new());
    for sample in samples {
        let read =
            notation.sequence(sample, size).or_else(|_| notation.sequence(sample, size * size));
        cells.extend(read.unwrap_or_default().iter().map(|cell| cell.single()));
    }
    let repeats = |row: &[Option<Digit>]| {
        (1..row.len()).any(|at| row[at].is_some() && row[..at].contains(&row[at]))
    };
    cells.iter().flatten().all(|digit| digit.get() <= 9) && cells.chunks(size).any(repeats)
}

/// Refuses cells that use two kinds of blank and lack the last letter: their `0` is a value.
pub(super) fn check_zeros(rows: &[&str], notation: Notation) -> Result<(), Malformed> {
    if !notation.assumes_zero_is_blank || !Marks::of(rows, notation.size).zero_is_value() {
        return Ok(());
    }
    Err(Malformed::unclear_symbols(match notation.size {
        16 => "0 looks like a value here but was taken for a blank; give the symbols 0-F or 1-9A-P",
        _ => "0 looks like a value here; if it is a blank, give the symbols 1-9A-P",
    }))
}
