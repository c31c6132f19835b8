//! Reading one puzzle of any kind from one text, as a function's argument or a database's field is.

use std::str::FromStr;
use std::sync::OnceLock;

use ninefold_core::text::{Malformed, Notation, OptionError, Symbols, framing};
use ninefold_core::{DigitSet, Puzzle};

use crate::detect::detect_surely;
use crate::format::{RuleFormat, detect, parse};
use crate::reading::Reading;
use crate::report::{MAX_LENGTH, ParseError};
use crate::variant::{BoxShape, Variant};

const LARGEST_SIZE: usize = 25;

/// Reads a line of cells or pencilmarks, a drawn grid, an array, or text with rules.
///
/// What the caller does not say of a puzzle's kind is taken from each text. A jigsaw's cells are
/// followed by its region map.
///
/// ```
/// use ninefold_core::Solver;
/// use ninefold_rules::Parser;
///
/// let parser: Parser = "size=4, diagonal".parse()?;
/// let reading = parser.parse("1....4........4.")?;
/// assert_eq!(reading.puzzle.layout().units().len(), 14);
/// assert!(parser.parse("123").is_err());
///
/// let reading = Parser::default().parse("1..4..1..3..4.23")?;
/// let outcome = Solver::new().solve(&reading.puzzle);
/// assert_eq!(reading.cells(outcome.solution().unwrap()), "1234341223414123");
/// # Ok::<(), ninefold_core::text::Malformed>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Parser {
    size: Option<usize>,
    box_shape: Option<BoxShape>,
    variant: Variant,
    symbols: Option<Symbols>,
    /// The empty puzzle of each size, made when first needed.
    empty: [OnceLock<Result<Puzzle, Malformed>>; LARGEST_SIZE + 1],
}

impl Parser {
    /// A parser for puzzles with this many rows, these boxes, this variant and these symbols.
    ///
    /// # Errors
    ///
    /// If they contradict each other, or there is no such puzzle.
    pub fn new(
        size: Option<usize>,
        box_shape: Option<BoxShape>,
        variant: Variant,
        symbols: Option<Symbols>,
    ) -> Result<Self, Malformed> {
        if variant.killer {
            let cause = "the variant killer is only for making puzzles; leave it out to read one";
            return Err(Malformed::new(cause));
        }
        let of_box = box_shape.map(|shape| shape.rows.saturating_mul(shape.columns));
        let of_symbols = (symbols == Some(Symbols::Hex)).then_some(16);
        let size = size.or(of_box).or(of_symbols);
        if of_symbols.is_some() && size != of_symbols {
            return Err(Malformed::new("the symbols 0-F are only for 16x16 puzzles"));
        }
        let parser = Self { size, box_shape, variant, symbols, ..Self::default() };
        size.map(|size| parser.empty(size)).transpose()?;
        Ok(parser)
    }

    /// The number of rows in a puzzle, if it is fixed.
    pub fn size(&self) -> Option<usize> {
        self.size
    }

    /// The shape of a box, if one was given.
    pub fn box_shape(&self) -> Option<BoxShape> {
        self.box_shape
    }

    /// The rules that every puzzle is read under.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// How cells are written, if that was given.
    pub fn symbols(&self) -> Option<Symbols> {
        self.symbols
    }

    /// The one puzzle in `text`. Words may stand around a grid of a known size.
    ///
    /// # Errors
    ///
    /// If the text is not one puzzle of this kind.
    pub fn parse(&self, text: &str) -> Result<Reading, Malformed> {
        let text = text.trim_start_matches('\u{feff}');
        if text.len() > MAX_LENGTH {
            return Err(ParseError::TooLong.into());
        }
        match detect_surely(text) {
            Some(format) => self.read_rules(text, format),
            // A link that holds no grid is better refused as a link.
            None => self.read_cells(text).map_err(|cause| {
                let link = detect(text).filter(|_| text.contains("://"));
                link.and_then(|format| self.read_rules(text, format).err()).unwrap_or(cause)
            }),
        }
    }

    /// The puzzle with these digits in reading order, 0 being a blank.
    ///
    /// # Errors
    ///
    /// If they are not those of a puzzle of this kind. A jigsaw needs text, for its regions.
    pub fn parse_digits(&self, digits: &[u8]) -> Result<Reading, Malformed> {
        if self.variant.jigsaw {
            return Err(Malformed::new("the region map is missing"));
        }
        let empty = self.empty(self.size.unwrap_or(digits.len().isqrt()))?;
        let plain = Puzzle::from_digits(empty.layout().clone(), digits).map_err(Malformed::new)?;
        let puzzle = empty.with_candidates(plain.candidates()).map_err(Malformed::new)?;
        Ok(Reading::new(puzzle, self.symbols.unwrap_or_default(), false))
    }

