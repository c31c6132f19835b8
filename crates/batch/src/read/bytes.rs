//! A source of bytes, whatever lies behind it.

use std::io::{self, Cursor, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

/// It holds only a `read` function: a `dyn Read` would compile all of that trait for each source.
pub(super) struct Bytes(Box<ReadFn>);

type ReadFn = dyn FnMut(&mut [u8]) -> io::Result<usize> + Send;

impl Bytes {
    pub(super) fn new(mut input: impl Read + Send + 'static) -> Self {
        Self(Box::new(move |buffer| input.read(buffer)))
    }

    pub(super) fn of_text(text: String) -> Self {
        Self::new(Cursor::new(text))
    }

    /// Adds the bytes that are read to `count`, and reads on after an interruption.
    pub(super) fn counted(mut self, count: Arc<AtomicU64>) -> Self {
        Self(Box::new(move |buffer| {
            loop {
                match self.read(buffer) {
                    Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                    Err(error) => return Err(error),
                    Ok(read) => {
                        count.fetch_add(read as u64, Ordering::Relaxed);
                        return Ok(read);
                    }
                }
            }
        }))
    }

    /// Makes the errors of a decompressor name its compression.
    pub(super) fn blaming(mut self, compression: &'static str) -> Self {
        Self(Box::new(move |buffer| {
            self.read(buffer).map_err(|error| {
                let cause = format!("the {compression} data is cut short or damaged: {error}");
                io::Error::new(error.kind(), cause)
            })
        }))
    }

    /// The first four bytes, or as many as there are, and then all of the bytes.
    pub(super) fn peek(mut self) -> io::Result<(Vec<u8>, Self)> {
        let (mut start, mut length) = (vec![0; 4], 0);
        while length < start.len() {
            match self.read(&mut start[length..])? {
                0 => start.truncate(length),
                read => length += read,
            }
        }
        Ok((start.clone(), Self::new(Cursor::new(start).chain(self))))
    }
}

impl Read for Bytes {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (self.0)(buffer)
    }
}
