//! Long work on threads of its own, while the caller's thread watches for Ctrl-C.
//!
//! The threads last for one call. A pool kept between calls would be lost in a `fork`, and the
//! children of `multiprocessing` would wait on it for ever.

use std::num::NonZeroUsize;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use ninefold_core::CancelToken;
use pyo3::prelude::*;

/// How long a signal may wait for its handler.
const SIGNAL_DELAY: Duration = Duration::from_millis(50);

pub(crate) struct Workers {
    threads: usize,
    token: CancelToken,
}

impl Workers {
    /// This many threads, or one for each core.
    pub(crate) fn new(threads: Option<usize>) -> Self {
        let cores = || thread::available_parallelism().map_or(1, NonZeroUsize::get);
        Self { threads: threads.unwrap_or_else(cores).max(1), token: CancelToken::new() }
    }

    pub(crate) fn threads(&self) -> usize {
        self.threads
    }

    /// What is cancelled when a signal handler raises. Give it to any search that may be long.
    pub(crate) fn token(&self) -> CancelToken {
        self.token.clone()
    }

    /// Does `work` on every piece with the GIL released. Each thread has its own clone of `tool`.
    pub(crate) fn share<P, T: Clone + Sync>(
        &self,
        py: Python<'_>,
        pieces: impl IntoIterator<Item = P, IntoIter: ExactSizeIterator + Send>,
        tool: &T,
        work: impl Fn(&mut T, P) + Sync,
    ) -> PyResult<()> {
        let pieces = pieces.into_iter();
        let (threads, pieces) = (self.threads.min(pieces.len()), Mutex::new(pieces));
        let next = || pieces.lock().unwrap_or_else(PoisonError::into_inner).next();
        let worker = || {
            let mut tool = tool.clone();
            while let Some(piece) = next().filter(|_| !self.token.is_cancelled()) {
                work(&mut tool, piece);
            }
        };
        py.detach(|| self.run(threads, &worker))
    }

    fn run(&self, threads: usize, worker: &(impl Fn() + Sync)) -> PyResult<()> {
        thread::scope(|scope| {
            // Nothing is sent: the channel closes when the last worker ends, even by a panic.
            let (alive, ended) = mpsc::channel();
            let spawn = |alive| {
                thread::Builder::new().spawn_scoped(scope, move || {
                    worker();
                    drop(alive);
                })
            };
            let spawned =
                std::iter::repeat_n(alive, threads).try_for_each(|it| spawn(it).map(drop));
            let result = spawned.map_err(PyErr::from).and_then(|()| watch(&ended));
            result.inspect_err(|_| self.token.cancel())
        })
    }
}

fn watch(ended: &Receiver<()>) -> PyResult<()> {
    while ended.recv_timeout(SIGNAL_DELAY) == Err(RecvTimeoutError::Timeout) {
        // A daemon thread may be here while the interpreter shuts down.
        Python::try_attach(|py| py.check_signals()).transpose()?;
    }
    Ok(())
}
