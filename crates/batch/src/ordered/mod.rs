//! A parallel map that keeps its order and its memory bounded.
//!
//! There is no reader thread and no writer thread. Every worker runs the same loop:
//!
//! 1. **Read** the next chunk and take a ticket for it. One worker reads at a time.
//! 2. **Work** on it, in parallel with the others.
//! 3. **Write** the result if its ticket is the one being served, and then any that were parked
//!    behind it. Otherwise park the result and go on.
//!
//! So a chunk stays in the cache of one core from start to end, and a single thread hands nothing
//! to anyone.

mod pace;
mod queue;

use std::io;
use std::num::NonZeroUsize;
use std::sync::{Barrier, Mutex};
use std::time::Instant;

use ninefold_core::Solver;
use rayon::{ThreadPool, ThreadPoolBuilder};

use self::pace::Pace;
use self::queue::{Queue, lock};
pub use self::queue::{Stopped, Turn};

/// How many finished chunks may wait behind a slow one, for each thread. Large chunks take much
/// memory, so fewer wait: one for each thread, if they are full.
const PARKED_PER_THREAD: usize = 8;

type Read<'a, C, E> = &'a mut (dyn FnMut(usize) -> Result<Option<(usize, C)>, E> + Send);
type Work<'a, C, R> = Box<dyn FnMut(C, &mut R, Turn<'_, R>) + 'a>;

/// The threads that work through chunks. A pool of one uses the caller's thread.
#[derive(Debug)]
pub struct Pool(Option<ThreadPool>);

impl Pool {
    /// A pool of this many threads, or with `None` of one for each core.
    ///
    /// # Errors
    ///
    /// If the system will not start them.
    pub fn new(threads: Option<NonZeroUsize>) -> io::Result<Self> {
        let threads = threads.or_else(|| std::thread::available_parallelism().ok());
        let many = threads.map(NonZeroUsize::get).filter(|&threads| threads > 1);
        let pool = many.map(|threads| ThreadPoolBuilder::new().num_threads(threads).build());
        pool.transpose().map(Self).map_err(io::Error::other)
    }

    /// The number of threads.
    pub fn threads(&self) -> usize {
        self.0.as_ref().map_or(1, ThreadPool::current_num_threads)
    }

    /// Reads chunks, works on them in parallel, and writes the results in the order read.
    ///
    /// - `read` returns a number of records, about as many as it is asked for, and their chunk, or
    ///   `None` at the end. It is asked for few while they prove slow, so that a short input uses
    ///   every thread, and for many while they are quick.
    /// - `work` is cloned for each thread. It may split its chunk further with rayon; threads that
    ///   have nothing else to do then help.
    /// - `write` must leave the result empty, because it will be used again.
    ///
    /// ```
    /// use ninefold_batch::Pool;
    ///
    /// let (mut numbers, mut squares) = (0..10_000_u64, Vec::new());
    /// Pool::new(None)?.map_ordered(
    ///     |wanted| {
    ///         let chunk: Vec<u64> = numbers.by_ref().take(wanted).collect();
    ///         Ok::<_, std::io::Error>((!chunk.is_empty()).then_some((chunk.len(), chunk)))
    ///     },
    ///     |chunk, result: &mut Vec<u64>, _turn| result.extend(chunk.iter().map(|n| n * n)),
    ///     |result| Ok(squares.append(result)),
    /// )?;
    /// assert!(squares.is_sorted() && squares.len() == 10_000);
    /// # Ok::<(), std::io::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// An error from `write` ends the run at once. One from `read` is returned after all the chunks
    /// before it have been written.
    pub fn map_ordered<C, R: Default + Send, E: Send>(
        &self,
        mut read: impl FnMut(usize) -> Result<Option<(usize, C)>, E> + Send,
        work: impl FnMut(C, &mut R, Turn<'_, R>) + Clone + Sync,
        mut write: impl FnMut(&mut R) -> Result<(), E> + Send,
    ) -> Result<(), E> {
        self.map_ordered_with(&mut read, &|| Box::new(work.clone()), &mut write)
    }

    /// The same through trait objects, which cost one indirect call for each chunk and spare every
    /// caller a compiled copy of the scheduler.
    pub(crate) fn map_ordered_with<'a, C, R: Default + Send, E: Send>(
        &self,
        read: Read<'_, C, E>,
        new_work: &(dyn Fn() -> Work<'a, C, R> + Sync),
        write: &mut (dyn FnMut(&mut R) -> Result<(), E> + Send),
    ) -> Result<(), E> {
        keep_freed_memory();
        let source = Mutex::new(Source { read, tickets: 0, end: None });
        let mut written = Ok(());
        let mut write = |result: &mut R| {
            write(result).map_err(|error| {
                written = Err(error);
                Stopped
            })
        };
        let queue = Queue::new(&mut write);
        self.on_every_thread(&|| _ = run_worker(&source, new_work(), &queue, self.threads()));
        drop(queue);
        written.and(lock(&source).end.take().unwrap_or(Ok(())))
    }

    fn on_every_thread(&self, worker: &(dyn Fn() + Sync)) {
        let Some(pool) = &self.0 else { return worker() };
        // A thread that stole part of a chunk before starting its own loop could come to wait, in
        // that loop, for the very chunk it is holding up. So all start together.
        let start = Barrier::new(self.threads());
        pool.broadcast(|_| {
            start.wait();
            worker();
        });
    }
}

/// A worker frees a few megabytes after each full chunk. The GNU allocator gives those back to the
/// system every time, unless it has once freed a larger block (see `M_TRIM_THRESHOLD` in
/// `mallopt(3)`). On a million easy puzzles, that costs 55,000 page faults and a third of the time.
/// This block is never touched, so it takes no memory. Twice its size is then kept.
///
/// It is public for the Python binding, which has threads of its own.
#[doc(hidden)]
pub fn keep_freed_memory() {
    drop(std::hint::black_box(Vec::<u8>::with_capacity(16 << 20)));
}

/// The serial end that chunks come from.
struct Source<'a, C, E> {
    read: Read<'a, C, E>,
    tickets: u64,
    end: Option<Result<(), E>>,
}

impl<C, E> Source<'_, C, E> {
    /// The next ticket, its chunk and the chunk's number of records.
    fn next(&mut self, wanted: usize) -> Option<(u64, C, usize)> {
        if self.end.is_none() {
            match (self.read)(wanted) {
                Ok(Some((records, chunk))) => {
                    self.tickets += 1;
                    return Some((self.tickets - 1, chunk, records));
                }
                end => self.end = Some(end.map(drop)),
            }
        }
        None
    }
}

fn run_worker<C, R: Default + Send, E>(
    source: &Mutex<Source<'_, C, E>>,
    mut work: Work<'_, C, R>,
    queue: &Queue<'_, R>,
    threads: usize,
) -> Result<(), Stopped> {
    let _guard = queue.stop_on_panic();
    let (mut result, mut pace) = (R::default(), Pace::new(threads));
    loop {
        let next = lock(source).next(pace.wanted());
        let Some((ticket, chunk, records)) = next else { return Ok(()) };
        let start = Instant::now();
        work(chunk, &mut result, queue.turn(ticket));
        pace.observe(records, start.elapsed());
        let parked = (Solver::BATCH_SIZE / records.max(1)).clamp(1, PARKED_PER_THREAD);
        result = queue.deliver(ticket, result, parked * threads)?;
    }
}
