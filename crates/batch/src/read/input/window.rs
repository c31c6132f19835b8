//! The text that has been read and not yet cut into chunks.

use std::io::{self, Read};

use super::Input;
use crate::read::MAX_RECORD;

/// The room offered to a read at first, and at most. It doubles while reads fill it.
const FIRST_READ: usize = 1 << 16;
const LARGEST_READ: usize = 1 << 19;

/// What follows the text in view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::read) enum Rest {
    /// More may be read.
    Unread,
    /// More that cannot be shown: the view is as large as it gets, or reading has failed.
    Hidden,
    /// The end of the input.
    Nothing,
}

/// A view of the input, of bounded size, in which every line ends with LF or CRLF.
pub(in crate::read) struct Window {
    input: Input,
    buffer: Vec<u8>,
    start: usize,
    /// The end of the text. A CR that was read last waits after it for the byte that follows.
    end: usize,
    filled: usize,
    room: usize,
    ending: Option<io::Result<()>>,
}

impl Window {
    pub(in crate::read) fn new(input: Input) -> Self {
        let buffer = Vec::new();
        Self { input, buffer, start: 0, end: 0, filled: 0, room: FIRST_READ, ending: None }
    }

    pub(in crate::read) fn text(&self) -> &[u8] {
        &self.buffer[self.start..self.end.min(self.start + MAX_RECORD)]
    }

    pub(in crate::read) fn is_full(&self) -> bool {
        self.end - self.start > MAX_RECORD
    }

    pub(in crate::read) fn rest(&self) -> Rest {
        match self.ending {
            None if !self.is_full() => Rest::Unread,
            Some(Ok(())) if !self.is_full() => Rest::Nothing,
            _ => Rest::Hidden,
        }
    }

    /// Why reading failed, if it did.
    pub(in crate::read) fn take_failure(&mut self) -> Option<io::Error> {
        self.ending.take_if(|ending| ending.is_err())?.err()
    }

    pub(in crate::read) fn consume(&mut self, bytes: usize) {
        self.start += bytes;
    }

    /// Reads once if the rest is [`Rest::Unread`], and says whether it was.
    pub(in crate::read) fn fill(&mut self) -> bool {
        if self.rest() != Rest::Unread {
            return false;
        }
        self.make_room();
        match self.input.read(&mut self.buffer[self.filled..][..self.room]) {
            Ok(0) => self.ending = Some(Ok(())),
            Ok(read) => {
                self.filled += read;
                self.room = self.room.max(2 * read).min(LARGEST_READ);
            }
            Err(error) => self.ending = Some(Err(error)),
        }
        let fresh = &mut self.buffer[self.end..self.filled];
        replace_lone_returns(fresh);
        self.end = self.filled - usize::from(self.ending.is_none() && fresh.ends_with(b"\r"));
        true
    }

    fn make_room(&mut self) {
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.filled, 0);
            (self.start, self.end, self.filled) =
                (0, self.end - self.start, self.filled - self.start);
        }
        if self.buffer.len() < self.filled + self.room {
            self.buffer.resize(self.filled + self.room, 0);
        }
    }
}

/// Makes an LF of each CR that is followed by something other than LF.
fn replace_lone_returns(text: &mut [u8]) {
    let Some(first) = memchr::memchr(b'\r', text) else { return };
    let is_lone = |byte: u8, next: u8| (byte == b'\r') & (next != b'\n');
    // Without an early exit this is vectorised, which matters for CRLF files.
    let pairs = text[first..].iter().zip(&text[first + 1..]);
    if pairs.fold(false, |any, (&byte, &next)| any | is_lone(byte, next)) {
        for at in first..text.len() - 1 {
            if is_lone(text[at], text[at + 1]) {
                text[at] = b'\n';
            }
        }
    }
}
