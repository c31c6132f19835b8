//! The text that has been read and not yet cut into chunks.

use std::borrow::Cow;
use std::io::{self, Read};

use ninefold_core::text::framing::{Line, Rest};

use super::error::{MAX_RECORD, ReadErrorKind};
use super::{bytes::Bytes, decode};

/// The room offered to a read at first, and at most. It doubles while reads fill it.
const FIRST_READ: usize = 1 << 12;
const LARGEST_READ: usize = 1 << 19;

/// A view of the input, of bounded size. It is UTF-8, and every line ends with LF or CRLF.
pub(super) struct Window {
    input: Bytes,
    /// Whether reading never has to wait.
    pub(super) is_file: bool,
    /// Decodes a field that is not UTF-8. As a pointer, it is linked only where it can be needed.
    field_text: fn(&[u8]) -> Cow<'_, str>,
    buffer: Vec<u8>,
    start: usize,
    /// The end of the text. The bytes from here to `filled` wait for the end of their field.
    end: usize,
    filled: usize,
    room: usize,
    ending: Option<io::Result<()>>,
}

/// A part of a window as the text that it is.
pub(super) fn utf8(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).expect("a window holds UTF-8, and is cut between characters")
}

/// How many times `byte` is in `text`.
pub(super) fn count_of(byte: u8, text: impl AsRef<[u8]>) -> usize {
    memchr::memchr_iter(byte, text.as_ref()).count()
}

/// The line at `start`, if all of it is in view.
#[inline]
pub(super) fn line_at(text: &[u8], start: usize, rest: Rest) -> Option<Line> {
    Line::at(text, start, memchr::memchr(b'\n', &text[start..]), rest)
}

impl Window {
    /// A view of bytes that may be compressed, and in the encoding with this label.
    pub(super) fn decoding(
        bytes: Bytes,
        is_file: bool,
        encoding: Option<&str>,
    ) -> Result<Self, ReadErrorKind> {
        let text = decode::text_of(bytes, encoding)?;
        Ok(Self { field_text: decode::field_text, ..Self::new(text, is_file) })
    }

    /// A view of text that is known to be UTF-8.
    pub(super) fn new(input: Bytes, is_file: bool) -> Self {
        let (buffer, room, field_text) = (Vec::new(), FIRST_READ, String::from_utf8_lossy);
        Self { input, is_file, field_text, buffer, start: 0, end: 0, filled: 0, room, ending: None }
    }

    pub(super) fn text(&self) -> &[u8] {
        let text = &self.buffer[self.start..self.end];
        let is_boundary = |&at: &usize| text.get(at).is_none_or(|byte| byte & 0xc0 != 0x80);
        &text[..(0..=text.len().min(MAX_RECORD)).rfind(is_boundary).unwrap_or(0)]
    }

    pub(super) fn is_full(&self) -> bool {
        self.filled - self.start > MAX_RECORD
    }

    pub(super) fn rest(&self) -> Rest {
        match self.ending {
            None if !self.is_full() => Rest::Unread,
            Some(Ok(())) if !self.is_full() => Rest::Nothing,
            _ => Rest::Hidden,
        }
    }

    /// Why reading failed, if it did.
    pub(super) fn take_failure(&mut self) -> Option<io::Error> {
        self.ending.take_if(|ending| ending.is_err())?.err()
    }

    pub(super) fn consume(&mut self, bytes: usize) {
        self.start += bytes;
    }

    /// The line at `start`, read for as long as it takes; `None` if there is none or it is too long.
    pub(super) fn await_line(&mut self, start: usize) -> Option<Line> {
        let mut searched = start;
        while !self.text()[searched..].contains(&b'\n') {
            searched = self.text().len();
            if !self.fill() {
                break;
            }
        }
        line_at(self.text(), start, self.rest())
    }

    /// Reads once if the rest is [`Rest::Unread`], and says whether it was.
    pub(super) fn fill(&mut self) -> bool {
        if self.rest() != Rest::Unread {
            return false;
        }
        self.buffer.copy_within(self.start..self.filled, 0);
        (self.start, self.end, self.filled) = (0, self.end - self.start, self.filled - self.start);
        self.buffer.resize(self.buffer.len().max(self.filled + self.room), 0);
        match self.input.read(&mut self.buffer[self.filled..][..self.room]) {
            Ok(0) => self.ending = Some(Ok(())),
            Ok(read) => {
                self.filled += read;
                self.room = self.room.max(2 * read).min(LARGEST_READ);
            }
            Err(error) => self.ending = Some(Err(error)),
        }
        self.admit_fields();
        true
    }

    /// Moves `end` past the whole fields that have been read, and mends their line ends and text.
    fn admit_fields(&mut self) {
        let ends_field = |byte: &u8| b"\n,;\t|\"".contains(byte);
        let fresh = &mut self.buffer[self.end..self.filled];
        replace_lone_returns(fresh);
        let length = match self.ending {
            None => fresh.iter().rposition(ends_field).map_or(0, |last| last + 1),
            Some(_) => fresh.len(),
        };
        let whole = self.end..self.end + length;
        self.end = whole.end;
        if !fresh[..length].is_ascii() && str::from_utf8(&fresh[..length]).is_err() {
            let mut text = String::new();
            for field in fresh[..length].split_inclusive(ends_field) {
                text += &(self.field_text)(field);
            }
            (self.end, self.filled) = (whole.start + text.len(), self.filled + text.len() - length);
            let (before, after) = (&self.buffer[..whole.start], &self.buffer[whole.end..]);
            self.buffer = [before, text.as_bytes(), after].concat();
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
