//! What kind of puzzles an input holds, and how they are passed on to commands.

use ninefold_batch::Symbols;
use ninefold_core::{Layout, Puzzle, UnitName};

use crate::timed::Timed;

/// Where some puzzles came from, and what they have in common.
pub(crate) struct Origin {
    name: String,
    /// That of the first puzzle.
    shape: Shape,
    has_pencilmarks: bool,
    has_rules: bool,
    /// Whether the puzzles need ISS text, because no flags can describe them all.
    needs_iss: bool,
}

/// What the flags of `ninefold` can say of a layout.
#[derive(PartialEq)]
struct Shape {
    size: usize,
    boxes: Option<(usize, usize)>,
    variants: Vec<&'static str>,
}

impl Shape {
    fn of(layout: &Layout) -> Self {
        let (boxes, is_jigsaw) = (layout.box_shape(), has_unit(layout, UnitName::Region(0)));
        let all = [
            (is_jigsaw, "jigsaw"),
            (!is_jigsaw && boxes.is_none(), "latin"),
            (has_unit(layout, UnitName::Diagonal(0)), "diagonal"),
            (has_unit(layout, UnitName::Window(0)), "windoku"),
        ];
        let variants = all.into_iter().filter_map(|(applies, name)| applies.then_some(name));
        Self { size: layout.size(), boxes, variants: variants.collect() }
    }
}

fn has_unit(layout: &Layout, name: UnitName) -> bool {
    layout.units().iter().any(|unit| unit.name() == name)
}

impl Origin {
    /// The origin of these `puzzles`, or with none of classic grids.
    pub(crate) fn new(name: &str, puzzles: &[Puzzle]) -> Self {
        let shape = Shape::of(puzzles.first().map_or(&Layout::classic(), Puzzle::layout));
        let is_odd = |it: &Layout| Shape::of(it) != shape || has_unit(it, UnitName::Custom(0));
        let has_rules = puzzles.iter().any(Puzzle::has_rules);
        let needs_iss = has_rules || puzzles.iter().map(Puzzle::layout).any(is_odd);
        let has_pencilmarks = puzzles.iter().any(Puzzle::has_pencilmarks);
        Self { name: name.into(), shape, has_pencilmarks, has_rules, needs_iss }
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn has_rules(&self) -> bool {
        self.has_rules
    }

    /// The size and the variants, as in `9×9 jigsaw diagonal`. It goes into the fingerprint by which
    /// a baseline is matched, so the words for a released kind must stay.
    pub(crate) fn kind(&self) -> String {
        if self.needs_iss {
            return "each with its own rules".into();
        }
        let Shape { size, boxes, variants } = &self.shape;
        let mut words = vec![format!("{size}×{size}")];
        words.extend(variants.iter().map(ToString::to_string));
        words.extend(self.has_pencilmarks.then(|| "pencilmarks".into()));
        let oblong = boxes.filter(|(rows, columns)| rows != columns);
        words.extend(oblong.map(|(rows, columns)| format!("with {rows}×{columns} boxes")));
        words.join(" ")
    }

    /// One of the puzzles, as a line of the file that commands are given.
    pub(crate) fn line(&self, puzzle: &impl Timed) -> String {
        self.needs_iss.then(|| puzzle.iss()).flatten().unwrap_or_else(|| puzzle.line())
    }

    /// The flags that make `ninefold` read the same puzzles from those lines.
    pub(crate) fn flags(&self) -> Vec<String> {
        if self.needs_iss {
            return vec!["--from=iss".into()];
        }
        let Shape { size, boxes, variants } = &self.shape;
        let variants = [&["classic"], &variants[..]].concat().join(",");
        let shape = match boxes {
            Some((rows, columns)) => format!("--box={rows}x{columns}"),
            None => format!("--size={size}"),
        };
        let symbols = format!("--symbols={}", Symbols::Standard);
        vec!["--from=line".into(), symbols, format!("--variant={variants}"), shape]
    }
}
