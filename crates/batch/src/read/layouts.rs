//! From the options, and a record's region map, to the layout and rules of its puzzle.

use ninefold_core::text::{Malformed, Symbols, framing};
use ninefold_core::{DigitSet, Layout, Puzzle, Rule, RuleKind};

use super::error::ReadErrorKind;
use super::options::{BoxShape, ReadOptions, Variant};

/// The layouts of an input's puzzles.
#[derive(Debug)]
pub(super) struct Layouts {
    pub(super) variant: Variant,
    size: usize,
    /// The empty puzzle with the layout and rules of all, unless each has its own regions.
    pub(super) shared: Option<Puzzle>,
}

impl Layouts {
    pub(super) fn new(size: usize, options: &ReadOptions) -> Result<Self, ReadErrorKind> {
        let variant = options.variant;
        let empty = variant.empty_puzzle(Some(size), options.box_shape);
        let empty = empty.map_err(|cause| ReadErrorKind::Options(cause.to_string()))?;
        Ok(Self { variant, size, shared: (!variant.jigsaw).then_some(empty) })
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
        let layout =
            Layout::jigsaw(&labels(regions, self.size * self.size)?).map_err(Malformed::new)?;
        extend(Puzzle::from_candidates(layout, cells).map_err(Malformed::new)?, self.variant)
    }
}

impl Variant {
    /// The puzzle with this variant's layout and rules, and no givens. It is 9×9 unless a size or a
    /// box shape is given. A jigsaw's has no regions yet, and a killer's no cages.
    ///
    /// # Errors
    ///
    /// If there is no such grid, or the size is not that of the boxes.
    pub fn empty_puzzle(
        self,
        size: Option<usize>,
        box_shape: Option<BoxShape>,
    ) -> Result<Puzzle, Malformed> {
        let of_box = box_shape.map(|shape| shape.rows.saturating_mul(shape.columns));
        let size = size.or(of_box).unwrap_or(9);
        if let Some(cells) = of_box.filter(|&cells| cells != size) {
            return Err(Malformed::new(format!("the size is {size}, but a box has {cells} cells")));
        }
        let plain = match box_shape {
            _ if self.jigsaw || self.latin => Layout::latin(size),
            Some(BoxShape { rows, columns }) => Layout::boxed(rows, columns),
            None => Layout::standard(size),
        };
        extend(Puzzle::empty(plain.map_err(Malformed::new)?), self)
    }
}

/// `puzzle` with the units and rules that `variant` adds.
pub(super) fn extend(puzzle: Puzzle, variant: Variant) -> Result<Puzzle, Malformed> {
    if variant == Variant::default() {
        return Ok(puzzle);
    }
    let layout =
        if variant.diagonal { puzzle.layout().with_diagonals() } else { puzzle.layout().clone() };
    let layout =
        if variant.windoku { layout.with_windows().map_err(Malformed::new)? } else { layout };
    let kinds = [
        variant.disjoint.then_some(RuleKind::DisjointGroups),
        variant.anti_knight.then_some(RuleKind::AntiKnight),
        variant.anti_king.then_some(RuleKind::AntiKing),
        variant.non_consecutive.then_some(RuleKind::NonConsecutive),
    ];
    let rules = puzzle.rules().iter().cloned().chain(kinds.into_iter().flatten().map(Rule::global));
    let extended = Puzzle::from_candidates(layout, puzzle.candidates()).map_err(Malformed::new)?;
    extended.with_rules(rules).map_err(Malformed::new)
}

/// A label for each cell of a map that is written as characters or as separated numbers.
fn labels(map: &str, cells: usize) -> Result<Vec<u8>, Malformed> {
    let numbers = framing::tokens(map).map(|token| token.parse().ok());
    let characters = map.bytes().filter(u8::is_ascii_alphanumeric);
    let labels = numbers.collect::<Option<Vec<u8>>>().filter(|numbers| numbers.len() == cells);
    let labels = labels.unwrap_or_else(|| characters.collect());
    let cause = format!("expected a region map of {cells} cells, found {}", labels.len());
    (labels.len() == cells).then_some(labels).ok_or_else(|| Malformed::new(cause))
}

/// The sizes that the options leave open, the classic one first.
pub(super) fn sizes(options: &ReadOptions) -> Result<Vec<usize>, ReadErrorKind> {
    if options.variant.killer {
        let cause = "--variant killer is only for making puzzles; leave it out to read a killer";
        return Err(ReadErrorKind::Options(cause.into()));
    }
    let of_box = options.box_shape.map(|shape| shape.rows.saturating_mul(shape.columns));
    let of_symbols = (options.symbols == Some(Symbols::Hex)).then_some(16);
    let claims = [("--size", options.size), ("--box", of_box), ("--symbols", of_symbols)];
    let mut claims = claims.into_iter().filter_map(|(flag, size)| Some((flag, size?)));
    let Some((flag, size)) = claims.next() else {
        return Ok(framing::sizes(!options.variant.jigsaw && !options.variant.latin).collect());
    };
    if let Some((other, differs)) = claims.find(|claim| claim.1 != size) {
        let cause = format!("{flag} means {size} rows, but {other} means {differs}");
        return Err(ReadErrorKind::Options(cause));
    }
    Layouts::new(size, options).map(|_| vec![size])
}
