//! Columns of resulting grids. Python makes them at full length. The workers fill an array in
//! place, and prepare the text of a list's strings for the thread that has the GIL.

use std::mem;
use std::ops::Range;
use std::slice::ChunksExactMut;

use ninefold_core::{Grid, Puzzle};
use numpy::{PyReadwriteArray2, PyUntypedArrayMethods};
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString};

/// Python decodes text a word at a time if it starts at a multiple of this.
const ALIGNMENT: usize = size_of::<usize>();

/// A list of `None`s for strings, or an array with a row for each grid.
#[derive(FromPyObject)]
pub(crate) enum GridColumn<'py> {
    List(Bound<'py, PyList>),
    Array(PyReadwriteArray2<'py, u8>),
}

/// The places of consecutive grids in a column.
pub(super) enum Places<'a> {
    Items(&'a Py<PyList>, Range<usize>),
    /// The cells of some rows, and the length of a row.
    Rows(&'a mut [u8], usize),
}

/// Takes a grid for each of some [`Places`], in order, without the GIL.
pub(super) enum GridWriter<'a> {
    Strings(Strings<'a>),
    Rows(ChunksExactMut<'a, u8>),
}

/// Text that is to become items of a list.
pub(super) struct Strings<'a> {
    list: &'a Py<PyList>,
    places: Range<usize>,
    /// The strings, each padded to the [`ALIGNMENT`], and where each ends. An empty one is `None`.
    text: Vec<u8>,
    ends: Vec<usize>,
}

impl GridColumn<'_> {
    pub(super) fn places(&mut self) -> PyResult<Places<'_>> {
        Ok(match self {
            Self::List(list) => Places::Items(list.as_unbound(), 0..list.len()),
            Self::Array(array) => {
                let area = array.shape()[1];
                Places::Rows(array.as_slice_mut()?, area)
            }
        })
    }
}

impl<'a> Places<'a> {
    /// Splits off the first `count`.
    pub(super) fn take(&mut self, count: usize) -> Self {
        match self {
            Self::Items(list, rest) => {
                rest.start += count;
                Self::Items(list, rest.start - count..rest.start)
            }
            Self::Rows(rest, area) => {
                let rows = rest.split_off_mut(..count * *area);
                Self::Rows(rows.expect("the array has a row for each"), *area)
            }
        }
    }

    pub(super) fn writer(self) -> GridWriter<'a> {
        match self {
            Self::Items(list, places) => GridWriter::Strings(Strings {
                list,
                text: Vec::with_capacity((81 + ALIGNMENT) * places.len()),
                ends: Vec::with_capacity(places.len()),
                places,
            }),
            Self::Rows(cells, area) => GridWriter::Rows(cells.chunks_exact_mut(area)),
        }
    }
}

impl GridWriter<'_> {
    /// A missing grid is `None` among strings, and all 0 in an array.
    #[inline]
    pub(super) fn grid(&mut self, grid: Option<&Grid>) {
        match (self, grid) {
            (Self::Rows(rows), Some(grid)) => next_row(rows)[..81].copy_from_slice(grid.digits()),
            (Self::Rows(rows), None) => next_row(rows).fill(0),
            (Self::Strings(strings), Some(grid)) => strings.push(&grid.to_ascii()),
            (Self::Strings(strings), None) => strings.push(&[]),
        }
    }

    /// A grid of any kind, which `write` gives the string of.
    pub(super) fn puzzle(&mut self, puzzle: &Puzzle, write: impl FnOnce(&Puzzle) -> String) {
        match self {
            Self::Strings(strings) => strings.push(write(puzzle).as_bytes()),
            Self::Rows(rows) => {
                for (value, candidates) in next_row(rows).iter_mut().zip(puzzle.candidates()) {
                    *value = candidates.single().map_or(0, |digit| digit.get());
                }
            }
        }
    }

    /// Puts any strings in their list.
    pub(super) fn finish(self, py: Python<'_>) -> PyResult<()> {
        match self {
            Self::Strings(strings) => strings.store(py),
            Self::Rows(_) => Ok(()),
        }
    }
}

#[inline]
fn next_row<'a>(rows: &mut ChunksExactMut<'a, u8>) -> &'a mut [u8] {
    rows.next().expect("the array has a row for each")
}

impl Strings<'_> {
    #[inline]
    fn push(&mut self, text: &[u8]) {
        self.text.extend_from_slice(text);
        let end = self.text.len();
        self.ends.push(end);
        // Padding of a fixed length needs no call of `memset`.
        self.text.extend_from_slice(&[0; ALIGNMENT]);
        self.text.truncate(end.next_multiple_of(ALIGNMENT));
    }

    fn store(&self, py: Python<'_>) -> PyResult<()> {
        let (list, mut start) = (self.list.bind(py), 0);
        for (place, &end) in self.places.clone().zip(&self.ends) {
            let text = &self.text[mem::replace(&mut start, end.next_multiple_of(ALIGNMENT))..end];
            if !text.is_empty() {
                list.set_item(place, PyString::from_bytes(py, text)?)?;
            }
        }
        Ok(())
    }
}
