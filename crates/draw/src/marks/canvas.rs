//! The marks drawn so far, and what the notes say of them.

use crate::geometry::Point;
use crate::shape::{Colour, Shape};

/// How far out a clue may stand, when the places nearer the grid are taken.
pub(super) const MAX_RINGS: i32 = 3;

/// `None` if a rule cannot be shown by its mark. Nothing has then been drawn for it.
pub(super) type Drawn = Option<()>;

/// The order of painting. The lines of the grid come just before the last.
#[derive(Clone, Copy)]
pub(super) enum Layer {
    Shading,
    Thermometers,
    Hollows,
    Lines,
    Outlines,
    Labels,
}

/// What is taken at one cell, in the grid or just outside it.
#[derive(Clone, Default)]
pub(super) struct Taken {
    pub(super) shading: Option<Colour>,
    pub(super) is_caged: bool,
    /// The colour of each line through the cell, with the step that it takes from there.
    pub(super) lines: Vec<(Colour, Point)>,
    /// The number of marks on the side to the right, and on the one below.
    pub(super) side_marks: [usize; 2],
    /// Whether a quadruple is on the bottom right corner.
    pub(super) has_quadruple: bool,
    pub(super) has_clue: bool,
}

#[derive(Default)]
pub(super) struct Canvas {
    /// The number of rows.
    pub(super) size: i32,
    pub(super) layers: [Vec<Shape>; 6],
    /// Each kind of mark in use, with its meaning.
    pub(super) legend: Vec<(String, String)>,
    /// The number of rings of cells round the grid that outside clues use.
    pub(super) rings: i32,
    /// For each cell of the grid and of the rings round it, row by row.
    taken: Vec<Taken>,
}

impl Canvas {
    pub(super) fn new(size: usize) -> Self {
        let side = size + 2 * MAX_RINGS as usize;
        Self { size: size as i32, taken: vec![Taken::default(); side * side], ..Self::default() }
    }

    pub(super) fn add(&mut self, layer: Layer, shape: Shape) {
        self.layers[layer as usize].push(shape);
    }

    /// `cell` is in the grid, or in one of the rings round it.
    pub(super) fn at(&mut self, cell: Point) -> &mut Taken {
        let side = self.size + 2 * MAX_RINGS;
        &mut self.taken[((cell.y + MAX_RINGS) * side + cell.x + MAX_RINGS) as usize]
    }

    pub(super) fn contains(&self, cell: Point) -> bool {
        (0..self.size).contains(&cell.x) && (0..self.size).contains(&cell.y)
    }

    /// Gives `mark` this meaning, unless it has another: within a puzzle, a mark means one thing.
    pub(super) fn explain(&mut self, mark: &str, meaning: &str) -> Drawn {
        match self.legend.iter().find(|(known, _)| known == mark) {
            Some((_, known)) => require(known == meaning),
            None => {
                self.legend.push((mark.into(), meaning.into()));
                Some(())
            }
        }
    }
}

pub(super) fn require(holds: bool) -> Drawn {
    holds.then_some(())
}

/// A colour as a note names it, as in `Pale blue`.
pub(super) fn colour_name(colour: Colour) -> String {
    colour.name[..1].to_ascii_uppercase() + &colour.name[1..].replace('-', " ")
}
