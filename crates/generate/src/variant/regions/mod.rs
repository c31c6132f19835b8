//! Drawing a jigsaw's regions together with its solution.
//!
//! Regions that are drawn blindly often have no solution, and finding out is slow. So a random
//! [`Walk`] starts from boxes that have one, and keeps them solved as it bends them.

mod walk;

use ninefold_core::{Layout, Puzzle, RuleError};

use self::walk::{Geometry, Walk, keeps_rules};
use super::fill::Filler;
use crate::error::RequestError;
use crate::lists::{IntoVec, sorted_by_key};
use crate::random::{Purpose, Random};

/// A walk goes on in stages until no region is a rectangle, and is given up after this many.
const MOST_STAGES: usize = 20;

/// How many other starts are tried in a grid of up to 9×9, if its rules leave the boxes no solution.
const OTHER_STARTS: u64 = 500;

/// A way to draw the jigsaws of one kind.
#[derive(Clone, Debug)]
pub(super) struct Jigsaws {
    /// The regions that every walk starts from, and their solutions.
    start: Vec<u8>,
    filler: Filler,
    geometry: Geometry,
}

impl Jigsaws {
    /// For the layout and rules of `empty`, but for its boxes or regions.
    pub(super) fn new(empty: &Puzzle) -> Result<Self, RequestError> {
        let size = empty.layout().size();
        match Self::starting_from(boxes(size), empty) {
            Err(RequestError::NoSolution) => {}
            result => return result,
        }
        let latin = Layout::latin(size).expect("every size has a Latin square");
        let plain = Self::starting_from(boxes(size), &Puzzle::empty(latin))?;
        let other = |index| {
            let (drawn, _) = plain.draw(&mut Random::new(Purpose::JigsawStart, 0, index))?;
            Self::starting_from(drawn.layout().region_map()?, empty).ok()
        };
        let tries = if size <= 9 { OTHER_STARTS } else { 0 };
        (0..tries).find_map(other).ok_or(RequestError::NoSolutionFound)
    }

    fn starting_from(start: Vec<u8>, empty: &Puzzle) -> Result<Self, RequestError> {
        let empty = with_regions(empty, &start)?;
        Ok(Self { start, filler: Filler::new(&empty)?, geometry: Geometry::new(empty) })
    }

    /// An empty puzzle with new regions, and the digits of a solution. There is none if the walk did
    /// not get far enough from its start.
    pub(super) fn draw(&self, random: &mut Random) -> Option<(Puzzle, Vec<u8>)> {
        let mut digits = self.filler.solution(random)?;
        let mut walk = Walk::new(&self.geometry, self.start.clone(), &mut digits);
        let is_irregular = (0..MOST_STAGES).any(|_| {
            walk.stage(random);
            !walk.has_rectangle()
        });
        let empty = with_regions(&self.geometry.empty, &in_reading_order(&walk.regions)).ok()?;
        (is_irregular && keeps_rules(&empty, &digits)).then_some((empty, digits))
    }
}

/// The region of each cell, as near to the usual boxes as the size allows: bands of rows, each cut
/// into regions column by column.
fn boxes(size: usize) -> Vec<u8> {
    let height = Layout::standard(size).ok().and_then(|it| it.box_shape()).map(|shape| shape.0);
    let bands = size / height.unwrap_or(size.isqrt());
    let cells = (0..size * size).into_vec();
    let cells = sorted_by_key(&cells, |cell| (cell / size * bands / size, cell % size));
    let mut regions = vec![0; size * size];
    cells.iter().enumerate().for_each(|(place, &cell)| regions[cell] = (place / size) as u8);
    regions
}

/// The same regions, numbered in the order in which they are first met.
fn in_reading_order(regions: &[u8]) -> Vec<u8> {
    let (mut numbers, mut met) = ([None; 256], 0);
    let number = |&region: &u8| {
        *numbers[usize::from(region)].get_or_insert_with(|| {
            met += 1;
            met - 1
        })
    };
    regions.iter().map(number).into_vec()
}

fn with_regions(empty: &Puzzle, regions: &[u8]) -> Result<Puzzle, RuleError> {
    let layout =
        empty.layout().with_regions(regions).expect("each region has a cell for each digit");
    Puzzle::empty(layout).with_rules(empty.rules().to_vec())
}
