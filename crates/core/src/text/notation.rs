//! One cell, and a known number of cells on one line: run together, spaced, or delimited.

use alloc::string::ToString;
use alloc::{format, vec::Vec};

use super::chars::{is_blank_mark, is_separator, is_space, range_in, tokens};
use super::counts::CellCounts;
use super::malformed::Malformed;
use super::symbols::Symbols;
use crate::{Digit, DigitSet};

/// The candidates of each cell, in reading order: one for a given, and all for a blank.
pub(super) type Cells = Vec<DigitSet>;

/// The signs that people put beside a cell to point at it.
pub(super) const POINTERS: [char; 4] = ['*', '^', '@', '%'];

/// How a text writes its cells: the size of its puzzles, and their symbols.
///
/// ```
/// use ninefold_core::text::{Notation, Symbols};
/// use ninefold_core::{Layout, Puzzle};
///
/// let cells = Notation::new(4, Symbols::Standard).puzzle("Solve 1..4..1..3..4..3 for me")?;
/// assert_eq!(Puzzle::from_candidates(Layout::standard(4)?, &cells)?.clues(), 6);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Notation {
    pub(super) size: usize,
    pub(super) symbols: Symbols,
    /// Whether `0` was taken for a blank without the caller saying so.
    pub(super) assumes_zero_is_blank: bool,
}

/// The classic notation.
impl Default for Notation {
    fn default() -> Self {
        Self::new(9, Symbols::Standard)
    }
}

/// What stands before a cell.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Gap {
    None,
    Space,
    Mark,
}

impl Notation {
    /// The notation of puzzles with `size` rows, which is brought into the range 1 to 25.
    pub fn new(size: usize, symbols: Symbols) -> Self {
        Self { size: size.clamp(1, 25), symbols, assumes_zero_is_blank: false }
    }

    /// The number of rows in a puzzle.
    pub fn size(self) -> usize {
        self.size
    }

    /// The number of cells in a puzzle.
    pub fn area(self) -> usize {
        self.size * self.size
    }

    /// How values are written.
    pub fn symbols(self) -> Symbols {
        self.symbols
    }

    pub(super) fn blank(self) -> DigitSet {
        DigitSet::full(self.size)
    }

    /// The cell that a character stands for.
    pub(super) fn symbol(self, c: char) -> Option<DigitSet> {
        match c.to_digit(36) {
            Some(value) if value < 26 => {
                self.number(value + u32::from(self.symbols == Symbols::Hex))
            }
            _ => is_blank_mark(c).then(|| self.blank()),
        }
    }

    /// The cell with this value, 0 being a blank.
    pub(super) fn number(self, value: u32) -> Option<DigitSet> {
        (value as usize <= self.size)
            .then(|| Digit::new(value as u8).map_or(self.blank(), Into::into))
    }

    /// The cell that a whole token stands for: a symbol, or a number such as `12`, `5.0` or `-1`.
    pub(super) fn cell(self, token: &str) -> Option<DigitSet> {
        let token = token.strip_suffix(".0").unwrap_or(token);
        match token.as_bytes() {
            b"-1" => Some(self.blank()),
            [tens @ b'0'..=b'2', ones @ b'0'..=b'9'] if self.allows_numbers() => {
                self.number(u32::from((tens - b'0') * 10 + (ones - b'0')))
            }
            b".." | b"--" | b"__" if self.allows_numbers() => Some(self.blank()),
            _ => self.symbol(token.parse().ok()?),
        }
    }

    fn allows_numbers(self) -> bool {
        self.size > 9 && self.symbols != Symbols::Hex
    }

    /// How many characters of `text` are cells, and how many are not separators.
    #[doc(hidden)]
    pub fn tally(self, text: &str) -> (usize, usize) {
        text.chars().filter(|&c| !is_separator(c)).fold((0, 0), |(cells, all), c| {
            (cells + usize::from(self.symbol(c).is_some()), all + 1)
        })
    }

    /// The cells of `line`, if it is one row. This is quick to say no.
    #[doc(hidden)]
    pub fn row(self, line: &str) -> Option<Cells> {
        CellCounts::of(line).may_be(self.size).then(|| self.sequence(line, self.size).ok())?
    }

