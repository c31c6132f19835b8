//! Results waiting to be written in ticket order.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use rayon::Yield;

/// How often a waiting worker looks for part of another's chunk to help with.
const LOOK_FOR_WORK: Duration = Duration::from_millis(10);

/// The run has ended early, because a write failed. There is no use in going on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the run has stopped")]
pub struct Stopped;

type Write<'a, R> = &'a mut (dyn FnMut(&mut R) -> Result<(), Stopped> + Send);

pub(super) struct Queue<'a, R> {
    state: Mutex<State<R>>,
    advanced: Condvar,
    /// Only the holder of the ticket being served takes this lock.
    write: Mutex<Write<'a, R>>,
}

struct State<R> {
    serving: u64,
    parked: BTreeMap<u64, R>,
    /// Results already written, kept for their buffers.
    spare: Vec<R>,
    stopped: bool,
}

impl<'a, R: Default + Send> Queue<'a, R> {
    pub(super) fn new(write: Write<'a, R>) -> Self {
        let state = State { serving: 0, parked: BTreeMap::new(), spare: vec![], stopped: false };
        Self { state: state.into(), advanced: Condvar::new(), write: write.into() }
    }

    pub(super) fn turn(&self, ticket: u64) -> Turn<'_, R> {
        Turn { queue: self, ticket }
    }

    /// Writes or parks a finished result, and returns an empty one once fewer than `most_parked`
    /// are waiting.
    pub(super) fn deliver(
        &self,
        ticket: u64,
        mut result: R,
        most_parked: usize,
    ) -> Result<R, Stopped> {
        let mut state = self.wait_until(|_| true)?;
        if state.serving != ticket {
            state.parked.insert(ticket, result);
            drop(state);
            let mut state = self.wait_until(|state| state.parked.len() < most_parked)?;
            return Ok(state.spare.pop().unwrap_or_default());
        }
        loop {
            drop(state);
            self.write(&mut result)?;
            state = lock(&self.state);
            state.serving += 1;
            self.advanced.notify_all();
            let serving = state.serving;
            let Some(next) = state.parked.remove(&serving) else { return Ok(result) };
            state.spare.push(std::mem::replace(&mut result, next));
        }
    }

    /// Keeps the other workers from waiting for ever on one that has panicked.
    pub(super) fn stop_on_panic(&self) -> impl Drop {
        struct Guard<'q, 'a, R>(&'q Queue<'a, R>);
        impl<R> Drop for Guard<'_, '_, R> {
            fn drop(&mut self) {
                if std::thread::panicking() {
                    self.0.stop();
                }
            }
        }
        Guard(self)
    }
}

impl<R> Queue<'_, R> {
    fn stop(&self) {
        lock(&self.state).stopped = true;
        self.advanced.notify_all();
    }

    fn wait_until(
        &self,
        ready: impl Fn(&State<R>) -> bool,
    ) -> Result<MutexGuard<'_, State<R>>, Stopped> {
        let waiting = |state: &mut State<R>| !state.stopped && !ready(state);
        loop {
            let woken = self.advanced.wait_timeout_while(lock(&self.state), LOOK_FOR_WORK, waiting);
            let (state, wait) = woken.unwrap_or_else(PoisonError::into_inner);
            if !wait.timed_out() {
                return if state.stopped { Err(Stopped) } else { Ok(state) };
            }
            drop(state);
            while rayon::yield_now() == Some(Yield::Executed) {}
        }
    }
}

/// What a [`Turn`] needs of a queue, without the lifetime of its writer.
trait Serve<R> {
    fn serving(&self) -> u64;
    fn wait_for(&self, ticket: u64) -> Result<(), Stopped>;
    fn write(&self, result: &mut R) -> Result<(), Stopped>;
}

impl<R> Serve<R> for Queue<'_, R> {
    fn serving(&self) -> u64 {
        lock(&self.state).serving
    }

    fn wait_for(&self, ticket: u64) -> Result<(), Stopped> {
        self.wait_until(|state| state.serving == ticket).map(drop)
    }

    fn write(&self, result: &mut R) -> Result<(), Stopped> {
        lock(&self.write)(result).inspect_err(|_| self.stop())
    }
}

/// A chunk's place in the order. Most work can ignore it.
pub struct Turn<'a, R> {
    queue: &'a dyn Serve<R>,
    ticket: u64,
}

impl<R> Turn<'_, R> {
    /// Whether every earlier chunk has been written, so that there would be no wait.
    pub fn has_come(&self) -> bool {
        self.queue.serving() == self.ticket
    }

    /// Waits until every earlier chunk has been written. What the worker does after this, it does
    /// in input order and alone, so it can consult a memory of the earlier records.
    ///
    /// # Errors
    ///
    /// If the run has stopped.
    pub fn wait(&self) -> Result<(), Stopped> {
        self.queue.wait_for(self.ticket)
    }

    /// Waits likewise, then writes the result so far. This keeps a result of any length within
    /// bounded memory.
    ///
    /// # Errors
    ///
    /// If the run has stopped, or this write stops it.
    pub fn write(&self, result: &mut R) -> Result<(), Stopped> {
        self.wait()?;
        self.queue.write(result)
    }
}

impl<R> fmt::Debug for Turn<'_, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Turn").field("ticket", &self.ticket).finish_non_exhaustive()
    }
}

/// A panic stops the run and is passed on to the caller, so a poisoned lock adds nothing.
pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
