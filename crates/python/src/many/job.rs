//! What every call on many puzzles does: cut the column into pieces, read and work on each on some
//! thread, and report a malformed item by its index.

use std::ops::{Range, RangeInclusive};

use ninefold_core::Options;
use pyo3::prelude::*;
use pyo3::types::{PyList, PyTuple};

use super::input::{self, Column, ListReader, Unread};
use super::output::Output;
use super::piece::Piece;
use crate::errors::{malformed, warn};
use crate::kind::Kind;
use crate::workers::Workers;

/// How many pieces each thread should get, so that the threads end at about the same time.
const PIECES_PER_THREAD: usize = 4;

/// A column of puzzles, and how to read it.
#[pyclass(frozen, module = "ninefold._native")]
pub(crate) struct Puzzles {
    /// The argument's name, for messages.
    name: String,
    column: Py<PyAny>,
    kind: Py<Kind>,
    threads: Option<usize>,
    coerce: bool,
}

#[pymethods]
impl Puzzles {
    #[new]
    fn new(
        name: String,
        column: Py<PyAny>,
        kind: Py<Kind>,
        threads: Option<usize>,
        coerce: bool,
    ) -> Self {
        Self { name, column, kind, threads, coerce }
    }
}

impl Puzzles {
    fn about(&self, index: usize, message: &str) -> String {
        format!("{}[{index}]: {message}", self.name)
    }
}

/// How some work is best shared out.
pub(super) struct Sharing {
    /// The fewest and the most puzzles in a piece.
    pub(super) piece: RangeInclusive<usize>,
    /// Up to this many classic puzzles take less time than starting a thread would.
    pub(super) without_threads: usize,
    pub(super) list_reader: ListReader,
}

/// One call's pass over a column of puzzles.
pub(super) struct Job<'a, 'py> {
    puzzles: &'a Puzzles,
    column: Box<dyn Column + 'py>,
    workers: Workers,
    piece_size: usize,
    pub(super) output: Output<'py>,
}

impl<'a, 'py> Job<'a, 'py> {
    pub(super) fn new(py: Python<'py>, puzzles: &'a Puzzles, sharing: Sharing) -> PyResult<Self> {
        let object = puzzles.column.bind(py);
        let as_arrays = !object.is_instance_of::<PyList>() && !object.is_instance_of::<PyTuple>();
        let column = input::column(object, sharing.list_reader)?;
        let is_quick =
            column.len() <= sharing.without_threads && puzzles.kind.get().parser.is_none();
        let workers = if is_quick { Workers::none() } else { Workers::new(puzzles.threads) };
        let share = column.len() / workers.threads() / PIECES_PER_THREAD;
        let piece_size = share.clamp(*sharing.piece.start(), *sharing.piece.end());
        Ok(Self { puzzles, column, workers, piece_size, output: Output { py, as_arrays } })
    }

    pub(super) fn len(&self) -> usize {
        self.column.len()
    }

    /// The number of rows that its puzzles should have, if that is known.
    pub(super) fn size(&self) -> Option<usize> {
        self.puzzles.kind.get().size()
    }

    pub(super) fn coerces(&self) -> bool {
        self.puzzles.coerce
    }

    pub(super) fn cancellable(&self, options: Options) -> Options {
        self.workers.cancellable(options)
    }

    /// Raises now what [`run`](Self::run) would raise only after long work on the puzzles before.
    pub(super) fn validate(&self) -> PyResult<()> {
        if self.coerces() {
            return Ok(());
        }
        let job = Job::new(self.output.py, self.puzzles, super::BATCHES)?;
        job.pass(|_| Ok(()), (), |(), _, ()| Ok(()), |((), _)| Ok(()))
    }

    /// Does `work` on each piece and what `prepare` makes for its range, and passes the results to
    /// `collect` in order. Only `work` runs without the GIL, with a `tool` for each thread.
    pub(super) fn run<X: Send, T: Clone + Send + Sync, R: Send>(
        &self,
        prepare: impl FnMut(Range<usize>) -> PyResult<X>,
        tool: T,
        work: impl Fn(&mut T, &Piece, X) -> PyResult<R> + Sync,
        mut collect: impl FnMut(R) -> PyResult<()>,
    ) -> PyResult<()> {
        self.pass(prepare, tool, work, |(result, doubts)| {
            for (index, doubt) in doubts {
                warn(self.output.py, self.about(index, &doubt))?;
            }
            collect(result)
        })
    }

    fn pass<X: Send, T: Clone + Send + Sync, R: Send>(
        &self,
        mut prepare: impl FnMut(Range<usize>) -> PyResult<X>,
        tool: T,
        work: impl Fn(&mut T, &Piece, X) -> PyResult<R> + Sync,
        mut collect: impl FnMut((R, Vec<(usize, String)>)) -> PyResult<()>,
    ) -> PyResult<()> {
        let (puzzles, kind, total) = (self.puzzles, self.puzzles.kind.get(), self.len());
        let mut starts = (0..total).step_by(self.piece_size);
        let produce = || {
            let Some(start) = starts.next() else { return Ok(None) };
            let range = start..total.min(start + self.piece_size);
            let values = self.column.values(range.clone(), kind.size())?;
            Ok(Some((values, start, prepare(range)?)))
        };
        let read_and_work = |tool: &mut T, (values, start, prepared): (Unread<'_>, _, _)| {
            let piece = Piece::read(values()?, start, kind, puzzles.coerce)
                .map_err(|(index, cause)| malformed(puzzles.about(index, &cause)))?;
            Ok((work(tool, &piece, prepared)?, piece.doubts()))
        };
        let collect = |done: PyResult<_>| collect(done?);
        self.workers.map(self.output.py, produce, tool, read_and_work, collect)
    }

    /// A message about the puzzle at `index`.
    pub(super) fn about(&self, index: usize, message: &str) -> String {
        self.puzzles.about(index, message)
    }
}