    /// Exactly `count` cells: a row or a whole puzzle.
    #[doc(hidden)]
    pub fn sequence(self, line: &str, count: usize) -> Result<Cells, Malformed> {
        let wrong_count = |found| Malformed::new(format!("expected {count} cells, found {found}"));
        let mut fields = None;
        for cells in [',', ';', '\t', '|'].into_iter().filter_map(|c| self.delimited(line, c)) {
            if cells.len() == count {
                return Ok(cells);
            }
            fields = fields.or(Some(cells.len()));
        }
        match self.scan(line, count) {
            Ok((cells, gaps)) if cells.len() == count && self.is_regular(&gaps) => Ok(cells),
            Ok((cells, _)) if cells.len() == count => {
                Err(Malformed::new("the cells are grouped unevenly, so one may be misplaced"))
            }
            scanned => Err(wrong_count(fields.map_or_else(|| scanned.map(|it| it.0.len()), Ok)?)),
        }
    }

    /// Cells with one delimiter between each two. An empty field is a blank if no other mark is.
    fn delimited(self, line: &str, delimiter: char) -> Option<Cells> {
        let framed = || line.trim().strip_prefix('|')?.strip_suffix('|');
        let line = if delimiter == '|' { framed()? } else { line };
        line.find(delimiter)?;
        let is_padding =
            |c| is_space(c) || matches!(c, '[' | ']' | '(' | ')' | '{' | '}' | '"' | '\'');
        let fields = line.split(delimiter).map(|field| field.trim_matches(is_padding));
        let (mut cells, mut has_mark, mut has_empty) = (Vec::new(), false, false);
        for field in fields {
            let cell = if field.is_empty() { self.blank() } else { self.cell(field)? };
            has_empty |= field.is_empty();
            has_mark |= !field.is_empty() && cell == self.blank();
            cells.push(cell);
        }
        (!(has_mark && has_empty)).then_some(cells)
    }

    /// Every cell of `line`, and the gap before each. A cell is a token if there are `count` of
    /// those or they are all numbers, and otherwise a character.
    fn scan(self, line: &str, count: usize) -> Result<(Cells, Vec<Gap>), Malformed> {
        let is_number = |token: &str| {
            token.len() <= 2 && token.chars().all(|c| c.is_ascii_digit() || is_blank_mark(c))
        };
        let has_signs = || line.contains(POINTERS) || line.contains('-') || line.contains(".0");
        let by_token = self.allows_numbers() && tokens(line).all(is_number)
            || line.len() > count && has_signs() && tokens(line).take(count + 1).count() == count;
        let (mut cells, mut gaps, mut end) = (Vec::new(), Vec::new(), 0);
        for token in tokens(line) {
            let (place, before) = (cells.len(), &line[end..range_in(line, token).start]);
            if end > 0 && before.matches([',', ';']).count() > 1 {
                return Err(Malformed::new(format!("the field after cell {place} is empty")));
            }
            gaps.push(if before.chars().all(is_space) { Gap::Space } else { Gap::Mark });
            let whole = || self.cell(token).or_else(|| self.cell(token.trim_matches(POINTERS)));
            if let Some(cell) = by_token.then(whole).flatten() {
                cells.push(cell);
            } else if by_token && self.allows_numbers() {
                return Err(self.unknown(token, place));
            } else {
                for c in token.chars() {
                    let unknown = || self.unknown(&c.to_string(), cells.len());
                    cells.push(self.symbol(c).ok_or_else(unknown)?);
                }
            }
            gaps.resize(cells.len(), Gap::None);
            end += before.len() + token.len();
        }
        Ok((cells, gaps))
    }

    fn unknown(self, found: &str, index: usize) -> Malformed {
        let (place, size) = (index + 1, self.size);
        let is_letter = size <= 9 && found.starts_with(char::is_alphabetic);
        let hint = if is_letter { "; its symbols are digits, not letters" } else { "" };
        let found = found.escape_debug();
        Malformed::new(format!(
            "cell {place} is '{found}', which is no value or blank of a {size}x{size} puzzle{hint}"
        ))
    }

    /// Whether each kind of gap recurs at an even step, so that no neighbour makes up for a
    /// missing cell. The end of a row may have any gap.
    fn is_regular(self, gaps: &[Gap]) -> bool {
        let inner = || (1..gaps.len()).filter(|at| at % self.size != 0);
        [Gap::Space, Gap::Mark].into_iter().all(|kind| {
            let Some(step) = inner().find(|&at| gaps[at] >= kind) else { return true };
            self.size.is_multiple_of(step)
                && inner().all(|at| (gaps[at] >= kind) == (at % step == 0))
        })
    }
}