    fn read_rules(&self, text: &str, format: RuleFormat) -> Result<Reading, Malformed> {
        let parsed = parse(text, format)?;
        let (found, boxes) = (parsed.puzzle.layout().size(), parsed.puzzle.layout().box_shape());
        if let Some(size) = self.size.filter(|&size| size != found) {
            let cause = format!("expected a {size}x{size} puzzle, found one of {found}x{found}");
            return Err(Malformed::new(cause));
        }
        if self.box_shape.is_some_and(|shape| Some((shape.rows, shape.columns)) != boxes) {
            return Err(Malformed::new("the puzzle's text gives it other boxes"));
        }
        let puzzle = self.variant.extend(parsed.puzzle)?;
        let mut reading = Reading::new(puzzle, self.symbols.unwrap_or_default(), true);
        reading.warnings = parsed.warnings;
        Ok(reading)
    }

    fn read_cells(&self, text: &str) -> Result<Reading, Malformed> {
        let (text, map) = if self.variant.jigsaw { halves(text)? } else { (text, "") };
        let size = self.size.unwrap_or_else(|| self.size_of(text));
        let notation = match self.symbols {
            Some(symbols) => Notation::new(size, symbols),
            None => framing::infer(&[text.into()], size).ok_or_else(|| {
                Malformed::new("0 may be a value or a blank here; give the symbols, 0-F or 1-9A-P")
            })?,
        };
        let cells = notation.puzzle(text)?;
        let puzzle = match self.variant.jigsaw {
            true => self.variant.jigsaw_puzzle(&cells, map)?,
            false => self.empty(size)?.with_candidates(&cells).map_err(Malformed::new)?,
        };
        Ok(Reading::new(puzzle, notation.symbols(), false))
    }

    /// The size at which `text` is a puzzle, or else the one that its length is nearest to.
    fn size_of(&self, text: &str) -> usize {
        let sizes = framing::sizes(!self.variant.jigsaw && !self.variant.latin);
        let notation = |size| Notation::new(size, Symbols::Standard);
        // 64 dots are an empty 8×8 grid, and not the pencilmarks of a 4×4 one with no candidates.
        let has_candidates = |cells: Vec<DigitSet>| cells.iter().any(|cell| !cell.is_empty());
        let fits = |&size: &usize| notation(size).read(text).is_ok_and(has_candidates);
        sizes.iter().copied().find(fits).unwrap_or_else(|| {
            let (_, symbols) = notation(LARGEST_SIZE).tally(text);
            sizes.iter().copied().min_by_key(|size| symbols.abs_diff(size * size)).unwrap_or(9)
        })
    }

    fn empty(&self, size: usize) -> Result<&Puzzle, Malformed> {
        let refusal =
            || Malformed::new(format!("a puzzle has 4 to {LARGEST_SIZE} rows, not {size}"));
        let place = self.empty.get(size).filter(|_| size >= 4).ok_or_else(refusal)?;
        let empty = place.get_or_init(|| self.variant.empty_puzzle(Some(size), self.box_shape));
        empty.as_ref().map_err(Clone::clone)
    }
}

/// A jigsaw's cells and its region map: the last word and what is before it, if that word is a
/// whole map, and otherwise two halves of as many words.
fn halves(text: &str) -> Result<(&str, &str), Malformed> {
    let words = Vec::from_iter(framing::tokens(text));
    let map = match words[..] {
        [] | [_] => return Err(Malformed::new("the region map is missing")),
        [.., last] if last.len() >= 16 && last.len().isqrt().pow(2) == last.len() => last,
        _ => words[words.len() / 2],
    };
    let (cells, map) = text.split_at(framing::range_in(text, map).start);
    Ok((cells.trim_end().trim_end_matches([',', ';']), map))
}

/// Reads words with commas or spaces between them: `size=N`, `box=RxC`, `symbols=NAME`, and the
/// [names of variants](Variant::NAMES). `auto`, like no word at all, leaves everything to the text.
impl FromStr for Parser {
    type Err = Malformed;

    fn from_str(text: &str) -> Result<Self, Malformed> {
        let (mut size, mut box_shape, mut symbols, mut names) = (None, None, None, vec!["classic"]);
        for word in text.split([',', ' ']).filter(|word| !word.is_empty()) {
            let is_repeated = match word.split_once('=') {
                Some(("size", rows)) => {
                    let rows = rows.parse().map_err(|_| OptionError::new("a size such as 6", rows));
                    size.replace(rows.map_err(Malformed::new)?).is_some()
                }
                Some(("box", shape)) => {
                    box_shape.replace(shape.parse().map_err(Malformed::new)?).is_some()
                }
                Some(("symbols", name)) => {
                    symbols.replace(name.parse().map_err(Malformed::new)?).is_some()
                }
                _ if word == "auto" => false,
                _ if word.parse::<Variant>().is_ok() => {
                    names.push(word);
                    false
                }
                _ => {
                    let expected =
                        "auto, size=N, box=RxC, symbols=NAME or a variant such as diagonal";
                    return Err(Malformed::new(OptionError::new(expected, word)));
                }
            };
            if is_repeated {
                return Err(Malformed::new(format!("{word:?} repeats an earlier setting")));
            }
        }
        Self::new(size, box_shape, names.join(",").parse().map_err(Malformed::new)?, symbols)
    }
}
