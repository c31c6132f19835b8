//! From the options, and a record's region map, to the layout and rules of its puzzle.

use ninefold_core::text::{Malformed, Symbols, framing};
use ninefold_core::{DigitSet, Puzzle};

use super::error::ReadErrorKind;
use super::options::{ReadOptions, Variant};

/// The layouts of an input's puzzles.
#[derive(Debug)]
pub(super) struct Layouts {
    pub(super) variant: Variant,
    /// The empty puzzle with the layout and rules of all, unless each has its own regions.
    pub(super) shared: Option<Puzzle>,
}

impl Layouts {
    pub(super) fn new(size: usize, options: &ReadOptions) -> Result<Self, ReadErrorKind> {
        let variant = options.variant;
        let empty = variant.empty_puzzle(Some(size), options.box_shape);
        let empty = empty.map_err(|cause| ReadErrorKind::Options(cause.to_string()))?;
        Ok(Self { variant, shared: (!variant.jigsaw).then_some(empty) })
    }

    pub(super) fn is_classic(&self) -> bool {
        self.shared.as_ref().is_some_and(Puzzle::is_classic)
    }

    /// The puzzle of a record that has these cells and this region map.
    pub(super) fn puzzle(
        &self,
        cells: &[DigitSet],
        regions: Option<&str>,
    ) -> Result<Puzzle, Malformed> {
        if let Some(empty) = &self.shared {
            return empty.with_candidates(cells).map_err(Malformed::new);
        }
        let regions = regions.ok_or_else(|| Malformed::new("the region map is missing"))?;
        self.variant.jigsaw_puzzle(cells, regions)
    }
}

/// The sizes that the options leave open, the classic one first.
pub(super) fn sizes(options: &ReadOptions) -> Result<Vec<usize>, ReadErrorKind> {
    if options.variant.killer {
        let killer = options.flags.setting("variant", "killer");
        let cause = format!("{killer} is only for making puzzles; leave it out to read a killer");
        return Err(ReadErrorKind::Options(cause));
    }
    let of_box = options.box_shape.map(|shape| shape.rows.saturating_mul(shape.columns));
    let of_symbols = (options.symbols == Some(Symbols::Hex)).then_some(16);
    let mut settled = None;
    for (option, size) in [("size", options.size), ("box", of_box), ("symbols", of_symbols)] {
        let Some(size) = size else { continue };
        let (first, expected) = *settled.get_or_insert((option, size));
        if size != expected {
            let (first, second) = (options.flags.option(first), options.flags.option(option));
            let cause = format!("{first} means {expected} rows, but {second} means {size}");
            return Err(ReadErrorKind::Options(cause));
        }
    }
    match settled {
        Some((_, size)) => Layouts::new(size, options).map(|_| vec![size]),
        None => Ok(framing::sizes(!options.variant.jigsaw && !options.variant.latin)),
    }
}
