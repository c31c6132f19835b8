//! An input's chunks, with a look ahead to tell whether it holds just one puzzle.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use ninefold_batch::{Chunk, ReadError, Reader, Source};

/// A pipe that stays open for longer than this is taken to have more to come.
const PATIENCE: Duration = Duration::from_millis(200);

/// A chunk, and how many of the input's bytes have been read by its end.
type Next = Result<Option<(Chunk, u64)>, ReadError>;

pub(super) struct Feed {
    source: Arc<Source>,
    total_bytes: Option<u64>,
    /// `None` while it is away on a look ahead.
    reader: Option<Reader>,
    away: Option<Receiver<(Reader, Next)>>,
    ahead: VecDeque<Next>,
}

impl Feed {
    pub(super) fn new(reader: Reader) -> Self {
        let (source, total_bytes) = (reader.source().clone(), reader.total_bytes());
        Self { source, total_bytes, reader: Some(reader), away: None, ahead: VecDeque::new() }
    }

    pub(super) fn source(&self) -> Arc<Source> {
        self.source.clone()
    }

    pub(super) fn total_bytes(&self) -> Option<u64> {
        self.total_bytes
    }

    /// Whether the input ends after its first record. A pipe is not kept waiting for its answer.
    pub(super) fn is_lone(&mut self) -> bool {
        let Some(mut reader) = self.reader.take() else { return false };
        self.ahead.push_back(read(&mut reader, 1));
        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || {
            let second = read(&mut reader, 1);
            sender.send((reader, second)).ok()
        });
        let patience = if self.total_bytes.is_some() { Duration::MAX } else { PATIENCE };
        match receiver.recv_timeout(patience) {
            Ok(returned) => self.welcome(returned),
            Err(_) => self.away = Some(receiver),
        }
        matches!(self.ahead.get(1), Some(Ok(None)))
    }

    pub(super) fn next(&mut self, wanted: usize) -> Next {
        if let Some(away) = self.away.take_if(|_| self.ahead.is_empty()) {
            self.welcome(away.recv().expect("reading does not panic"));
        }
        let fresh = || self.reader.as_mut().map_or(Ok(None), |reader| read(reader, wanted));
        self.ahead.pop_front().unwrap_or_else(fresh)
    }

    fn welcome(&mut self, (reader, next): (Reader, Next)) {
        self.reader = Some(reader);
        self.ahead.push_back(next);
    }
}

fn read(reader: &mut Reader, wanted: usize) -> Next {
    Ok(reader.next_chunk(wanted)?.map(|chunk| (chunk, reader.bytes_read())))
}
