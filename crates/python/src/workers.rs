//! Long work on threads of its own. The caller's thread hands out the pieces, turns their results
//! into Python's objects and watches for Ctrl-C, so that a worker seldom needs the GIL.
//!
//! The threads last for one call. A pool kept between calls would be lost in a `fork`, and the
//! children of `multiprocessing` would wait on it for ever.

use std::collections::VecDeque;
use std::num::NonZeroUsize;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use ninefold_batch::keep_freed_memory;
use ninefold_core::{CancelToken, Options};
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

/// How long a signal may wait for its handler.
const SIGNAL_DELAY: Duration = Duration::from_millis(50);

/// How many pieces may be handed out for each thread before the first one's result is taken. They
/// keep the workers busy while one piece is slow, or another Python thread has the GIL.
const PIECES_AHEAD: usize = 4;

pub(crate) struct Workers {
    /// With 0, the caller's thread does the work.
    threads: usize,
    token: CancelToken,
}

impl Workers {
    /// This many threads, or one for each core.
    pub(crate) fn new(threads: Option<usize>) -> Self {
        let cores = || thread::available_parallelism().map_or(1, NonZeroUsize::get);
        Self { threads: threads.unwrap_or_else(cores).max(1), token: CancelToken::new() }
    }

    /// No threads, for work that is sure to end before Ctrl-C would be missed.
    pub(crate) fn none() -> Self {
        Self { threads: 0, token: CancelToken::new() }
    }

    pub(crate) fn threads(&self) -> usize {
        self.threads.max(1)
    }

    /// `options` for a search that stops when the call raises, as it does on Ctrl-C.
    pub(crate) fn cancellable(&self, options: Options) -> Options {
        options.cancel(self.token.clone())
    }

    /// Does `work` on each piece that `produce` gives, with the GIL released, and passes the results
    /// to `collect` in order. Each thread has its own clone of `tool`.
    pub(crate) fn map<P: Send, T: Clone + Send + Sync, R: Send>(
        &self,
        py: Python<'_>,
        mut produce: impl FnMut() -> PyResult<Option<P>>,
        mut tool: T,
        work: impl Fn(&mut T, P) -> R + Sync,
        mut collect: impl FnMut(R) -> PyResult<()>,
    ) -> PyResult<()> {
        if self.threads == 0 {
            while let Some(piece) = produce()? {
                collect(py.detach(|| work(&mut tool, piece)))?;
            }
            return Ok(());
        }
        keep_freed_memory();
        let (jobs, queue) = mpsc::channel::<(P, Sender<R>)>();
        let queue = Mutex::new(queue);
        let next = || queue.lock().unwrap_or_else(PoisonError::into_inner).recv().ok();
        let worker = || {
            let mut tool = tool.clone();
            while let Some((piece, reply)) = next().filter(|_| !self.token.is_cancelled()) {
                _ = reply.send(work(&mut tool, piece));
            }
        };
        thread::scope(|scope| {
            let (mut threads, mut replies) = (Vec::new(), VecDeque::new());
            let drive = || loop {
                while replies.len() / PIECES_AHEAD < self.threads
                    && let Some(piece) = produce()?
                {
                    let (reply, result) = mpsc::channel();
                    _ = jobs.send((piece, reply));
                    replies.push_back(result);
                    if threads.len() < self.threads {
                        threads.push(thread::Builder::new().spawn_scoped(scope, worker)?);
                    }
                }
                let Some(result) = replies.pop_front() else { return Ok(()) };
                collect(wait(py, result)?)?;
            };
            // Even after a panic, the threads must be awaited without the GIL, which they may need.
            let ending = catch_unwind(AssertUnwindSafe(drive));
            if !matches!(ending, Ok(Ok(()))) {
                self.token.cancel();
            }
            drop(jobs);
            let joined = py.detach(|| threads.into_iter().try_for_each(|thread| thread.join()));
            joined.and(ending).unwrap_or_else(|panic| resume_unwind(panic))
        })
    }
}

/// Does `work` with the GIL, on a thread that does not have it.
pub(crate) fn with_gil<R>(work: impl FnOnce(Python<'_>) -> PyResult<R>) -> PyResult<R> {
    Python::try_attach(work).unwrap_or_else(|| Err(PyRuntimeError::new_err("Python is exiting")))
}

/// Does one job with the GIL released, giving it `options`. If it `may_be_long`, it gets a thread of
/// its own, and Ctrl-C cancels it through those options.
pub(crate) fn run<R: Send>(
    py: Python<'_>,
    options: Options,
    may_be_long: bool,
    job: impl FnOnce(Options) -> R + Send,
) -> PyResult<R> {
    if !may_be_long {
        return Ok(py.detach(|| job(options)));
    }
    let workers = Workers::new(Some(1));
    let (options, (reply, result)) = (workers.cancellable(options), mpsc::channel());
    thread::scope(|scope| {
        let thread =
            thread::Builder::new().spawn_scoped(scope, move || _ = reply.send(job(options)))?;
        let ending = wait(py, result).inspect_err(|_| workers.token.cancel());
        py.detach(|| thread.join()).map_or_else(|panic| resume_unwind(panic), |()| ending)
    })
}

/// The result, once it comes. Meanwhile the GIL is released, and signal handlers may raise.
fn wait<R: Send>(py: Python<'_>, mut result: Receiver<R>) -> PyResult<R> {
    py.check_signals()?;
    if let Ok(result) = result.try_recv() {
        return Ok(result);
    }
    loop {
        let result = &mut result;
        match py.detach(move || result.recv_timeout(SIGNAL_DELAY)) {
            Ok(result) => return Ok(result),
            Err(RecvTimeoutError::Timeout) => py.check_signals()?,
            Err(RecvTimeoutError::Disconnected) => {
                return Err(PyRuntimeError::new_err("a worker thread has panicked"));
            }
        }
    }
}
