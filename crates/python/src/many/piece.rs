//! The puzzles that a worker takes at once.

use std::mem;

use ninefold_core::Grid;
use ninefold_rules::Reading;

use super::input::Values;
use crate::kind::{Item, Kind};

/// Consecutive puzzles of a column. The classic ones are kept apart from the rest, because the
/// libraries are fastest on a slice of them.
pub(super) struct Piece {
    /// The index of the first in the column.
    pub(super) start: usize,
    pub(super) grids: Vec<Grid>,
    /// Each other item's place in the piece, and its puzzle unless it is malformed.
    others: Vec<(usize, Option<Reading>)>,
}

/// One item of a piece. A classic puzzle comes with its result, `T`.
pub(super) enum Entry<'a, T> {
    Grid(T),
    Other(&'a Reading),
    Malformed,
}

impl Piece {
    /// Reads the values that begin at the index `start`. Unless told to `coerce`, it stops at one
    /// that is malformed, and gives its index and the cause.
    pub(super) fn read(
        Values { mut grids, rest }: Values<'_>,
        start: usize,
        kind: &Kind,
        coerce: bool,
    ) -> Result<Self, (usize, String)> {
        let of_another_kind = if kind.takes_grids { Vec::new() } else { mem::take(&mut grids) };
        let values = Values { grids: of_another_kind, rest }.all();
        let mut piece = Self { start, grids, others: Vec::new() };
        for (place, value) in (piece.grids.len()..).zip(values) {
            match kind.puzzle(&value) {
                Ok(Item::Grid(grid)) => piece.grids.push(grid),
                Ok(Item::Other(reading)) => piece.others.push((place, Some(reading))),
                Err(_) if coerce => piece.others.push((place, None)),
                Err(cause) => return Err((start + place, kind.advise(&value, cause))),
            }
        }
        Ok(piece)
    }

    /// Every item in order, given a result for each of the `grids`.
    #[inline]
    pub(super) fn entries<T>(
        &self,
        results: impl IntoIterator<Item = T>,
    ) -> impl Iterator<Item = Entry<'_, T>> {
        let (mut results, mut others) = (results.into_iter(), self.others.iter().peekable());
        (0..self.grids.len() + self.others.len()).map(move |place| {
            match others.next_if(|(other, _)| *other == place) {
                Some((_, Some(reading))) => Entry::Other(reading),
                Some((_, None)) => Entry::Malformed,
                None => Entry::Grid(results.next().expect("each grid has a result")),
            }
        })
    }

    /// The doubts about its puzzles, each with the puzzle's index in the column.
    pub(super) fn doubts(&self) -> Vec<(usize, String)> {
        let readings = self.others.iter().filter_map(|(place, it)| Some((place, it.as_ref()?)));
        let doubts = readings.flat_map(|(place, reading)| {
            reading.warnings.iter().map(move |doubt| (self.start + place, doubt.to_string()))
        });
        doubts.collect()
    }
}
