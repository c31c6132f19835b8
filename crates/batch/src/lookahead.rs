//! An input's chunks, with a look ahead to tell whether it holds just one record.

use std::collections::VecDeque;
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use crate::read::{Chunk, ReadError, Reader};

/// A pipe that stays open for longer than this is taken to have more to come.
const PIPE_TIMEOUT: Duration = Duration::from_millis(200);

/// A chunk, and how many of the input's bytes have been read by its end.
type Next = Result<Option<(Chunk, u64)>, ReadError>;

#[derive(Debug)]
pub(crate) struct Lookahead {
    /// `None` while another thread has it, waiting for the second record.
    reader: Option<Reader>,
    /// That thread, which gives it back.
    pending: Option<JoinHandle<(Reader, Next)>>,
    ahead: VecDeque<Next>,
    is_file: bool,
}

impl Lookahead {
    pub(crate) fn new(reader: Reader) -> Self {
        let is_file = reader.total_bytes().is_some();
        Self { reader: Some(reader), pending: None, ahead: VecDeque::new(), is_file }
    }

    /// Whether the input ends after its first record. A pipe is not kept waiting for its answer.
    pub(crate) fn has_one_record(&mut self) -> bool {
        if let Some(mut reader) = self.reader.take_if(|_| self.ahead.is_empty()) {
            self.ahead.push_back(read(&mut reader, 1));
            if self.is_file {
                self.ahead.push_back(read(&mut reader, 1));
                self.reader = Some(reader);
            } else if self.read_on_another_thread(reader) {
                self.take_back();
            }
        }
        matches!(self.ahead.get(1), Some(Ok(None)))
    }

    pub(crate) fn next(&mut self, wanted: usize) -> Next {
        if self.ahead.is_empty() {
            self.take_back();
        }
        let fresh = || self.reader.as_mut().map_or(Ok(None), |reader| read(reader, wanted));
        self.ahead.pop_front().unwrap_or_else(fresh)
    }

    /// Starts to read the next record, and says whether it came within [`PIPE_TIMEOUT`]. A channel
    /// would do the same, but is much slower to compile.
    fn read_on_another_thread(&mut self, mut reader: Reader) -> bool {
        let signal = Arc::new((Mutex::new(false), Condvar::new()));
        let theirs = Arc::clone(&signal);
        self.pending = Some(thread::spawn(move || {
            let next = read(&mut reader, 1);
            let (is_done, changed) = &*theirs;
            *is_done.lock().unwrap_or_else(PoisonError::into_inner) = true;
            changed.notify_one();
            (reader, next)
        }));
        let (is_done, changed) = &*signal;
        let is_done = is_done.lock().unwrap_or_else(PoisonError::into_inner);
        changed.wait_timeout_while(is_done, PIPE_TIMEOUT, |it| !*it).is_ok_and(|(it, _)| *it)
    }

    /// Waits for the thread that has the reader, if one has.
    fn take_back(&mut self) {
        if let Some(thread) = self.pending.take() {
            let (reader, next) = thread.join().expect("reading does not panic");
            self.reader = Some(reader);
            self.ahead.push_back(next);
        }
    }
}

fn read(reader: &mut Reader, wanted: usize) -> Next {
    Ok(reader.next_chunk(wanted)?.map(|chunk| (chunk, reader.bytes_read())))
}
