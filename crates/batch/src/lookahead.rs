//! An input's chunks, with a look ahead to tell whether it holds just one record.

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver};
use std::thread;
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
    /// How that thread gives it back.
    pending: Option<Receiver<(Reader, Next)>>,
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
            let (sender, receiver) = mpsc::channel();
            thread::spawn(move || {
                let second = read(&mut reader, 1);
                sender.send((reader, second)).ok()
            });
            match receiver.recv_timeout(if self.is_file { Duration::MAX } else { PIPE_TIMEOUT }) {
                Ok(returned) => self.take_back(returned),
                Err(_) => self.pending = Some(receiver),
            }
        }
        matches!(self.ahead.get(1), Some(Ok(None)))
    }

    pub(crate) fn next(&mut self, wanted: usize) -> Next {
        if let Some(pending) = self.pending.take_if(|_| self.ahead.is_empty()) {
            self.take_back(pending.recv().expect("reading does not panic"));
        }
        let fresh = || self.reader.as_mut().map_or(Ok(None), |reader| read(reader, wanted));
        self.ahead.pop_front().unwrap_or_else(fresh)
    }

    fn take_back(&mut self, (reader, next): (Reader, Next)) {
        self.reader = Some(reader);
        self.ahead.push_back(next);
    }
}

fn read(reader: &mut Reader, wanted: usize) -> Next {
    Ok(reader.next_chunk(wanted)?.map(|chunk| (chunk, reader.bytes_read())))
}
