//! Drawing a jigsaw's regions together with its solution.
//!
//! Regions that are drawn blindly often have no solution, and finding out is slow. So a random
//! [`Walk`] starts from boxes that have one, and keeps them solved as it bends them.

mod walk;

use ninefold_core::{Layout, Puzzle, RuleError};

use self::walk::{Geometry, Walk, keeps_rules};
use crate::random::Random;

/// A walk goes on in stages until no region is a rectangle, and is given up after this many.
const MOST_STAGES: usize = 20;

/// What the jigsaws of one kind share.
#[derive(Clone, Debug)]
pub(super) struct Jigsaws(Geometry);

impl Jigsaws {
    pub(super) fn new(empty: &Puzzle) -> Result<Self, RuleError> {
        with_regions(empty, &boxes(empty.layout().size())).map(Geometry::new).map(Self)
    }

    /// The empty puzzle with the regions that every walk starts from.
    pub(super) fn start(&self) -> &Puzzle {
        &self.0.empty
    }

    /// An empty puzzle with new regions. `digits` solve the [start](Self::start), and become a
    /// solution of the result. There is none if the walk did not get far enough from the start.
    pub(super) fn draw(&self, digits: &mut [u8], random: &mut Random) -> Option<Puzzle> {
        let mut walk = Walk::new(&self.0, boxes(self.start().layout().size()), digits);
        let is_irregular = (0..MOST_STAGES).any(|_| {
            walk.stage(random);
            !walk.has_rectangle()
        });
        let empty = with_regions(self.start(), &in_reading_order(&walk.regions)).ok()?;
        (is_irregular && keeps_rules(&empty, digits)).then_some(empty)
    }
}

/// The region of each cell, as near to the usual boxes as the size allows: bands of rows, each cut
/// into regions column by column.
fn boxes(size: usize) -> Vec<u8> {
    let height = Layout::standard(size).ok().and_then(|it| it.box_shape()).map(|shape| shape.0);
    let bands = size / height.unwrap_or(size.isqrt());
    let mut cells = Vec::from_iter(0..size * size);
    cells.sort_by_key(|cell| (cell / size * bands / size, cell % size));
    let mut regions = vec![0; size * size];
    cells.iter().enumerate().for_each(|(place, &cell)| regions[cell] = (place / size) as u8);
    regions
}

/// The same regions, numbered in the order in which they are first met.
fn in_reading_order(regions: &[u8]) -> Vec<u8> {
    let mut met = Vec::new();
    let number = |region: &u8| {
        if !met.contains(region) {
            met.push(*region);
        }
        met.iter().take_while(|&it| it != region).count() as u8
    };
    regions.iter().map(number).collect()
}

fn with_regions(empty: &Puzzle, regions: &[u8]) -> Result<Puzzle, RuleError> {
    let layout =
        empty.layout().with_regions(regions).expect("each region has a cell for each digit");
    Puzzle::empty(layout).with_rules(empty.rules().iter().cloned())
}
