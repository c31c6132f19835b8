//! From the options, and a record's region map, to the layout of its puzzle.

use ninefold_core::text::{Malformed, Symbols, framing};
use ninefold_core::{Layout, LayoutError};

use super::error::ReadErrorKind;
use super::options::{BoxShape, ReadOptions, Variant};

/// The layouts of an input's puzzles.
#[derive(Debug)]
pub(super) struct Layouts {
    pub(super) variant: Variant,
    size: usize,
    /// The layout of every puzzle, unless each has its own regions.
    pub(super) shared: Option<Layout>,
}

impl Layouts {
    pub(super) fn new(size: usize, options: &ReadOptions) -> Result<Self, ReadErrorKind> {
        let variant = options.variant;
        let plain = match options.box_shape {
            _ if variant.jigsaw => Layout::latin(size),
            Some(BoxShape { rows, columns }) => Layout::boxed(rows, columns),
            None => Layout::standard(size),
        };
        let layout = plain.and_then(|plain| with_extras(plain, variant));
        let layout = layout.map_err(|error| ReadErrorKind::Options(error.to_string()))?;
        Ok(Self { variant, size, shared: (!variant.jigsaw).then_some(layout) })
    }

    pub(super) fn is_classic(&self) -> bool {
        self.shared.as_ref().is_some_and(Layout::is_classic)
    }

    /// The layout of a record that has this region map.
    pub(super) fn layout(&self, regions: Option<&str>) -> Result<Layout, Malformed> {
        if let Some(layout) = &self.shared {
            return Ok(layout.clone());
        }
        let regions = regions.ok_or_else(|| Malformed::new("the region map is missing"))?;
        let layout = Layout::jigsaw(&labels(regions, self.size * self.size)?);
        layout.and_then(|layout| with_extras(layout, self.variant)).map_err(Malformed::new)
    }
}

fn with_extras(layout: Layout, variant: Variant) -> Result<Layout, LayoutError> {
    let layout = if variant.diagonal { layout.with_diagonals() } else { layout };
    if variant.windoku { layout.with_windows() } else { Ok(layout) }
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
    let of_box = options.box_shape.map(|shape| shape.rows.saturating_mul(shape.columns));
    let of_symbols = (options.symbols == Some(Symbols::Hex)).then_some(16);
    let claims = [("--size", options.size), ("--box", of_box), ("--symbols", of_symbols)];
    let mut claims = claims.into_iter().filter_map(|(flag, size)| Some((flag, size?)));
    let Some((flag, size)) = claims.next() else {
        return Ok(framing::sizes(!options.variant.jigsaw).collect());
    };
    if let Some((other, differs)) = claims.find(|claim| claim.1 != size) {
        let cause = format!("{flag} means {size} rows, but {other} means {differs}");
        return Err(ReadErrorKind::Options(cause));
    }
    Layouts::new(size, options).map(|_| vec![size])
}
